use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Address, Network, TlsMode};
use crate::Result;
use crate::profile::Environment;

fn address(url: &str) -> Result<Address> {
    Address::parse(url, &Environment::from_iter([("HOME", "/nowhere"), ("USER", "me")]))
}

fn network(url: &str) -> Network {
    match address(url).unwrap() {
        Address::Network(network) => *network,
        Address::File(path) => panic!("{path:?}"),
    }
}

#[test]
fn urls_from_consoles_and_frameworks_are_read() {
    for (url, key, mode) in [
        (
            "postgresql://u:p@a.test/d?sslmode=require&channel_binding=require",
            "postgres://a.test:5432/d",
            TlsMode::Require,
        ),
        ("postgres://u.ref:p@a.test:6543/d?pgbouncer=true&supa=x", "postgres://a.test:6543/d", TlsMode::Prefer),
        ("postgresql+psycopg://u@[::1]:1,b.test/d", "postgres://[::1]:1,b.test:5432/d", TlsMode::Prefer),
        ("postgres://u@/d?host=/run/pg&port=7", "postgres:///run/pg:7/d", TlsMode::Prefer),
        ("jdbc:postgresql://localhost/d?user=u@x&ssl=true", "postgres://127.0.0.1:5432/d", TlsMode::Require),
        ("mysql://u:p@a.test:25060/d?ssl-mode=REQUIRED", "mysql://a.test:25060/d", TlsMode::Require),
        ("mysql://u:p@a.test/d?ssl={\"rejectUnauthorized\":true}", "mysql://a.test:3306/d", TlsMode::VerifyFull),
        ("mysql://u:p@a.test/d?useSSL=true&requireSSL=false", "mysql://a.test:3306/d", TlsMode::Require),
        ("postgres://u@a.test/d?sslmode=require&sslaccept=strict", "postgres://a.test:5432/d", TlsMode::VerifyFull),
        ("mariadb://u:p@a.test/d?sslaccept=strict", "mysql://a.test:3306/d", TlsMode::VerifyFull),
    ] {
        assert_eq!((address(url).unwrap().key().as_str(), network(url).tls.mode), (key, mode), "{url}");
    }
}

#[test]
fn a_mistyped_security_setting_is_not_ignored() {
    for url in ["postgres://a.test/d?sslmod=require", "postgres://a.test/d?sslmode=required!"] {
        assert!(address(url).is_err(), "{url}");
    }
}

fn noise(random: &mut fastrand::Rng) -> String {
    const PIECES: [&str; 18] =
        ["@", "/", "?", "#", ":", "%", "&", "=", ",", "[", "]", " ", "+", "é", "12", "%2F", "%ff", "\\"];
    (0..random.usize(..4)).map(|_| PIECES[random.usize(..PIECES.len())]).collect()
}

#[test]
fn any_encoded_password_arrives_whole() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..2000 {
        let password = format!("{}x{}", noise(&mut random), noise(&mut random));
        let url = format!("mysql://u:{}@a.test/d", utf8_percent_encode(&password, NON_ALPHANUMERIC));
        assert_eq!(network(&url).password.unwrap().expose(), password);
    }
}

#[test]
fn no_part_of_a_raw_password_is_ever_shown() {
    let mut random = fastrand::Rng::with_seed(11);
    for _ in 0..20_000 {
        let scheme = ["postgres://", "mysql://", "postgres:/", "postgress://", ""][random.usize(..5)];
        let password = format!("{}qq{}qq{}", noise(&mut random), noise(&mut random), noise(&mut random));
        let url = format!("{scheme}u:{password}@a.test/d");
        let shown = match address(&url) {
            Ok(address) => format!("{address:?} {}", address.key()),
            Err(error) => format!("{error:?}"),
        };
        assert!(!shown.contains("qq"), "{url} gave {shown}");
    }
}
