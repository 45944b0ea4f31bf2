//! A tournament round by round: who played whom, with what result, and who had a bye.

use std::collections::{BTreeMap, HashMap, HashSet};

use lagmail_rules::Side;
use maud::{Markup, html};

use super::layout::{Layout, game_path};
use crate::model::{Bye, GameId, Meeting, PlayerId, Score, Standings};
use crate::views::score_sign;
use crate::words::say;

#[derive(Default)]
struct Round<'a> {
    /// White, and the game as White had it. The leaders' games come first.
    games: Vec<(PlayerId, &'a Meeting)>,
    byes: Vec<Bye>,
}

/// The latest round is first, and only that one is unfolded.
pub(super) fn list(layout: &Layout, standings: &Standings, shown: &HashSet<&GameId>) -> Markup {
    let mut rounds: BTreeMap<u32, Round> = BTreeMap::new();
    let mut blacks_scores: HashMap<&GameId, Score> = HashMap::new();
    for row in &standings.rows {
        for meeting in &row.meetings {
            match meeting.side {
                Side::White => rounds.entry(meeting.round).or_default().games.push((row.player, meeting)),
                Side::Black => drop(blacks_scores.insert(&meeting.game, meeting.score)),
            }
        }
        for &bye in &row.byes {
            rounds.entry(bye.round).or_default().byes.push(bye);
        }
    }
    let words = layout.site.words;
    html! {
        h2 { (say!(words, "site-rounds")) }
        @for (place, (number, round)) in rounds.iter().rev().enumerate() {
            details.round open[place == 0] {
                summary { (say!(words, "site-round", round = number)) }
                table {
                    @for &(white, meeting) in &round.games {
                        tr {
                            td { (layout.player(white)) }
                            td { (result(layout, meeting, blacks_scores.get(&meeting.game).copied(), shown)) }
                            td { (layout.player(meeting.opponent)) }
                        }
                    }
                    @for bye in &round.byes {
                        tr {
                            td { (layout.player(bye.player)) }
                            td { (if bye.is_requested { "½" } else { "1" }) }
                            td.quiet { (say!(words, "bracket-bye")) }
                        }
                    }
                }
            }
        }
    }
}

fn result(layout: &Layout, meeting: &Meeting, blacks: Option<Score>, shown: &HashSet<&GameId>) -> Markup {
    let text = match (meeting.score, blacks) {
        (Score::Pending, _) if shown.contains(&meeting.game) => say!(layout.site.words, "site-watch"),
        (Score::Pending | Score::Aborted, _) | (_, None) => score_sign(meeting.score).to_owned(),
        (whites, Some(blacks)) => format!("{} : {}", score_sign(whites), score_sign(blacks)),
    };
    html! {
        @if shown.contains(&meeting.game) { a href=(layout.href(&game_path(&meeting.game, "html"))) { (text) } } @else { (text) }
    }
}
