//! How the program behaves in a shell, whatever the command.

mod faults;

use std::io::Read;

use crate::support::{Sandbox, Server, assert_current};

#[test]
fn the_command_reference_is_current_and_every_command_has_an_example() {
    let reference = Sandbox::new().run(&["reference"]).ok();
    assert_current("docs/commands.md", &reference);
    let lacking = reference.split("\n## ").skip(1).filter(|section| !section.contains("\nExample"));
    assert_eq!(lacking.map(|section| section.lines().next().unwrap()).collect::<Vec<_>>(), [] as [&str; 0]);
}

#[test]
fn mistakes_exit_2_with_a_suggestion_and_no_secret() {
    let sandbox = Sandbox::new();
    let mistakes: [&[&str]; 10] = [
        &["qeury", "SELECT 1"],
        &["query", "SELECT 1", "--limt", "5"],
        &["indexes", "tpo"],
        &["digest", "lst"],
        &["query", "SELECT 1", "--limit", "many"],
        &["whoami", "--\x1b[2J"],
        &["postgres://me:hunter2@db/shop"],
        &["whoami", "--url", "postgres://me:hunter2@db/shop"],
        &["login", "--password", "hunter2"],
        &["query", "SELECT 1", "--db", "a.sqlite", "--url", "local"],
    ];
    let runs = mistakes.map(|args| sandbox.run(args));
    for run in &runs {
        assert!(run.code == 2 && run.stdout.is_empty() && !run.stderr.contains(['\x1b']), "{run}");
        assert!(!run.stderr.contains("hunter2"), "{run}");
    }
    snapshot!("shell/mistakes", runs.map(|run| run.stderr).join("\n"));
}

#[test]
fn with_no_login_the_exit_code_is_4() {
    snapshot!("shell/no-login", Sandbox::new().run(&["query", "SELECT 1"]));
    let server = Server::start();
    server.replay(crate::support::Recording::load("errors/revoked-token").at("/api/connections"));
    snapshot!("shell/revoked-login", Sandbox::logged_in(&server).run(&["query", "SELECT 1", "--json"]));
}

#[test]
fn flags_go_anywhere_and_take_the_npm_clients_spellings() {
    let server = Server::with(&["connections/list", "query/select"]);
    let sandbox = Sandbox::logged_in(&server);
    let spellings: [&[&str]; 6] = [
        &["--json", "--connection", "shop", "query", "SELECT 1"],
        &["query", "--json", "SELECT 1"],
        &["query", "SELECT", "1", "--json=true", "--write=false", "-c", "shop"],
        &["query", "--json", "--c=shop", "--timeoutSeconds", "5", "--callerAgent=me", "SELECT 1"],
        &["query", "-- a note, a=b\nSELECT 1", "--json"],
        &["query", "--json", "--", "--note\nSELECT 1"],
    ];
    for args in spellings {
        assert_eq!(sandbox.run(args).json()["result"]["rows"][0][0], 1);
    }
}

#[test]
fn the_version_is_the_bare_number() {
    for flag in ["-v", "--version"] {
        assert_eq!(Sandbox::new().run(&[flag]).ok(), concat!(env!("CARGO_PKG_VERSION"), "\n"));
    }
}

#[test]
fn a_slow_reader_gets_everything_and_a_closed_pipe_ends_quietly() {
    let server = Server::with(&["connections/list", "query/select-1000-rows"]);
    let sandbox = Sandbox::logged_in(&server);
    let args = ["query", "SELECT * FROM orders ORDER BY id LIMIT 1000", "--limit", "1000", "--json"];
    let whole = sandbox.run(&args).ok();
    assert!(whole.len() > 2 * 65_536 && whole.ends_with("}\n"));

    let mut child = sandbox.command(&args).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && !String::from_utf8(ended.stderr).unwrap().contains("error"));
}

#[test]
fn completions_and_man_pages_cover_the_subcommands() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(sandbox.run(&["completions", shell]).ok().contains("set-default"), "{shell}");
    }
    sandbox.run(&["man", "pages"]).ok();
    assert!(sandbox.read("pages/deepsql-indexes-apply.1").contains("confirm"));
}
