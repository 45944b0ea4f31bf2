//! The club, tested by mail through the simulator.

mod challenges;
mod clocks;
mod computer;
mod conversations;
mod corrections;
mod courtesies;
mod damage;
mod desk;
mod fairness;
mod guards;
mod intentions;
mod languages;
mod layers;
mod merging;
mod moderating;
mod newcomers;
mod plans;
mod players;
mod playing;
mod privacy;
mod reading;
mod season;
mod swiss;
mod tournaments;
mod twins;
mod year;
