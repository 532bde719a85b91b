//! Events that are each a few words about one unit or character.

use gunbai_core::{Keyword, Message, msg};
use gunbai_report::story::is_long_odds;
use gunbai_sengoku::character::Post;
use gunbai_sengoku::event::{Disorder, Mishap, Shift, Test, Trial};
use gunbai_sengoku::geometry::Cell;
use gunbai_sengoku::obstruction::Obstruction;
use gunbai_sengoku::order::Step;
use gunbai_sengoku::unit::UnitId;
use gunbai_sengoku::{Event, Rule, odds};

use super::{Prose, Tale};
use crate::scenes::Scene;

/// Whether a failed order is news by itself. If the unit was driven off or the like, that is the story.
pub(super) fn is_worth_telling(obstruction: Obstruction) -> bool {
    !matches!(obstruction, Obstruction::Displaced | Obstruction::Broken | Obstruction::Destroyed | Obstruction::Reacted)
}

impl Tale<'_> {
    pub(super) fn deed(self, prose: &mut Prose<'_>, event: &Event) {
        let teller = self.teller;
        match *event {
            Event::Moved { unit, from, to, gallop, .. } if from != Some(to) => {
                prose.did(unit, self.journey(unit, from, to, gallop));
            }
            Event::Revealed { unit, cell, sighting } => {
                prose.did(unit, msg!("tale-sighted", how = sighting.id(), place = self.place(cell)));
            }
            Event::Burnt { unit, cell } => prose.did(unit, msg!("tale-burn", cell)),
            Event::Overrun { by, .. } => prose.did(by, msg!("tale-overrun")),
            Event::CalledOff { unit } => prose.did(unit, msg!("tale-call-off")),
            Event::Test(ref test) => self.test(prose, test),
            Event::Unformed { unit, disorder: Disorder::CaughtResting } if !self.is_brief => {
                prose.did(unit, msg!("tale-caught-resting"))
            }
            Event::Shifted { unit, to, shift, .. } if shift != Shift::Advance => {
                let is_flight = prose.broken == Some(unit);
                let deed = msg!("tale-shift", how = shift.id(), flight = is_flight, cell = to);
                prose.did(unit, deed.with("variant", to.y.unsigned_abs()));
            }
            Event::Suffered { unit, mishap, lost, prisoners, .. } => {
                prose.did(unit, msg!("tale-mishap", how = mishap.id()));
                if lost > 0 {
                    prose.did(unit, msg!("tale-suffer", figures = lost, prisoners, all = prisoners == lost));
                }
            }
            Event::Scattered { unit, mishap, .. } => {
                // Any other mishap has just been told with its losses.
                if matches!(
                    mishap,
                    Mishap::NoRoom | Mishap::Impassable | Mishap::NoRally | Mishap::OffField | Mishap::OwnEdge
                ) {
                    prose.did(unit, msg!("tale-mishap", how = mishap.id()));
                }
                let fate = match mishap {
                    Mishap::OffField | Mishap::GreatRiver => msg!("tale-leave"),
                    Mishap::OwnEdge => msg!("tale-join-reserve"),
                    _ => msg!("tale-scatter"),
                };
                prose.did(unit, fate);
            }
            Event::Destroyed { unit, .. } => {
                prose.did(unit, msg!("tale-perish", variant = unit.0, fleeing = prose.has_begun(unit)))
            }
            Event::Straggled { unit, figures, stragglers: 1.., .. } => prose.did(unit, msg!("tale-straggle", figures)),
            Event::Reformed { unit, cell: Some(cell) } => prose.did(unit, msg!("tale-re-form", cell)),
            Event::Reformed { unit, cell: None } => prose.did(unit, msg!("tale-re-form-in-reserve")),
            Event::CutOff { unit, .. } => {
                prose.did(unit, msg!("tale-cut-off"));
                prose.did(unit, msg!("tale-leave"));
            }
            Event::CharacterLost { character } => {
                prose.remark(msg!("story-character-lost", name = teller.character(character)))
            }
            Event::Conceding { side } => prose.remark(teller.army(side).does(msg!("tale-conceding"))),
            Event::GeneralRetreat { side } => prose.remark(teller.army(side).does(msg!("tale-general-retreat"))),
            _ if self.is_brief => {}
            _ => self.detail(prose, event),
        }
    }

    /// What a brief story does without.
    fn detail(self, prose: &mut Prose<'_>, event: &Event) {
        let teller = self.teller;
        match *event {
            Event::Restocked { unit, .. } => prose.did(unit, msg!("tale-restock")),
            Event::ShieldsDropped { unit } => prose.did(unit, msg!("tale-drop-shields")),
            Event::Posted { character, post: Post::Unit(unit), rear, rule: Rule::C8 } => {
                prose.remark(msg!("story-rank", name = teller.character(character), unit = teller.unit(unit), rear));
            }
            Event::Posted { character, post, rear, .. } => {
                prose.remark(msg!(
                    "story-posted",
                    name = teller.character(character),
                    to = teller.destination(post, rear)
                ));
            }
            Event::Departed { character } if !teller.view.knows(character.side) => {
                prose.remark(msg!("story-departed", name = teller.character(character)));
            }
            Event::Stranded { character } => prose.remark(msg!("story-stranded", name = teller.character(character))),
            // The rest are told together, or belong in the working alone.
            _ => {}
        }
    }

    /// Mounting, dismounting and changes of formation.
    pub(super) fn drill(self, prose: &mut Prose<'_>, event: &Event) {
        let Event::Moved { unit, steps, .. } = event else { return };
        for step in steps.iter() {
            let deed = match step {
                Step::Mount => msg!("tale-mount"),
                Step::Dismount => msg!("tale-dismount"),
                Step::CloseUp => msg!("tale-close-up"),
                Step::OpenOut => msg!("tale-open-out"),
                Step::Enter(_) | Step::Go(_) | Step::Turn(_) => continue,
            };
            prose.did(*unit, deed);
        }
    }

    pub(super) fn way(self, unit: UnitId, from: Option<Cell>, to: Cell, gallop: bool) -> &'static str {
        let depth = |cell| self.teller.view.board().field().depth(self.side_of(unit), cell);
        match from {
            None => "enter",
            Some(_) if gallop => "gallop",
            Some(from) if depth(to) > depth(from) => "advance",
            Some(from) if depth(to) < depth(from) => "withdraw",
            Some(_) => "move",
        }
    }

    pub(super) fn journey(self, unit: UnitId, from: Option<Cell>, to: Cell, gallop: bool) -> Message {
        let how = self.way(unit, from, to, gallop);
        msg!("tale-go", how, to = self.destination(to), variant = self.turn + u32::from(unit.0))
    }

    /// `into the forest at E1`
    pub(super) fn destination(self, cell: Cell) -> Message {
        msg!("tale-to", ground = self.ground(cell).id(), cell)
    }

    fn test(self, prose: &mut Prose<'_>, test: &Test) {
        let chance = odds::of_test(&self.teller.view.briefing().tables, test);
        let deed = match (test.trial, test.passed) {
            (Trial::Break, false) => {
                prose.broken = Some(test.unit);
                msg!("tale-break", unlucky = is_long_odds(chance) && !self.is_brief)
            }
            (Trial::Break, true) if is_long_odds(chance) => msg!("tale-stand-firm"),
            (Trial::Panic, false) => msg!("tale-panic"),
            (Trial::Cornered, false) => msg!("tale-waver"),
            (Trial::Cornered, true) => msg!("tale-endure"),
            (Trial::Rally, true) => msg!("tale-rally"),
            _ => return,
        };
        prose.did(test.unit, deed.with("chance", self.words.percent(chance)));
    }

    /// Orders that came to nothing, with one sentence for each cause.
    pub(super) fn failures(self, prose: &mut Prose<'_>, scenes: &[Scene<'_>]) {
        let mut causes: Vec<(Obstruction, Vec<UnitId>)> = Vec::new();
        for event in scenes.iter().flat_map(|scene| scene.events) {
            let Event::Failed { unit, obstruction } = *event else { continue };
            match causes.iter_mut().find(|(known, _)| *known == obstruction) {
                Some((_, units)) => units.push(unit),
                None => causes.extend(is_worth_telling(obstruction).then(|| (obstruction, vec![unit]))),
            }
        }
        for (cause, units) in causes {
            self.list(prose, msg!("tale-failed", how = cause.id(), why = cause.message()), &units);
        }
    }

    /// Closes a story with those who lost formation in it, and are still there to care.
    pub(super) fn disorder(self, prose: &mut Prose<'_>, scenes: &[Scene<'_>]) {
        let mut unformed: Vec<UnitId> = Vec::new();
        for event in scenes.iter().filter(|_| !self.is_brief).flat_map(|scene| scene.events) {
            match *event {
                Event::Unformed { unit, .. }
                | Event::Test(Test {
                    unit,
                    trial: Trial::Arrows | Trial::Melee | Trial::Village | Trial::Jostled | Trial::TerrifyingSight,
                    passed: false,
                    ..
                }) if !unformed.contains(&unit) => unformed.push(unit),
                Event::Scattered { unit, .. }
                | Event::Destroyed { unit, .. }
                | Event::Test(Test { unit, trial: Trial::Break, passed: false, .. }) => {
                    unformed.retain(|&other| other != unit)
                }
                _ => {}
            }
        }
        self.list(prose, msg!("tale-unformed"), &unformed);
    }

    /// One sentence for all the units that did the same, by their labels.
    pub(super) fn list(self, prose: &mut Prose<'_>, deed: Message, units: &[UnitId]) {
        if !units.is_empty() {
            prose.remark(deed.with("who", self.teller.labels(units.iter().copied())).with("many", units.len() > 1));
        }
    }
}
