//! The field and the armies as one viewer knows them.

use gunbai_core::{Keyword, Side};
use gunbai_report::Words;
use gunbai_sengoku::character::{CharacterId, Posting};
use gunbai_sengoku::geometry::Cell;
use gunbai_sengoku::movement::Walker;
use gunbai_sengoku::order::Manner;
use gunbai_sengoku::set::Set;
use gunbai_sengoku::unit::{Special, Status, Unit};
use gunbai_sengoku::{Decision, View, notation};
use schemars::JsonSchema;
use serde::Serialize;

use super::command::Command;
use super::forecast::Term;
use crate::map;
use crate::sums::points;

#[derive(Serialize, JsonSchema)]
pub struct Board {
    terrain: Terrain,
    /// Row by row from the north.
    squares: Vec<Square>,
    units: Vec<Piece>,
    /// West, then east. A `side` is an index into this.
    camps: [Camp; 2],
    /// The viewer's.
    side: Option<u8>,
    turn: u8,
    turns: u8,
    weather: Option<String>,
    teaching: bool,
    /// Armies are yet to be chosen.
    choosing: bool,
    /// The viewer's, after deployment.
    command: Option<Command>,
    declarations: Declarations,
}

/// A picture of the ground, and where its cells lie in it.
#[derive(Serialize, JsonSchema)]
pub struct Terrain {
    svg: String,
    columns: i8,
    rows: i8,
    cell: f32,
    margin: f32,
}

#[derive(Serialize, JsonSchema)]
struct Square {
    name: String,
    ground: String,
    /// The viewer may deploy here.
    home: bool,
}

#[derive(Serialize, JsonSchema)]
struct Camp {
    name: String,
    score: i32,
    hq: Option<String>,
    characters: Vec<Person>,
    conceding: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Person {
    name: String,
    /// `hq`, `unit`, `reserve`, `lost` or `unknown`.
    post: &'static str,
    unit: Option<u8>,
    rear: bool,
    roles: Vec<&'static str>,
    /// Art of War, Calm, Passion, Management and Charisma.
    values: [u8; 5],
}

/// The texts of the decisions that stand alone.
#[derive(Serialize, JsonSchema)]
struct Declarations {
    no_orders: String,
    concede: String,
    /// Conceding waits for the enemy's consent.
    needs_consent: bool,
    accept: Option<String>,
    retreat: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Piece {
    id: u8,
    side: u8,
    name: String,
    /// Its type, unless that is its name.
    kind: Option<String>,
    /// `field`, `reserve`, `scattered`, `gone`, `destroyed` or `unknown`.
    place: &'static str,
    cell: Option<String>,
    /// In eighths of a turn clockwise from north.
    facing: u8,
    /// SVG markup, centred on the origin.
    counter: String,
    figures: u8,
    stragglers: u8,
    skill: u8,
    equipment: u8,
    morale: i32,
    discipline: i32,
    /// This turn's movement points, at a walk and at the gallop.
    walk: String,
    gallop: Option<String>,
    fatigue: u8,
    vigour: String,
    ammunition: Option<u8>,
    specials: Vec<Term>,
    /// Of `unformed`, `shields`, `all-round`, `hidden`, `broken` and `dismounted`.
    states: Vec<&'static str>,
}

impl Board {
    pub fn new(words: &Words, view: &View<'_>) -> Board {
        let (briefing, state, board, side) = (view.briefing(), view.state(), view.board(), view.side());
        let square = |cell: Cell| Square {
            name: cell.to_string(),
            ground: words.term("ground", board.ground(cell)),
            home: side.is_some_and(|side| briefing.is_home(side, cell)) && board.ground(cell).is_passable(),
        };
        let camp = |side: Side| Camp {
            name: words.name(&briefing.camps[side].name).to_owned(),
            score: board.score(side).total(),
            hq: state.staffs[side].hq.map(|cell| cell.to_string()),
            characters: view.characters(side).map(|(id, _, posting)| Person::new(words, view, id, posting)).collect(),
            conceding: state.staffs[side].conceding,
        };
        let written = |decision: Decision| notation::write(view, &decision, words.lang());
        Board {
            terrain: Terrain::new(words, view),
            squares: briefing.field.cells().map(square).collect(),
            units: state.units().map(|unit| Piece::new(words, view, unit)).collect(),
            camps: Side::BOTH.map(camp),
            side: side.map(|side| side as u8),
            turn: state.turn,
            turns: briefing.turns,
            weather: state.weather.map(|weather| words.term("weather", weather)),
            teaching: briefing.hints,
            choosing: state.choosing,
            command: side.filter(|_| state.turn > 0).map(|side| Command::new(words, view, side)),
            declarations: Declarations {
                no_orders: written(Decision::Orders(Default::default())),
                concede: written(Decision::Concede),
                needs_consent: briefing.campaign,
                accept: side.filter(|side| state.staffs[side.enemy()].conceding).map(|_| written(Decision::Accept)),
                retreat: (state.turn > 0).then(|| written(Decision::GeneralRetreat)),
            },
        }
    }
}

impl Terrain {
    pub fn new(words: &Words, view: &View<'_>) -> Terrain {
        let (field, svg) = (&view.briefing().field, map::field(words, view));
        Terrain { svg, columns: field.width(), rows: field.height(), cell: map::CELL, margin: map::MARGIN }
    }
}

impl Person {
    pub fn new(words: &Words, view: &View<'_>, id: CharacterId, posting: Posting) -> Person {
        let character = view.character(id);

        let roles = [
            (character.commander, "commander"),
            (character.deputy.is_some(), "deputy"),
            (character.adviser, "adviser"),
            (character.standard_bearer, "standard-bearer"),
        ];
        Person {
            name: words.name(&character.name).to_owned(),
            post: posting.post.id(),
            unit: posting.post.unit().map(|id| id.0),
            rear: posting.rear,
            roles: roles.into_iter().filter_map(|(has, role)| has.then_some(role)).collect(),
            values: [character.war, character.calm, character.passion, character.management, character.charisma],
        }
    }
}

impl Piece {
    pub fn new(words: &Words, view: &View<'_>, unit: &Unit) -> Piece {
        let budget = |manner| points(words, Walker::new(view.board(), unit, manner).budget);
        let kind = view.own_name(unit.id).and(view.unit_type(unit.id));
        let states = [Status::Shields, Status::AllRound, Status::Hidden, Status::Broken, Status::Dismounted];
        let states = states.into_iter().filter(|&state| unit.is(state)).map(Keyword::id);
        let specials = unit.stats.specials.iter().filter(|&special| unit.has(special));
        Piece {
            id: unit.id.0,
            side: unit.side as u8,
            name: view.name(unit.id).map(|name| words.name(name).to_owned()).unwrap_or_default(),
            kind: kind.map(|kind| words.name(&kind.name).to_owned()),
            place: unit.place.id(),
            cell: unit.cell().map(|cell| cell.to_string()),
            facing: unit.facing as u8,
            counter: map::counter(view, unit),
            figures: unit.figures,
            stragglers: unit.stragglers,
            skill: unit.stats.skill,
            equipment: unit.stats.equipment,
            morale: unit.morale(false).total(),
            discipline: unit.discipline().total(),
            walk: budget(Set::default()),
            gallop: unit.is(Status::Mounted).then(|| budget(Set::of([Manner::Gallop]))),
            fatigue: unit.fatigue,
            vigour: words.term("vigour", unit.vigour(&view.briefing().tables)),
            ammunition: unit.has(Special::Bows).then_some(unit.ammunition),
            specials: specials.map(|special| Term::special(words, special)).collect(),
            states: (!unit.is(Status::Formed)).then_some("unformed").into_iter().chain(states).collect(),
        }
    }
}
