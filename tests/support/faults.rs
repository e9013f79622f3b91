//! The ways in which a server misbehaves.

use std::io::{self, Write};
use std::time::Duration;

use deepsql::ErrorKind;

use super::socket::{Request, hang_up, respond};

pub type Fault = fn(&Request, &mut dyn Write) -> io::Result<()>;

pub fn stall() -> io::Result<()> {
    std::thread::sleep(Duration::from_secs(30));
    hang_up()
}

const HALF: &[u8] = b"HTTP/1.1 200 OK\r\nContent-Length: 900\r\n\r\n[";
const HTML: &str = "Content-Type: text/html\r\n";

/// Each fault, the kind that it becomes, how often a read is tried, and whether a write's outcome is unknown.
pub const FAULTS: [(&str, Fault, ErrorKind, usize, bool); 13] = [
    ("hangs", |_, _| stall(), ErrorKind::Timeout, 1, true),
    ("stalls in the body", |_, out| out.write_all(HALF).and_then(|()| stall()), ErrorKind::Timeout, 1, true),
    ("trickles", trickle, ErrorKind::Timeout, 1, true),
    ("hangs up", |_, _| hang_up(), ErrorKind::Unreachable, 3, true),
    ("hangs up in the body", |_, out| out.write_all(HALF).and(hang_up()), ErrorKind::Unreachable, 3, true),
    ("429", |_, out| respond(out, 429, HTML, "<html>slow down</html>"), ErrorKind::RateLimited, 3, false),
    ("429 for long", |_, out| respond(out, 429, "Retry-After: 900\r\n", ""), ErrorKind::RateLimited, 1, false),
    ("502", |_, out| respond(out, 502, HTML, "<html>bad gateway</html>"), ErrorKind::Unreachable, 3, true),
    ("500", |_, out| respond(out, 500, "", ""), ErrorKind::Server, 1, true),
    (
        "redirects away",
        |_, out| respond(out, 307, "Location: http://127.0.0.1:1/\r\n", ""),
        ErrorKind::BadReply,
        1,
        false,
    ),
    ("a web page", |_, out| respond(out, 200, HTML, "<html>[]</html>"), ErrorKind::BadReply, 1, true),
    ("cut-off JSON", |_, out| respond(out, 200, "", r#"[{"id":"#), ErrorKind::BadReply, 1, true),
    ("an empty 200", |_, out| respond(out, 200, "", ""), ErrorKind::BadReply, 1, true),
];

fn trickle(_: &Request, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(HALF)?;
    (0..300).try_for_each(|_| {
        std::thread::sleep(Duration::from_millis(100));
        out.write_all(b" ")
    })
}
