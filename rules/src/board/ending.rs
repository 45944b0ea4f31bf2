//! How a game ends.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Side;

/// Who won, and why the game is over.
///
/// ```
/// use lagmail_rules::{Ending, Reason, Side};
///
/// assert_eq!(Ending::win(Side::Black, Reason::Time).score(), "0-1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// Nobody, for a draw, a double forfeit or an aborted game.
    pub winner: Option<Side>,
    /// Why it ended.
    pub reason: Reason,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The side on turn is in check and has no move.
    Checkmate,
    /// The side on turn is not in check and has no move.
    Stalemate,
    /// A king has reached its goal; in a drawn race, both have.
    Goal,
    /// A side has given the number of checks that wins.
    Checks,
    /// A king that is not safe from capture was taken.
    KingTaken,
    /// A king was blown up.
    Explosion,
    /// A side has lost its last piece of one kind.
    Extinction,
    /// A side has no piece left.
    NoPieces,
    /// A side has only its king left.
    BareKing,
    /// A position stood at the start of a turn for the third time.
    Repetition,
    /// [Too many turns](crate::Rules::no_progress_limit) had no capture or pawn move.
    NoProgress,
    /// Neither side can mate.
    DeadPosition,
    /// In avalanche, every push would have checked the pusher.
    NoSafePush,
    /// In avalanche, a pushed pawn promoted with check.
    PromotionCheck,
    /// A player gave up.
    Resignation,
    /// A draw was offered and accepted.
    Agreement,
    /// A player's time ran out.
    Time,
    /// A player never appeared.
    Forfeit,
    /// Neither player appeared, so neither scores.
    DoubleForfeit,
    /// The moderator decided.
    Adjudication,
    /// A score from elsewhere gave the result, but not its cause.
    Unrecorded,
    /// Neither a win nor a draw: the game does not count.
    Aborted,
}

impl Ending {
    /// A win for that side.
    pub fn win(winner: Side, reason: Reason) -> Ending {
        Ending { winner: Some(winner), reason }
    }

    /// A draw, a double forfeit or an aborted game.
    pub fn without_winner(reason: Reason) -> Ending {
        Ending { winner: None, reason }
    }

    /// The result as PGN writes it.
    pub fn score(self) -> &'static str {
        match (self.winner, self.reason) {
            (_, Reason::Aborted) => "*",
            (_, Reason::DoubleForfeit) => "0-0",
            (Some(winner), _) => ["1-0", "0-1"][winner],
            (None, _) => "1/2-1/2",
        }
    }

    /// Whether each side scores half a point.
    pub fn is_draw(self) -> bool {
        self.winner.is_none() && !matches!(self.reason, Reason::Aborted | Reason::DoubleForfeit)
    }

    /// Whether one side or both have lost without play.
    pub fn is_forfeit(self) -> bool {
        matches!(self.reason, Reason::Forfeit | Reason::DoubleForfeit) && !self.is_draw()
    }
}

impl Reason {
    /// Whether a step ends the game so, and not a player's word, the clock or the moderator.
    pub fn is_on_the_board(self) -> bool {
        use Reason::{Aborted, Adjudication, Agreement, DoubleForfeit, Forfeit, Resignation, Time, Unrecorded};
        !matches!(self, Resignation | Agreement | Time | Forfeit | DoubleForfeit | Adjudication | Unrecorded | Aborted)
    }
}

/// In English, as PGN and the moderator's listings have it.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Reason::Checkmate => "checkmate",
            Reason::Stalemate => "stalemate",
            Reason::Goal => "a king reached its goal",
            Reason::Checks => "the last check was given",
            Reason::KingTaken => "the king was taken",
            Reason::Explosion => "the king was blown up",
            Reason::Extinction => "the last piece of a kind was lost",
            Reason::NoPieces => "no pieces left",
            Reason::BareKing => "bare king",
            Reason::Repetition => "threefold repetition",
            Reason::NoProgress => "too many turns without a capture or pawn move",
            Reason::DeadPosition => "neither side can mate",
            Reason::NoSafePush => "every push would check the pusher",
            Reason::PromotionCheck => "a pushed pawn promoted with check",
            Reason::Resignation => "resignation",
            Reason::Agreement => "agreement",
            Reason::Time => "time ran out",
            Reason::Forfeit => "forfeit",
            Reason::DoubleForfeit => "forfeit by both",
            Reason::Adjudication => "the moderator's decision",
            Reason::Unrecorded => "cause not recorded",
            Reason::Aborted => "aborted",
        })
    }
}
