//! The stream that lettre talks over. It rewrites the replies that lettre trips on: a bare `250`, a line of over 1,000
//! bytes, and text that is not UTF-8.

use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use lettre::transport::smtp::client::AsyncTokioStream;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

const LONGEST_LINE: usize = 500;
/// Of a reply with more lines than this, only the last is kept besides.
const MOST_LINES: usize = 100;

pub(super) trait Socket: AsyncRead + AsyncWrite + Send + Sync + Unpin + std::fmt::Debug {}

impl<S: AsyncRead + AsyncWrite + Send + Sync + Unpin + std::fmt::Debug> Socket for S {}

#[derive(Debug)]
pub(super) struct TidyStream {
    socket: Box<dyn Socket>,
    peer: SocketAddr,
    line: String,
    lines_of_reply: usize,
    ready: VecDeque<u8>,
}

impl TidyStream {
    /// `greeting` is read first, in place of one that the server has already given.
    pub fn new(socket: Box<dyn Socket>, peer: SocketAddr, greeting: &str) -> TidyStream {
        TidyStream { socket, peer, line: String::new(), lines_of_reply: 0, ready: greeting.bytes().collect() }
    }

    fn take(&mut self, byte: u8) {
        match byte {
            b'\n' => self.end_line(),
            b'\r' => {}
            _ if self.line.len() == LONGEST_LINE => {}
            _ => self.line.push(if byte.is_ascii() { char::from(byte) } else { '?' }),
        }
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        let goes_on = line.as_bytes().get(3) == Some(&b'-');
        self.lines_of_reply = if goes_on { self.lines_of_reply + 1 } else { 0 };
        if self.lines_of_reply <= MOST_LINES {
            self.ready.extend(format!("{line:4}\r\n").bytes());
        }
    }
}

impl AsyncTokioStream for TidyStream {
    fn peer_addr(&self) -> io::Result<SocketAddr> {
        Ok(self.peer)
    }
}

impl AsyncRead for TidyStream {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, out: &mut ReadBuf) -> Poll<io::Result<()>> {
        while self.ready.is_empty() {
            let mut bytes = [0; 1024];
            let mut read = ReadBuf::new(&mut bytes);
            ready!(Pin::new(&mut self.socket).poll_read(context, &mut read))?;
            if read.filled().is_empty() {
                return Poll::Ready(Ok(()));
            }
            for &byte in read.filled() {
                self.take(byte);
            }
        }
        let length = self.ready.len().min(out.remaining());
        out.put_slice(&self.ready.drain(..length).collect::<Vec<u8>>());
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for TidyStream {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(context)
    }
}
