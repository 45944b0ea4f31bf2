//! Waiting longer after each failure, with jitter, so that clients which failed together do not return together.

use std::time::Duration;

use jiff::Timestamp;

pub(super) struct Backoff {
    failures: u32,
    longest: Duration,
}

impl Backoff {
    pub fn up_to(longest: Duration) -> Backoff {
        Backoff { failures: 0, longest }
    }

    /// For a whole server.
    pub fn for_server() -> Backoff {
        Backoff::up_to(Duration::from_secs(120))
    }

    pub fn next_wait(&mut self) -> Duration {
        let full = Duration::from_secs(1 << self.failures.min(20)).min(self.longest);
        self.failures = self.failures.saturating_add(1);
        full.mul_f64(0.5 + fastrand::f64() / 2.0)
    }

    pub fn next_try(&mut self, now: Timestamp) -> Timestamp {
        now.checked_add(self.next_wait()).unwrap_or(now)
    }

    pub fn reset(&mut self) {
        self.failures = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_double_up_to_a_cap_and_vary() {
        let mut backoff = Backoff::for_server();
        let waits: Vec<f64> = (0..40).map(|_| backoff.next_wait().as_secs_f64()).collect();
        for (wait, full) in waits.iter().zip([1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0].into_iter().chain([120.0; 33])) {
            assert!((full / 2.0..=full).contains(wait));
        }
        assert_ne!(waits[38], waits[39]);
    }
}
