//! Whole commands beside the npm client's.

use crate::measure::{compare, heading, median, peak_memory, side_by_side, successful, whole_process};
use crate::mock::Mock;
use crate::peers::Peers;
use crate::support::Sandbox;

const SELECT: &[&str] = &["query", "SELECT 1 AS ok"];
const THOUSAND_ROWS: &[&str] = &["query", "SELECT * FROM orders ORDER BY id", "--limit", "1000"];

/// Every one-shot command that both clients have, as a shell would split it. Prompts and browsers are left out.
const COMMANDS: &str = include_str!("commands.txt");

fn race(peers: &Peers, sandbox: &Sandbox, rounds: usize, args: &[&str]) -> (f64, f64) {
    // The npm client fails some of these by its own bugs. It has paid for its start and its requests all the same.
    let (mut ours, mut theirs) = (sandbox.command(args), peers.npm(sandbox, "deepsql", args));
    side_by_side(rounds, || successful(&mut ours), || whole_process(&mut theirs).0)
}

pub fn headline(peers: &Peers) {
    heading("Start-up and `query`", &["Job", "deepsql", "npm", "Ratio"]);
    let (http, https) = (Mock::start(false, 1), Mock::start(true, 1));
    let (plain, secure) = (http.sandbox(), https.sandbox());
    // As with a public certificate: we find its authority among the system's, and Node is told of it.
    let among_the_systems = Sandbox::logged_in_at(&https.socket.url)
        .env("SSL_CERT_FILE", secure.home().join("ca.pem").to_str().unwrap())
        .env("SSL_CERT_DIR", "/etc/ssl/certs");
    let cases = [
        ("`--version`", &plain, &["--version"][..]),
        ("`--help`", &plain, &["--help"]),
        ("`query`, one row, http", &plain, SELECT),
        ("`query`, one row, https", &secure, SELECT),
        ("`query`, 1,000 rows, http", &plain, THOUSAND_ROWS),
    ];
    for (name, sandbox, args) in cases {
        compare(name, "ms", race(peers, sandbox, 30, args));
    }
    let (mut ours, mut theirs) = (among_the_systems.command(SELECT), peers.npm(&secure, "deepsql", SELECT));
    let times = side_by_side(30, || successful(&mut ours), || successful(&mut theirs));
    compare("`query`, one row, https with the system's authorities", "ms", times);
    for (name, sandbox, args) in [cases[0], cases[2], cases[4]] {
        let peaks = (peak_memory(&sandbox.command(args)), peak_memory(&peers.npm(sandbox, "deepsql", args)));
        compare(&format!("Peak memory, {name}"), "MiB", peaks);
    }
}

pub fn all(peers: &Peers) {
    let settings =
        [("http", false, 1), ("https", true, 1), ("http, answers x10", false, 10), ("http, answers x100", false, 100)];
    let mocks = settings.map(|(_, tls, scale)| Mock::start(tls, scale));
    heading(
        "Each command: our time, and npm's as a multiple of it",
        &[&["Command"], &settings.map(|it| it.0)[..]].concat(),
    );
    let mut ratios = settings.map(|_| Vec::new());
    for line in COMMANDS.lines() {
        let words = shell_words::split(line).unwrap();
        let args: Vec<_> = words.iter().map(String::as_str).collect();
        let cells = mocks.iter().zip(&mut ratios).map(|(mock, ratios)| {
            let sandbox = mock.sandbox();
            sandbox.write("patch.json", r#"{"enableDataSampling": true}"#);
            sandbox.write(
                "growth.json",
                format!(r#"{{"connectionId": "{}", "zScoreThreshold": 4}}"#, crate::support::SHOP),
            );
            let (ours, theirs) = race(peers, &sandbox, 5, &args);
            ratios.push(theirs / ours);
            format!("{ours:.1} ms, {:.0}x", theirs / ours)
        });
        println!("| `{}` | {} |", line.chars().take(48).collect::<String>(), cells.collect::<Vec<_>>().join(" | "));
    }
    let lowest = |ratios: Vec<f64>| ratios.into_iter().fold(f64::MAX, f64::min);
    for (name, summary) in [("Median", ratios.clone().map(median)), ("Lowest", ratios.map(lowest))] {
        println!("| **{name}** | {} |", summary.map(|ratio| format!("{ratio:.1}x")).join(" | "));
    }
}
