//! A client's socket, with what hyper cannot do for it: notice a hang-up, and time a request's headers.
//!
//! A client that has only closed its sending side still wants its answer, and one that has gone
//! does not. TCP shows both as the end of input, and tells them apart only when data is sent: a
//! closed socket answers with a reset. Every response starts with the same few bytes, so those are
//! sent early, one at a time, and left out of the response when it comes.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep, timeout};

const RESPONSE_START: &[u8] = b"HTTP/1.";
/// The wait after the first early byte. Each later wait is four times as long, for two minutes in all.
const FIRST_WAIT: Duration = Duration::from_millis(100);
/// Unread input keeps a socket readable, so the end of input has to be polled for.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub(super) struct Socket {
    stream: TcpStream,
    header_timeout: Duration,
    state: Mutex<State>,
}

struct State {
    phase: Phase,
    /// How much of the next response has gone ahead of it.
    sent_early: usize,
    /// Whether hyper is in the middle of a response, which nothing may be put into.
    is_writing: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Idle,
    ReadingHeaders { deadline: Instant },
    Answering,
}

impl Socket {
    pub(super) fn new(stream: TcpStream, header_timeout: Duration) -> Self {
        stream.set_nodelay(true).ok();
        let phase = Phase::ReadingHeaders { deadline: Instant::now() + header_timeout };
        let state = Mutex::new(State { phase, sent_early: 0, is_writing: false });
        Self { stream, header_timeout, state }
    }

    /// For hyper to read and write through.
    pub(super) fn io(&self) -> SocketIo<'_> {
        SocketIo { socket: self, header_timer: Box::pin(sleep(self.header_timeout)) }
    }

    pub(super) fn into_stream(self) -> TcpStream {
        self.stream
    }

    /// Waits for the answer to a request whose headers are in. It fails if the client goes first.
    pub(super) async fn while_connected<T>(
        &self,
        answer: impl Future<Output = T>,
    ) -> io::Result<T> {
        self.state.lock().phase = Phase::Answering;
        let answer = tokio::select! {
            biased;
            answer = answer => answer,
            cause = self.hang_up() => return Err(cause.err().unwrap_or(io::ErrorKind::ConnectionReset.into())),
        };
        self.state.lock().phase = Phase::Idle;
        Ok(answer)
    }

    async fn hang_up(&self) -> io::Result<()> {
        while !self.stream.ready(Interest::READABLE).await?.is_read_closed() {
            sleep(POLL_INTERVAL).await;
        }
        // One byte is not always enough: a proxy may take it, and only then learn that its client has gone.
        let mut wait = FIRST_WAIT;
        loop {
            self.send_a_byte_early()?;
            if timeout(wait, self.stream.ready(Interest::ERROR)).await.is_ok() {
                return Ok(());
            }
            wait = wait.saturating_mul(4);
        }
    }

    fn send_a_byte_early(&self) -> io::Result<()> {
        let mut state = self.state.lock();
        if let Some(&byte) = RESPONSE_START.get(state.sent_early).filter(|_| !state.is_writing) {
            match self.stream.try_write(&[byte]) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                sent => state.sent_early += sent?,
            }
        }
        Ok(())
    }
}

pub(super) struct SocketIo<'a> {
    socket: &'a Socket,
    header_timer: Pin<Box<Sleep>>,
}

impl SocketIo<'_> {
    /// Pending, unless a request's headers are overdue.
    fn poll_header_timer(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        let Phase::ReadingHeaders { deadline } = self.socket.state.lock().phase else {
            return Poll::Pending;
        };
        self.header_timer.as_mut().reset(deadline);
        self.header_timer.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }
}

impl AsyncRead for SocketIo<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let Socket { stream, header_timeout, state } = self.socket;
        while stream.poll_read_ready(context)?.is_ready() {
            let input = match stream.try_read_buf(buffer) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => continue,
                read => &buffer.filled()[buffer.filled().len() - read?..],
            };
            let mut state = state.lock();
            // Some clients send a CRLF after a body, which is no start of a request.
            if state.phase == Phase::Idle && !input.trim_ascii().is_empty() {
                state.phase = Phase::ReadingHeaders { deadline: Instant::now() + *header_timeout };
            }
            return Poll::Ready(Ok(()));
        }
        self.poll_header_timer(context)
    }
}

impl AsyncWrite for SocketIo<'_> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let mut state = self.socket.state.lock();
        state.is_writing = true;
        if state.sent_early > 0 {
            let skipped = state.sent_early.min(slices.iter().map(|slice| slice.len()).sum());
            state.sent_early -= skipped;
            return Poll::Ready(Ok(skipped));
        }
        loop {
            ready!(self.socket.stream.poll_write_ready(context))?;
            match self.socket.stream.try_write_vectored(slices) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                written => return Poll::Ready(written),
            }
        }
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        self.socket.state.lock().is_writing = false;
        Poll::Ready(Ok(()))
    }

    /// The connection's owner closes it, once hyper has let go.
    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
