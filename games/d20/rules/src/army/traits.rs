//! §A2's modifiers, and the marks that put a unit in one of §B5's classes.

use gunbai_core::notation::{self, Cursor};
use gunbai_core::{Fault, Faults, Keyword, Message, Span, fault, keywords, msg};

use super::Unit;
use crate::Rule;
use crate::notation::{Term, unknown};

/// Of one list. Finding the likely fix for each is slow.
const MOST_FAULTS: usize = 5;

keywords! {
    pub enum Trait {
        Poor = "poor",
        PoorWeapons = "poor-weapons",
        PoorArmour = "poor-armour",
        Heavy = "heavy",
        Superheavy = "superheavy",
        Bows = "bows",
        BowsOnly = "bows-only",
        Spears = "spears",
        Mounted = "mounted",
        Engine = "engine",
        Flying = "flying",
        Magic = "magic",
        Scouts = "scouts",
        Fast = "fast",
        Slow = "slow",
        Ranged = "ranged",
        Artillery = "artillery",
        Naval = "naval",
    }
}

keywords! {
    /// §B5: a class of troops in which a side can be superior.
    pub enum Arm {
        Air = "air",
        Magic = "magic",
        Reconnaissance = "reconnaissance",
        Mobility = "mobility",
        Ranged = "ranged",
        Artillery = "artillery",
        Naval = "naval",
    }
}

impl Term for Trait {
    fn phrases(self) -> &'static str {
        match self {
            Trait::Poor => "poor|плохое снаряжение|poor gear|poor equipment|плох* снаряж*|плох* оснащ*",
            Trait::PoorWeapons => "poor weapons|плохое оружие|poor weapon|плох* оруж*|плох* вооруж*",
            Trait::PoorArmour => {
                "poor armour|плохая броня|poor armor|no armour|no armor|плох* брон*|плох* доспех*|без брони"
            }
            Trait::Heavy => {
                "heavy|тяжелые|heavy infantry|medium armour|medium armor|тяжел*|тяжел* пехот*|средн* брон*|средн* доспех*"
            }
            Trait::Superheavy => {
                "superheavy|сверхтяжелые|super heavy|superheavy infantry|heavy armour|heavy armor|сверхтяжел*|\
                 сверхтяжел* пехот*|тяжел* брон*|тяжел* доспех*"
            }
            Trait::Bows => {
                "bows|луки|bow|archers|crossbows|crossbow|longbow*|shortbow*|ranged weapon*|лук|лучник*|арбалет*"
            }
            Trait::BowsOnly => "bows only|только луки|only bows|только лук*|только арбалет*",
            Trait::Spears => "spears|копейщики|spear|spearmen|pikes|копейщик*|копья|пики",
            Trait::Mounted => {
                "mounted|конные|cavalry|mount|mounts|horse|horses|warhorse*|конь|кони|лошад*|скакун*|конн*|кавалери*|верхом|всадник*"
            }
            Trait::Engine => "engine|осадная машина|engines|siege engine*|осадн* машин*|осадн*|машин*",
            Trait::Flying => "flying|летающие|air|лета*|воздух",
            Trait::Magic => "magic|магия|spellcasters|маги|заклинател*",
            Trait::Scouts => "scouts|разведка|spies|reconnaissance|развед*|шпион*",
            Trait::Fast => "fast|быстрые|mobile|быстр*|мобильн*",
            Trait::Slow => "slow|медленные|медленн*",
            Trait::Ranged => "ranged|дальний бой|дальн* бо*",
            Trait::Artillery => "artillery|артиллерия|артиллери*",
            Trait::Naval => "naval|флот|ships|swimmers|корабл*|плава*",
        }
    }
}

impl Trait {
    /// Reads a list in either language, with spaces or punctuation between its items. Spans point into `text`.
    pub(crate) fn read_list(text: &str, traits: &mut Vec<Trait>) -> Result<(), Faults> {
        let mut faults = Faults::new();
        for line in notation::lines(text)? {
            // A comma ends an item, or "poor, weapons" would be read as one.
            for item in
                line.tokens.split(|token| matches!(token.text.as_str(), "," | ";" | "+" | "/" | "|" | "and" | "и"))
            {
                let mut cursor = Cursor::new(text, item);
                while !cursor.is_done() && faults.len() < MOST_FAULTS {
                    let start = cursor.here();
                    match Trait::take(&mut cursor) {
                        Some(next) => {
                            faults.extend(next.join(traits).err().map(|fault| fault.at(start.to(cursor.last()))))
                        }
                        None => {
                            let span = start.to(item.last().map_or(start, |token| token.span));
                            faults.push(Trait::unknown(text, span, start));
                            break;
                        }
                    }
                }
            }
        }
        fault::unless(faults, ())
    }

    /// The traits that a text lists, if it is nothing else. It is quick to fail, since it looks for no likely fix.
    pub(super) fn all_of(text: &str) -> Option<Vec<Trait>> {
        let mut traits = Vec::new();
        for line in notation::lines(text).ok()? {
            let mut cursor = Cursor::new(text, &line.tokens);
            while !cursor.is_done() {
                traits.push(Trait::take(&mut cursor)?);
            }
        }
        Some(traits)
    }

    /// Adds it to those that other columns gave, which may have said the same.
    pub(super) fn merge(self, traits: &mut Vec<Trait>) -> Result<(), Fault> {
        if traits.iter().any(|other| other.includes(self)) {
            return Ok(());
        }
        traits.retain(|&other| !self.includes(other));
        self.join(traits)
    }

    fn includes(self, other: Trait) -> bool {
        use Trait::*;
        self == other || matches!((self, other), (Poor, PoorWeapons | PoorArmour) | (BowsOnly, Bows))
    }

    fn unknown(text: &str, rest: Span, word: Span) -> Fault {
        let fault = unknown(text, rest, word, |lang| Trait::ALL.iter().map(|kind| kind.typed(lang)).collect());
        let word = fault.span.and_then(|span| text.get(span.start..span.end)).unwrap_or_default();
        Fault { message: Box::new(msg!("trait-unknown", word)), ..fault }
    }

    fn join(self, traits: &mut Vec<Trait>) -> Result<(), Fault> {
        let name = |kind: Trait| Message::of("trait", kind);
        if traits.contains(&self) {
            return Err(Fault::illegal(Rule::A2, msg!("trait-repeated", word = name(self))));
        }
        if let Some(&other) = traits.iter().find(|&&other| self.rules_out(other) || other.rules_out(self)) {
            let clash = msg!("traits-contradict", one = name(other), other = name(self));
            return Err(Fault::illegal(Rule::A2, clash).hint(msg!("traits-contradict-hint")));
        }
        traits.push(self);
        Ok(())
    }

    fn rules_out(self, other: Trait) -> bool {
        use Trait::*;
        match self {
            Poor => matches!(other, PoorWeapons | PoorArmour | Heavy | Superheavy),
            PoorArmour | Heavy => matches!(other, Heavy | Superheavy),
            BowsOnly => matches!(other, Bows | Heavy | Superheavy | Spears),
            Fast => other == Slow,
            Engine => !matches!(other, Flying | Magic | Fast | Slow | Artillery | Naval),
            _ => false,
        }
    }
}

impl Unit {
    /// §B4: scouts are no part of the fighting army.
    pub fn fights(&self) -> bool {
        !self.has(Trait::Scouts)
    }

    /// §B5
    pub fn serves_as(&self, arm: Arm) -> bool {
        let any = |traits: &[Trait]| self.fights() && traits.iter().any(|&kind| self.has(kind));
        match arm {
            Arm::Air => any(&[Trait::Flying]),
            Arm::Magic => any(&[Trait::Magic]),
            Arm::Reconnaissance => !self.fights(),
            Arm::Mobility => any(&[Trait::Mounted, Trait::Fast]) && !self.has(Trait::Slow),
            Arm::Ranged => any(&[Trait::Bows, Trait::BowsOnly, Trait::Ranged]),
            Arm::Artillery => any(&[Trait::Engine, Trait::Artillery]),
            Arm::Naval => any(&[Trait::Naval]),
        }
    }

    /// §B5: whether it is of this class, or of one that counters it.
    pub fn opposes(&self, arm: Arm) -> bool {
        self.serves_as(arm)
            || match arm {
                Arm::Mobility => self.fights() && self.has(Trait::Spears),
                Arm::Air => self.serves_as(Arm::Ranged),
                _ => false,
            }
    }
}
