//! The real binary against real Dovecot and Postfix.

mod faults;
mod games;
mod logins;
