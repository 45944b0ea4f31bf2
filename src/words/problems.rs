//! Why a mail did nothing, and what to send instead, in words.

use lagmail_rules::Why;

use super::{Words, say};
use crate::command::Usage;
use crate::model::{Complaint, Problem};

impl Words {
    pub fn problem(&self, problem: &Problem) -> String {
        match problem {
            Problem::Empty => say!(self, "problem-empty"),
            Problem::NotAMove => say!(self, "problem-not-a-move"),
            Problem::MaybeSentence => say!(self, "problem-maybe-sentence"),
            Problem::MaybeMessage => say!(self, "problem-maybe-message"),
            Problem::MaybePlan => say!(self, "problem-maybe-plan"),
            Problem::MaybeJustWords => say!(self, "problem-maybe-just-words"),
            Problem::NotAModerator => say!(self, "problem-not-a-moderator"),
            Problem::OrdersExpired => say!(self, "problem-orders-expired"),
            Problem::AskForAPlace => say!(self, "problem-ask-for-a-place"),
            Problem::NameInArchive => say!(self, "problem-name-in-archive"),
            Problem::BadFullName => say!(self, "problem-bad-full-name"),
            Problem::MaybeSequel => say!(self, "problem-maybe-sequel"),
            Problem::MaybeFallback => say!(self, "problem-maybe-fallback"),
            Problem::IndentedPlan => say!(self, "problem-indented-plan"),
            Problem::OtherGame => say!(self, "problem-other-game"),
            Problem::WhichGame => say!(self, "problem-which-game"),
            Problem::NoQuestion => say!(self, "problem-no-question"),
            Problem::SecondRun => say!(self, "problem-second-run"),
            Problem::InSignature => say!(self, "problem-in-signature"),
            Problem::Score => say!(self, "problem-score"),
            Problem::NothingToPreview => say!(self, "problem-nothing-to-preview"),
            Problem::NothingLeftToConfirm => say!(self, "problem-nothing-left-to-confirm"),
            Problem::MergeWhilePlaying => say!(self, "problem-join-while-playing"),
            Problem::AlreadyPlayed => say!(self, "problem-already-played"),
            Problem::EmptyList => say!(self, "problem-empty-list"),
            Problem::TwoTokens => say!(self, "problem-two-tokens"),
            Problem::NoGame => say!(self, "problem-no-game"),
            Problem::NotYourTurn => say!(self, "problem-not-your-turn"),
            Problem::Stale => say!(self, "problem-stale"),
            Problem::OfferUnseen => say!(self, "problem-offer-unseen"),
            Problem::AlreadyOffered => say!(self, "problem-already-offered"),
            Problem::GameOver => say!(self, "problem-game-over"),
            Problem::GameRunning => say!(self, "problem-game-running"),
            Problem::GameStopped => say!(self, "problem-game-stopped"),
            Problem::OpponentGone => say!(self, "problem-opponent-gone"),
            Problem::NothingToConfirm => say!(self, "problem-nothing-to-confirm"),
            Problem::NoInvitation => say!(self, "problem-no-invitation"),
            Problem::NothingToCancel => say!(self, "problem-nothing-to-cancel"),
            Problem::UnknownOpponent => say!(self, "problem-unknown-opponent"),
            Problem::SelfChallenge => say!(self, "problem-self-challenge"),
            Problem::NotInvitable => say!(self, "problem-not-invitable"),
            Problem::AlreadyOpen => say!(self, "problem-already-open"),
            Problem::NotAdmitted => say!(self, "problem-not-admitted"),
            Problem::UnknownRulesWord => say!(self, "problem-unknown-rules-word"),
            Problem::LagTooLong => say!(self, "problem-lag-too-long"),
            Problem::ClockTooLong(days) => say!(self, "problem-clock-too-long", limit = days),
            Problem::MembersOnly => say!(self, "problem-members-only"),
            Problem::TooManyRequests(limit) => say!(self, "problem-too-many-requests", limit = limit),
            Problem::TooManyReplays(limit) => say!(self, "problem-too-many-replays", limit = limit),
            Problem::FailedDmarc => say!(self, "problem-failed-dmarc"),
            Problem::Clock => say!(self, "problem-clock"),
            Problem::Level => say!(self, "problem-level"),
            Problem::NotForPairings => say!(self, "problem-not-for-pairings"),
            Problem::UnknownTournament => say!(self, "problem-unknown-tournament"),
            Problem::EntriesClosed => say!(self, "problem-entries-closed"),
            Problem::AlreadyEntered => say!(self, "problem-already-entered"),
            Problem::TournamentFull(limit) => say!(self, "problem-tournament-full", limit = limit),
            Problem::OutsideRatings { rating, min, max } => {
                say!(self, "problem-outside-ratings", rating = rating, range = self.rating_range(*min, *max))
            }
            Problem::NoByes => say!(self, "problem-no-byes"),
            Problem::ByeRound { first, last } if first > last => say!(self, "problem-all-paired"),
            Problem::ByeRound { first, last } => say!(self, "problem-bye-round", first = first, last = last),
            Problem::ByesUsedUp(limit) => say!(self, "problem-byes-used-up", limit = limit),
            Problem::NoSuchBye => say!(self, "problem-no-such-bye"),
            Problem::NotEntered => say!(self, "problem-not-entered"),
            Problem::NoModerator => say!(self, "problem-no-moderator"),
            Problem::LineWithoutGame => say!(self, "problem-line-without-game"),
            Problem::BadPlan => say!(self, "problem-bad-plan"),
            Problem::PlanNumbers { number, released: Some(released) } => {
                say!(self, "problem-plan-numbers", number = number, released = released)
            }
            Problem::PlanNumbers { number, released: None } => {
                say!(self, "problem-plan-numbers-blind", number = number)
            }
            Problem::TooManyLines(limit) => say!(self, "problem-too-many-lines", limit = limit),
            Problem::PlanTwice => say!(self, "problem-plan-twice"),
            Problem::PlansTooLarge(limit) => say!(self, "problem-plans-too-large", limit = limit),
            Problem::UnknownGame => say!(self, "problem-unknown-game"),
            Problem::UnknownPlayer => say!(self, "problem-unknown-player"),
            Problem::TooLateToAbort => say!(self, "problem-too-late-to-abort"),
            Problem::NoAbortInTournament => say!(self, "problem-no-abort-in-tournament"),
            Problem::NoClock => say!(self, "problem-no-clock"),
            Problem::WhichChallenge => say!(self, "problem-which-challenge"),
            Problem::LeaveDate => say!(self, "problem-leave-date"),
            Problem::LeaveOverlaps { from, until } => {
                say!(self, "problem-leave-overlaps", from = from.to_string(), until = until.to_string())
            }
            Problem::NotOnDesk(games) => {
                say!(self, "problem-not-on-desk", count = games.len(), games = self.list(games))
            }
            Problem::GiftTooLarge(days) => say!(self, "problem-gift-too-large", days = days),
            Problem::BadName => say!(self, "problem-bad-name"),
            Problem::NameTaken => say!(self, "problem-name-taken"),
            Problem::UnknownZone => say!(self, "problem-unknown-zone"),
            Problem::UnknownLanguage(choices) => say!(self, "problem-unknown-language", languages = self.list(choices)),
            Problem::UnknownNotation(choices) => say!(self, "problem-unknown-notation", notations = self.list(choices)),
            Problem::BadAddress => say!(self, "problem-bad-address"),
            Problem::AddressTaken => say!(self, "problem-address-taken"),
            Problem::OnLeave => say!(self, "problem-on-leave"),
            Problem::NotOnLeave => say!(self, "problem-not-on-leave"),
            Problem::Misspelt(keyword) => match Usage::named(keyword) {
                Some(usage) => {
                    say!(self, "problem-misspelt", example = self.example(usage), meaning = self.meaning(usage))
                }
                None => say!(self, "problem-empty"),
            },
            Problem::Unreadable { why, .. } => say!(self, "problem-unreadable", why = self.why(why)),
            Problem::OverLimit(limit, bound) => say!(self, "problem-over-limit", limit = limit, bound = bound),
            Problem::TooFast(limit) => say!(self, "problem-too-fast", limit = limit),
            Problem::Contradiction(which) => say!(self, "problem-contradiction", which = which),
            Problem::UsedUp(allowance) => say!(self, "problem-used-up", allowance = allowance),
            Problem::TooManyGames(limit) => say!(self, "problem-too-many-games", limit = limit),
            Problem::RulesConflict(first, second) => {
                say!(self, "problem-rules-conflict", first = first, second = second)
            }
            Problem::WhichArmies(armies) => say!(self, "problem-which-armies", armies = armies),
            Problem::ArmiesClash(letter) => say!(self, "problem-armies-clash", letter = letter),
            Problem::NoRuling { word, variant, obstacle } => {
                say!(self, "problem-no-ruling", word = word, variant = variant, obstacle = obstacle)
            }
            Problem::Twice(setting) => say!(self, "problem-twice", setting = setting),
            Problem::LeaveAllowance(days) => say!(self, "problem-leave-allowance", days = days),
        }
    }

    /// For a moderator's terminal.
    pub fn complaint_in_one_line(&self, complaint: &Complaint) -> String {
        let problem = self.problem(&complaint.problem);
        match &complaint.quote {
            Some(words) => format!("{words:?}: {problem}"),
            None => problem,
        }
    }

    pub fn why(&self, why: &Why) -> String {
        match why {
            Why::NotAMove => say!(self, "why-not-a-move"),
            Why::NoPromotionDue => say!(self, "why-no-promotion-due"),
            Why::PushIsDue => say!(self, "why-push-is-due"),
            Why::PieceOrFile => say!(self, "why-piece-or-file"),
            Why::OtherLanguage => say!(self, "why-other-language", letters = self.letters),
            Why::TwoPieces => say!(self, "why-two-pieces"),
            Why::NothingToCapture(square) => say!(self, "why-nothing-to-capture", square = square),
            Why::NothingToRecapture(square) => say!(self, "why-nothing-to-recapture", square = square),
            Why::NoTries => say!(self, "why-no-tries"),
            Why::MustCapture => say!(self, "why-must-capture"),
            Why::NoDrops => say!(self, "why-no-drops"),
            Why::NoCastling => say!(self, "why-no-castling"),
            Why::SeveralCastlings => say!(self, "why-several-castlings"),
            Why::PushNamesPiece => say!(self, "why-push-names-piece"),
            Why::NoPawnToPush => say!(self, "why-no-pawn-to-push"),
            Why::PromotionUnnamed => say!(self, "why-promotion-unnamed"),
            Why::DoesNotPromote => say!(self, "why-does-not-promote"),
            Why::NumericOnWideBoard => say!(self, "why-numeric"),
            Why::OffBoard { corner } => say!(self, "why-off-board", corner = corner),
            Why::UnknownLetter(kind) => say!(self, "why-unknown-letter", letter = kind.letter()),
            Why::BadPromotion(kinds) => {
                say!(self, "why-bad-promotion", letters = self.steps(kinds.iter().map(|kind| kind.letter())))
            }
            Why::PromotionIsDue(square) => say!(self, "why-promotion-is-due", square = square),
            Why::OneMoveOrTwo { from, to } => say!(self, "why-one-move-or-two", from = from, to = to),
            Why::KingHasLeft(square) => say!(self, "why-king-has-left", square = square),
            Why::NotThere { piece, square } => {
                say!(self, "why-not-there", piece = self.piece_called(piece), square = square)
            }
            Why::NoneReaches { piece, to } => say!(self, "why-none-reaches", piece = self.piece_called(piece), to = to),
            Why::SeveralReach { piece, to } => {
                say!(self, "why-several-reach", piece = self.piece_called(piece), to = to)
            }
        }
    }
}
