//! Listing, pinning, showing, testing and removing connections.

use super::{edited, run, sending, transcript};
use crate::support::{Recording, SHOP, Sandbox, Server};

#[test]
fn list() {
    for case in ["list", "list-empty"] {
        let server = Server::with(&[&format!("connections/{case}")]);
        snapshot!(format!("connections/{case}"), run(&Sandbox::logged_in(&server), "connections list"));
    }
}

#[test]
fn the_list_is_never_cached() {
    let server = Server::start();
    let (listed, sandbox) = (server.replay("connections/list"), Sandbox::logged_in(&server));
    for line in ["connections", "connections --refresh", "connections list --no-cache --refresh"] {
        run(&sandbox, line).ok();
    }
    listed.assert_calls(3);
}

#[test]
fn a_web_page_is_not_an_empty_list() {
    let server = Server::start();
    server.replay(Recording { status: 200, ..Recording::load("errors/html-accept").at("/api/connections") });
    snapshot!("connections/list-web-page", run(&Sandbox::logged_in(&server), "connections list"));
}

#[test]
fn pinning() {
    let server = Server::with(&["connections/list"]);
    let steps = ["use MUSIC", "current", "use musik", "unset", "current"].map(|step| format!("connections {step}"));
    snapshot!("connections/pin", transcript(&Sandbox::logged_in(&server), &steps.each_ref().map(String::as_str)));
}

#[test]
fn a_shared_name_is_pinned_by_id() {
    let server = Server::start();
    server.replay(edited("connections/list", &[(r#""connectionName":"music""#, r#""connectionName":"shop""#)]));
    let sandbox = Sandbox::logged_in(&server);
    assert_eq!(run(&sandbox, "connections use shop").code, 2);
    run(&sandbox, "connections use 0384").ok();
    assert_eq!(run(&sandbox, "connections current").ok().trim(), SHOP);
}

#[test]
fn show_and_list_mask_any_secret() {
    let server = Server::start();
    server.replay(edited("connections/list", &[(r#""port":5432"#, r#""port":5432,"password":"hunter2""#)]));
    let sandbox = Sandbox::logged_in(&server);
    snapshot!("connections/show", transcript(&sandbox, &["connections show shop", "connections show billing"]));
    assert_eq!(run(&sandbox, "connections show shop --json").json()["password"], "(set)");
    let listed = run(&sandbox, "connections list --json").stdout;
    assert!(listed.contains("(set)") && !listed.contains("hunter2"), "{listed}");
}

#[test]
fn a_failed_test_fails_with_json_too() {
    for (case, code) in [("test", 0), ("test-missing-privilege", 0), ("test-wrong-password", 1), ("test-developer", 1)]
    {
        let server = Server::with(&["connections/list"]);
        server.replay_when(&*format!("connections/{case}"), |when| when.json_body(serde_json::json!({"id": SHOP})));
        let sandbox = Sandbox::logged_in(&server);
        snapshot!(format!("connections/{case}"), run(&sandbox, "connections test shop"));
        assert_eq!(run(&sandbox, "connections test shop --json").code, code);
    }
}

#[test]
fn removing_asks_first_and_clears_the_pin() {
    let server = Server::with(&["connections/list"]);
    let deleted = server.replay(Recording::load("connections/delete").at(format!("/api/connections/{SHOP}")));
    let steps = ["connections remove shop", "connections delete 0384 -y", "connections current"];
    snapshot!("connections/remove", transcript(&Sandbox::logged_in(&server), &steps));
    deleted.assert();
}

#[test]
fn a_url_is_tested_and_never_quoted() {
    let server = Server::with(&["connections/list"]);
    server.replay_when("connections/test-unsaved", sending(serde_json::json!({"host": "db", "password": "hunter2"})));
    let sandbox = Sandbox::logged_in(&server);
    run(&sandbox, "connections test postgres://u:hunter2@db/d?sslmode=disable").ok();
    let shown = run(&sandbox, "connections show postgres://u:hunter2@db/d");
    assert!(shown.code == 2 && !shown.stderr.contains("hunter2"), "{shown}");
}
