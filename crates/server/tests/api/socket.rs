//! A connection on which a test says exactly what it likes.

use std::io::ErrorKind;
use std::net::SocketAddr;

use tokio::net::TcpStream;

pub struct Socket(TcpStream);

impl Socket {
    pub async fn open(address: SocketAddr) -> Socket {
        Socket(TcpStream::connect(address).await.unwrap())
    }

    pub async fn say(&self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            self.0.writable().await.unwrap();
            match self.0.try_write(bytes) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                written => bytes = &bytes[written.unwrap()..],
            }
        }
    }

    /// Sends the head of a request, which ends with these headers, and gives the status of the answer.
    pub async fn ask(&self, request: &str, headers: &[&str]) -> Option<u16> {
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        self.say(format!("{request} HTTP/1.1\r\nhost: test\r\n{headers}\r\n").as_bytes()).await;
        self.status().await
    }

    pub async fn is_served(&self) -> bool {
        self.ask("GET /healthz", &[]).await == Some(200)
    }

    /// That of the next answer, which must be short. None if the server has closed the connection.
    pub async fn status(&self) -> Option<u16> {
        let mut answer = [0; 4096];
        loop {
            self.0.readable().await.unwrap();
            match self.0.try_read(&mut answer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Ok(0) | Err(_) => return None,
                Ok(_) => return String::from_utf8_lossy(&answer).split(' ').nth(1)?.parse().ok(),
            }
        }
    }
}
