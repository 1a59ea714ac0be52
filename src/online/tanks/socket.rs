//! A socket that sanitizes incoming frames. lapin takes sockets only from a runtime, so this file
//! defines one.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use async_rs::traits::Reactor;
use async_rs::util::RuntimeParts;
use async_rs::{Runtime, Tokio};
use futures_util::io::BufReader;
use futures_util::{
    AsyncRead, AsyncReadExt, AsyncWrite, Stream, TryFutureExt, TryStreamExt, stream,
};

use super::sanitize::sanitize;

/// Far above any broker's limit, and below the size that a text protocol's greeting is read as.
const MAX_PAYLOAD_BYTES: u32 = 1 << 24;

type IoPoll<T> = Poll<io::Result<T>>;

/// The current tokio runtime, with sanitizing sockets.
pub(super) fn runtime() -> Runtime<RuntimeParts<Tokio, SanitizingReactor>> {
    Runtime::new(RuntimeParts::new(Tokio::current(), SanitizingReactor(Tokio::current())))
}

#[derive(Clone, Debug)]
pub(super) struct SanitizingReactor(Tokio);

pub(super) struct Socket {
    sanitized: Pin<Box<dyn AsyncRead + Send>>,
    outgoing: Pin<Box<dyn AsyncWrite + Send>>,
}

impl Socket {
    fn new(plain: impl AsyncRead + AsyncWrite + Send + 'static) -> Self {
        let (incoming, outgoing) = plain.split();
        let frames = stream::try_unfold(BufReader::new(incoming), |mut incoming| async {
            match next_frame(&mut incoming).await {
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(None),
                frame => frame.map(|frame| Some((frame, incoming))),
            }
        });
        Self { sanitized: Box::pin(frames.into_async_read()), outgoing: Box::pin(outgoing) }
    }
}

async fn next_frame(incoming: &mut (impl AsyncRead + Unpin)) -> io::Result<Vec<u8>> {
    let (mut kind_and_channel, mut size, mut end) = ([0; 3], [0; 4], [0]);
    incoming.read_exact(&mut kind_and_channel).await?;
    incoming.read_exact(&mut size).await?;
    let size = u32::from_be_bytes(size);
    if size > MAX_PAYLOAD_BYTES {
        return Err(ErrorKind::InvalidData.into());
    }
    let mut payload = vec![0; size as usize];
    incoming.read_exact(&mut payload).await?;
    incoming.read_exact(&mut end).await?;
    let payload = sanitize(kind_and_channel[0], payload);
    Ok([&kind_and_channel[..], &(payload.len() as u32).to_be_bytes(), &payload, &end].concat())
}

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, buf: &mut [u8]) -> IoPoll<usize> {
        self.sanitized.as_mut().poll_read(cx, buf)
    }
}

impl AsyncWrite for Socket {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> IoPoll<usize> {
        self.outgoing.as_mut().poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> IoPoll<()> {
        self.outgoing.as_mut().poll_flush(cx)
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> IoPoll<()> {
        self.outgoing.as_mut().poll_close(cx)
    }
}

impl Reactor for SanitizingReactor {
    type TcpStream = Socket;
    type Sleep = tokio::time::Sleep;

    fn tcp_connect_addr(
        &self,
        address: SocketAddr,
    ) -> impl Future<Output = io::Result<Socket>> + Send + 'static {
        self.0.tcp_connect_addr(address).map_ok(Socket::new)
    }

    fn sleep(&self, time: Duration) -> Self::Sleep {
        self.0.sleep(time)
    }

    fn interval(&self, time: Duration) -> impl Stream<Item = Instant> + Send + 'static {
        self.0.interval(time)
    }

    /// lapin never calls this, because it opens its sockets with `tcp_connect_addr`.
    #[allow(refining_impl_trait)]
    fn register<H>(&self, _: H) -> io::Result<Socket> {
        Err(ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use futures_util::io::Cursor;

    use super::*;

    async fn read_through(bytes: &[u8]) -> io::Result<Vec<u8>> {
        let mut read = Vec::new();
        Socket::new(Cursor::new(bytes.to_vec())).read_to_end(&mut read).await.and(Ok(read))
    }

    #[tokio::test]
    async fn a_sanitized_frame_gets_its_new_size_and_the_others_pass_as_they_are() {
        let body = b"\x03\0\x01\0\0\0\x02\xff\xfe\xce";
        let header = [&b"\x02\0\x01\0\0\0\x10"[..], &[0; 12], b"\x80\0\x01\xff\xce"].concat();
        let sanitized = [&b"\x02\0\x01\0\0\0\x0e"[..], &[0; 12], b"\0\0\xce"].concat();
        let read = read_through(&[&header[..], body, &body[..5]].concat()).await;
        assert_eq!(read.unwrap(), [&sanitized[..], body].concat());
    }

    #[tokio::test]
    async fn a_web_server_is_not_waited_for() {
        let error = read_through(b"HTTP/1.1 400 Bad Request").await.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidData);
    }
}
