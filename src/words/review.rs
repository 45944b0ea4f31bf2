//! What the computer's review has found, in words.

use lagmail_rules::{Lag, Lesson, Point, Reviewed, Stroke, Variant};

use super::{Words, say};

/// In expected points.
const BLUNDER: f32 = 0.15;
/// A list that turned out so much worse or better than it promised met with luck.
pub const LUCK: f32 = 0.1;
/// Of a longer list only the first tries and the accepted one are shown.
const TRIES_SHOWN: usize = 8;
const LIKELY: f32 = 0.5;
/// From this chance on, a thing is called sure.
const SURE: f32 = 0.995;

pub fn percent(points: f32) -> i32 {
    (points.abs() * 100.0).round() as i32
}

impl Words {
    pub fn reviewed_tries(&self, step: &Reviewed) -> String {
        let mut shown: Vec<String> = step.tries.iter().map(ToString::to_string).collect();
        if shown.len() > TRIES_SHOWN {
            shown.splice(TRIES_SHOWN - 2..shown.len() - 1, ["…".to_owned()]);
        }
        self.steps(shown)
    }

    /// Paragraphs on a step that has a lesson: the verdict, what was missed, and what could have been known.
    pub fn lesson(&self, step: &Reviewed) -> Vec<String> {
        let Some(lesson) = &step.lesson else { return Vec::new() };
        // A game that was nearly lost has little left to give away, but to walk into its end is still a blunder.
        let is_fatal = |stroke: &Stroke| stroke.point == Point::Wins && stroke.chance >= LIKELY;
        let is_blunder = step.loss >= BLUNDER || lesson.explanation.punishment.as_ref().is_some_and(is_fatal);
        let id = if is_blunder { "review-blunder" } else { "review-inaccuracy" };
        let mut verdict = vec![
            say!(self, id, number = step.number, tries = self.reviewed_tries(step), percent = percent(step.loss)),
            say!(self, "review-better", tries = self.steps(&step.better)),
        ];
        if step.luck.abs() >= LUCK && lesson.view.rules.lag != Lag::OPEN {
            verdict.push(say!(self, if step.luck > 0.0 { "review-got-away" } else { "review-made-worse" }));
        }
        let paragraphs = [verdict, self.what_was_missed(lesson), self.what_could_be_deduced(lesson)];
        paragraphs.into_iter().filter(|sentences| !sentences.is_empty()).map(|sentences| sentences.join(" ")).collect()
    }

    fn what_was_missed(&self, Lesson { view, explanation, sequel, .. }: &Lesson) -> Vec<String> {
        let (variant, mut sentences) = (&view.rules.variant, Vec::new());
        if let (Some(played), Some(stroke)) = (explanation.played, &explanation.punishment) {
            let (played, answer) = (self.step(view.spell(played)), self.step(&stroke.spelt));
            sentences.push(say!(self, "review-punished", played = played, answer = answer));
            sentences.extend(self.point(variant, &stroke.point));
            sentences.extend(explanation.was_threatened.then(|| say!(self, "review-was-threatened")));
        }
        if let Some(stroke) = explanation.missed_chance() {
            let id = if stroke.point == Point::Saves { "review-saves" } else { "review-missed" };
            sentences.push(say!(self, id, step = self.step(&stroke.spelt)));
            sentences.extend(self.point(variant, &stroke.point));
        }
        match explanation.supposed.as_deref() {
            _ if sentences.is_empty() => sentences.push(say!(self, "review-positional")),
            Some([]) => sentences.insert(0, say!(self, "review-as-shown")),
            Some(pieces) => sentences.insert(0, say!(self, "review-supposed", pieces = self.placed(pieces))),
            None => {}
        }
        sentences.extend(explanation.left_the_king.then(|| say!(self, "review-left-the-king")));
        sentences.extend(sequel.iter().map(|told| say!(self, "review-sequel", step = self.step(told))));
        sentences
    }

    fn point(&self, variant: &Variant, point: &Point) -> Option<String> {
        Some(match point {
            Point::Wins => say!(self, "review-point-wins"),
            Point::ForcesWin => say!(self, "review-point-forces"),
            Point::Takes(kind) => say!(self, "review-point-takes", piece = self.piece_name(variant, *kind)),
            Point::ThreatensWin(next) => say!(self, "review-point-threatens-win", next = self.step(next)),
            Point::Threatens(kind, next) => {
                say!(self, "review-point-threatens", next = self.step(next), piece = self.piece_name(variant, *kind))
            }
            Point::Saves | Point::Quiet => return None,
        })
    }

    fn what_could_be_deduced(&self, Lesson { view, explanation, .. }: &Lesson) -> Vec<String> {
        let (variant, mut sentences) = (&view.rules.variant, Vec::new());
        if view.hidden_turns().next().is_none() {
            return sentences;
        }
        if let Some(stroke) = explanation.main_stroke() {
            if let (Some(kind), Some([square, _])) = (stroke.unseen_piece, stroke.step.squares()) {
                sentences.push(say!(
                    self,
                    "review-unseen-piece",
                    piece = self.piece_name(variant, kind),
                    square = square
                ));
            }
            let step = self.step(&stroke.spelt);
            if stroke.chance < SURE {
                sentences.push(say!(self, "review-chance", step = step, percent = percent(stroke.chance)));
            } else if explanation.punishment.is_some() {
                sentences.push(say!(self, "review-sure", step = step));
            }
        }
        if let Some(chance) = explanation.unseen_check {
            sentences.push(say!(self, "review-unseen-check", percent = percent(chance)));
        }
        if let Some((square, chance)) = explanation.unseen_loss {
            sentences.push(say!(self, "review-unseen-loss", square = square, percent = percent(chance)));
        }
        sentences
    }
}
