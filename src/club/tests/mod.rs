//! The club, tested by mail through the simulator.

mod challenges;
mod clocks;
mod guards;
mod moderating;
mod players;
mod playing;
mod twins;
mod year;
