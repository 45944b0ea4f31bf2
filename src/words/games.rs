//! Clocks, terms, the umpire's calls and a game's history, in words.

use lagmail_rules::{Calls, Ending, Side};

use super::{Words, say};
use crate::model::{DAY, Deed, HOUR, Happening, Names, PlayerId, Seconds, Tally, TermsSummary, TimeControl};

impl Words {
    /// A whole number of days, or else of hours.
    fn span(&self, time: Seconds) -> String {
        if time % DAY == 0 { say!(self, "days", days = time / DAY) } else { say!(self, "hours", hours = time / HOUR) }
    }

    pub fn clock(&self, control: TimeControl) -> String {
        match control {
            TimeControl::None => say!(self, "clock-none"),
            TimeControl::PerMove(time) => say!(self, "clock-per-move", time = self.span(time)),
            TimeControl::Bank { start, increment } => {
                say!(self, "clock-bank", start = self.span(start), increment = self.span(increment))
            }
            TimeControl::Periods { moves, time } => say!(self, "clock-periods", moves = moves, time = self.span(time)),
        }
    }

    pub fn terms(&self, terms: &TermsSummary) -> String {
        say!(self, "terms", rules = terms.rules, clock = self.clock(terms.clock), rated = terms.rated)
    }

    /// The score, and that it is by forfeit if it is.
    pub fn result(&self, ending: Ending) -> String {
        if ending.is_forfeit() { say!(self, "score-by-forfeit", score = ending.score()) } else { ending.score().into() }
    }

    /// A player's wins, draws and losses: in those games, and in others that are not listed.
    pub fn record(&self, games: impl IntoIterator<Item = (Side, Ending)>, unlisted: Tally) -> String {
        let mut all = unlisted;
        for (side, ending) in games {
            all.add(side, ending);
        }
        let record = say!(self, "profile-record", won = all.won, drawn = all.drawn, lost = all.lost);
        match unlisted.games() {
            0 => record,
            count => format!("{record} {}", say!(self, "profile-unlisted", count = count)),
        }
    }

    pub fn calls(&self, calls: &Calls) -> String {
        let captures = calls.captures.iter().map(|square| say!(self, "call-capture", square = square));
        let checks = calls.checks.iter().map(|check| say!(self, "call-check", direction = check));
        self.list(captures.chain(checks))
    }

    pub fn deed(&self, deed: &Deed, names: &Names) -> String {
        let name = |player: Option<PlayerId>| match player {
            Some(player) => names(player).to_string(),
            None => say!(self, "someone"),
        };
        match *deed {
            Deed::Paused => say!(self, "deed-paused"),
            Deed::Resumed => say!(self, "deed-resumed"),
            Deed::Extended { player, days } => say!(self, "deed-extended", name = name(player), days = days),
            Deed::Banned(player) => say!(self, "deed-banned", name = name(player)),
            Deed::Unbanned(player) => say!(self, "deed-unbanned", name = name(player)),
            Deed::Revealed => say!(self, "deed-revealed"),
            Deed::RevealedOutbox => say!(self, "deed-revealed-outbox"),
            Deed::RevealedTrace => say!(self, "deed-revealed-trace"),
            Deed::EndedGame => say!(self, "deed-ended"),
            Deed::Resent => say!(self, "deed-resent"),
            Deed::Corrected { from, to } => {
                say!(self, "deed-corrected", from = self.result(from), to = self.result(to))
            }
            Deed::Reopened => say!(self, "deed-reopened"),
            Deed::ChangedAddress(player) => say!(self, "deed-changed-address", name = names(player)),
            Deed::Renamed(player) => say!(self, "deed-renamed", name = names(player)),
            Deed::Merged(player) => say!(self, "deed-merged", name = names(player)),
            Deed::Entered(player) => say!(self, "deed-entered", name = names(player)),
            Deed::Withdrew(player) => say!(self, "deed-withdrew", name = names(player)),
            Deed::AbortedTournament => say!(self, "deed-aborted-tournament"),
            Deed::Started => say!(self, "deed-started"),
            Deed::RetriedMail => say!(self, "deed-retried-mail"),
            Deed::DroppedSomeMail => say!(self, "deed-dropped-some-mail"),
            Deed::PausedPlayer(player) => say!(self, "deed-paused-player", name = names(player)),
            Deed::ResumedPlayer(player) => say!(self, "deed-resumed-player", name = names(player)),
            Deed::Admitted(player) => say!(self, "deed-admitted", name = names(player)),
            Deed::Forgot => say!(self, "deed-forgot"),
            Deed::ImportedMembers => say!(self, "deed-imported-members"),
            Deed::ImportedGames => say!(self, "deed-imported-games"),
            Deed::Announced => say!(self, "deed-announced"),
            Deed::DroppedMail(player) => say!(self, "deed-dropped-mail", name = names(player)),
        }
    }

    pub fn happening(&self, happening: &Happening, names: &Names) -> String {
        match happening {
            Happening::OfferedDraw(side) => say!(self, "history-offered", side = side),
            Happening::DeclinedDraw(side) => say!(self, "history-declined", side = side),
            Happening::GaveTime { by, days } => say!(self, "history-gave", side = by, days = days),
            Happening::Ended(ending) => say!(self, "history-ended", score = ending.score(), reason = ending.reason),
            Happening::Moderator(deed) => self.deed(deed, names),
            Happening::Restored(taken) => say!(self, "history-restored", time = format!("{taken:.0}")),
            Happening::Bounced { side, held } => say!(self, "history-bounced", side = side, held = held),
            Happening::Refused { side, problem } => {
                say!(self, "history-refused", side = side, cause = self.problem(problem))
            }
            Happening::Verbatim(verbatim) => verbatim.headline.clone(),
        }
    }
}
