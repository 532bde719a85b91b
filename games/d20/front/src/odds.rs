//! The odds of a round, for the calculator and for a battle in progress.

use gunbai_core::{BySide, Distribution, Keyword, Side};
use gunbai_d20::View;
use gunbai_d20::clash::Upshot;
use gunbai_d20::odds::{Outlook, Prospect};
use gunbai_d20::strategy::Strategy;
use gunbai_report::figures::{capital, signed};
use gunbai_report::{Document, Table, Words, say};

use crate::teller::Teller;

/// One round between two strategies with bare bonuses.
pub fn round(words: &Words, chosen: BySide<Strategy>, bonuses: BySide<i32>, odds: &Distribution<Upshot>) -> Document {
    let [first, second] =
        Side::BOTH.map(|side| format!("{} {}", capital(&words.term("strategy", chosen[side])), signed(bonuses[side])));
    let mut page = Document::titled(say!(words, "odds-title", first = &first, second = &second));
    let chance = |sign: i32| words.percent(odds.chance(|result| result.lead.signum() == sign));
    page.verdict(say!(words, "odds-round", wins = chance(1), ties = chance(0), loses = chance(-1)));
    let escapes = odds.chance(|result| result.escaped.is_some());
    if *escapes.numer() > 0 {
        page.paragraph(say!(words, "odds-escape", chance = words.percent(escapes)));
    }
    for (side, name) in [(Side::First, &first), (Side::Second, &second)] {
        let losses = odds.map(|result| result.losses[side]);
        page.heading(say!(
            words,
            "odds-losses",
            side = name,
            mean = words.decimal(losses.mean(|&losses| losses.into()), 1)
        ));
        page.table(words.bars("%".to_owned(), &losses));
    }
    let position = odds.map(|result| result.shift);
    page.heading(say!(
        words,
        "odds-position",
        side = &first,
        mean = words.decimal(position.mean(|&shift| shift.into()), 2)
    ));
    page.table(words.bars(say!(words, "head-position"), &position));
    page
}

/// Every strategy of `side` against every one of the enemy's, as the battle stands.
pub fn matrix(words: &Words, view: &View<'_>, side: Side) -> Document {
    let (teller, outlook) = (Teller::new(words, view), Outlook::new(view.setup, &view.field, side));
    let mut page = Document::titled(say!(words, "matrix-title", side = teller.side(side), round = view.field.round));
    page.paragraph(say!(words, "matrix-preface"));
    for (each, footing) in view.field.footings(view.setup).iter() {
        let bonus = say!(words, "side-bonus", side = teller.side(each), bonus = signed(footing.modifiers.total()));
        page.entry(bonus, teller.modifiers(&footing.modifiers));
    }
    let mut grid = |heading: String, cell: &dyn Fn(Prospect) -> String| {
        let row = |&own: &Strategy| {
            let name = format!("{} {}", own.rule().id(), words.term("strategy", own));
            [name].into_iter().chain(Strategy::ALL.iter().map(|&enemy| cell(outlook.prospect(own, enemy)))).collect()
        };
        let header =
            [String::new()].into_iter().chain(Strategy::ALL.iter().map(|enemy| enemy.rule().id().to_owned())).collect();
        page.heading(heading);
        page.table(Table { header, rows: Strategy::ALL.iter().map(row).collect() });
    };
    let whole = |sum: i32| words.decimal(Prospect::mean(sum), 0);
    grid(say!(words, "matrix-bonus"), &|odds| signed(odds.bonus - odds.enemy_bonus));
    grid(say!(words, "matrix-wins"), &|odds| whole(odds.wins_round * 100));
    grid(say!(words, "matrix-losses"), &|odds| format!("{}/{}", whole(odds.losses), whole(odds.enemy_losses)));
    grid(say!(words, "matrix-position"), &|odds| shift(words, odds));
    grid(say!(words, "matrix-ends"), &|odds| {
        format!("{}/{}", whole(odds.wins_battle * 100), whole(odds.loses_battle * 100))
    });
    page
}

fn shift(words: &Words, odds: Prospect) -> String {
    let shift = words.decimal(Prospect::mean(odds.position), 1);
    if shift == "0" || odds.position < 0 { shift } else { format!("+{shift}") }
}

/// A row of odds for each name, with its own strategy and the enemy's.
pub(crate) fn prospects(
    words: &Words,
    outlook: &Outlook<'_>,
    heading: &str,
    rows: impl Iterator<Item = (String, Strategy, Strategy)>,
) -> Table {
    let row = |(name, own, enemy)| {
        let odds = outlook.prospect(own, enemy);
        let wins = words.percent(odds.chance_of_winning_round());
        let losses = [odds.losses, odds.enemy_losses].map(|sum| format!("{}%", words.decimal(Prospect::mean(sum), 0)));
        vec![name, wins, losses.join(" / "), shift(words, odds)]
    };
    words.table("head", &[heading, "wins", "both-losses", "position"], rows.map(row))
}
