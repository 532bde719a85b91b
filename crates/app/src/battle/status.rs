//! Who must decide what.

use gunbai_core::{Seat, Viewer};
use gunbai_report::{Document, Words, say};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{AnyBattle, Front, NarratedBattle, Rulings};

/// How a battle stands.
#[derive(Serialize, JsonSchema)]
pub struct Status {
    ruleset: &'static str,
    /// The turn being decided, or the last one played.
    turn: u32,
    finished: bool,
    /// A seat's id; null in a draw and before the end.
    winner: Option<String>,
    /// The ids of the seats that must decide or enter dice.
    waiting_for: Vec<String>,
}

impl Status {
    pub fn of(battle: &dyn AnyBattle) -> Status {
        let progress = battle.progress();
        let id = |seat| battle.seat_id(seat).to_owned();
        Status {
            ruleset: battle.ruleset(),
            turn: progress.turn,
            finished: progress.outcome.is_some(),
            winner: progress.outcome.and_then(|outcome| outcome.winner).map(|side| id(side.seat())),
            waiting_for: battle.waiting_for().iter().map(id).collect(),
        }
    }
}

impl<F: Front> NarratedBattle<F> {
    pub(crate) fn tell_status(&self, words: &Words, viewer: Viewer) -> Document {
        let progress = self.0.progress();
        let mut status = self.titled(words, progress.turn);
        let waiting = self.0.waiting_for();
        let unfinished = || if waiting.is_empty() { say!(words, "status-ready") } else { self.tell_waiting(words) };
        status.verdict(self.tell_outcome(words).unwrap_or_else(unfinished));
        status.append(self.fresh_rulings(words, viewer));
        if let Some(text) = viewer.seat().and_then(|seat| self.returned_text(seat)) {
            status.paragraph(say!(words, "ruling-returned"));
            status.code(text);
        }
        self.tell_adviser(words, &mut status);
        // A player is told of their own task alone; onlookers and the referee, of everyone's.
        let player = viewer.seat().filter(|&seat| seat != Seat::REFEREE);
        for seat in waiting.iter().filter(|&seat| player.is_none_or(|player| player == seat)) {
            if player.is_none() {
                status.heading(format!("{} ({})", self.seat_title(words, seat), self.0.seat_id(seat)));
            }
            self.tell_task(words, viewer, seat, &mut status);
        }
        let may_replace = progress.outcome.is_none() && !self.0.is_resolving();
        if let Some(text) = viewer.seat().and_then(|seat| self.0.sealed_text(seat)).filter(|_| may_replace) {
            status.paragraph(say!(words, "status-sealed"));
            status.code(text);
        }
        status
    }

    fn tell_task(&self, words: &Words, viewer: Viewer, seat: Seat, status: &mut Document) {
        let prompt = match (viewer.knows(seat), self.0.asked(seat)) {
            (true, Some(asked)) => {
                status.append(self.tell_last_throw(words, seat));
                return status.paragraph(self.tell_roll(words, asked));
            }
            (true, None) => self.prompt_for(words, seat),
            (false, _) if self.0.is_resolving() => return status.paragraph(say!(words, "status-throwing")),
            (false, _) => F::public_prompt(words, &self.0.view(Viewer::Public), seat),
        };
        status.append(prompt.task);
        status.paragraph(say!(words, "status-example"));
        status.code(&prompt.example);
    }
}
