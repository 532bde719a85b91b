//! Follows a chapter's events on copies of the units that its viewer knows, and notes each change as a beat.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use gunbai_core::Chapter;
use gunbai_sengoku::character::Post;
use gunbai_sengoku::event::{Phase, Shift, Test, Trial};
use gunbai_sengoku::geometry::{Cell, Facing, WEST};
use gunbai_sengoku::order::Step;
use gunbai_sengoku::shooting::Volley;
use gunbai_sengoku::unit::{Place, Status, Unit, UnitId};
use gunbai_sengoku::{Event, Sengoku};

use super::newcomer::newcomer;
use super::{Beat, Effect, News, Plight, Pose, Stride};
use crate::map;
use crate::scenes::Scene;

pub struct Stage<'a, 'b> {
    chapter: &'a Chapter<'b, Sengoku>,
    units: BTreeMap<UnitId, Unit>,
    /// The units that may have changed since the last beat.
    touched: BTreeSet<UnitId>,
    /// The units whose characters are drawn as the turn left them, and not as it found them.
    restaffed: BTreeSet<UnitId>,
    shown: BTreeMap<UnitId, Pose>,
    /// Each counter's markup, with its index.
    looks: BTreeMap<String, usize>,
    beats: Vec<Beat>,
}

impl<'a, 'b> Stage<'a, 'b> {
    pub fn new(chapter: &'a Chapter<'b, Sengoku>) -> Self {
        let known = chapter.before.state().units().filter(|unit| unit.place != Place::Unknown);
        let units: BTreeMap<_, _> = known.map(|unit| (unit.id, *unit)).collect();
        let touched = units.keys().copied().collect();
        let (restaffed, shown, looks, beats) = Default::default();
        Stage { chapter, units, touched, restaffed, shown, looks, beats }
    }

    pub fn play(&mut self, scene: &Scene<'_>) {
        for event in scene.events {
            if let Event::Revealed { unit, .. } | Event::Moved { unit, .. } = event {
                self.meet(*unit);
            }
            self.follow(event);
        }
        // §C6: characters move last of all.
        if scene.phase == Some(Phase::End) {
            self.restaffed.extend(self.units.keys());
            self.touched.extend(self.units.keys());
        }
    }

    /// Puts every unit as the turn left it.
    pub fn settle(&mut self) {
        self.touched.extend(self.units.keys());
        self.units = self.chapter.after.state().units().map(|unit| (unit.id, *unit)).collect();
        self.touched.extend(self.units.keys());
        self.restaffed.extend(self.units.keys());
    }

    pub fn take_beats(&mut self) -> Vec<Beat> {
        self.beat([]);
        take(&mut self.beats)
    }

    pub fn into_looks(self) -> Vec<String> {
        let by_index: BTreeMap<_, _> = self.looks.into_iter().map(|(look, index)| (index, look)).collect();
        by_index.into_values().collect()
    }

    /// Takes in a unit that the viewer sees for the first time this turn.
    fn meet(&mut self, id: UnitId) {
        if !self.units.contains_key(&id) {
            self.units.extend(newcomer(self.chapter, id).map(|unit| (id, unit)));
            self.restaffed.insert(id);
        }
    }

    fn change(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        if let Some(unit) = self.units.get_mut(&id) {
            change(unit);
        }
        self.touched.insert(id);
    }

    fn put(&mut self, id: UnitId, status: Status, holds: bool) {
        self.change(id, |unit| unit.status.put(status, holds));
    }

    fn cell(&self, id: UnitId) -> Option<Cell> {
        self.units.get(&id)?.cell()
    }

    fn pose(&mut self, id: UnitId) -> Option<Pose> {
        let Some((unit, cell)) = self.units.get(&id).zip(self.cell(id)) else {
            return self.shown.get(&id).map(|&pose| Pose { plight: Plight::Gone, ..pose });
        };
        let view = if self.restaffed.contains(&id) { &self.chapter.after } else { &self.chapter.before };
        let next = self.looks.len();
        Some(Pose {
            unit: id.0,
            west: unit.side == WEST,
            at: cell.into(),
            bearing: unit.facing as u16 * 45,
            look: *self.looks.entry(map::counter(view, unit)).or_insert(next),
            plight: if unit.is(Status::Broken) { Plight::Broken } else { Plight::Standing },
        })
    }

    /// Shows whatever has changed, along with `effects`.
    fn beat(&mut self, effects: impl IntoIterator<Item = Effect>) {
        let mut poses = Vec::new();
        for id in take(&mut self.touched) {
            poses.extend(self.pose(id).filter(|&pose| self.shown.insert(id, pose) != Some(pose)));
        }
        let effects: Vec<Effect> = effects.into_iter().collect();
        if !poses.is_empty() || !effects.is_empty() {
            self.beats.push(Beat { poses, effects });
        }
    }

    /// Calls out over a unit, unless it is off the field and stays so.
    fn announce(&mut self, id: UnitId, news: News) {
        let was_there = self.shown.get(&id).is_some_and(|pose| pose.plight != Plight::Gone);
        self.beat((was_there || self.cell(id).is_some()).then_some(Effect::News { unit: id.0, news }));
    }

    /// Sets a unit's figures, and gives the number to float over it.
    fn count(&mut self, id: UnitId, figures: u8, change: i16) -> Option<Effect> {
        self.change(id, |unit| unit.figures = figures);
        (change != 0 && self.cell(id).is_some()).then_some(Effect::Toll { unit: id.0, change })
    }

    fn follow(&mut self, event: &Event) {
        match *event {
            Event::Moved { unit, ref steps, gallop, .. } => {
                steps.iter().for_each(|&step| self.step(unit, step, if gallop { Stride::Gallop } else { Stride::Walk }))
            }
            Event::Shifted { unit, to, facing, shift, .. } => {
                let gait = match shift {
                    Shift::Advance => Stride::Walk,
                    Shift::BreakThrough => Stride::Gallop,
                    Shift::Retreat | Shift::RetreatThrough | Shift::FallBack => Stride::Retreat,
                };
                self.put(unit, Status::AllRound, false);
                self.change(unit, |unit| unit.facing = facing);
                self.go(unit, to, gait);
            }
            Event::Revealed { unit, cell, .. } => {
                self.put(unit, Status::Hidden, false);
                self.change(unit, |unit| unit.place = Place::Field(cell));
                self.announce(unit, News::Revealed);
            }
            Event::Shot { from, target, at, volley, ref shot, .. } => {
                self.beat([Effect::Shot { from: from.into(), to: at.into(), massed: volley == Volley::Massed }]);
                let toll = self.count(target, shot.left, -i16::from(shot.losses));
                self.beat([toll.unwrap_or(Effect::News { unit: target.0, news: News::Missed })]);
            }
            Event::Attack { ref attackers, at, .. } => self.beat(attackers.iter().map(|one| Effect::Charge {
                unit: one.unit.0,
                from: one.from.into(),
                to: at.into(),
            })),
            Event::Melee { ref bouts, ref supports, .. } => {
                let [attack, defence] = &**bouts;
                let pairs = [(attack.unit, defence.unit), (defence.unit, attack.unit)];
                let blows = pairs.into_iter().chain(supports.iter().map(|&support| (support, defence.unit)));
                let blow = |(id, enemy): (UnitId, UnitId)| {
                    Some(Effect::Blow { unit: id.0, from: self.cell(id)?.into(), to: self.cell(enemy)?.into() })
                };
                let blows: Vec<Effect> = blows.filter_map(blow).collect();
                self.beat(blows);
                let tolls = [(attack, defence), (defence, attack)]
                    .map(|(own, enemy)| self.count(own.unit, own.left, -i16::from(enemy.killed)));
                self.beat(tolls.into_iter().flatten());
            }
            Event::Test(ref test) => self.test(test),
            Event::Unformed { unit, .. } => self.unform(unit, News::Unformed),
            Event::Formed { unit } => self.put(unit, Status::Formed, true),
            Event::Suffered { unit, lost, .. } => {
                let left = self.units.get(&unit).map_or(0, |unit| unit.figures.saturating_sub(lost));
                let toll = self.count(unit, left, -i16::from(lost));
                self.beat(toll);
            }
            Event::Straggled { unit, figures, stragglers, .. } => {
                let toll = self.count(unit, figures, -i16::from(stragglers));
                self.beat(toll);
            }
            Event::Returned { unit, returned, figures, .. } => {
                let toll = self.count(unit, figures, returned.into());
                self.beat(toll);
            }
            Event::Scattered { unit, at, .. } => {
                [Status::Formed, Status::AllRound, Status::Broken].into_iter().for_each(|it| self.put(unit, it, false));
                self.change(unit, |unit| unit.place = Place::Scattered(at));
                self.announce(unit, News::Scattered);
            }
            Event::Destroyed { unit, .. } => {
                self.change(unit, |unit| unit.place = Place::Destroyed);
                self.announce(unit, News::Destroyed);
            }
            Event::Reformed { unit, cell: Some(cell) } => {
                self.change(unit, |unit| (unit.place, unit.facing) = (Place::Field(cell), Facing::forward(unit.side)));
                self.announce(unit, News::Reformed);
            }
            Event::ShieldsDropped { unit } | Event::ShieldsLost { unit } => self.put(unit, Status::Shields, false),
            Event::Fatigue { unit, fatigue, .. } => self.change(unit, |unit| unit.fatigue = fatigue),
            Event::Posted { post: Post::Unit(unit), .. } => {
                self.restaffed.insert(unit);
                self.touched.insert(unit);
            }
            Event::Failed { unit, .. } => self.announce(unit, News::Failed),
            Event::Rests { unit } => self.announce(unit, News::Rests),
            Event::Restocked { unit, .. } => self.announce(unit, News::Restocked),
            Event::Burnt { unit, .. } => self.announce(unit, News::Burns),
            Event::Overrun { by, .. } => self.announce(by, News::Overruns),
            Event::CalledOff { unit } => self.announce(unit, News::CalledOff),
            _ => {}
        }
    }

    fn step(&mut self, id: UnitId, step: Step, gait: Stride) {
        match step {
            Step::Enter(cell) => {
                // It is first put just beyond its edge, to march in from there.
                self.change(id, |unit| {
                    unit.facing = Facing::forward(unit.side);
                    unit.place = Place::Field(cell.step(unit.facing.opposite()));
                });
                self.beat([]);
                self.go(id, cell, gait);
            }
            Step::Go(direction) => self.cell(id).into_iter().for_each(|from| self.go(id, from.step(direction), gait)),
            Step::Turn(facing) => self.change(id, |unit| unit.facing = facing),
            Step::Mount | Step::Dismount => self.put(id, Status::Mounted, step == Step::Mount),
            Step::CloseUp | Step::OpenOut => self.put(id, Status::AllRound, step == Step::CloseUp),
        }
        self.beat([]);
    }

    fn go(&mut self, id: UnitId, to: Cell, gait: Stride) {
        let step = self.cell(id).map(|from| Effect::Step { unit: id.0, from: from.into(), to: to.into(), gait });
        self.change(id, |unit| unit.place = Place::Field(to));
        self.beat(step);
    }

    fn test(&mut self, &Test { unit, trial, passed, .. }: &Test) {
        match (trial, passed) {
            (Trial::Break, false) => {
                self.put(unit, Status::Broken, true);
                self.unform(unit, News::Broken);
            }
            (Trial::Rally, true) => {
                self.put(unit, Status::Broken, false);
                self.announce(unit, News::Rallied);
            }
            (Trial::Panic, false) => self.announce(unit, News::Panics),
            (_, false) if trial.keeps_formation() => self.unform(unit, News::Unformed),
            _ => {}
        }
    }

    fn unform(&mut self, id: UnitId, news: News) {
        self.put(id, Status::Formed, false);
        self.announce(id, news);
    }
}
