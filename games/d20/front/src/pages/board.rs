//! How the battle stands, and what the referee may do to it.

use gunbai_core::{Keyword, Seat, Side};
use gunbai_d20::advantage::Hardship;
use gunbai_d20::character::{Role, Who};
use gunbai_d20::opportunity::Opportunity;
use gunbai_d20::{Phase, state::for_side};
use schemars::JsonSchema;
use serde::Serialize;

use super::choices::{Question, questions};
use super::odds::{Cards, cards};
use super::{Term, terms, title};
use crate::Teller;

#[derive(Serialize, JsonSchema)]
pub struct Board {
    standing: Standing,
    /// `orders`, `reply`, `talks`, `deeds`, `fights`, `promotion` or `over`.
    phase: &'static str,
    briefing: Option<String>,
    refereed: bool,
    questions: Vec<Question>,
    cards: Option<Cards>,
    /// Whether the viewer is a referee who may still step in.
    may_intervene: bool,
    hardships: Vec<Term>,
}

#[derive(Serialize, JsonSchema)]
pub struct Standing {
    camps: Vec<Camp>,
    people: Vec<Person>,
    /// The first side's.
    position: i32,
    position_text: String,
}

#[derive(Serialize, JsonSchema)]
struct Camp {
    id: String,
    name: String,
    acr: u64,
    losses: i32,
    goal: i32,
    position: i32,
    bonus: i32,
    working: Vec<String>,
    /// Its strategy for this round, if the viewer knows it.
    plan: Option<String>,
    /// Its strategies in earlier rounds.
    history: Vec<String>,
    hardships: Vec<&'static str>,
    favour: i32,
}

#[derive(Serialize, JsonSchema)]
struct Person {
    id: String,
    name: String,
    side: usize,
    hero: bool,
    own: bool,
    stands: bool,
    place: &'static str,
    condition: String,
    /// Null where hit points mean nothing.
    hp: Option<i32>,
    full_hp: i32,
    valour: u32,
    feats: Vec<String>,
    ladder: Vec<Rung>,
}

/// An opportunity, with what it asks of a hero.
#[derive(Serialize, JsonSchema)]
struct Rung {
    id: &'static str,
    title: String,
    rule: &'static str,
    valour: u32,
    places: String,
    open: bool,
}

pub fn board(teller: &Teller<'_>) -> Board {
    let Teller { words, view, setup, field } = *teller;
    let phase = match field.phase {
        Phase::Orders => "orders",
        Phase::Reply { .. } => "reply",
        Phase::Talks => "talks",
        Phase::Deeds => "deeds",
        Phase::Fights => "fights",
        Phase::Promotion(_) => "promotion",
        Phase::Over => "over",
    };
    Board {
        standing: standing(teller),
        phase,
        briefing: setup.briefing.as_ref().filter(|_| field.round == 1).map(|text| words.name(text).to_owned()),
        refereed: setup.refereed,
        questions: questions(teller),
        cards: cards(teller),
        may_intervene: view.viewer.seat() == Some(Seat::REFEREE) && field.ending.is_none(),
        hardships: terms::<Hardship>(words, "hardship"),
    }
}

pub fn standing(teller: &Teller<'_>) -> Standing {
    let Teller { words, view, setup, field } = *teller;
    let footings = field.footings(setup);
    let camp = |side: Side| Camp {
        id: setup.side_id(side).to_owned(),
        name: teller.side(side),
        acr: setup.hosts[side].strength.size,
        losses: field.camps[side].men_lost(),
        goal: setup.hosts[side].goal,
        position: for_side(side, field.position),
        bonus: footings[side].modifiers.total(),
        working: teller.modifiers(&footings[side].modifiers),
        plan: view.plans[side].filter(|_| field.ending.is_none()).map(|plan| words.term("strategy", plan)),
        history: field.rounds.iter().map(|round| words.term("strategy", round.played[side])).collect(),
        hardships: field.camps[side].hardships.iter().map(|hardship| hardship.id()).collect(),
        favour: field.camps[side].favour,
    };
    Standing {
        camps: Side::BOTH.map(camp).into(),
        people: teller.cast().map(|who| person(teller, who)).collect(),
        position: field.position,
        position_text: teller.position(field.position),
    }
}

fn person(teller: &Teller<'_>, who: Who) -> Person {
    let Teller { words, view, setup, field } = *teller;
    let hero = setup[who].role == Role::Hero;
    let rung = |&opportunity: &Opportunity| Rung {
        id: opportunity.id(),
        title: title(words, "opportunity", opportunity),
        rule: opportunity.rule().id(),
        valour: setup.tables().stakes(opportunity).valour,
        places: words.terms("place", setup.tables().places(opportunity)),
        open: field.stands(who) && field.may_take(setup, who, opportunity.into()).is_ok(),
    };
    let possible = |opportunity: &&Opportunity| hero && field.is_possible(setup, who, (**opportunity).into()).is_ok();
    Person {
        id: setup[who].id.clone(),
        name: teller.name(who),
        side: setup[who].side as usize,
        hero,
        own: hero && view.viewer.seat() == Some(setup[who].seat),
        stands: field.stands(who),
        place: field[who].place.id(),
        condition: teller.condition(who),
        hp: teller.has_health(who).then_some(field[who].hp),
        full_hp: setup[who].hp,
        valour: field[who].valour,
        feats: teller.feats(who),
        ladder: Opportunity::ALL.iter().filter(possible).map(rung).collect(),
    }
}
