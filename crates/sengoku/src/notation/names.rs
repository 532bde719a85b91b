//! Reads cells, units and characters.

use gunbai_core::notation::{Cursor, words};
use gunbai_core::{Fault, Name, Side, msg, text};

use super::vocabulary::{FACINGS, UNIT, suggestions};
use crate::Rule;
use crate::character::CharacterId;
use crate::geometry::{Cell, Facing};
use crate::order::Target;
use crate::unit::{Place, UnitId, labels};
use crate::view::View;

/// What a side can refer to.
pub struct Names<'v, 'a> {
    pub view: &'v View<'a>,
    pub side: Side,
}

/// The fault for a word that is none of `known`, in which a cell typed in Cyrillic is recognised. The hint keeps
/// to the alphabet that the player is using.
pub fn unexpected(cursor: &Cursor<'_>, known: &[String]) -> Fault {
    let typed = text::fold(cursor.typed());
    let by_sound = "бдфгижлпзц"
        .chars()
        .zip("bdfgijlpzc".chars())
        .find_map(|(cyrillic, latin)| Cell::parse(&format!("{latin}{}", typed.strip_prefix(cyrillic)?)));
    if let Some(cell) = by_sound {
        let fault = Fault::unreadable(msg!("cell-not-latin", word = cursor.typed()));
        return fault.hint(msg!("did-you-mean", word = cell)).at(cursor.here());
    }
    let same_alphabet: Vec<&String> =
        known.iter().filter(|word| typed.is_empty() || word.is_ascii() == typed.is_ascii()).collect();
    cursor.unexpected(&same_alphabet)
}

/// The words of each name that may come next. Splitting them all for every word of a text would be slow.
fn likely<'n, T>(cursor: &Cursor<'_>, names: impl Iterator<Item = (&'n str, T)>) -> Vec<(Vec<String>, T)> {
    let Some(next) = cursor.peek().filter(|token| token.is_word()) else { return Vec::new() };
    names.filter(|(name, _)| text::may_match(name, &next.text)).map(|(name, bearer)| (words(name), bearer)).collect()
}

/// Takes the longest of the names. A Russian word may have any case ending, unless an exact name fits as far.
/// It gives everyone who bears that name.
fn named<T: Copy + PartialEq>(cursor: &mut Cursor<'_>, names: impl Iterator<Item = (Vec<String>, T)>) -> Vec<T> {
    let stem = |word: &String| match word.chars().count() {
        length @ 4.. if !word.is_ascii() => {
            word.chars().take(length - if length > 6 { 2 } else { 1 }).chain(['*']).collect()
        }
        _ => word.clone(),
    };
    let mut found = Vec::new();
    for (name, bearer) in names.filter(|(name, _)| !name.is_empty()) {
        for (exact, name) in [(true, name.clone()), (false, name.iter().map(stem).collect())] {
            let mut ahead = cursor.clone();
            if ahead.phrase(name.iter().map(String::as_str)) {
                found.push(((name.len(), exact), ahead, bearer));
            }
        }
    }
    let best = found.iter().map(|(fit, ..)| *fit).max();
    let mut bearers = Vec::new();
    for (_, ahead, bearer) in found.into_iter().filter(|(fit, ..)| Some(*fit) == best) {
        *cursor = ahead;
        bearers.extend(Some(bearer).filter(|bearer| !bearers.contains(bearer)));
    }
    bearers
}

impl Names<'_, '_> {
    /// Takes a cell, if one comes next.
    pub fn try_cell(&self, cursor: &mut Cursor<'_>) -> Option<Result<Cell, Fault>> {
        let cell = cursor.take_if(|token| Cell::parse(&token.text))?;
        let field = &self.view.briefing().field;
        let off_field =
            || msg!("cell-off-field", cell = cell, last = Cell { x: field.width() - 1, y: field.height() - 1 });
        Some(if field.contains(cell) { Ok(cell) } else { Err(Fault::illegal(Rule::F1, off_field()).at(cursor.last())) })
    }

    pub fn cell(&self, cursor: &mut Cursor<'_>) -> Result<Cell, Fault> {
        self.try_cell(cursor).unwrap_or_else(|| Err(expected(cursor, &[], msg!("expected-cell"))))
    }

    pub fn facing(&self, cursor: &mut Cursor<'_>) -> Result<Facing, Fault> {
        cursor.choose(FACINGS).ok_or_else(|| unexpected(cursor, &suggestions(&FACINGS.map(|(phrases, _)| phrases))))
    }

    /// Takes a unit of `side` by its label or name, if one comes next.
    fn try_labelled(&self, cursor: &mut Cursor<'_>, side: Side) -> Option<Result<UnitId, Fault>> {
        let start = cursor.here();
        if cursor.any("#") {
            let Some(label) = cursor.take_if(|token| token.number()) else {
                return Some(Err(expected(cursor, &[], msg!("expected-unit"))));
            };
            let fault = match self.view.state().unit(UnitId(u8::try_from(label).unwrap_or(0))) {
                Some(unit) if unit.side == side => return Some(Ok(unit.id)),
                Some(unit) if side == self.side => Fault::illegal(Rule::O3, msg!("unit-not-yours", unit = unit.id)),
                Some(unit) => Fault::illegal(Rule::O3, msg!("unit-not-enemy", unit = unit.id)),
                None => Fault::unreadable(msg!("no-such-unit", label = label)),
            };
            return Some(Err(fault.at(start.to(cursor.last()))));
        }
        let names = likely(cursor, self.unit_names(side));
        match named(cursor, names.into_iter())[..] {
            [] => None,
            [id] => Some(Ok(id)),
            ref several => {
                let fault = Fault::unreadable(msg!("name-is-shared")).hint(msg!("one-of", words = labels(several)));
                Some(Err(fault.at(start.to(cursor.last()))))
            }
        }
    }

    fn unit_names(&self, side: Side) -> impl Iterator<Item = (&str, UnitId)> {
        let names = self.view.state().units_of(side).filter_map(|unit| Some((self.view.name(unit.id)?, unit.id)));
        names.flat_map(|(name, id)| name.spellings().map(|name| (name, id)))
    }

    /// Takes one of the side's own units, by its label, its name or the cell where it stands, if one comes next.
    pub fn try_unit(&self, cursor: &mut Cursor<'_>) -> Option<Result<UnitId, Fault>> {
        if let Some(unit) = self.try_labelled(cursor, self.side) {
            return Some(unit);
        }
        let mut ahead = cursor.clone();
        let unit = ahead.any(UNIT).then(|| self.try_labelled(&mut ahead, self.side)).flatten().or_else(|| {
            let in_cell = |cell: Cell, at| {
                let unit = self.view.board().unit_at(cell).filter(|unit| unit.side == self.side);
                unit.map(|unit| unit.id).ok_or_else(|| Fault::unreadable(msg!("no-unit-in-cell", cell = cell)).at(at))
            };
            Some(self.try_cell(&mut ahead)?.and_then(|cell| in_cell(cell, ahead.last())))
        })?;
        *cursor = ahead;
        Some(unit)
    }

    pub fn unit(&self, cursor: &mut Cursor<'_>) -> Result<UnitId, Fault> {
        self.try_unit(cursor).unwrap_or_else(|| {
            let known = self.unit_names(self.side).map(|(name, _)| name.to_owned()).chain(self.character_names());
            Err(expected(cursor, &known.collect::<Vec<_>>(), msg!("expected-unit")))
        })
    }

    /// Takes an enemy unit by its label or name, if one comes next.
    pub fn try_enemy(&self, cursor: &mut Cursor<'_>) -> Option<Result<UnitId, Fault>> {
        self.try_labelled(cursor, self.side.enemy())
    }

    /// Takes a cell or an enemy in sight, with its cell, if one comes next.
    pub fn try_target(&self, cursor: &mut Cursor<'_>) -> Option<Result<(Target, Cell), Fault>> {
        if let Some(cell) = self.try_cell(cursor) {
            return Some(cell.map(|cell| (Target::Cell(cell), cell)));
        }
        let mut ahead = cursor.clone();
        ahead.any(UNIT);
        let start = ahead.here();
        let enemy = self.try_enemy(cursor).or_else(|| self.try_enemy(&mut ahead).inspect(|_| *cursor = ahead))?;
        Some(enemy.and_then(|id| match self.view.state()[id].place {
            Place::Field(cell) => Ok((Target::Unit(id), cell)),
            _ => Err(Fault::illegal(Rule::O6, msg!("target-not-in-sight", unit = id)).at(start.to(cursor.last()))),
        }))
    }

    pub fn target(&self, cursor: &mut Cursor<'_>) -> Result<(Target, Cell), Fault> {
        self.try_target(cursor).unwrap_or_else(|| {
            let known: Vec<String> = self.unit_names(self.side.enemy()).map(|(name, _)| name.to_owned()).collect();
            Err(expected(cursor, &known, msg!("expected-target")))
        })
    }

    fn characters(&self) -> impl Iterator<Item = (CharacterId, &Name)> {
        self.view.characters(self.side).map(|(id, character, _)| (id, &character.name))
    }

    pub fn character_names(&self) -> Vec<String> {
        self.characters().flat_map(|(_, name)| name.spellings()).map(str::to_owned).collect()
    }

    /// Takes one of the side's characters by their whole name, or by a word of it that nobody else has.
    pub fn character(&self, cursor: &mut Cursor<'_>) -> Option<CharacterId> {
        let next = &cursor.peek().filter(|token| token.is_word())?.text;
        let may_come = |name: &str| {
            name.split(|sign: char| !sign.is_alphanumeric()).any(|word| !word.is_empty() && text::may_match(word, next))
        };
        let spellings = || self.characters().flat_map(|(id, name)| name.spellings().map(|name| (name, id)));
        let whole = || spellings().filter(|(name, _)| may_come(name)).map(|(name, id)| (words(name), id));
        let parts = whole().flat_map(|(name, id)| name.into_iter().map(move |word| (vec![word], id)));
        self.unless_name(cursor, |cursor| {
            let by_whole = Some(named(cursor, whole())).filter(|found| !found.is_empty());
            <[CharacterId; 1]>::try_from(by_whole.unwrap_or_else(|| named(cursor, parts))).ok().map(|[id]| id)
        })
    }

    /// Takes what `read` finds, unless it is only the start of a longer name, as in `Takeda Guard` or `HQ Guard`.
    pub fn unless_name<'t, T>(
        &self,
        cursor: &mut Cursor<'t>,
        read: impl FnOnce(&mut Cursor<'t>) -> Option<T>,
    ) -> Option<T> {
        let (mut ahead, mut as_name) = (cursor.clone(), cursor.clone());
        let found = read(&mut ahead)?;
        let characters = self.characters().flat_map(|(_, name)| name.spellings());
        let names = self.unit_names(self.side).map(|(name, _)| name).chain(characters);
        let names = likely(&as_name, names.map(|name| (name, ())));
        if !named(&mut as_name, names.into_iter()).is_empty() && as_name.last() > ahead.last() {
            return None;
        }
        *cursor = ahead;
        Some(found)
    }

    /// Takes one of the phrases, unless it is only the start of a longer name.
    pub fn keyword(&self, cursor: &mut Cursor<'_>, phrases: &str) -> bool {
        self.unless_name(cursor, |cursor| cursor.any(phrases).then_some(())).is_some()
    }
}

/// The fault for something missing, with a near name if there is one and else with `what` was expected.
fn expected(cursor: &Cursor<'_>, names: &[String], what: gunbai_core::Message) -> Fault {
    let first_words = names.iter().filter_map(|name| name.split(' ').next());
    let near =
        text::nearest(cursor.typed(), first_words).and_then(|first| names.iter().find(|name| name.starts_with(first)));
    let fault = unexpected(cursor, &[]);
    match (&fault.hint, near) {
        (Some(_), _) => fault,
        (None, Some(name)) => fault.hint(msg!("did-you-mean", word = name)),
        (None, None) => fault.hint(what),
    }
}
