//! The club, tested by mail through the simulator.

mod challenges;
mod clocks;
mod damage;
mod guards;
mod layers;
mod moderating;
mod players;
mod playing;
mod twins;
mod year;
