//! How a side stands, as a table narrow enough for a forum's code block.

use gunbai_core::{Message, Side, msg};
use gunbai_report::figures::small;
use gunbai_report::{Document, say};
use gunbai_sengoku::character::Post;
use gunbai_sengoku::unit::{Place, Special, Status, Unit, Vigour};

use crate::facts::{is_on_foot, whereabouts};
use crate::teller::Teller;

/// With the three short columns and the gaps, these make 90.
const NAME_WIDTH: usize = 24;
const TYPE_WIDTH: usize = 18;
const NOTES_WIDTH: usize = 23;
/// For each facing, clockwise from north.
const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];

impl Teller<'_> {
    pub fn roll_call(self, side: Side) -> Document {
        let (words, state) = (self.words, self.view.state());
        let mut call = Document::default();
        call.heading(say!(words, "heading-units", side = self.side(side)));
        // A unit with no name of its own goes by its type already.
        let has_types = state.units_of(side).any(|unit| self.view.own_name(unit.id).is_some());
        let mut columns = vec!["unit", "type", "cell", "figures", "fatigue", "state"];
        columns.retain(|&column| has_types || column != "type");
        let rows: Vec<_> = state.units_of(side).flat_map(|unit| self.rows(unit, has_types)).collect();
        if !rows.is_empty() {
            call.table(words.table("column", &columns, rows));
        }

        let at = |post| self.characters_at(side, post);
        let hq = match (state.staffs[side].hq, at(Post::Hq)) {
            (Some(cell), Some(names)) => say!(words, "staff-hq", cell, names),
            (Some(cell), None) => say!(words, "staff-hq-empty", cell),
            (None, _) => say!(words, "staff-overrun"),
        };
        let reserve = at(Post::Reserve).map(|names| say!(words, "staff-reserve", names));
        let lost = at(Post::Lost).map(|names| say!(words, "staff-lost", names));
        call.paragraph([hq].into_iter().chain(reserve).chain(lost).collect::<Vec<_>>().join(" "));
        call
    }

    /// A unit's row, and more under it if its notes need them.
    fn rows(self, unit: &Unit, has_types: bool) -> Vec<Vec<String>> {
        let name = self.view.name(unit.id).map_or("", |name| self.words.name(name));
        let mustered: u32 = [unit.figures, unit.stragglers, unit.dead, unit.prisoners].into_iter().map(u32::from).sum();
        let kind = self.view.unit_type(unit.id).map_or("", |kind| self.words.name(&kind.name));
        let names = [shortened(&format!("{} {name}", self.label(unit.id)), NAME_WIDTH)];
        let names = names.into_iter().chain(has_types.then(|| shortened(&small(kind), TYPE_WIDTH)));
        let numbers = [
            unit.cell().map(|cell| format!("{cell} {}", ARROWS[unit.facing as usize])).unwrap_or_default(),
            if unit.place != Place::Unknown { format!("{}/{mustered}", unit.figures) } else { String::new() },
            if unit.is_in_battle() && unit.fatigue > 0 { unit.fatigue.to_string() } else { String::new() },
        ];
        let mut lead: Vec<String> = names.chain(numbers).collect();
        let row = |notes: String| lead.iter_mut().map(std::mem::take).chain([notes]).collect();
        wrapped(self.notes(unit)).into_iter().map(row).collect()
    }

    fn notes(self, unit: &Unit) -> Vec<String> {
        let words = self.words;
        let place = match unit.place {
            Place::Field(_) => None,
            Place::Scattered(_) | Place::Reserve => Some(whereabouts(unit.place)),
            _ => return vec![words.say(&whereabouts(unit.place))],
        };
        let vigour = unit.vigour(&self.view.briefing().tables);
        let notes = [
            place,
            unit.is(Status::Broken).then(|| msg!("state-broken")),
            unit.is(Status::Hidden).then(|| msg!("state-hidden")),
            (unit.is_available() && !unit.is(Status::Formed)).then(|| msg!("state-unformed")),
            (vigour != Vigour::Fresh).then(|| Message::of("vigour", vigour)),
            unit.is(Status::AllRound).then(|| msg!("state-all-round")),
            is_on_foot(unit).then(|| msg!("state-on-foot")),
            unit.is(Status::Shields).then(|| msg!("state-shields")),
            unit.has(Special::Bows).then(|| msg!("state-ammunition", volleys = unit.ammunition)),
            (unit.stragglers > 0).then(|| msg!("state-stragglers", count = unit.stragglers)),
        ];
        let characters = self.view.characters(unit.side).filter(|(.., posting)| posting.post == Post::Unit(unit.id));
        let characters =
            characters.map(|(id, _, posting)| msg!("state-character", name = self.character(id), rear = posting.rear));
        notes
            .into_iter()
            .flatten()
            .chain(characters)
            .map(|note| shortened(&words.say(&note), NOTES_WIDTH - 1))
            .collect()
    }
}

fn shortened(text: &str, width: usize) -> String {
    if text.chars().count() <= width { text.to_owned() } else { text.chars().take(width - 1).chain(['…']).collect() }
}

/// The notes with commas between them, in at least one line.
fn wrapped(notes: Vec<String>) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for note in notes {
        if line.is_empty() {
            line = note;
        } else if line.chars().count() + 2 + note.chars().count() < NOTES_WIDTH {
            line = format!("{line}, {note}");
        } else {
            lines.push(std::mem::replace(&mut line, note) + ",");
        }
    }
    lines.push(line);
    lines
}
