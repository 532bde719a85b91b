//! Tells what words mean on one field: its cells, and the names of its units and characters.

use gunbai_core::keyword::unknown_word;
use gunbai_core::prose::{self, Names, Word};
use gunbai_core::{Fault, Side, matched, text};

use super::lexicon::LEXICON;
use super::term::{Group, Mark, Office, Term, Trait, Verb};
use crate::character::{Character, CharacterId};
use crate::geometry::Cell;
use crate::standing::Quarry;
use crate::tables::{Tables, UnitType};
use crate::unit::{Special, Stats, Status, Unit, UnitId, Vigour};
use crate::view::View;

/// Russian letters and syllables that are said as a column's letter is.
#[rustfmt::skip]
const BY_SOUND: [(&str, char); 18] = [
    ("б", 'b'), ("ц", 'c'), ("д", 'd'), ("э", 'e'), ("ф", 'f'), ("г", 'g'), ("ж", 'g'), ("аш", 'h'), ("х", 'h'),
    ("и", 'i'), ("й", 'j'), ("л", 'l'), ("н", 'n'), ("п", 'p'), ("р", 'r'), ("у", 'u'), ("в", 'v'), ("з", 'z'),
];
/// Letters that are also words, and so make no cell with a number after a space.
const LETTER_WORDS: &str = "a i x n s w а в с и к о у я х";

pub struct Scanner<'v, 'a> {
    view: &'v View<'a>,
    side: Side,
    units: Names<UnitId>,
    types: Names<UnitId>,
    characters: Names<CharacterId>,
}

impl<'v, 'a> Scanner<'v, 'a> {
    pub fn new(view: &'v View<'a>, side: Side) -> Scanner<'v, 'a> {
        let ids = || view.state().units().map(|unit| unit.id);
        let characters = [side, side.enemy()].into_iter().flat_map(|side| view.characters(side));
        Scanner {
            view,
            side,
            units: Names::new(ids().filter_map(|id| Some((id, view.own_name(id)?)))),
            types: Names::new(ids().filter_map(|id| Some((id, &view.unit_type(id)?.name)))),
            characters: Names::new(characters.map(|(id, character, _)| (id, &character.name))),
        }
    }

    /// The term that the words begin with, and how many it takes.
    pub fn term(&self, words: &[Word]) -> Option<(usize, Term)> {
        let common = self.cell(words).or_else(|| self.listed(words));
        let length = common.as_ref().map_or(0, |&(length, _)| length);
        // A name that is also a word of the game is a name if it is longer, or is whole and has its capital.
        let wins = |own: usize, whole: bool| own > length || (own == length && whole && words[0].capital);
        let character = self.characters.find(words).filter(|found| wins(found.length, found.whole));
        let troops = common.as_ref().and_then(|(_, term)| matched!(term, Term::Units(group) => group));
        let is_name = |own: usize, whole: bool| wins(own, whole) || (own == length && troops.is_some());
        let named = self.units.find(words).filter(|found| is_name(found.length, found.whole));
        let typed = self.types.find(words).filter(|found| found.length > length);

        let units_length = [&named, &typed].into_iter().flatten().map(|found| found.length).max().unwrap_or(0);
        if let Some(found) = character.filter(|found| found.length >= units_length) {
            let own: Vec<CharacterId> = found.bearers.iter().copied().filter(|id| id.side == self.side).collect();
            if let [id] = if own.is_empty() { &found.bearers[..] } else { &own[..] } {
                return Some((found.length, Term::Character(*id)));
            }
        }
        if units_length == 0 {
            return common;
        }
        let mut group = troops.filter(|_| length == units_length).cloned().unwrap_or_default();
        group
            .typed
            .extend(typed.filter(|found| found.length == units_length).into_iter().flat_map(|found| found.bearers));
        if let Some(found) = named.filter(|found| found.length == units_length) {
            group.whole = found.whole;
            group.named = found.bearers;
        }
        Some((units_length, Term::Units(group)))
    }

    /// The name or the word of an order that this word may be a slip for.
    pub fn slip(&self, word: &Word) -> Option<String> {
        let matters = |term: &Term| match term {
            Term::Verb(verb) => !verb.halts() && *verb != Verb::Support,
            Term::Manner(_) | Term::Way(_) | Term::Mark(Mark::Massed | Mark::Together | Mark::Hidden) => true,
            _ => false,
        };
        let name = || self.units.slip(word).or_else(|| self.characters.slip(word)).map(str::to_owned);
        word.capital.then(name).flatten().or_else(|| LEXICON.slip(word, matters))
    }

    fn listed(&self, words: &[Word]) -> Option<(usize, Term)> {
        let (length, term) = LEXICON.find(words)?;
        let term = match term {
            Term::Trait(wanted) => {
                let typed =
                    self.view.state().units().filter(|unit| self.has(unit, wanted)).map(|unit| unit.id).collect();
                let kind = matched!(wanted, Trait::Kind(kind) => kind);
                Term::Units(Group { typed, kind, ..Group::default() })
            }
            Term::Office(office) => {
                let holds = |one: &Character| match office {
                    Office::Commander => one.commander,
                    Office::Deputy => one.deputy.is_some(),
                    Office::StandardBearer => one.standard_bearer,
                };
                let mut holders = self.view.characters(self.side).filter(|(_, one, _)| holds(one));
                Term::Character(holders.next().filter(|_| holders.next().is_none())?.0)
            }
            Term::Verb(_) if length == 1 && words[0].is_participle() => return None,
            // «первым отрядом»
            Term::Mark(Mark::First) if matches!(LEXICON.find(&words[length..]), Some((_, Term::UnitWord))) => {
                return None;
            }
            term => term,
        };
        Some((length, term))
    }

    fn has(&self, unit: &Unit, wanted: Trait) -> bool {
        match wanted {
            Trait::Hidden => unit.is(Status::Hidden),
            Trait::Tired => unit.vigour(&self.view.briefing().tables) != Vigour::Fresh,
            Trait::Fresh => unit.vigour(&self.view.briefing().tables) == Vigour::Fresh,
            Trait::Unformed => !unit.is(Status::Formed),
            Trait::Broken => unit.is(Status::Broken),
            _ => self.view.unit_type(unit.id).is_some_and(|kind| is_of(kind, unit.stats, wanted)),
        }
    }

    /// `E5`, `д5`, `D 5`, `д-5`
    fn cell(&self, words: &[Word]) -> Option<(usize, Term)> {
        let first = &words[0].text;
        let (letters, digits) = first.split_at(first.find(|sign: char| sign.is_ascii_digit()).unwrap_or(first.len()));
        let (length, digits) = match words {
            _ if !digits.is_empty() => (1, digits),
            [_, hyphen, row, ..] if hyphen.text == "-" && hyphen.joined && row.joined => (3, row.text.as_str()),
            [letter, row, ..] if !letter.is_one_of(LETTER_WORDS) => (2, row.text.as_str()),
            _ => return None,
        };
        let by_look = letters.parse::<char>().ok().map(|letter| text::latin_twin(letter).unwrap_or(letter));
        let by_sound = BY_SOUND.iter().find(|&&(sound, _)| sound == letters).map(|&(_, letter)| letter);
        let cells =
            || [by_look, by_sound].into_iter().flatten().filter_map(|letter| Cell::parse(&format!("{letter}{digits}")));
        let on_field = cells().find(|&cell| self.view.briefing().field.contains(cell));
        on_field.or_else(|| cells().next().filter(|_| length == 1)).map(|cell| (length, Term::Cell(cell)))
    }
}

/// Whether troops of this type and with these values have a trait. Which are the smallest depends on the others.
fn is_of(kind: &UnitType, stats: Stats, wanted: Trait) -> bool {
    let is_cavalry = stats.gallop > 0;
    match wanted {
        Trait::Kind(Quarry::Cavalry) => is_cavalry,
        Trait::Kind(Quarry::Infantry) => !is_cavalry,
        Trait::Kind(Quarry::Shooters) => stats.specials.has(Special::Bows),
        Trait::Kind(Quarry::Spears) => stats.specials.has(Special::Spears),
        Trait::Kind(Quarry::Smallest | Quarry::Largest) => true,
        Trait::Ashigaru => kind.id.contains("ashigaru"),
        Trait::Levy => kind.id.contains("ashigaru") && !stats.specials.has(Special::Bows),
        Trait::Samurai => kind.id.contains("samurai"),
        Trait::Light => is_cavalry && !stats.specials.has(Special::HeavyCharge),
        Trait::Heavy => stats.specials.has(Special::HeavyCharge),
        Trait::Hidden | Trait::Tired | Trait::Fresh | Trait::Unformed | Trait::Broken => false,
    }
}

/// The type with this id, name or nickname: `heavy-cavalry`, «тяжёлая конница», «яри асигару».
pub fn unit_type<'t>(tables: &'t Tables, typed: &str) -> Result<&'t UnitType, Fault> {
    let is_named = |kind: &&UnitType| {
        kind.name.spellings().into_iter().chain([kind.id.as_str()]).any(|name| text::fold(name) == text::fold(typed))
    };
    let words = prose::words(typed);
    let fits = |kind: &&UnitType| {
        let name = Names::new([((), &kind.name)]);
        let is_said_of = |word: &[Word]| match LEXICON.find(word) {
            Some((_, Term::Trait(wanted))) => is_of(kind, kind.stats, wanted),
            Some((_, Term::Prep(_))) => true,
            _ => word[0].is_sign() || name.find(word).is_some(),
        };
        words.chunks(1).all(is_said_of)
    };
    let fitting: Vec<&UnitType> = tables
        .types
        .iter()
        .find(is_named)
        .map_or_else(|| tables.types.iter().filter(fits).collect(), |kind| vec![kind]);
    if let [kind] = fitting[..] {
        return Ok(kind);
    }
    let known = if fitting.is_empty() { tables.types.iter().collect() } else { fitting };
    Err(unknown_word(
        typed,
        &known.iter().map(|kind| if typed.is_ascii() { kind.id.as_str() } else { &kind.name.ru }).collect::<Vec<_>>(),
    ))
}
