//! §A3: the Challenge Rating of one soldier.

use std::fmt;

use gunbai_core::{Fault, Lang, msg, text};
use num_rational::Ratio;
use serde::{Deserialize, Serialize};

use super::phrase::Phrase;
use crate::Rule;
use crate::character::Class;

const HIGHEST: u32 = 40;
const FINEST: u32 = 1_000;

/// What may stand before a CR.
const LABELS: [&str; 3] = ["cr", "ко", "кс"];
/// What may stand beside a class: the word for its level, and a people whose only Hit Dice are those of their class.
const BESIDE_CLASS: &str = "level|lvl|lv|l|st|nd|rd|th|ур|уров*|го|й|human*|elf|elves|dwarf|dwarves|gnome*|halfling*|\
                            half|orc|orcs|goblin*|hobgoblin*|человек|люди|эльф*|дварф*|гном*|полурослик*|полуэльф*|\
                            полуорк*|орк|орки|гоблин*|хобгоблин*";

#[rustfmt::skip]
const FRACTIONS: [(char, &str); 7] =
    [('½', " 1/2"), ('⅓', " 1/3"), ('⅔', " 2/3"), ('¼', " 1/4"), ('¾', " 3/4"), ('⅙', " 1/6"), ('⅛', " 1/8")];

/// A fraction above 0, in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cr(u32, u32);

impl Cr {
    pub const HALF: Cr = Cr(1, 2);

    pub const fn whole(cr: u32) -> Cr {
        Cr(cr, 1)
    }

    /// Reads `2`, `CR 2`, `1/2`, `0.5`, `0,5`, `1½` or a class with its level: `warrior 2`, `2nd-level warrior`.
    pub fn read(typed: &str) -> Result<Cr, Fault> {
        let folded = text::fold(typed.trim());
        let figure = bare(&folded);
        if is_date(figure) {
            return Err(Fault::unreadable(msg!("cr-is-date", text = typed)).hint(msg!("cr-is-date-hint")));
        }
        if let Some((class, level)) = class_and_level(figure) {
            return Cr::of_class(&class, level);
        }
        let fraction = mixed_fraction(figure).filter(|&(above, below)| Cr(above, below).is_in_range()).map(Ratio::from);
        let fault =
            || Fault::illegal(Rule::A3, msg!("cr-unreadable", text = typed, most = HIGHEST)).hint(msg!("cr-forms"));
        fraction.map(|cr| Cr(*cr.numer(), *cr.denom())).ok_or_else(fault)
    }

    /// Whether a cell has a CR, or a class whose level may be in the next.
    pub(super) fn is_plausible(typed: &str) -> bool {
        let folded = text::fold(typed);
        let is_class = |word: &str| Class::find(word).is_some();
        mixed_fraction(bare(&folded)).is_some_and(|(above, below)| Cr(above, below).is_in_range())
            || folded.split(|sign: char| !sign.is_alphabetic()).take(4).any(is_class)
    }

    pub(crate) fn is_in_range(self) -> bool {
        (1..=FINEST).contains(&self.1) && (1..=HIGHEST * self.1).contains(&self.0)
    }

    fn of_class(class: &str, level: u32) -> Result<Cr, Fault> {
        // Russian tables use this one word for two classes whose CRs differ.
        if class == "воин" {
            return Err(Fault::illegal(Rule::A3, msg!("class-ambiguous")).hint(msg!("class-ambiguous-hint", level)));
        }
        Ok(match (Class::read(class)?, level) {
            (Class::Npc, 1) => Cr::HALF,
            (Class::Npc, _) => Cr::whole(level - 1),
            _ => Cr::whole(level),
        })
    }

    /// §E4: the CR one level up.
    #[must_use]
    pub fn promoted(self) -> Cr {
        if self.0 < self.1 { Cr::whole(1) } else { Cr(self.0 + self.1, self.1) }
    }

    pub(crate) fn can_rise(self) -> bool {
        self.0 <= (HIGHEST - 1) * self.1
    }

    /// A decimal where one reads back exactly, because a spreadsheet takes `1/2` for a date.
    pub(crate) fn for_spreadsheet(self, lang: Lang) -> String {
        let decimal = format!("{:.3}", f64::from(self.0) / f64::from(self.1));
        let decimal = decimal.trim_end_matches('0').trim_end_matches('.').replace('.', lang.pick(".", ","));
        if Cr::read(&decimal) == Ok(self) { decimal } else { self.to_string() }
    }

    /// `number` times this, rounded down.
    pub(crate) fn times(self, number: u64) -> u64 {
        self.scale(Cr::whole(1), number.into())
    }

    /// `number` times this over `base`, rounded down.
    pub(crate) fn scale(self, base: Cr, number: u128) -> u64 {
        let above = u128::from(self.0) * u128::from(base.1);
        let below = u128::from(self.1) * u128::from(base.0);
        u64::try_from(number * above / below.max(1)).unwrap_or(u64::MAX)
    }
}

/// What `CR 1/2 (200 XP)` says of the CR.
fn bare(text: &str) -> &str {
    let text = LABELS
        .iter()
        .find_map(|label| text.strip_prefix(label))
        .filter(|rest| !rest.starts_with(char::is_alphabetic))
        .unwrap_or(text);
    let text = text.split_once('(').filter(|(_, aside)| aside.contains("xp")).map_or(text, |(figure, _)| figure);
    text.trim_matches([' ', ':', '='])
}

fn class_and_level(text: &str) -> Option<(String, u32)> {
    let (before, rest) = text.split_at(text.find(|sign: char| sign.is_ascii_digit())?);
    let (level, after) = rest.split_at(rest.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(rest.len()));
    let level = level.parse().ok().filter(|level| (1..=HIGHEST).contains(level))?;
    let class = Phrase::of(&format!("{before} {after}")).without(BESIDE_CLASS).0.join(" ");
    (!class.is_empty() && !after.contains(char::is_numeric)).then_some((class, level))
}

/// Whether a spreadsheet made this of a fraction: `02.Jan`, `1-фев`, `01.02`, `1/2/2026`, or a count of days.
fn is_date(text: &str) -> bool {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec \
                          янв фев мар апр май мая июн июл авг сен окт ноя дек";
    let parts: Vec<&str> = text.split(['.', '/', '-', ' ']).filter(|part| !part.is_empty()).collect();
    let is_number = |part: &&str| part.bytes().all(|sign| sign.is_ascii_digit());
    let is_month = |part: &&str| MONTHS.split(' ').any(|month| part.starts_with(month));
    match parts[..] {
        [days] => matches!(days.parse(), Ok(36_526..=73_050)),
        _ if parts.iter().any(is_month) => true,
        [day, _] => day.len() == 2 && day.starts_with('0') && parts.iter().all(is_number),
        _ => parts.len() > 2 && parts[..3].iter().all(is_number) && parts[..3].iter().any(|part| part.len() > 1),
    }
}

/// A fraction, perhaps after a whole number: `1 1/2`.
fn mixed_fraction(text: &str) -> Option<(u32, u32)> {
    let text = FRACTIONS.iter().fold(text.to_owned(), |text, &(sign, spelled)| text.replace(sign, spelled));
    let mixed = || {
        let (whole, part) = text.trim().split_once(' ')?;
        let (above, below) =
            fraction(part.trim()).filter(|(above, below)| above < below && part.contains(['/', '⁄']))?;
        Some((whole.parse::<u32>().ok()?.checked_mul(below)?.checked_add(above)?, below))
    };
    fraction(text.trim()).or_else(mixed)
}

fn fraction(text: &str) -> Option<(u32, u32)> {
    if let Some((above, below)) = text.split_once(['/', '⁄']) {
        return Some((above.trim().parse().ok()?, below.trim().parse().ok()?));
    }
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let decimals = decimals.trim_end_matches('0');
    // A spreadsheet can only write a third or a sixth as a decimal cut short.
    let repeating = [("33", (1, 3)), ("6666", (2, 3)), ("166", (1, 6)), ("167", (1, 6))];
    let repeating = repeating.into_iter().find(|(digits, _)| decimals.starts_with(digits));
    match repeating {
        Some((_, part)) if whole == "0" && decimals.parse::<u64>().is_ok() => Some(part),
        _ => Some((format!("{whole}{decimals}").parse().ok()?, 10u32.checked_pow(decimals.len().try_into().ok()?)?)),
    }
}

impl fmt::Display for Cr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.1 == 1 { write!(f, "{}", self.0) } else { write!(f, "{}/{}", self.0, self.1) }
    }
}
