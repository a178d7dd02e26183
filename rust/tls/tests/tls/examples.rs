//! The examples `server` and `client`, run as programs.

use std::env;
use std::io::Write;
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Command, Output};

use crate::common::{Listening, identity_files};
use tempfile::TempDir;

/// `cargo test` builds the examples beside the tests, unless it is told which targets to build.
fn example(folder: &TempDir, line: &str) -> Command {
    let (name, arguments) = line.split_once(' ').unwrap();
    let built = env::current_exe()
        .unwrap()
        .ancestors()
        .nth(2)
        .unwrap()
        .join("examples");
    let built = built.join(name).with_extension(env::consts::EXE_EXTENSION);
    let mut command = Command::new(if built.exists() {
        built.as_os_str()
    } else {
        env!("CARGO").as_ref()
    });
    if !built.exists() {
        let manifest = env!("CARGO_MANIFEST_PATH");
        command.args([
            "run",
            "--quiet",
            "--manifest-path",
            manifest,
            "--example",
            name,
            "--",
        ]);
    }
    command
        .current_dir(folder)
        .args(arguments.split_whitespace());
    command
}

fn serve(folder: &TempDir, options: &str) -> Listening {
    let line = format!("server --cert cert.pem --key key.pem --port 0 {options}");
    Listening::start(&mut example(folder, &line))
}

fn fetch(folder: &TempDir, server: &Listening, options: &str) -> Output {
    let line = format!("client --port {} {options}", server.port);
    example(folder, &line).output().unwrap()
}

#[track_caller]
fn fails(output: Output, reason: &str) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        matches!(output.status.code(), Some(1 | 2)) && message.contains(reason),
        "{message}"
    );
}

#[test]
fn both_print_the_negotiated_group() {
    let folder = identity_files();
    for (of_server, of_client, agreed) in [
        ("", "", "X25519MLKEM768"),
        ("--group MLKEM1024", "--group ml-kem-1024", "MLKEM1024"),
        (
            "--group MLKEM512 --group x-wing",
            "--group x-wing",
            "x-wing",
        ),
        ("--group secp256r1", "--group ml-kem-512+p256", "secp256r1"),
    ] {
        let mut server = serve(&folder, of_server);
        let output = fetch(&folder, &server, &format!("--ca cert.pem {of_client}"));
        assert!(output.status.success(), "{output:?}");
        let (printed, line) = (
            String::from_utf8(output.stdout).unwrap(),
            format!("group: {agreed}"),
        );
        assert!(
            printed.starts_with(&format!("{line}\nHTTP/1.1 200 OK\r\n")),
            "{printed}"
        );
        assert!(printed.ends_with(&format!("\r\n\r\n{line}\n")), "{printed}");
        assert_eq!(server.next_line(), line);
    }
}

#[test]
fn failures_give_their_reason_and_the_server_goes_on() {
    let folder = identity_files();
    let server = serve(&folder, "--group MLKEM768");
    let connect = || TcpStream::connect((Ipv4Addr::LOCALHOST, server.port)).unwrap();
    let _idle = connect();
    connect().write_all(b"this is not TLS").unwrap();

    let fetch = |options| fetch(&folder, &server, options);
    fails(fetch("--ca cert.pem --group MLKEM512"), "HandshakeFailure");
    fails(
        fetch("--ca cert.pem --group MLKEM768 --name other.invalid"),
        "not valid for name",
    );
    fails(
        fetch("--ca cert.pem --group x-wink"),
        "the nearest name is x-wing",
    );
    fails(fetch("--ca key.pem"), "key.pem holds no certificate");
    assert!(fetch("--ca cert.pem --group MLKEM768").status.success());

    let start = |line| example(&folder, line).output().unwrap();
    fails(
        start("server --port 0 --cert none.pem --key key.pem"),
        "none.pem",
    );
    fails(
        start("server --port 0 --cert cert.pem --key cert.pem"),
        "cannot read a private key",
    );
}
