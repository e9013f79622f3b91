use serde_json::json;

use super::{each, edited, on_shop, run, server};
use crate::support::Server;

const EARLIER: &str = "Revenue counts CLOSED orders only.";

#[test]
fn listing() {
    let full = server(&["brain/notes", "schema/schema"]);
    snapshot!("knowledge/notes", run(&full, &["brain", "notes"]));
    snapshot!("knowledge/notes-limit", run(&full, &["brain", "notes", "--limit", "1"]));
    snapshot!("knowledge/notes-unknown-table", run(&full, &["brain", "notes", "--table", "ordres"]));
    for filter in [["--table", "billing.refunds"], ["--column", "AMOUNT_CENTS"]] {
        let notes = run(&full, &[&["brain", "notes", "--json"], &filter[..]].concat()).json();
        assert_eq!(each(&notes, "tableName"), ["refunds"]);
    }
    for case in ["empty", "forbidden"] {
        let server = server(&[]);
        server.replay(on_shop(&format!("brain/notes-{case}")));
        snapshot!(format!("knowledge/notes-{case}"), run(&server, &["brain", "notes"]));
    }
}

#[test]
fn a_first_note_is_saved() {
    let server = server(&["brain/notes-empty", "schema/schema"]);
    let sent = json!({"scopeType": "TABLE", "tableName": "orders", "noteText": EARLIER}).to_string();
    server.replay_when("brain/note-save", |when| when.json_body_includes(sent));
    snapshot!("knowledge/remember", run(&server, &["brain", "remember", EARLIER, "--table", "Orders"]));
}

#[test]
fn a_second_note_makes_no_duplicate_and_loses_nothing() {
    for (flags, text) in [(&[][..], format!("{EARLIER}\nBefore tax.")), (&["--replace"], "Before tax.".to_owned())] {
        let server = server(&["brain/notes", "schema/schema"]);
        let update = server
            .replay_when("brain/note-update", |when| when.json_body_includes(json!({"noteText": text}).to_string()));
        run(&server, &[&["brain", "save", "Before tax.", "--table", "orders"], flags].concat()).ok();
        update.assert();
    }
    let unchanged = server(&["brain/notes", "schema/schema"]);
    snapshot!("knowledge/remember-again", run(&unchanged, &["brain", "remember", EARLIER, "--table", "orders"]));
}

#[test]
fn a_generated_note_is_never_overwritten() {
    let server = server(&["schema/schema"]);
    server.replay(edited("brain/notes", |notes| notes[0]["source"] = json!("AI_GENERATED")));
    let save = server.replay("brain/note-save");
    run(&server, &["brain", "remember", "Before tax.", "--table", "orders"]).ok();
    save.assert();
}

#[test]
fn a_note_is_refused_for_a_wrong_name_or_too_little_access() {
    let admin = server(&["brain/notes", "schema/schema"]);
    snapshot!(
        "knowledge/remember-unknown-column",
        run(&admin, &["brain", "remember", "x", "--table", "orders", "--column", "totl"])
    );
    assert_eq!(run(&admin, &["brain", "remember", "", "--table", "orders"]).code, 2);
    let reader = Server::with(&["connections/list-developer"]);
    snapshot!("knowledge/remember-refused", run(&reader, &["brain", "remember", "x", "--table", "orders"]));
}

#[test]
fn a_note_is_removed_by_its_id_or_its_subject() {
    let server = server(&["brain/notes"]);
    let delete = server.replay("brain/note-delete");
    snapshot!("knowledge/forget", run(&server, &["brain", "forget", "5b5f"]));
    run(&server, &["brain", "forget", "refunds.amount_cents"]).ok();
    snapshot!("knowledge/forget-unknown", run(&server, &["brain", "forget", "customers"]));
    delete.assert_calls(2);
}

#[test]
fn a_note_is_removed_by_the_short_name_that_saved_it() {
    let server = server(&["schema/schema"]);
    let in_full = |note: &mut serde_json::Value| note["tableName"] = "billing.refunds".into();
    server.replay(edited("brain/notes", |notes| {
        notes.as_array_mut().unwrap().iter_mut().filter(|note| note["tableName"] == "refunds").for_each(in_full)
    }));
    let delete = server.replay("brain/note-delete");
    assert!(run(&server, &["brain", "forget", "refunds.amount_cents"]).ok().contains("billing.refunds.amount_cents"));
    delete.assert_calls(1);
}

#[test]
fn a_note_with_a_short_name_is_removed_by_the_full_one() {
    let server = server(&["brain/notes", "schema/schema"]);
    let delete = server.replay("brain/note-delete");
    assert!(run(&server, &["brain", "forget", "billing.refunds"]).stderr.contains("There is no note"));
    run(&server, &["brain", "forget", "billing.refunds.amount_cents"]).ok();
    delete.assert_calls(1);
}

#[test]
fn recommendations() {
    let full = server(&["brain/suggestions", "schema/schema"]);
    snapshot!("knowledge/recommendations", run(&full, &["brain", "recommendations", "--limit", "2"]));
    let listed = run(&full, &["brain", "recs", "--json"]).json();
    assert_eq!(each(&listed, "tableName").len(), 9, "the catalog's own table `columns` is left out");
    snapshot!(
        "knowledge/recommendations-empty",
        run(&server(&["brain/suggestions-empty", "schema/schema"]), &["brain", "recs"])
    );
    let refused = server(&[]);
    refused.replay(on_shop("brain/notes-forbidden").at(on_shop("brain/suggestions").path));
    snapshot!("knowledge/recommendations-refused", run(&refused, &["brain", "recs"]));
}
