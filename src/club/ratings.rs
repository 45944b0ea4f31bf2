//! Glicko-2 ratings, in one pool for open play and one for hidden play.

use lagmail_rules::{Ending, Lag, Reason, Side};
use serde_json::json;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::{Club, Stored};
use crate::model::{GameRecord, Info, Player, PlayerId, Rating, Table, Topic};
use crate::store::tables::RATINGS;

const HIDDEN: &str = "hidden";
const OPEN: &str = "open";
/// How much of a pool is listed, besides the asker himself.
const LISTED: usize = 100;

impl Club<'_> {
    /// Rates a finished game, if it counts. Returns each side's rating before and after.
    pub(super) fn rate(&mut self, record: &GameRecord, ending: Ending) -> Stored<Option<[(i32, i32); 2]>> {
        if !record.rated || matches!(ending.reason, Reason::Aborted | Reason::Forfeit) {
            return Ok(None);
        }
        let pool = if record.game.rules().lag == Lag::OPEN { OPEN } else { HIDDEN };
        let key = |side: Side| format!("{pool}/{}", record.players[side]);
        let stored = [self.db.get(RATINGS, key(Side::White))?, self.db.get(RATINGS, key(Side::Black))?];
        let glicko = |Rating { rating, deviation, volatility, .. }| Glicko2Rating { rating, deviation, volatility };
        let before = stored.map(|rating| rating.map(glicko).unwrap_or_default());
        let outcome = ending.winner.map_or(Outcomes::DRAW, |winner| [Outcomes::WIN, Outcomes::LOSS][winner]);
        let after: [Glicko2Rating; 2] = glicko2(&before[0], &before[1], &outcome, &Glicko2Config::new()).into();
        for side in Side::BOTH {
            let Glicko2Rating { rating, deviation, volatility } = after[side];
            let games = stored[side].map_or(0, |rating| rating.games) + 1;
            self.db.put(
                RATINGS,
                key(side),
                &Rating { player: record.players[side], rating, deviation, volatility, games },
            )?;
        }
        Ok(Some(Side::BOTH.map(|side| (before[side].rating.round() as i32, after[side].rating.round() as i32))))
    }

    pub(super) fn erase_ratings(&mut self, player: PlayerId) {
        [HIDDEN, OPEN].iter().for_each(|pool| self.db.delete(RATINGS, format!("{pool}/{player}")));
    }

    pub(super) fn list_ratings(&mut self, player: &Player) -> Stored<()> {
        let mut info = Info::new(Topic::Ratings, "the ratings");
        for (pool, title) in [(HIDDEN, "Hidden play (any lag)"), (OPEN, "Open play (lag 0)")] {
            let mut ratings = self.db.group(RATINGS, pool)?;
            ratings.sort_by(|a, b| b.rating.total_cmp(&a.rating));
            let mut table = Table::new(title, &["Place", "Player", "Rating", "Deviation", "Games"]);
            for (place, rating) in
                (1..).zip(ratings).filter(|(place, rating)| *place <= LISTED || rating.player == player.id)
            {
                let name = self.player(rating.player)?.name;
                table.push(json!([
                    place,
                    name,
                    rating.rating.round() as i32,
                    rating.deviation.round() as i32,
                    rating.games
                ]));
            }
            info.tables.push(table);
        }
        self.inform(player, info.saying("Everyone starts at 1500. The smaller the deviation, the surer the rating."))
    }
}
