//! SIGTERM and Ctrl-C.

use std::io;

use crate::http::Shutdown;

/// For a command that simply ends at a signal. Linux drops any that process 1 does not handle.
pub(super) fn end_even_as_process_one() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    if std::process::id() == 1 {
        for signal in [SIGINT, SIGTERM] {
            let always = std::sync::Arc::new(true.into());
            signal_hook::flag::register_conditional_shutdown(signal, 128 + signal, always)?;
        }
    }
    Ok(())
}

/// Makes a write past `ulimit -f` fail as on a full disk. By default it kills the process.
pub(super) fn survive_file_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false)),
    )?;
    Ok(())
}

/// For a command that drains. The first signal starts that, and a second cuts it short.
pub(super) fn listen() -> io::Result<Shutdown> {
    let mut signals = Signals::new()?;
    let shutdown = Shutdown::default();
    let Shutdown { draining, interrupted, forced } = shutdown.clone();
    tokio::spawn(async move {
        if signals.next_is_interrupt().await {
            interrupted.cancel();
        }
        draining.cancel();
        tracing::info!("shutting down");
        signals.next_is_interrupt().await;
        forced.cancel();
    });
    Ok(shutdown)
}

#[cfg(unix)]
struct Signals {
    terminate: tokio::signal::unix::Signal,
    interrupt: tokio::signal::unix::Signal,
}

#[cfg(unix)]
impl Signals {
    fn new() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        let terminate = signal(SignalKind::terminate())?;
        Ok(Self { terminate, interrupt: signal(SignalKind::interrupt())? })
    }

    async fn next_is_interrupt(&mut self) -> bool {
        tokio::select! {
            _ = self.terminate.recv() => false,
            _ = self.interrupt.recv() => true,
        }
    }
}

#[cfg(windows)]
struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    fn new() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    async fn next_is_interrupt(&mut self) -> bool {
        self.0.recv().await.is_some()
    }
}
