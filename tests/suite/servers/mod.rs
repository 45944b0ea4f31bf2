//! The real binary against real Dovecot and Postfix.

mod crashes;
mod faults;
mod games;
mod logins;
