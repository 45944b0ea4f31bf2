//! The stream that lettre talks over. It rewrites the replies that lettre trips on: text that is not UTF-8, and a line
//! that ends with a bare LF.

use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use lettre::transport::smtp::client::AsyncTokioStream;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

pub(super) trait Socket: AsyncRead + AsyncWrite + Send + Sync + Unpin + std::fmt::Debug {}

impl<S: AsyncRead + AsyncWrite + Send + Sync + Unpin + std::fmt::Debug> Socket for S {}

#[derive(Debug)]
pub(super) struct TidyStream {
    socket: Box<dyn Socket>,
    peer: SocketAddr,
    ready: VecDeque<u8>,
}

impl TidyStream {
    /// `greeting` is read first, in place of one that the server has already given.
    pub fn new(socket: Box<dyn Socket>, peer: SocketAddr, greeting: &str) -> TidyStream {
        TidyStream { socket, peer, ready: greeting.bytes().collect() }
    }

    fn take(&mut self, byte: u8) {
        match byte {
            b'\n' => self.ready.extend(b"\r\n"),
            b'\r' => {}
            _ => self.ready.push_back(if byte.is_ascii() { byte } else { b'?' }),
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
