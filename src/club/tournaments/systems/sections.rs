//! A standing event: it takes entries for good, and starts a round robin of its own for every so many of them.

use super::Procedure;
use crate::club::context::{Context, Stored};
use crate::club::records::events;
use crate::club::tournaments::fixtures;
use crate::model::{Outline, Setup, Stage, System, Tournament};

pub(super) struct Sections {
    pub size: usize,
}

impl Procedure for Sections {
    fn outline(&self) -> Outline {
        Outline {
            planned_rounds: None,
            usual_tiebreaks: &[],
            has_sections: true,
            takes_late_entrants: true,
            fide_name: "",
        }
    }

    fn begin(&self, cx: &mut Context, standing: &mut Tournament, setup: &Setup) -> Stored {
        while standing.players.len() >= self.size {
            standing.rounds += 1;
            let id = fixtures::free_id(&cx.db, &standing.id, standing.rounds)?;
            let mut section =
                Tournament::new(id.clone(), standing.players.drain(..self.size).collect(), Stage::Entries);
            section.parent = Some(standing.id.clone());
            section.present = standing.present.extract_if(.., |player| section.players.contains(player)).collect();
            // A title that has no room for the section's number goes without.
            let numbered = setup.title.as_ref().and_then(|title| format!("{title} {}", standing.rounds).parse().ok());
            let title = numbered.or_else(|| setup.title.clone());
            let of_section = Setup { system: System::RoundRobin, starts: None, title, ..setup.clone() };
            events::save(&mut cx.db, &section)?;
            events::save_setup(&mut cx.db, &id, &of_section, cx.calendar.wall)?;
            cx.tournaments_to_advance.insert(id);
        }
        Ok(())
    }

    fn missing_entrants(&self, standing: &Tournament) -> Option<usize> {
        Some(self.size.saturating_sub(standing.players.len()))
    }
}
