//! Reads a Pathfinder stat block, in English or Russian. It has the totals, so little is left to estimate.

use gunbai_app::armies::transcript::{Found, after_label, small, tokens};
use gunbai_core::{Message, msg, text};

use super::{FOOT_SOLDIER, Sheet, modifier};

const CR: &str = "cr|ко|кс";
const HP: &str = "hp|hit points|пз|оз|хиты|хп|пункты здоровья";
const BAB: &str = "base atk|base attack bonus|base attack|bab|бма|бба|базовая атака|базовый модификатор атаки|\
                   базовый бонус атаки";
const INSPIRING: &str = "diplomacy|perform|дипломатия|исполнение|выступление";
const PURSUING: &str = "acrobatics|ride|survival|акробатика|верховая езда|выживание";
/// A skill's kinds, as in `Knowledge (history, strategy)`, take no more tokens than this.
const LONGEST_ASIDE: usize = 24;

struct Block(Vec<String>);

impl Block {
    fn after<'a>(&'a self, labels: &'a str) -> impl Iterator<Item = &'a [String]> {
        (0..self.0.len()).filter_map(move |at| after_label(&self.0[at..], labels))
    }

    /// The first, since a block may go on to give its values without rage or spells.
    fn number(&self, labels: &str) -> Option<i32> {
        self.after(labels).find_map(|rest| small(rest.first()?))
    }

    /// The best of these skills.
    fn skill(&self, labels: &str) -> Option<i32> {
        let bonus = |rest: &[String]| {
            let is_aside =
                |token: &&String| token.starts_with(char::is_alphabetic) || matches!(token.as_str(), "(" | ",");
            let aside = rest.iter().take(LONGEST_ASIDE).take_while(is_aside).count();
            let bonus = if rest.get(aside)? == ")" { rest.get(aside + 1)? } else { &rest[0] };
            small(bonus).filter(|_| bonus.starts_with(['+', '-']))
        };
        labels.split('|').filter_map(|label| self.after(label).find_map(bonus)).max()
    }

    /// `84 (8d10+40)` or `84 (8 HD; 5d10+3d8+40)`: the hit points, and the Hit Dice if they are given.
    fn health(&self) -> Option<(i32, Option<i32>)> {
        let (hp, rest) = self.after(HP).find_map(|rest| Some((small(rest.first()?)?, &rest[1..])))?;
        let dice =
            rest.iter().position(|token| token == ")").filter(|_| rest[0] == "(").map_or(&[][..], |end| &rest[..end]);
        let count = |units: &[&str]| -> Option<i32> {
            let counts = dice.windows(2).filter(|pair| units.contains(&pair[1].as_str()));
            counts.filter_map(|pair| small(&pair[0])).reduce(i32::saturating_add)
        };
        Some((hp, count(&["hd", "кз"]).or_else(|| count(&["d", "к", "д"])).map(|level| level.clamp(0, 999))))
    }
}

pub fn read(source: &str) -> Option<Sheet> {
    let block = Block(tokens(source));
    let (hp, dice) = block.health()?;
    let bab = block.number(BAB);
    // A CR below 1 is a fraction.
    let cr = block.after(CR).find_map(|rest| match rest {
        [one, stroke, ..] if one == "1" && stroke == "/" => Some(0),
        _ => small(rest.first()?),
    });
    // Other games have hit points too.
    dice.or(bab)?;
    let level = Found::or(dice, cr.or(bab).map_or(1, |cr| cr + 1), msg!("hero-basis-cr"));
    let untrained = |labels: &str, ability: Message| match block.number(labels) {
        Some(score) => Found::Estimated(modifier(score), msg!("hero-basis-ability", ability)),
        None => Found::Estimated(0, msg!("hero-basis-none")),
    };
    let dexterity = || untrained("dex|лвк|лов", msg!("hero-dexterity"));
    let best = |labels: &str, basis: Message| block.skill(labels).map(|bonus| Found::Estimated(bonus, basis));
    let folded = text::fold(source);
    Some(Sheet {
        name: name(source),
        cr: Found::or(cr, level.value(), msg!("hero-basis-level")),
        bab: Found::or(bab, level.value() * 3 / 4, msg!("hero-basis-medium")),
        level,
        hp: Found::Read(hp),
        strategy: block
            .skill("strategy|стратегия")
            .map_or_else(|| untrained("int|инт", msg!("hero-intelligence")), Found::Read),
        inspire: best(INSPIRING, msg!("hero-basis-inspire"))
            .unwrap_or_else(|| untrained("cha|хар", msg!("hero-charisma"))),
        stealth: block.skill("stealth|скрытность").map_or_else(dexterity, Found::Read),
        perception: block
            .skill("perception|внимание|внимательность|восприятие")
            .map_or_else(|| untrained("wis|мдр|муд", msg!("hero-wisdom")), Found::Read),
        pursuit: best(PURSUING, msg!("hero-basis-pursuit")).unwrap_or_else(dexterity),
        foot_soldier: FOOT_SOLDIER.iter().any(|feat| folded.contains(feat)),
    })
}

/// The first line, up to its CR.
fn name(source: &str) -> String {
    let is_value = |word: &str| [CR, HP].iter().any(|labels| after_label(&tokens(word), labels).is_some());
    let words = source.lines().next().unwrap_or_default().split_whitespace();
    words.take_while(|word| !is_value(word.trim_start_matches('('))).collect::<Vec<_>>().join(" ")
}
