//! The client behind a proxy.

use std::io::{Read, Write, copy};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread::spawn;

use assert_cmd::assert::OutputAssertExt;

use crate::database::Database;
use crate::server::{ServerProcess, eaglekeep};

/// Takes one SOCKS 5 request for an IPv4 address, reports its port, and connects it to `server`.
fn relay(proxy: &TcpListener, server: &str, asked: &mpsc::Sender<u16>) -> std::io::Result<u64> {
    let (mut client, _) = proxy.accept()?;
    let (mut greeting, mut request) = ([0; 2], [0; 10]);
    client.read_exact(&mut greeting)?;
    client.read_exact(&mut vec![0; greeting[1].into()])?;
    client.write_all(&[5, 0])?;
    client.read_exact(&mut request)?;
    asked.send(u16::from_be_bytes([request[8], request[9]])).unwrap();
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])?;
    let mut server = TcpStream::connect(server)?;
    let (mut from, mut to) = (client.try_clone()?, server.try_clone()?);
    spawn(move || copy(&mut from, &mut to));
    copy(&mut server, &mut client)
}

#[test]
fn the_client_goes_through_a_socks_proxy() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    let address = server.url.trim_start_matches("http://").to_owned();
    let port: u16 = address.rsplit(':').next().unwrap().parse().unwrap();
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut scores = eaglekeep();
    for name in ["http_proxy", "all_proxy", "no_proxy"] {
        scores.env_remove(name).env_remove(name.to_uppercase());
    }
    scores.env("ALL_PROXY", format!("socks5://{}", proxy.local_addr().unwrap()));
    let (asked, ports) = mpsc::channel();
    spawn(move || relay(&proxy, &address, &asked));

    // The client uses no proxy for a loopback address. This one means this computer too.
    scores.args(["scores", "--server", &format!("0.0.0.0:{port}")]);
    scores.assert().success().stdout("No scores yet.\n");
    assert_eq!(ports.try_recv(), Ok(port));
}
