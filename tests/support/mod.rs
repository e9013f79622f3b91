//! What the tests share: a scratch home to run the real binary in, and a mock server that replays recordings.

pub mod database;
pub mod faults;
mod host;
mod recording;
pub mod replay;
mod sandbox;
pub mod socket;

pub use host::Host;
pub use recording::{Recording, Server};
pub use sandbox::{Run, Sandbox};

/// The id of the PostgreSQL connection `shop` in the recordings.
pub const SHOP: &str = "0384a9b2-a0b6-411f-8d7e-ce5ddea26cf8";
/// The id of the MariaDB connection `music` in the recordings.
pub const MUSIC: &str = "b68d0c54-cded-4d5f-9f26-2a44fc6559cf";
/// The token of the login that a sandbox saves.
pub const TOKEN: &str = "dsql_mcp_sandbox.planted-token";

/// A call of each tool that the recordings can answer, in the order that the tools are listed.
pub fn tool_calls() -> Vec<(String, serde_json::Value)> {
    let calls: serde_json::Map<_, _> = serde_json::from_str(include_str!("tool_calls.json")).unwrap();
    let on_shop = |(tool, mut arguments): (String, serde_json::Value)| {
        if !["list_connections", "get_current_user"].contains(&tool.as_str()) {
            arguments["connectionId"] = SHOP.into();
        }
        (tool, arguments)
    };
    calls.into_iter().map(on_shop).collect()
}

/// Fails unless the generated file `name` holds `text`. `DEEPSQL_REFRESH=1` writes it.
#[track_caller]
pub fn assert_current(name: &str, text: &str) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    if std::env::var_os("DEEPSQL_REFRESH").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    let is_current = std::fs::read_to_string(&path).is_ok_and(|saved| saved == text);
    assert!(is_current, "{name} is out of date. Run the tests with DEEPSQL_REFRESH=1.");
}

/// Compares `value` with `snapshots/<name>.snap`. A name such as `query/full` makes a folder.
macro_rules! snapshot {
    ($name:expr, $value:expr) => {{
        let name = $name.to_string();
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", &name));
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots").join(folder));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.bind(|| insta::assert_snapshot!(file, $value));
    }};
}
