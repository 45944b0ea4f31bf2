//! Stopping a thread that may be asleep, or blocked on a socket.

use std::net::{Shutdown, TcpStream};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

#[derive(Default)]
pub struct Halt {
    state: Mutex<HaltState>,
    signal: Condvar,
}

#[derive(Default)]
struct HaltState {
    halted: bool,
    socket: Option<TcpStream>,
}

impl Halt {
    fn state(&self) -> MutexGuard<'_, HaltState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn halt(&self) {
        let mut state = self.state();
        state.halted = true;
        // The imap crate has no other way to interrupt IDLE. A socket that is closed already needs nothing.
        if let Some(socket) = state.socket.take() {
            let _ = socket.shutdown(Shutdown::Both);
        }
        self.signal.notify_all();
    }

    pub fn is_halted(&self) -> bool {
        self.state().halted
    }

    /// Sets the socket that [`Halt::halt`] shuts down.
    pub fn guard(&self, socket: Option<TcpStream>) {
        self.state().socket = socket;
    }

    pub fn sleep(&self, duration: Duration) {
        drop(self.signal.wait_timeout_while(self.state(), duration, |state| !state.halted));
    }
}
