//! Whether a guessed position fits a sight, and moving the opponent's pieces about until it does.

use fastrand::Rng;

use super::Sight;
use crate::board::{Board, Cell, Cells, Kind, Move, MoveKind, Piece, Side};
use crate::position::Position;
use crate::variant::Variant;

/// What it costs to explain a piece's new square by one that could not have got there.
const IMPOSSIBLE: u32 = 200;
/// A piece that must leave its square anyway is the better explanation, by so many moves.
const DISPLACED_BONUS: u32 = 2;
/// Costs are blurred by up to this many parts of a move, so that repairs differ.
const BLUR: u32 = 12;
const A_MOVE: u32 = 10;

/// A sight, and what follows from it for the squares in the fog.
pub(super) struct Evidence<'a> {
    variant: &'a Variant,
    sight: &'a Sight,
    us: Side,
    /// Where the opponent has just taken pieces.
    lost: Cells,
    /// A pawn would see these if they were empty.
    blocked: Cells,
    /// A pawn would see these if they held an enemy piece.
    clear: Cells,
}

impl<'a> Evidence<'a> {
    pub fn new(variant: &'a Variant, sight: &'a Sight, us: Side, lost: Cells) -> Evidence<'a> {
        let (board, rules) = (&sight.board, variant.pawns(us));
        let mut reached = Cells::NONE;
        for step in &rules.quiet {
            let mut arrived = step.of(board.pawns(us));
            reached |= arrived;
            for &landings in rules.long_landings.iter().filter(|_| step.advances) {
                arrived = step.of(arrived & sight.visible & !board.occupied()) & landings;
                reached |= arrived;
            }
        }
        // A pawn with nothing to become does not move there.
        let telling = sight.unseen() & if rules.limits.is_empty() { Cells::ALL } else { !rules.zone };
        Evidence {
            variant,
            sight,
            us,
            lost,
            blocked: reached & telling,
            clear: rules.attacks(board.pawns(us)) & telling,
        }
    }

    /// Whether the enemy's pieces stand on squares that agree with the sight, whatever their kinds.
    fn allows_enemy_on(&self, enemy: Cells) -> bool {
        enemy & self.sight.visible == self.sight.board.side(!self.us)
            && !enemy.meets(self.clear)
            && !self.blocked.meets(!enemy)
    }

    /// A quick test of the opponent's last move, which no move fails whose position [fits](Self::fits).
    pub fn allows(&self, position: &Position, m: Move) -> bool {
        let (board, victim) = (&position.board, position.victim(m));
        let still_there = self.lost & board.side(self.us);
        if self.variant.0.goals.has_explosions && victim.is_some() {
            return still_there.meets(m.to.bit()) || matches!(m.kind, MoveKind::EnPassant { .. });
        }
        let moves_two = matches!(m.kind, MoveKind::Castling { .. });
        victim.map_or(Cells::NONE, Cell::bit) == still_there
            && (moves_two || self.allows_enemy_on(board.side(!self.us) & !m.from.bit() | m.to.bit()))
    }

    pub fn fits(&self, position: &Position) -> bool {
        let (board, seen) = (&position.board, &self.sight.board);
        board.side(self.us) == seen.side(self.us)
            && self.allows_enemy_on(board.side(!self.us))
            && seen.side(!self.us).iter().all(|cell| board.at(cell) == seen.at(cell))
            && seen.hand(self.us).eq(board.hand(self.us))
            && position.seen_by(self.variant, self.us) == self.sight.visible
            && position.goal_ending(self.variant).is_none()
    }

    /// Returns how many pieces it has moved. What hoppers and relay pieces see may still be otherwise afterwards.
    pub fn repair(&self, position: &mut Position, rng: &mut Rng) -> u32 {
        let (seen, them) = (&self.sight.board, !self.us);
        let (before, board) = (position.board.clone(), &mut position.board);
        let mut repair = Repair { evidence: self, board, rng, homeless: Vec::new(), settled: Cells::NONE };
        repair.lift_the_misplaced();
        for cell in seen.side(them) & !repair.settled {
            repair.fill(cell, Some(seen.kind_on(cell)));
        }
        let has_taker = !self.variant.0.goals.has_explosions;
        let taken_on = if has_taker { self.lost & self.sight.unseen() & !self.clear } else { Cells::NONE };
        for cell in (self.blocked | taken_on) & !repair.board.occupied() {
            repair.fill(cell, None);
        }
        repair.house_the_rest();
        let differs = |&cell: &Cell| before.at(cell) != position.board.at(cell);
        let changed: Cells = (before.occupied() | position.board.occupied()).iter().filter(differs).collect();
        position.forfeit_castlings(changed);
        position.en_passant = Cells::NONE;
        (changed & position.board.side(them)).len()
    }

    /// About how many moves the enemy piece needs.
    fn moves_between(&self, kind: Kind, from: Cell, to: Cell) -> u32 {
        let (variant, grid, them) = (self.variant, self.variant.grid(), !self.us);
        let distance = u32::from(grid.distance(from, to));
        if kind == Kind::PAWN {
            let is_at_home = variant.pawns(them).home.contains(to);
            let sideways = u32::from(grid.file(from).abs_diff(grid.file(to)));
            let backward = u32::from(grid.advance(them, to) < grid.advance(them, from));
            return if is_at_home { distance.div_ceil(2) + 4 * sideways + backward } else { IMPOSSIBLE };
        }
        let reach = variant.reach(kind.of(them));
        if variant.type_of(kind).is_colour_bound() && grid.colour(from) != grid.colour(to) {
            IMPOSSIBLE / 4
        } else if reach.scope(from).contains(to) {
            1
        } else if kind == variant.king() {
            distance + 1
        } else if reach.scope(from).meets(reach.threats(to)) {
            2
        } else {
            2 + distance / 2
        }
    }
}

struct Repair<'a> {
    evidence: &'a Evidence<'a>,
    board: &'a mut Board,
    rng: &'a mut Rng,
    /// Enemy pieces that cannot be where they stood, with those squares.
    homeless: Vec<(Cell, Kind)>,
    /// Where the enemy pieces stand that must stay.
    settled: Cells,
}

impl Repair<'_> {
    /// Also puts the viewer's pieces and hand right.
    fn lift_the_misplaced(&mut self) {
        let Evidence { sight, us, clear, blocked, lost, .. } = *self.evidence;
        for cell in self.board.side(!us) {
            if self.board.at(cell) == sight.board.at(cell) || blocked.contains(cell) {
                self.settled |= cell.bit();
            } else if (sight.visible | clear).contains(cell) {
                self.homeless.push((cell, self.board.kind_on(cell)));
                self.board.remove(cell);
            }
        }
        for cell in lost & self.board.side(us) {
            self.board.add_to_hand(self.board.captured_as(cell).of(!us));
        }
        for cell in self.board.side(us) | sight.board.side(us) {
            match sight.board.at(cell).filter(|piece| piece.side == us) {
                own if own == self.board.at(cell) => {}
                Some(piece) => self.board.put(cell, piece),
                None => self.board.remove(cell),
            }
        }
        for piece in self.evidence.variant.pieces().iter().map(|piece| piece.kind.of(us)) {
            for _ in sight.board.held(piece)..self.board.held(piece) {
                self.board.take_from_hand(piece);
            }
            for _ in self.board.held(piece)..sight.board.held(piece) {
                self.board.add_to_hand(piece);
            }
        }
    }

    /// Brings to `cell` the enemy piece that gets there most easily: one of the kind wanted, or else a pawn to promote.
    fn fill(&mut self, cell: Cell, wanted: Option<Kind>) {
        let them = !self.evidence.us;
        self.settled |= cell.bit();
        let in_hand =
            self.board.hand(them).map(|(kind, _)| kind).find(|&kind| wanted.is_none_or(|wanted| wanted == kind));
        let standing = (self.board.side(them) & !self.settled).iter().map(|from| (from, self.board.kind_on(from)));
        let mut best: Option<(u32, usize, Cell, Kind)> = None;
        for (place, (from, kind)) in self.homeless.iter().copied().chain(standing).enumerate() {
            let mut moves = match wanted {
                Some(wanted) if wanted != kind && kind == Kind::PAWN => IMPOSSIBLE / 8,
                Some(wanted) if wanted != kind => continue,
                _ => self.evidence.moves_between(kind, from, cell),
            };
            if place >= self.homeless.len() {
                moves += DISPLACED_BONUS;
            }
            let cost = A_MOVE * moves + self.rng.u32(..BLUR);
            if best.is_none_or(|(least, ..)| cost < least) {
                best = Some((cost, place, from, kind));
            }
        }
        let is_far = best.is_none_or(|(cost, ..)| cost > A_MOVE * (DISPLACED_BONUS + 2));
        let kind = match (in_hand, best) {
            (Some(kind), _) if is_far => {
                self.board.take_from_hand(kind.of(them));
                kind
            }
            (_, Some((_, place, ..))) if place < self.homeless.len() => self.homeless.swap_remove(place).1,
            (_, Some((_, _, from, kind))) => {
                self.board.remove(from);
                kind
            }
            (_, None) => Kind::PAWN,
        };
        self.board.put(cell, Piece { kind: wanted.unwrap_or(kind), side: them });
    }

    /// Puts each homeless piece on a square in the fog that is near for it.
    fn house_the_rest(&mut self) {
        let evidence = self.evidence;
        for (from, kind) in std::mem::take(&mut self.homeless) {
            let free = evidence.sight.unseen() & !evidence.clear & !self.board.occupied();
            let is_king = kind == evidence.variant.king();
            let anywhere = (self.board.grid.cells & !self.board.occupied()).first().filter(|_| is_king);
            let cost = |&to: &Cell| A_MOVE * evidence.moves_between(kind, from, to) + self.rng.u32(..BLUR);
            if let Some(to) = free.iter().min_by_key(cost).or(anywhere) {
                self.board.put(to, kind.of(!evidence.us));
            }
        }
    }
}
