//! The transport against servers that misbehave.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use deepsql::transport::Identity;
use deepsql::{CancellationToken, Error, ErrorKind, Session, ops};

use crate::support::faults::{FAULTS, Fault, stall};
use crate::support::socket::{Request, Socket, respond};
use crate::support::{Recording, SHOP, Sandbox, TOKEN};

fn session(url: &str) -> Session {
    Session::builder(url.parse().unwrap()).token(TOKEN).build().unwrap()
}

fn connections(_: &Request, out: &mut dyn Write) -> io::Result<()> {
    respond(out, 200, "", Recording::load("connections/list").body)
}

async fn write(session: &Session) -> Error {
    let request = session.api().execute_sql().connection_id(SHOP);
    let request = request.body_map(|body| body.query("UPDATE t SET v = 1 WHERE id = 1").mutation_confirmed(true));
    request.send().await.unwrap_err().into()
}

#[tokio::test]
async fn a_fault_is_an_error_and_only_a_read_is_sent_again() {
    let check = async |(name, fault, kind, tries, unknown): (&str, Fault, _, _, _)| {
        let deadline = Duration::from_secs(if kind == ErrorKind::Timeout { 2 } else { 25 });
        let (reads, writes) = (Socket::plain(fault), Socket::plain(fault));
        let (reader, writer) =
            (session(&reads.url).with_timeout(deadline), session(&writes.url).with_timeout(deadline));
        let (read, write) = tokio::join!(ops::connections::list(&reader), write(&writer));
        let read = read.unwrap_err();
        assert_eq!((read.kind(), reads.seen().len(), read.outcome_unknown()), (kind, tries, false), "{name}: {read}");
        assert_eq!((write.kind(), writes.seen().len(), write.outcome_unknown()), (kind, 1, unknown), "{name}: {write}");
        assert!(read.hints().count() > 0 && !read.message().contains("html"), "{name}: {read}");
    };
    futures_util::future::join_all(FAULTS.map(check)).await;
}

#[tokio::test]
async fn a_read_gets_past_a_passing_fault() {
    let count = AtomicUsize::new(0);
    let server = Socket::plain(move |request, out| match count.fetch_add(1, Ordering::Relaxed) {
        0 => respond(out, 503, "", ""),
        _ => connections(request, out),
    });
    assert_eq!(ops::connections::list(&session(&server.url)).await.unwrap().view().unwrap().len(), 2);
}

#[tokio::test]
async fn an_unreachable_server_says_so() {
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let error = write(&session(&format!("http://{port}"))).await;
    assert_eq!((error.kind(), error.outcome_unknown()), (ErrorKind::Unreachable, false));
    assert!(error.message().starts_with(&format!("The server at http://{port} is unreachable")), "{error}");
}

#[tokio::test]
async fn an_oversized_reply_is_refused_unread() {
    let server = Socket::plain(|_, out| out.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 9000000000\r\n\r\n["));
    assert_eq!(ops::connections::list(&session(&server.url)).await.unwrap_err().kind(), ErrorKind::TooLarge);
}

#[tokio::test]
async fn cancelling_ends_a_wait() {
    let token = CancellationToken::new();
    let cancel = token.clone();
    let server = Socket::plain(move |_, _| {
        cancel.cancel();
        stall()
    });
    let error = ops::connections::list(&session(&server.url).with_cancellation(token)).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Interrupted);
}

#[tokio::test]
async fn requests_carry_the_identity_and_take_gzip() {
    let server = Socket::plain(|_, out| {
        let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packed.write_all(Recording::load("connections/list").body.as_bytes())?;
        respond(out, 200, "Content-Encoding: gzip\r\n", packed.finish()?)
    });
    let identity = Identity { client: "cli", agent: Some("zoë\r\nX-Evil: 1".to_owned()) };
    let session = Session::builder(server.url.parse().unwrap()).token(TOKEN).identity(identity).build().unwrap();
    assert_eq!(ops::connections::list(&session).await.unwrap().view().unwrap().len(), 2);
    session.api().get_setup_status().send().await.unwrap();

    let [signed, open] = &server.seen()[..] else { panic!() };
    let headers = ["authorization", "accept-encoding", "x-deepsql-client-type", "x-deepsql-client-agent", "x-evil"];
    let want = [Some(&*format!("Bearer {TOKEN}")), Some("gzip"), Some("cli"), Some("zo%C3%AB%0D%0AX-Evil: 1"), None]
        .map(|text| text.map(str::to_owned));
    assert_eq!(headers.map(|name| signed.header(name).map(str::to_owned)), want);
    assert_eq!(open.header("authorization"), None);
    assert!(!format!("{session:?}").contains(TOKEN));
}

#[tokio::test]
async fn a_redirect_is_followed_only_within_the_origin() {
    let elsewhere = Socket::plain(connections);
    let away = format!("Location: {}/api/connections\r\n", elsewhere.url);
    let server = Socket::plain(move |request, out| match request.line() {
        "GET /api/connections" => respond(out, 307, "Location: /moved\r\n", ""),
        "GET /moved" => connections(request, out),
        _ => respond(out, 307, &away, ""),
    });
    let session = session(&server.url);
    assert_eq!(ops::connections::list(&session).await.unwrap().view().unwrap().len(), 2);
    assert!(write(&session).await.message().contains(&elsewhere.url));
    assert!(elsewhere.seen().is_empty());
}

#[tokio::test]
async fn an_id_cannot_change_the_route() {
    let server = Socket::plain(connections);
    let session = session(&server.url);
    for id in ["", ".", "..", "a\\b"] {
        assert_eq!(
            Error::from(session.api().get_schema().connection_id(id).send().await.unwrap_err()).kind(),
            ErrorKind::Usage
        );
    }
    session.api().get_schema().connection_id("../%2e%2e?x#y").send().await.unwrap();
    let lines: Vec<_> = server.seen().iter().map(|request| request.line().to_owned()).collect();
    assert_eq!(lines, ["GET /api/connections/..%2F%252e%252e%3Fx%23y/schema"]);
}

#[test]
fn a_private_authority_is_trusted_only_when_named() {
    let server = Socket::tls(connections);
    let untrusted = Sandbox::logged_in_at(&server.url).run(&["connections"]);
    assert!(
        untrusted.code == 1 && untrusted.stderr.contains("DEEPSQL_CA_FILE") && server.seen().is_empty(),
        "{untrusted}"
    );
    for variable in ["DEEPSQL_CA_FILE", "NODE_EXTRA_CA_CERTS"] {
        let sandbox = Sandbox::logged_in_at(&server.url).env(variable, "ca.pem");
        sandbox.write("ca.pem", &server.authority);
        assert!(sandbox.run(&["connections"]).ok().contains("music"));
    }
}

#[test]
fn proxy_variables_are_obeyed() {
    let (proxy, server) = (Socket::plain(connections), Socket::plain(connections));
    Sandbox::logged_in_at(&server.url).env("HTTP_PROXY", &proxy.url).run(&["connections"]).ok();
    assert_eq!(proxy.seen()[0].line(), format!("GET {}/api/connections", server.url));
    Sandbox::logged_in_at(&server.url)
        .env("HTTP_PROXY", &proxy.url)
        .env("NO_PROXY", "127.0.0.1")
        .run(&["connections"])
        .ok();
    assert_eq!((proxy.seen().len(), server.seen().len()), (1, 1));
}
