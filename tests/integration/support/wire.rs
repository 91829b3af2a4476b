//! HTTP as bytes, for what a client library would not send or would not show.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;

use super::{PATIENCE, Server};

pub struct Wire(pub TcpStream);

impl Wire {
    pub fn send(server: &Server, bytes: impl AsRef<[u8]>) -> Self {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE / 2)).unwrap();
        stream.write_all(bytes.as_ref()).unwrap();
        Self(stream)
    }

    /// A request with no body, such as `HEAD /`, on a connection that the answer closes.
    pub fn ask(server: &Server, request: &str, headers: &[&str]) -> Self {
        let headers = String::from_iter(headers.iter().map(|header| format!("{header}\r\n")));
        let head =
            format!("{request} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{headers}\r\n");
        Self::send(server, head)
    }

    /// All that the server says, up to its closing the connection.
    #[track_caller]
    pub fn until_closed(mut self) -> Said {
        let mut bytes = Vec::new();
        if let Err(error) = self.0.read_to_end(&mut bytes) {
            assert_eq!(error.kind(), ErrorKind::ConnectionReset, "it is still open");
        }
        Said(String::from_utf8_lossy(&bytes).into())
    }
}

#[derive(Debug)]
pub struct Said(pub String);

impl Said {
    #[track_caller]
    pub fn status(&self) -> u16 {
        self.0.split(' ').nth(1).expect("an answer").parse().unwrap()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let mut head = self.0.lines().take_while(|line| !line.is_empty());
        head.find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn body(&self) -> &str {
        self.0.split_once("\r\n\r\n").map_or("", |(_, body)| body)
    }
}
