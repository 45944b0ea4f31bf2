//! The real binary against real Dovecot and Postfix.

mod cyrus;
mod faults;
mod folders;
mod games;
mod logins;
mod moderating;
