//! What the referee may override, as far as a viewer knows it. `play::overrule` carries the changes out.

use std::rc::Rc;

use gunbai_core::subject::{Choice, Field, Subject};
use gunbai_core::{Keyword, Message, Name, Side, keywords, msg};

use crate::SEATS;
use crate::character::{CharacterId, Post, Posting};
use crate::field::Ground;
use crate::scenario::{MOST_FIGURES, MOST_VALUE};
use crate::state::Landmark;
use crate::unit::{MOST_FATIGUE, Place, Special, Status, Unit, UnitId};
use crate::view::View;

keywords! {
    pub enum Key {
        Place = "place",
        Facing = "facing",
        Figures = "figures",
        Stragglers = "stragglers",
        Fatigue = "fatigue",
        Ammunition = "ammunition",
        Formed = "formed",
        Hidden = "hidden",
        AllRound = "all-round",
        Shields = "shields",
        Mounted = "mounted",
        Skill = "skill",
        Equipment = "equipment",
        Morale = "morale",
        Discipline = "discipline",
        Post = "post",
        Rear = "rear",
        Points = "points",
        Hq = "hq",
        Weather = "weather",
        Holder = "holder",
        Burnt = "burnt",
        Looted = "looted",
    }
}

keywords! {
    /// Where something is, if not in a cell or a unit.
    pub enum Spot {
        Reserve = "reserve",
        Scattered = "scattered",
        Gone = "gone",
        Destroyed = "destroyed",
        Hq = "hq",
        Lost = "lost",
        Nowhere = "none",
    }
}

pub const BATTLE: &str = "battle";

pub fn character_id(id: CharacterId) -> String {
    format!("{}-{}", SEATS[id.side], id.index + 1)
}

pub fn subjects(view: &View<'_>) -> Vec<Subject> {
    let state = view.state();
    let briefing = view.briefing();
    let passable = briefing.field.cells().filter(|&cell| view.board().ground(cell).is_passable());
    let cells: Vec<Choice> = passable.map(|cell| Choice::named(cell, &Name::same(&cell.to_string()))).collect();
    let or_cell = |spots: &[Spot]| -> Rc<[Choice]> { spots.iter().copied().map(spot).chain(cells.clone()).collect() };
    let places = or_cell(&[Spot::Reserve, Spot::Gone, Spot::Destroyed]);

    let mut subjects = Vec::new();
    for side in Side::BOTH {
        let mut fields = vec![Field::number(Key::Points, state.awarded[side], -99..=99)];
        if state.turn > 0 {
            let hq = state.staffs[side].hq.map_or(Spot::Nowhere.id().to_owned(), |cell| cell.to_string());
            fields.push(Field::choice(Key::Hq, hq, or_cell(&[Spot::Nowhere])));
        }
        let name = briefing.camps[side].name.clone();
        subjects.push(Subject { id: SEATS[side].to_owned(), name, side: Some(side), fields });
        for unit in state.units_of(side).filter(|unit| unit.place != Place::Unknown) {
            let scattered = matches!(unit.place, Place::Scattered(_));
            let places =
                if scattered { [&[spot(Spot::Scattered)], &places[..]].concat().into() } else { places.clone() };
            subjects.push(unit_subject(view, unit, places));
        }
        let placed = view.characters(side).filter(|(.., posting)| state.turn > 0 && posting.post != Post::Unknown);
        subjects.extend(placed.map(|(id, _, posting)| character_subject(view, id, posting)));
    }
    if let Some(weather) = state.weather {
        let fields = vec![Field::keyword(Key::Weather, "weather", weather)];
        subjects.push(Subject { id: BATTLE.to_owned(), name: briefing.title.clone(), side: None, fields });
    }
    subjects.extend(state.landmarks.iter().map(|landmark| landmark_subject(view, landmark)));
    subjects
}

fn spot(spot: Spot) -> Choice {
    Choice::of("override-spot", spot)
}

fn unit_name(view: &View<'_>, id: UnitId) -> Name {
    let name = view.name(id).cloned().unwrap_or_default();
    Name::new(format!("#{} {}", id.0, name.en), format!("№{} {}", id.0, name.ru))
}

fn unit_subject(view: &View<'_>, unit: &Unit, places: Rc<[Choice]>) -> Subject {
    let deployed = view.state().turn > 0;
    let cavalry = unit.stats.gallop > 0;
    let place = unit.cell().map_or(unit.place.id().to_owned(), |cell| cell.to_string());
    let flag = |key, status| deployed.then(|| Field::flag(key, unit.is(status)));
    let value = |key, value: u8| Some(Field::number(key, value, 0..=MOST_VALUE.into()));
    let fields = [
        deployed.then(|| Field::choice(Key::Place, place, places)),
        deployed.then(|| Field::keyword(Key::Facing, "facing", unit.facing)),
        Some(Field::number(Key::Figures, unit.figures, i32::from(!deployed)..=MOST_FIGURES.into())),
        Some(Field::number(Key::Stragglers, unit.stragglers, 0..=MOST_FIGURES.into())),
        Some(Field::number(Key::Fatigue, unit.fatigue, 0..=MOST_FATIGUE.into())),
        unit.stats.specials.has(Special::Bows).then(|| Field::number(Key::Ammunition, unit.ammunition, 0..=99)),
        value(Key::Skill, unit.stats.skill),
        value(Key::Equipment, unit.stats.equipment),
        value(Key::Morale, unit.stats.morale),
        value(Key::Discipline, unit.stats.discipline),
        flag(Key::Formed, Status::Formed),
        flag(Key::Hidden, Status::Hidden),
        flag(Key::AllRound, Status::AllRound),
        if cavalry { flag(Key::Mounted, Status::Mounted) } else { flag(Key::Shields, Status::Shields) },
    ];
    let id = unit.id.0.to_string();
    let name = unit_name(view, unit.id);
    Subject { id, name, side: Some(unit.side), fields: fields.into_iter().flatten().collect() }
}

fn character_subject(view: &View<'_>, id: CharacterId, posting: Posting) -> Subject {
    let units = view.state().units_of(id.side).filter(|unit| unit.place != Place::Unknown);
    let units = units.map(|unit| Choice::named(unit.id.0, &unit_name(view, unit.id)));
    let posts: Vec<Choice> = [Spot::Hq, Spot::Reserve, Spot::Lost].map(spot).into_iter().chain(units).collect();
    let post = posting.post.unit().map_or(posting.post.id().to_owned(), |unit| unit.0.to_string());
    let fields = vec![Field::choice(Key::Post, post, posts), Field::flag(Key::Rear, posting.rear)];
    Subject { id: character_id(id), name: view.character(id).name.clone(), side: Some(id.side), fields }
}

fn landmark_subject(view: &View<'_>, &Landmark { cell, holder, spent }: &Landmark) -> Subject {
    let sides = Side::BOTH.map(|side| Choice::named(SEATS[side], &view.briefing().camps[side].name));
    let holders: Vec<Choice> = sides.into_iter().chain([spot(Spot::Nowhere)]).collect();
    let mut holder = Field::choice(Key::Holder, holder.map_or(Spot::Nowhere.id(), |side| SEATS[side]), holders);
    let ground = view.briefing().field.drawn(cell);
    holder.title = msg!("override-field-holder", ground = Message::of("ground", ground));
    let spent = match ground {
        Ground::Village => Some(Field::flag(Key::Burnt, spent)),
        Ground::Manor => Some(Field::flag(Key::Looted, spent)),
        _ => None,
    };
    let id = cell.to_string();
    Subject { name: Name::same(&id), id, side: None, fields: [holder].into_iter().chain(spent).collect() }
}
