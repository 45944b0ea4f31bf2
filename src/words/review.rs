//! What the computer's review has found, in words.

use lagmail_rules::{Explanation, Lag, Lesson, Point, Reviewed, Stroke, Variant};

use super::{Words, say};

/// In expected points.
const BLUNDER: f32 = 0.15;
/// A list that turned out so much worse or better than it promised met with luck.
pub const LUCK: f32 = 0.1;
/// Of a longer list only the first tries and the accepted one are shown.
const TRIES_SHOWN: usize = 8;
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
        let id = if step.loss >= BLUNDER { "review-blunder" } else { "review-inaccuracy" };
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
        if let Some(stroke) = missed_chance(explanation) {
            sentences.push(say!(self, "review-missed", step = self.step(&stroke.spelt)));
            sentences.extend(self.point(variant, &stroke.point));
        }
        if sentences.is_empty() {
            sentences.push(say!(self, "review-positional"));
        } else if !explanation.is_true {
            sentences.insert(0, say!(self, "review-not-true"));
        }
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
            Point::Quiet => return None,
        })
    }

    fn what_could_be_deduced(&self, Lesson { view, explanation, .. }: &Lesson) -> Vec<String> {
        let (variant, mut sentences) = (&view.rules.variant, Vec::new());
        if view.hidden_turns().next().is_none() {
            return sentences;
        }
        if let Some(stroke) = explanation.punishment.as_ref().or(missed_chance(explanation)) {
            if let (Some(kind), Some([square, _])) = (stroke.unseen_piece, stroke.step.squares()) {
                sentences.push(say!(
                    self,
                    "review-unseen-piece",
                    piece = self.piece_name(variant, kind),
                    square = square
                ));
            }
            let id = if stroke.chance >= SURE { "review-sure" } else { "review-chance" };
            sentences.push(say!(self, id, step = self.step(&stroke.spelt), percent = percent(stroke.chance).max(1)));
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

/// The better move, if it has a point of its own.
fn missed_chance(explanation: &Explanation) -> Option<&Stroke> {
    explanation.better.as_ref().filter(|stroke| stroke.point != Point::Quiet && Some(stroke.step) != explanation.played)
}
