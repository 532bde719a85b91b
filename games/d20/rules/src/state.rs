//! How a battle stands, and how much of that a viewer knows.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

use gunbai_core::{BySide, Seat, Side, Viewer, keywords, with_rules};
use serde::{Deserialize, Serialize};

use crate::Setup;
use crate::advantage::Hardship;
use crate::aftermath::Aftermath;
use crate::character::{Place, Who};
use crate::opportunity::{Attempt, Opportunity, Verdict};
use crate::strategy::Strategy;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub field: Field,
    /// The strategies of this round, which are the game's only secret.
    pub plans: BySide<Option<Strategy>>,
}

/// What one viewer knows.
#[derive(Clone, Debug)]
pub struct View<'a> {
    pub setup: &'a Setup,
    pub viewer: Viewer,
    pub field: Field,
    /// A general's own strategy, and one that §S15 has revealed.
    pub plans: BySide<Option<Strategy>>,
}

/// Everything that is public.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub round: u32,
    pub phase: Phase,
    /// §B8: the first side's Position, and so the second's with the sign changed.
    pub position: i32,
    pub camps: BySide<Camp>,
    /// In the order of [`Setup::characters`].
    pub people: Vec<Person>,
    /// Personal fights that wait for the referee.
    pub fights: Vec<Fight>,
    /// What heroes have done to the coming Strategy rolls.
    pub boons: Vec<Boon>,
    pub deeds: Vec<Deed>,
    pub rounds: Vec<Round>,
    pub ending: Option<Ending>,
    pub aftermath: Option<Aftermath>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// §B1: generals pick strategies, and heroes places.
    #[default]
    Orders,
    /// §S15, §S9: a general answers the enemy's slow strategy or parley.
    Reply {
        side: Side,
        may_replan: bool,
    },
    /// §S9
    Talks,
    /// §V0: heroes pick opportunities.
    Deeds,
    /// §V0: personal fights are being played at the table.
    Fights,
    /// §E4
    Promotion(Side),
    Over,
}

/// How one side stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camp {
    /// A percentage, which may pass 100.
    pub losses: i32,
    pub general: Option<Who>,
    pub hardships: BTreeSet<Hardship>,
    /// The referee's own modifier to its next Strategy roll.
    pub favour: i32,
    /// §S15: everyone knows its strategy for this round.
    pub revealed: bool,
    /// §S9
    pub has_parleyed: bool,
    /// §V7: its spies who have been caught.
    pub exposed: u32,
    /// §V1
    pub task_steps: u32,
}

impl Camp {
    /// The percentage of its men that it has lost. Losses past all of them only decide between two destroyed armies (§E2).
    pub fn men_lost(&self) -> i32 {
        self.losses.clamp(0, crate::DESTROYED)
    }
}

/// How one character stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub hp: i32,
    pub valour: u32,
    pub place: Place,
    /// §V2: whom they guard, to the battle's end.
    pub ward: Option<Who>,
    /// What binds them in one round.
    pub duty: Option<(u32, Duty)>,
    /// §V0: an opportunity put before them, and the first round in which they can answer.
    pub offer: Option<(u32, Attempt)>,
    /// Whether they have had this round's opportunity.
    pub has_acted: bool,
    /// §V15
    pub beaten: Option<Beaten>,
    /// §V8
    pub rescued: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Duty {
    /// §V8, §V9: taking somebody to the rear, which counts as Guard.
    Carrying,
    /// §V13: no further forward than this.
    FallingBack(Place),
}

keywords! {
    pub enum Beaten { Slain = "slain", Wounded = "wounded" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub hero: Who,
    pub attempt: Attempt,
    pub cr: i32,
}

/// A hero's change to one side's Strategy roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boon {
    pub side: Side,
    pub value: i32,
    pub hero: Who,
    pub opportunity: Opportunity,
    pub round: u32,
    /// To the battle's end, and not just for its round.
    pub lasting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    pub round: u32,
    pub hero: Who,
    pub attempt: Attempt,
    pub verdict: Verdict,
}

/// A round that was fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub played: BySide<Strategy>,
    /// In this round alone.
    pub losses: BySide<i32>,
    /// After it.
    pub position: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Option<Side>,
    pub cause: Cause,
}

with_rules! {
    /// Why a battle ended.
    Cause {
        E1 Losses "losses",
        E1 Rout "rout",
        E1 Objective "objective",
        E1 Position "position",
        S16 Escape "escape",
        S9 Terms "terms",
        E2 Nightfall "nightfall",
    }
}

/// A number counted for the first side, as `side` counts it.
pub fn for_side(side: Side, first_sides: i32) -> i32 {
    if side == Side::First { first_sides } else { -first_sides }
}

/// The side that a number counted for the first side favours, unless it is 0.
pub fn favoured(first_sides: i32) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| for_side(side, first_sides) > 0)
}

impl State {
    pub fn new(setup: &Setup) -> State {
        let camp = |side: Side| {
            let host = &setup.hosts[side];
            Camp { general: host.command.first().copied(), hardships: host.hardships.clone(), ..Camp::default() }
        };
        let people =
            setup.characters.iter().map(|character| Person { hp: character.hp, ..Person::default() }).collect();
        let field = Field { round: 1, camps: BySide::from_fn(camp), people, ..Field::default() };
        State { field, plans: BySide::default() }
    }
}

impl<'a> View<'a> {
    pub fn new(setup: &'a Setup, state: &State, viewer: Viewer) -> View<'a> {
        let known = |side: Side| viewer.knows(side.seat()) || state.field.camps[side].revealed;
        let plans = BySide::from_fn(|side| state.plans[side].filter(|_| known(side)));
        View { setup, viewer, field: state.field.clone(), plans }
    }

    /// The side that the viewer fights for, as a general or with heroes.
    pub fn side(&self) -> Option<Side> {
        Some(self.setup.seats.get(usize::from(self.viewer.seat()?.0))?.side)
    }

    /// The side whose general is looking.
    pub fn commands(&self) -> Option<Side> {
        self.viewer.seat().and_then(Seat::commands)
    }

    /// The viewer's heroes who must decide now.
    pub fn own_heroes(&self) -> impl Iterator<Item = Who> + '_ {
        self.field.heroes_to_decide(self.setup).filter(|&hero| Some(self.setup[hero].seat) == self.viewer.seat())
    }
}

impl Index<Who> for Field {
    type Output = Person;

    fn index(&self, who: Who) -> &Person {
        &self.people[usize::from(who.0)]
    }
}

impl IndexMut<Who> for Field {
    fn index_mut(&mut self, who: Who) -> &mut Person {
        &mut self.people[usize::from(who.0)]
    }
}
