//! Armies as files: telling whose one is, saving the survivors of a battle, and putting them into the next.

use gunbai_core::{BySide, Fault, Faults, Seat, Side, keyword, msg, text, toml_file};
use gunbai_report::{Document, Words, say};
use serde_json::{Value, json};

use super::{Armies, Army, Happening, Ids, Sheet};
use crate::{AnyBattle, Game, Games, require};

/// Rests that heal any wounded, under any house rules.
const LONGEST_HEALING: usize = 100;

pub struct ArmyFile {
    pub toml: String,
    /// The same units as a spreadsheet, if the game has those.
    pub csv: Option<String>,
    pub sheet: Sheet,
    /// The army for people.
    pub roster: Document,
    /// An object with the game's figures for it, such as its price.
    pub figures: Value,
}

/// Why armies could not be enlisted.
#[derive(Debug)]
pub struct Unfit {
    /// The index of the army file that the faults are about. With none, they are about the scenario.
    pub army: Option<usize>,
    pub faults: Faults,
}

impl Games {
    /// The game that an army file is for. Its faults are then for that game to tell.
    pub fn of_army(self, file: &str) -> Result<&'static dyn Game, Faults> {
        let top = toml_file::read(file, |top| {
            let keys: Vec<String> = top.entries().into_iter().map(|(key, _)| key.to_lowercase()).collect();
            Some((keys, top.get("ruleset").and_then(|id| id.accept(self.by_id(id.text()?)))))
        });
        let keys = match top {
            Ok((_, Some(game))) => return Ok(game),
            Ok((keys, None)) => keys,
            Err(_) => Vec::new(),
        };
        let all: Vec<_> = self.iter().filter_map(|&game| Some((game, game.armies(game.rulebook()).ok()?))).collect();
        let find = |fits: &dyn Fn(&dyn Armies) -> bool| all.iter().find(|(_, it)| fits(&**it)).map(|&(game, _)| game);
        // A file that is not quite TOML still shows its headings.
        let has = |key: &&str| keys.iter().any(|own| own == key) || file.contains(&format!("[{key}]"));
        find(&|armies| armies.terms().file_keys.iter().any(has))
            .or_else(|| find(&|armies| !keys.is_empty() && armies.read(file, &mut Ids::default()).is_ok()))
            .or_else(|| find(&|armies| armies.terms().reads_spreadsheets))
            .ok_or_else(|| Fault::unreadable(msg!("armies-unknown-file")).into())
    }
}

/// The side whose survivors a seat stands for.
fn surviving_side(battle: &dyn AnyBattle, seat: Seat) -> Result<Side, Fault> {
    let id = |side: Side| battle.seat_id(side.seat());
    match (seat.commands(), battle.seats().get(usize::from(seat.0))) {
        (Some(side), _) if battle.is_over() => Ok(side),
        (Some(_), _) => Err(Fault::refused(msg!("armies-not-over"))),
        (None, Some(card)) => {
            let hint = msg!("armies-heros-side", side = id(card.side));
            Err(Fault::refused(msg!("armies-hero-has-none", seat = &card.id)).hint(hint))
        }
        (None, None) => {
            Err(Fault::refused(msg!("armies-name-a-side", first = id(Side::First), second = id(Side::Second))))
        }
    }
}

/// What is left of a commander's army when the battle is over. If it is `healed`, it has rested until no wound is left.
pub(crate) fn survivors(
    armies: &dyn Armies,
    words: &Words,
    battle: &dyn AnyBattle,
    seat: Seat,
    healed: bool,
) -> Result<ArmyFile, Fault> {
    let side = surviving_side(battle, seat)?;
    let mut ids = Ids::default();
    let before = armies.in_battle(battle, side, &mut ids)?;
    let mut after = armies.settle(&before, &armies.losses(battle, side, &before)?, &mut ids)?;
    // Arrears last for one battle here, since there is no treasury to settle them.
    after.army.unpaid = false;
    for _ in 0..if healed { LONGEST_HEALING } else { 0 } {
        let rested = armies.rest(&after.army, true)?.army;
        if std::mem::replace(&mut after.army, rested) == after.army {
            break;
        }
    }
    let mut file = armies.file(words, &after.army)?;
    let is_news = |what: &Happening| match *what {
        Happening::Battle { dead, wounded, missing, captured, .. } => dead + wounded + missing + captured > 0,
        Happening::Fate(fate) => fate != super::Fate::Unharmed,
        Happening::Formed { .. } => false,
        _ => true,
    };
    let mut told: Vec<String> = Vec::new();
    for lines in after.lines.chunk_by(|line, next| line.of == next.of) {
        let news: Vec<String> = lines.iter().filter(|it| is_news(&it.what)).map(|it| it.what.say(words)).collect();
        if !news.is_empty() {
            told.push(say!(words, "history-line", name = &lines[0].name, what = news.join("; ")));
        }
    }
    if !told.is_empty() {
        file.roster.heading(say!(words, "army-after-battle"));
        told.iter().for_each(|line| file.roster.entry(line.clone(), Vec::new()));
    }
    let prisoner = |it: &super::Prisoner| json!({ "name": words.name(&it.name), "figures": it.figures });
    file.figures["captured"] = after.prisoners.iter().map(prisoner).collect();
    file.figures["history"] = told.into();
    Ok(file)
}

/// The side that somebody has typed, given the `ids` of the commanders' seats.
pub(crate) fn named_side(ids: [&str; 2], typed: &str) -> Result<Side, Fault> {
    let found = Side::BOTH.into_iter().find(|&side| ids[side as usize] == text::fold(typed.trim()));
    found.ok_or_else(|| keyword::unknown_word(typed, &ids))
}

/// The scenario with army files in place of its own armies. `seats` say whose place each takes; with none, an army
/// keeps its own side if it can, and otherwise they go in order.
pub fn enlist(game: &dyn Game, scenario: &str, files: &[&str], seats: &[String]) -> Result<String, Unfit> {
    let of_scenario = |faults: Faults| Unfit { army: None, faults };
    let refuse = |fault: Fault| of_scenario(fault.into());
    let is_one_or_two =
        (1..=Side::BOTH.len()).contains(&files.len()) && (seats.is_empty() || seats.len() == files.len());
    require(is_one_or_two, || msg!("armies-one-or-two")).map_err(refuse)?;
    let armies = game.armies(game.rulebook_of(scenario).map_err(of_scenario)?).map_err(refuse)?;
    let read = |(index, file): (usize, &&str)| {
        armies.read(file, &mut Ids::default()).map_err(|faults| Unfit { army: Some(index), faults })
    };
    let read: Vec<Army> = files.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    let wanted: Vec<Option<Side>> = if seats.is_empty() {
        read.iter().map(|army| armies.side(scenario, army)).collect::<Result<_, _>>().map_err(of_scenario)?
    } else {
        let (_, cards) = game.describe(scenario).map_err(of_scenario)?;
        let ids = Side::BOTH.map(|side| cards[side as usize].id.as_str());
        seats.iter().map(|seat| named_side(ids, seat).map(Some)).collect::<Result<_, _>>().map_err(refuse)?
    };
    let first = match wanted[..] {
        [Some(one), Some(other)] if one == other && (armies.terms().sides_are_fixed || !seats.is_empty()) => {
            return Err(Unfit { army: Some(1), faults: Fault::refused(msg!("armies-same-side")).into() });
        }
        [Some(one), Some(other)] if one == other => Side::First,
        [Some(side), ..] => side,
        [None, Some(side)] => side.enemy(),
        _ => Side::First,
    };
    armies.enlist(scenario, BySide::from_fn(|side| read.get(usize::from(side != first)))).map_err(of_scenario)
}
