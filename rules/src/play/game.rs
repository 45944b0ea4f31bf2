//! A game as the moderator knows it: every try of both sides, and the true position.

use std::sync::Arc;

use super::{Calls, Due, Judged, Knowledge, Overheard, PlayState, Rules, Start, Told, Turn, View, story};
use crate::board::{Board, Ending, FenError, Reason, Side, Step};
use crate::position::{fen, material};

/// A game with every try of both sides, and its true position.
///
/// A clone shares the turns until one of the two goes on, so it is cheap however long the game. To store a game, keep
/// its rules, its start and the verdicts; [`Game::resume`] and [`Game::follow`] bring it back.
///
/// ```
/// use lagmail_rules::{Catalog, Game, Rules, Side};
///
/// let mut game = Game::from_start(Rules::from_phrase("chess", &Catalog::built_in())?);
/// let verdicts = game.play(&["e2e5".parse()?, "e2e4".parse()?]);
/// assert_eq!((verdicts[0].accepted, verdicts[1].accepted), (false, true));
/// assert_eq!(game.mover(), Some(Side::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) rules: Rules,
    start: Arc<Start>,
    /// The last is the turn in progress, which may have no try yet.
    pub(super) turns: Arc<Vec<Turn>>,
    pub(super) ending: Option<Ending>,
    pub(super) state: PlayState,
    /// What each accepted step did.
    pub(super) story: Arc<Vec<Told>>,
    /// What each side has been told.
    pub(super) knowledge: [Arc<Knowledge>; 2],
    /// In Kriegspiel, what each side has heard of the other's latest completed turn.
    pub(super) overheard: [Option<Overheard>; 2],
    /// In Kriegspiel, whether the turn in progress could begin its moves with a pawn capture.
    pub(super) had_pawn_capture: bool,
}

impl Game {
    /// A game from the variant's start, or from `fen`.
    pub fn new(rules: Rules, fen: Option<&str>) -> Result<Game, FenError> {
        let tidy = |fen: &str| fen.split_whitespace().collect::<Vec<_>>().join(" ");
        let start = fen.map_or_else(|| fen::start(&rules.variant), tidy);
        if let Some(ending) = PlayState::new(&rules, &start)?.ending {
            return Err(FenError::Over(ending.reason));
        }
        Game::resume(rules, start)
    }

    /// A game from the variant's start. For a shuffled one, give [`Game::new`] a [drawn start](crate::Variant::draw_start).
    pub fn from_start(rules: Rules) -> Game {
        let start = fen::start(&rules.variant);
        Game::resume(rules, start).expect("a variant's start is checked when the variant is compiled")
    }

    /// A game at its recorded start, even if today's rules would call it over there.
    pub fn resume(rules: Rules, start: String) -> Result<Game, FenError> {
        let start = Start::new(&rules, start)?;
        let mut state = start.state.clone();
        state.ending = None;
        let knowledge = Side::BOTH.map(|side| Arc::new(Knowledge::new(&rules, start.state.clone(), side)));
        let mut game = Game {
            rules,
            start: Arc::new(start),
            turns: Arc::default(),
            ending: None,
            state,
            story: Arc::default(),
            knowledge,
            overheard: [None, None],
            had_pawn_capture: false,
        };
        game.open_turn();
        Ok(game)
    }

    pub(crate) fn state(&self) -> &PlayState {
        &self.state
    }

    /// The rules that it began with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position that it began from.
    pub fn start_fen(&self) -> &str {
        &self.start.fen
    }

    /// Every turn. While the game runs, the last is the one in progress.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// For each turn, what its steps did. This tells the truth, so no player may see it before the end.
    pub fn story(&self) -> Vec<&[Told]> {
        story::by_turn(&self.story, self.turns.iter())
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The true board, which no player may see before the end.
    pub fn true_board(&self) -> &Board {
        &self.state.position.board
    }

    /// The side on turn, while the game runs.
    pub fn mover(&self) -> Option<Side> {
        self.ending.is_none().then(|| self.state.mover())
    }

    /// How many turns `side` has had, one in progress included.
    pub fn turns_begun(&self, side: Side) -> usize {
        self.turns.iter().filter(|turn| turn.side == side).count()
    }

    /// How many of `side`'s tries were accepted.
    pub fn steps_made(&self, side: Side) -> usize {
        self.turns.iter().filter(|turn| turn.side == side).flat_map(Turn::accepted).count()
    }

    /// What would be accepted now. This tells the truth, so no player may see it.
    pub fn legal_steps(&self) -> Vec<Step> {
        if self.ending.is_some() { Vec::new() } else { self.state.legal_steps(&self.rules) }
    }

    /// Judges a list for the step that is due: plays the first legal try, and never looks at those after it.
    pub fn play(&mut self, tries: &[Step]) -> Vec<Judged> {
        let Some(mover) = self.mover() else { return Vec::new() };
        if self.is_last_turn_complete() {
            return Vec::new();
        }
        let mut verdicts = Vec::new();
        for &step in tries {
            let piece = self.knowledge[mover].piece_moved_by(mover, step);
            if !self.state.is_legal(&self.rules, step) {
                verdicts.push(Judged::new(step, piece, false, Calls::default()));
                continue;
            }
            let losses = self.state.losses_by(&self.rules, step);
            let judged = Judged::new(step, piece, true, self.state.apply_and_call(&self.rules, step));
            self.note_step(mover, &judged, losses);
            verdicts.push(judged);
            break;
        }
        self.add_tries(&verdicts);
        self.ending = self.state.ending;
        if self.mover() == Some(!mover) {
            self.open_turn();
        }
        verdicts
    }

    /// Ends a running game for a reason off the board.
    pub fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }

    /// What it means that `side` ran out of time: a loss, but a draw where the other side could not win.
    pub fn flag_ending(&self, side: Side) -> Ending {
        let is_drawn = material::cannot_win(&self.rules.variant, self.true_board(), !side);
        Ending { winner: (!is_drawn).then_some(!side), reason: Reason::Time }
    }

    /// All that `side` has been told. The end of the game reveals nothing here.
    pub fn view(&self, side: Side) -> View {
        let due = (self.mover() == Some(side)).then_some(self.state.due);
        let asks_any = self.rules.kriegspiel && matches!(due, Some(Due::Move { .. }));
        View {
            rules: self.rules.clone(),
            side,
            due,
            pawn_captures: asks_any.then(|| self.state.has_pawn_captures(&self.rules)),
            over: self.ending.is_some(),
            overheard: self.overheard[side],
            start: Arc::clone(&self.start),
            knowledge: Arc::clone(&self.knowledge[side]),
        }
    }
}
