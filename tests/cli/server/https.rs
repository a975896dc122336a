//! HTTPS, with a school's own certificate and with pebble as the authority. All of it is on loopback.

use std::fs::File;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use rcgen::{CertificateParams, KeyPair};
use serde_json::json;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned, crypto};

use super::support::{Served, link, school};
use crate::support::{Sandbox, assert_has};

const NAME: &str = "sums.school.test";

/// Writes `STEM.pem` and `STEM.key`.
fn certify(sandbox: &Sandbox, stem: &str, name: &str, last_year: i32) {
    let key = KeyPair::generate().unwrap();
    let mut wanted = CertificateParams::new([name.to_owned()]).unwrap();
    wanted.not_after = rcgen::date_time_ymd(last_year, 1, 1);
    sandbox.write(&format!("{stem}.pem"), wanted.self_signed(&key).unwrap().pem());
    sandbox.write(&format!("{stem}.key"), key.serialize_pem());
}

/// The whole reply, and the server's certificate. `None` unless that is good for the name.
fn ask(name: &str, port: u16, root: &str, request: &str) -> Option<(String, Vec<u8>)> {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_slice(root.as_bytes()).unwrap()).unwrap();
    #[expect(deprecated, reason = "it is the server's provider")]
    let builder = ClientConfig::builder_with_provider(crypto::ring::default_provider().into());
    let config = builder
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth();
    let client =
        ClientConnection::new(Arc::new(config), name.to_owned().try_into().unwrap()).unwrap();
    let mut stream = StreamOwned::new(client, TcpStream::connect(("127.0.0.1", port)).ok()?);
    let host = format!("{name}:{port}");
    write!(stream, "{request} HTTP/1.0\r\nHost: {host}\r\nOrigin: https://{host}\r\n\r\n").ok()?;
    let mut reply = String::new();
    stream.read_to_string(&mut reply).ok()?;
    Some((reply, stream.conn.peer_certificates()?[0].to_vec()))
}

fn port_of(served: &Served) -> u16 {
    served.url.strip_prefix("https://127.0.0.1:").unwrap().parse().unwrap()
}

#[test]
fn a_schools_own_certificate_is_served_and_plain_http_is_sent_on() {
    let sandbox = school();
    certify(&sandbox, "ours", NAME, 2999);
    let root = sandbox.read("ours.pem");
    // As Windows saves them, and in one file.
    let both = format!("\u{feff}{root}{}", sandbox.read("ours.key")).replace('\n', "\r\n");
    sandbox.write("both.pem", Vec::from_iter(both.encode_utf16().flat_map(u16::to_le_bytes)));
    for files in ["ours.pem --key ours.key", "both.pem --key both.pem"] {
        let served = Served::start(&sandbox, &format!("--certificate {files}"));
        let port = port_of(&served);
        let (reply, _) =
            ask(NAME, port, &root, &format!("POST {}", link(&sandbox, "--owner"))).unwrap();
        assert_has(&reply, &["303", "Secure", "strict-transport-security"]);
        let mut plain = served.stranger().with("host", &format!("{NAME}:{port}"));
        plain.url = served.url.replace("https", "http");
        let reply = plain.get("/work/1?a=b");
        assert_eq!(reply.header("location"), format!("https://{NAME}:{port}/work/1?a=b"));
        assert!(
            !plain.with("host", "elsewhere.test").get("/").header("location").contains("elsewhere")
        );
    }
}

#[test]
fn what_is_wrong_with_a_name_or_a_file_is_said_at_the_start() {
    let sandbox = school();
    certify(&sandbox, "ours", NAME, 2999);
    certify(&sandbox, "old", NAME, 2001);
    for (flags, said) in [
        ("--certificate none.pem --key ours.key", "none.pem"),
        ("--certificate ours.key --key ours.pem", "ours.key has no certificate"),
        ("--certificate ours.pem --key ours.pem", "ours.pem has no private key"),
        ("--certificate ours.pem --key old.key", "old.key is not the key"),
        ("--certificate old.pem --key old.key", "ran out on 1 January 2001"),
        ("--certificate ours.pem --key ours.key --domain other.test", "not for other.test"),
        ("--domain https://sums.test", "not a domain name"),
        ("--domain 192.0.2.1", "not a domain name"),
        ("--domain sums.test:8443", "not a domain name"),
        ("--domain sums.test --acme-directory http://127.0.0.1", "starts with https://"),
    ] {
        assert_has(
            &sandbox.refused(&format!("serve --port 0 --listen 127.0.0.1 {flags}")),
            &[said],
        );
    }
}

/// pebble, and a name server that gives it 127.0.0.1 for every name.
struct Authority {
    programs: Vec<Child>,
    port: u16,
    management: u16,
    /// Where it looks for sumdeck.
    checked: u16,
}

impl Authority {
    fn start(sandbox: &Sandbox, has_name_server: bool) -> Self {
        let free = [(); 5].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [port, management, checked, dns, other] =
            free.map(|it| it.local_addr().unwrap().port());
        certify(sandbox, "pebble", "localhost", 2999);
        let config = json!({"pebble": {
            "listenAddress": format!("127.0.0.1:{port}"),
            "managementListenAddress": format!("127.0.0.1:{management}"),
            "certificate": sandbox.path("pebble.pem"),
            "privateKey": sandbox.path("pebble.key"),
            "httpPort": other,
            "tlsPort": checked,
            "certificateValidityPeriod": 15,
        }});
        sandbox.write("pebble.json", config.to_string());
        let quiet = |command: &mut Command| {
            command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
        };
        let dns = format!("127.0.0.1:{dns}");
        let mut pebble = Command::new("pebble");
        pebble.args(["-dnsserver", &dns, "-config"]).arg(sandbox.path("pebble.json"));
        pebble.envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")]);
        let mut programs = vec![quiet(&mut pebble)];
        if has_name_server {
            let mut names = Command::new("pebble-challtestsrv");
            names.args(["-dns01", &dns, "-management", &format!("127.0.0.1:{other}")]);
            programs.push(quiet(names.args([
                "-http01=",
                "-https01=",
                "-tlsalpn01=",
                "-defaultIPv6=",
            ])));
        }
        let authority = Self { programs, port, management, checked };
        soon(|| TcpStream::connect(("127.0.0.1", port)).ok());
        authority
    }

    fn serve(&self, sandbox: &Sandbox, port: u16) -> Served {
        let flags = format!(
            "--listen 127.0.0.1 --port {port} --acme-directory https://localhost:{}/dir",
            self.port
        );
        let mut command = sandbox.command(&format!("serve --json --domain {NAME} {flags}"));
        command.env("SSL_CERT_FILE", sandbox.path("pebble.pem"));
        Served::telling(command, File::create(sandbox.path("log")).unwrap().into())
    }

    fn stop(&mut self) {
        for program in &mut self.programs {
            let _ = program.kill().and_then(|()| program.wait());
        }
    }
}

impl Drop for Authority {
    fn drop(&mut self) {
        self.stop();
    }
}

#[track_caller]
fn soon<T>(find: impl Fn() -> Option<T>) -> T {
    let after_a_pause = |_| {
        std::thread::sleep(Duration::from_millis(100));
        find()
    };
    (0..900).find_map(after_a_pause).expect("it never came")
}

#[test]
#[ignore = "needs pebble"]
fn a_certificate_is_got_renewed_and_kept_through_a_restart() {
    let sandbox = school();
    let mut authority = Authority::start(&sandbox, true);
    let (reply, _) = soon(|| {
        ask("localhost", authority.management, &sandbox.read("pebble.pem"), "GET /roots/0")
    });
    let root = reply.split_once("\r\n\r\n").unwrap().1;
    let port = authority.checked;
    let served = authority.serve(&sandbox, port);
    let (page, first) = soon(|| ask(NAME, port, root, "GET /"));
    assert_has(&page, &["class code"]);
    soon(|| ask(NAME, port, root, "GET /").filter(|(_, now)| *now != first));
    assert_has(&sandbox.read("log"), &["Got a certificate for sums.school.test"]);
    authority.stop();
    drop(served);
    let _served = authority.serve(&sandbox, port);
    soon(|| ask(NAME, port, root, "GET /"));
}

#[test]
#[ignore = "needs pebble"]
fn a_failure_of_the_name_the_port_or_the_authority_is_told_apart() {
    for (has_name_server, is_running, said) in [
        (false, true, "with a DNS record"),
        (true, true, "port 443 is open"),
        (true, false, "did not answer"),
    ] {
        let sandbox = school();
        let mut authority = Authority::start(&sandbox, has_name_server);
        if !is_running {
            authority.stop();
        }
        let _on_another_port = authority.serve(&sandbox, 0);
        let log = soon(|| Some(sandbox.read("log")).filter(|log| log.contains("try again")));
        assert_has(&log, &[said]);
    }
}
