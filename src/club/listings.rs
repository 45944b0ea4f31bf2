//! Lists that a player can ask for: his games, the open seeks and the variants.

use lagmail_rules::{PhraseError, Side};
use serde_json::json;

use super::{Acted, Club, Stored};
use crate::model::{Challenge, Info, Notice, Player, Problem, Table, Ticket, Topic, local_time};

impl Club<'_> {
    pub(super) fn list_games(&mut self, player: &Player) -> Stored<()> {
        let zone = player.zone.as_ref().unwrap_or(&self.config.club.timezone);
        let mut games = Table::new("Your games", &["Game", "Turn"]);
        for record in self.games_by_urgency(player.id)? {
            let side = record.side_of(player.id);
            let sheet = self.sheet(&record, side)?;
            let turn = match (sheet.view.due, sheet.deadline) {
                (None, _) => "waiting".to_owned(),
                (Some(_), None) => "yours".to_owned(),
                (Some(_), Some(deadline)) => format!("yours, until {}", local_time(deadline, zone)),
            };
            games.push(json!([
                format!("{}: {side} against {}, {}", record.id, sheet.opponent, record.game.rules()),
                turn
            ]));
        }
        let mut open = Table::new("Open challenges", &["From", "To", "Rules", "Until"]);
        for challenge in self.open_challenges(player.id)? {
            let to = challenge
                .to
                .map(|to| self.player(to))
                .transpose()?
                .map_or("anyone".to_owned(), |to| to.name.to_string());
            let until = local_time(self.wall_time(challenge.expires), zone);
            open.push(json!([self.player(challenge.from)?.name, to, challenge.terms.to_string(), until]));
        }
        let info = Info::new(Topic::Games, "your games")
            .showing([games])
            .showing(Some(open).filter(|open| !open.rows.is_empty()));
        self.inform(
            player,
            info.saying(
                "To move, answer a mail about that game. Lost it? Send any move here, and I will send it again.",
            ),
        )
    }

    pub(super) fn list_seeks(&mut self, player: &Player) -> Stored<()> {
        let mut table = Table::new("Open seeks", &["Player", "To play them, send"]);
        for Challenge { from, terms, side, .. } in self.seeks()? {
            let colour = side.map(|side| format!(" as {}", !side).to_lowercase()).unwrap_or_default();
            table
                .push(json!([self.player(from)?.name, format!("seek {}{colour}", self.seen_from(Side::Black, terms))]));
        }
        self.inform(player, Info::new(Topic::Seeks, "the open seeks").showing([table]))
    }

    /// Explains the variant that a phrase names. With none: the variant of the game in hand, or else the whole list.
    pub(super) fn explain_rules(&mut self, player: &Player, ticket: Option<&Ticket>, phrase: &str) -> Acted {
        let catalog = &self.config.catalog;
        let variant = match (phrase, ticket.and_then(|ticket| ticket.place.as_ref())) {
            ("", Some(_)) => Some(self.game_of(ticket)?.0.game.rules().variant.clone()),
            ("", None) => None,
            _ => match self.proposal(phrase) {
                Err(Problem::Phrase(PhraseError::WhichArmies(_))) => {
                    catalog.variant(&format!("{}-vs-fide", phrase.to_lowercase()))
                }
                other => Some(other?.terms.rules.variant),
            },
        };
        if let Some(variant) = variant {
            return Ok(self.tell(player, Notice::Rules(variant))?);
        }
        let info = Info::new(Topic::Rules, "the games that you can play")
            .saying("A game is a variant, a lag and a turn order, named in one phrase such as \"third runner lag 2 doublemove\". The default is \"chess lag 1\". Reply \"rules\" and a name to see how a variant's pieces move.")
            .showing([Table::of_variants(catalog), words()]);
        Ok(self.inform(player, info)?)
    }
}

fn words() -> Table {
    let mut table = Table::new("Other words", &["Word", "Meaning"]);
    for row in [
        ["lag 1, lag 2, ...", "your opponent's last turns are hidden; lag 0 is open play"],
        ["lag infinity", "you see only your own pieces"],
        ["umpire", "captures and checks are announced"],
        ["kriegspiel", "lag infinity with an umpire, who also tells of pawn captures and rejected tries"],
        ["doublemove", "two moves a turn, after White's first"],
        ["progressive", "one move, then two, then three, and so on"],
        ["avalanche", "each turn ends by pushing an enemy pawn"],
        ["hints", "you are told which hidden moves are still possible"],
        ["3 days per move", "or 30 days + 2 days, 10 moves in 50 days, no clock"],
        ["unrated", "the game does not change your rating"],
    ] {
        table.push(json!(row));
    }
    table
}
