//! What a person sees when the server misbehaves in mid-statement.

use crate::support::faults::{FAULTS, Fault};
use crate::support::socket::{Socket, respond};
use crate::support::{Recording, Sandbox};

/// The transcript of a statement that meets `fault`, and how often the statement was sent.
fn meet(fault: Fault, args: &[&str]) -> (String, usize) {
    let server = Socket::plain(move |request, out| match request.line() {
        "GET /api/connections" => respond(out, 200, "", Recording::load("connections/list").body),
        line if line.ends_with("/cancel") => respond(out, 200, "", "{}"),
        _ => fault(request, out),
    });
    let run =
        Sandbox::logged_in_at(&server.url).run(&[&["query", "-c", "shop", "--timeout-seconds", "1"], args].concat());
    assert!(run.code != 0 && run.stdout.is_empty() && run.stderr.contains("\nhint: "), "{run}");
    (run.to_string(), server.seen().iter().filter(|request| request.line().ends_with("/query")).count())
}

#[test]
fn each_fault_ends_with_its_cause_and_a_write_is_sent_once() {
    let transcripts = std::thread::scope(|scope| {
        let writes = FAULTS.map(|(name, fault, _, _, unknown)| {
            scope.spawn(move || {
                let (transcript, sent) = meet(fault, &["--write", "UPDATE t SET v = 1 WHERE id = 1"]);
                assert_eq!((sent, transcript.contains("outcome is unknown")), (1, unknown), "{name}: {transcript}");
                format!("# {name}\n{transcript}")
            })
        });
        let reads = FAULTS.map(|(_, fault, ..)| scope.spawn(move || meet(fault, &["SELECT 1"]).0));
        for read in reads.map(|read| read.join().unwrap()) {
            assert!(!read.contains("outcome is unknown"), "{read}");
        }
        writes.map(|write| write.join().unwrap())
    });
    snapshot!("shell/faults", transcripts.join("\n"));
}
