//! Kills and power cuts at random moments, while many games are played.

mod disk;
mod hall;

use std::time::Duration;

use rustix::process::Signal;

use crate::support::Club;
use hall::Hall;

const LONGEST_LIFE: Duration = Duration::from_millis(1500);

mod servers {
    use super::*;
    use crate::support::rig::Rig;

    fn survive(kills: usize) {
        let club = Club::on_servers(Rig::with_players(hall::players()), &hall::pairings(50));
        let mut hall = Hall::new(club, 50, 9);
        for _ in 0..kills {
            let daemon = hall.club.spawn(hall.club.command("run"));
            hall.play_then_signal(&daemon, LONGEST_LIFE, Signal::KILL);
        }
        println!("{kills} kills on real servers: {}", hall.check());
    }

    #[test]
    #[ignore = "needs Dovecot and Postfix"]
    fn a_few_kills_lose_no_move_and_play_none_twice() {
        survive(8);
    }

    #[test]
    #[ignore = "takes minutes"]
    fn long_run_of_200_kills() {
        survive(200);
    }
}

mod power {
    use super::disk::Disk;
    use super::*;

    #[test]
    #[ignore = "needs the right to mount an image"]
    fn a_few_cuts_in_long_games_lose_no_move_and_play_none_twice() {
        let disk = Disk::new();
        let mut hall = Hall::new(Club::on_maildir(&(disk.state_dir() + &hall::pairings(20))), 20, 1);
        let mut daemon = hall.club.start();
        hall.play_until(20 * 40);
        for _ in 0..6 {
            hall.play_then_signal(&daemon, LONGEST_LIFE, Signal::STOP);
            disk.cut_power(daemon);
            daemon = hall.club.spawn(hall.club.command("run"));
        }
        drop(daemon);
        hall.check();
    }
}
