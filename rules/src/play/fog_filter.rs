//! A weighted sample of the true positions that fit all of a player's sights.
//!
//! The sample is carried from the start. Each of the opponent's turns branches it by the moves that fit the next sight,
//! and it is thinned again. Where a sight shows what few positions had foreseen, the others are repaired.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::fog_repair::Evidence;
use super::knowledge::lay_step;
use super::{Due, Judged, PlayState, Rules, SeenTurn, Series, Sight, View, lay_push, promote_pushed_pawns};
use crate::board::{Cells, Move, Side, Step};
use crate::position::Position;

/// Older turns are passed with a part of the sample: what matters of them is soon overlaid by later moves.
const RECENT_TURNS: usize = 10;
const OLD_PART: usize = 4;
/// When less than this part of the sample fits, the rest of that part is made up by repair.
const FITTING_PART: usize = 8;
/// What a position keeps of its weight for each piece that a repair has moved.
const DOUBT_OF_A_REPAIR: f32 = 0.03;

/// How likely the side to move is to choose each of its legal moves, in any proportion.
pub(crate) type Policy<'a> = &'a dyn Fn(&Position, &[Move]) -> Vec<f32>;

pub(crate) struct FogSample {
    /// With weights that add up to one.
    pub states: Vec<(PlayState, f32)>,
    /// These are all the positions that fit.
    pub is_exact: bool,
    /// How many moves were weighed, in all.
    pub work: u64,
}

#[derive(Clone)]
struct Particle {
    position: Position,
    weight: f32,
}

struct Filter<'a> {
    rules: &'a Rules,
    us: Side,
    policy: Policy<'a>,
    rng: Rng,
    particles: Vec<Particle>,
    size: usize,
    is_exact: bool,
    work: u64,
}

/// At most `size` positions.
pub(crate) fn sample(view: &View, size: usize, policy: Policy) -> FogSample {
    let (rules, start) = (&view.rules, &view.start.state);
    let particles = vec![Particle { position: start.position.clone(), weight: 1.0 }];
    // Of turns with several steps, only some ways are tried.
    let is_exact = rules.series == Series::Single && !rules.avalanche;
    let mut filter = Filter { rules, us: view.side, policy, rng: view.rng(), particles, size, is_exact, work: 0 };
    let mut sights = view.knowledge.watch.iter().flat_map(|watch| &watch.sights[1..]);
    for (place, seen) in view.turns().iter().enumerate() {
        let is_old = view.turns().len() - place > RECENT_TURNS;
        filter.size = if is_old { size.div_ceil(OLD_PART) } else { size };
        let lost = view.casualties().iter().filter(|casualty| casualty.turn == place);
        let lost: Cells = lost.filter_map(|casualty| rules.variant.grid().cell(casualty.square)).collect();
        if seen.turn.side == view.side {
            for (judged, sight) in seen.turn.accepted().zip(&mut sights) {
                filter.pass_own_step(judged, sight);
            }
        } else if let Some(sight) = sights.next() {
            let moves = rules.series.moves_in_turn(start.ply + place as u32);
            filter.pass_opposing_turn(seen, moves, lost, sight);
        }
    }
    let mut state = start.clone();
    state.ply += view.turns().len() as u32 - u32::from(view.due.is_some());
    state.restart(view.due.unwrap_or(Due::Move { number: 1, of: rules.series.moves_in_turn(state.ply) }));
    let mover = if view.due.is_some() { view.side } else { !view.side };
    let mut states = Vec::new();
    for Particle { position, weight } in filter.particles {
        state.position = with_mover(position, mover);
        states.push((state.clone(), weight));
    }
    FogSample { states, is_exact: filter.is_exact, work: filter.work }
}

fn with_mover(position: Position, side: Side) -> Position {
    if position.side == side { position } else { position.passed() }
}

impl Filter<'_> {
    fn pass_own_step(&mut self, judged: &Judged, sight: &Sight) {
        let (variant, us) = (&self.rules.variant, self.us);
        let evidence = Evidence::new(variant, sight, us, Cells::NONE);
        let (mut fitting, mut others) = (Vec::new(), Vec::new());
        for Particle { position, weight } in std::mem::take(&mut self.particles) {
            let mut position = with_mover(position, us);
            match position.legal_move(variant, judged.step) {
                Some(m) => position = position.after(variant, m),
                None => self.force(&mut position, judged),
            }
            let kept = if evidence.fits(&position) { &mut fitting } else { &mut others };
            kept.push(Particle { position, weight });
        }
        self.particles = fitting;
        self.make_up(others, &evidence);
    }

    fn force(&self, position: &mut Position, judged: &Judged) {
        let (board, them) = (&mut position.board, !self.us);
        if let Step::Push(push) = judged.step
            && let Some(from) = board.grid.cell(push.from)
            && let Some(pawn) = board.pawns(them).iter().min_by_key(|&pawn| board.grid.distance(pawn, from))
        {
            board.remove(pawn);
        }
        let kings = board.kings(them);
        lay_step(self.rules, board, self.us, judged);
        position.en_passant = Cells::NONE;
        // The game goes on, so the step took no king. A repair finds it another square.
        if board.kings(them).is_empty()
            && !kings.is_empty()
            && let Some(free) = (board.grid.cells & !board.occupied()).first()
        {
            board.put(free, self.rules.variant.king().of(them));
        }
    }

    fn pass_opposing_turn(&mut self, seen: &SeenTurn, moves: u32, lost: Cells, sight: &Sight) {
        let (variant, them) = (&self.rules.variant, !self.us);
        let evidence = Evidence::new(variant, sight, self.us, lost);
        let mut parents = std::mem::take(&mut self.particles);
        let mut branches = Vec::new();
        for (index, parent) in parents.iter_mut().enumerate() {
            parent.position = self.before_last_move(with_mover(parent.position.clone(), them), moves, lost);
            let legal = parent.position.legal_moves(variant);
            let odds = (self.policy)(&parent.position, &legal);
            let total: f32 = odds.iter().sum();
            self.work += legal.len() as u64 * u64::from(moves);
            for (m, odds) in legal.into_iter().zip(odds) {
                if evidence.allows(&parent.position, m) {
                    branches.push(((index, m), parent.weight * odds / total));
                }
            }
        }
        let mut places = BTreeMap::new();
        for ((index, m), weight) in self.thinned(branches) {
            let mut position = parents[index].position.after(variant, m);
            self.lay_any_push(&mut position, seen);
            if evidence.fits(&position) {
                let place = *places.entry(position.key()).or_insert(self.particles.len());
                match self.particles.get_mut(place) {
                    Some(twin) => twin.weight += weight,
                    None => self.particles.push(Particle { position, weight }),
                }
            }
        }
        for parent in &mut parents {
            parent.position = parent.position.passed();
            // As one move among all would be.
            parent.weight *= DOUBT_OF_A_REPAIR;
        }
        self.make_up(parents, &evidence);
    }

    /// Plays an owed promotion and all moves of a turn but its last, which take only what is `lost`.
    fn before_last_move(&mut self, mut position: Position, moves: u32, lost: Cells) -> Position {
        let (variant, them) = (&self.rules.variant, !self.us);
        if position.board.pawns(them).meets(variant.grid().on_last_rank(them))
            && let Some(kind) =
                variant.promotions(them).iter().max_by_key(|&&kind| variant.worth(variant.type_of(kind)).value)
        {
            promote_pushed_pawns(&mut position.board, kind.of(them));
        }
        for _ in 1..moves {
            let mut legal = position.legal_moves(variant);
            legal.retain(|&m| position.victim(m).is_none_or(|victim| lost.contains(victim)));
            let odds = (self.policy)(&position, &legal);
            let mut lot = self.rng.f32() * odds.iter().sum::<f32>();
            let is_drawn = |&(_, odds): &(Move, f32)| {
                lot -= odds;
                lot <= 0.0
            };
            if let Some((m, _)) = legal.into_iter().zip(odds).find(is_drawn) {
                position = position.after(variant, m).passed();
            }
        }
        position
    }

    fn lay_any_push(&self, position: &mut Position, seen: &SeenTurn) {
        if let Some(Step::Push(push)) = seen.push()
            && position.board.get(push.to).is_none()
        {
            lay_push(&mut position.board, push, self.us);
            position.en_passant = Cells::NONE;
        }
    }

    /// Repairs some of `others` if too few positions fit, and lets the weights add up to one.
    fn make_up(&mut self, others: Vec<Particle>, evidence: &Evidence) {
        let missing = self.size.div_ceil(FITTING_PART).saturating_sub(self.particles.len());
        if missing > 0 && (!self.is_exact || self.particles.is_empty()) {
            self.is_exact = false;
            let total: f32 = others.iter().map(|other| other.weight).sum();
            let weighted = others.iter().enumerate().map(|(index, other)| (index, other.weight)).collect();
            let drawn = resampled(weighted, missing, &mut self.rng);
            for &(index, _) in drawn.iter().cycle().take(missing) {
                let mut position = others[index].position.clone();
                let moved = evidence.repair(&mut position, &mut self.rng);
                let weight = total / missing as f32 * DOUBT_OF_A_REPAIR.powi(moved.clamp(1, 6) as i32);
                self.particles.push(Particle { position, weight });
            }
        }
        let total: f32 = self.particles.iter().map(|particle| particle.weight).sum();
        let even = 1.0 / self.particles.len() as f32;
        for particle in &mut self.particles {
            particle.weight = if total.is_normal() { particle.weight / total } else { even };
        }
    }

    fn thinned<T>(&mut self, branches: Vec<(T, f32)>) -> Vec<(T, f32)> {
        self.is_exact &= branches.len() <= self.size;
        resampled(branches, self.size, &mut self.rng)
    }
}

/// At most `most`, the heaviest first. The heavy ones are all kept, and a few of the light ones stand for the rest.
pub(crate) fn resampled<T>(mut items: Vec<(T, f32)>, most: usize, rng: &mut Rng) -> Vec<(T, f32)> {
    items.sort_by(|a, b| b.1.total_cmp(&a.1));
    if items.len() <= most {
        return items;
    }
    let mut light_weight: f64 = items.iter().map(|item| f64::from(item.1)).sum();
    let mut heavy = 0;
    while heavy + 1 < most && f64::from(items[heavy].1) * (most - heavy) as f64 >= light_weight {
        light_weight -= f64::from(items[heavy].1);
        heavy += 1;
    }
    let share = (light_weight / (most - heavy) as f64) as f32;
    let mut light = items.split_off(heavy);
    rng.shuffle(&mut light);
    // Systematic resampling: one item is kept for each `share` of their weight.
    let mut credit = rng.f32() * share;
    let last = light.len() - 1;
    for (place, (item, weight)) in light.into_iter().enumerate() {
        credit += weight;
        // Rounding must not leave nothing.
        if (credit >= share || place == last && items.is_empty()) && items.len() < most {
            credit -= share;
            items.push((item, share));
        }
    }
    items
}
