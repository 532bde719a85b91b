//! What a scenario may change of the d20 rules.

use gunbai_core::numbers::Entry;
use gunbai_core::{Keyword, Message, Side, msg};
use gunbai_d20::army::Trait;
use gunbai_d20::character::Place;
use gunbai_d20::opportunity::{Attempt, Opportunity};
use gunbai_d20::scenario::{self, Heading, LAST_ROUND, LOYALTY_DC, TopNumber};
use gunbai_d20::setup::{Reading, Rules};
use gunbai_d20::strategy::Strategy;
use gunbai_d20::tables::{Fortune, Tables, ValourRow};
use gunbai_d20::{D20Rules, Rule, Setup, View};
use gunbai_report::house::{Column, HouseRules, Kind, Setting, Word};
use gunbai_report::{Table, Words};
use serde_json::{Value, json};

const TOP: &str = "house_rules";

pub struct D20House {
    pub rules: Rules,
    loyalty_dc: i32,
    last_round: u32,
    goals: Option<Message>,
}

impl Default for D20House {
    fn default() -> D20House {
        D20House {
            rules: Rules::default(),
            loyalty_dc: LOYALTY_DC.default,
            last_round: LAST_ROUND.default,
            goals: None,
        }
    }
}

impl HouseRules for D20House {
    type Rules = D20Rules;

    fn of(setup: &Setup) -> D20House {
        let [first, second] = Side::BOTH.map(|side| &setup.hosts[side]);
        let goals = msg!("terms-goals", first = &first.name, second = &second.name);
        let goals = Some(goals.with("first_goal", first.goal).with("second_goal", second.goal));
        D20House { rules: setup.rules.clone(), loyalty_dc: setup.loyalty_dc, last_round: setup.last_round, goals }
    }

    fn seen(view: &View<'_>) -> D20House {
        D20House::of(view.setup)
    }

    fn describe(&self) -> Vec<Setting> {
        let tables = &self.rules.tables;
        let option = |&option: &Reading| {
            let (title, value) = (Message::of("option", option), self.rules.reads(option));
            Setting::new(&["options", option.id()], option.rule(), title, Kind::Flag, value)
        };
        let mut settings: Vec<Setting> = Reading::ALL.iter().map(option).collect();
        for entry in tables.numbers.entries() {
            settings.extend(entry.rules.split_first().map(|(&rule, echoes)| number(&[], rule, &entry).echoed(echoes)));
        }
        settings.extend([at_top(&LOYALTY_DC, self.loyalty_dc), at_top(&LAST_ROUND, self.last_round)]);
        settings.extend(Trait::ALL.iter().flat_map(|&kind| gear(tables, kind)));
        settings.extend(rows(tables));
        settings.extend(Strategy::ALL.iter().flat_map(|&strategy| tactics(tables, strategy)));
        settings.extend(Opportunity::ALL.iter().flat_map(|&opportunity| stakes(tables, opportunity)));
        settings
    }

    fn tables(&self, words: &Words, rule: Rule) -> Vec<Table> {
        crate::reference::tables(words, &self.rules.tables, rule)
    }

    fn terms(&self, rule: Rule) -> Option<Message> {
        self.goals.clone().filter(|_| rule == Rule::E2)
    }

    fn schema(settings: Value) -> Value {
        crate::schema::scenario(settings)
    }
}

fn title(family: &str, key: &str) -> Message {
    Message::new(format!("setting-{family}{key}"))
}

/// A number of the line `[table, id]`, or of none.
fn number(line: &[&str], rule: Rule, entry: &Entry<Rule>) -> Setting {
    let family = line.first().map(|table| format!("{table}-")).unwrap_or_default();
    let path = [&[TOP], line, &[entry.key]].concat();
    Setting::new(&path, rule, title(&family, entry.key), Kind::Whole(entry.range.clone()), entry.value)
}

fn at_top<T: Copy + Into<i64>>(number: &TopNumber<T>, value: T) -> Setting {
    Setting::new(&[number.key], Rule::E2, title("", number.key), Kind::whole(number.range.clone()), value.into())
}

fn gear(tables: &Tables, kind: Trait) -> impl Iterator<Item = Setting> {
    tables.gear.get(&kind).copied().unwrap_or_default().entries().into_iter().map(move |entry| Setting {
        // §A5: engines are priced without the modifiers.
        idle: kind == Trait::Engine,
        ..number(&["modifiers", kind.id()], Rule::A2, &entry).in_line(Message::of("trait", kind))
    })
}

fn tactics(tables: &Tables, strategy: Strategy) -> impl Iterator<Item = Setting> {
    tables.tactics(strategy).entries().into_iter().map(move |entry| Setting {
        idle: entry.key == "edge" && strategy.suited_arms().is_empty(),
        ..number(&["strategies", strategy.id()], strategy.rule(), &entry).in_line(Message::of("strategy", strategy))
    })
}

fn stakes(tables: &Tables, opportunity: Opportunity) -> impl Iterator<Item = Setting> {
    use Opportunity::*;
    let is_fight = Attempt::from(opportunity).is_fight();
    let has_dc = matches!(opportunity, Inspire | Advice | Pursuit);
    let has_checks = has_dc || matches!(opportunity, Scout | CounterIntelligence);
    let is_read = move |key: &str| match key {
        "triumph" => opportunity.has_triumph(),
        "failure" => is_fight || has_checks,
        "cr" => is_fight,
        "dc" => has_dc,
        "successes" => has_checks && opportunity != CounterIntelligence,
        "failures" => has_checks,
        _ => true,
    };
    let (line, rule) = (["opportunities", opportunity.id()], opportunity.rule());
    let numbers = tables.stakes(opportunity).entries().into_iter();
    let numbers = numbers.map(move |entry| Setting { idle: !is_read(entry.key), ..number(&line, rule, &entry) });
    let open: Value = tables.places(opportunity).iter().map(|place| place.id()).collect();
    let (path, kind) = ([TOP, line[0], line[1], "places"], Kind::Set(Word::all::<Place>("place")));
    let places = Setting::new(&path, rule, msg!("setting-opportunities-places"), kind, open);
    numbers.chain([places]).map(move |setting| setting.in_line(Message::of("opportunity", opportunity)))
}

/// The three tables that a file replaces whole.
fn rows(tables: &Tables) -> [Setting; 3] {
    let columns = |headings: &[Heading]| -> Vec<Column> {
        let column = |(key, range): &Heading| Column {
            path: vec![key],
            title: title("column-", key),
            kind: Kind::whole(range.clone()),
        };
        headings.iter().map(column).collect()
    };
    let of_place = |&place: &Place| {
        let (valour, range) = scenario::VALOUR_GAINED;
        [("damage", Kind::Dice), (valour, Kind::whole(range))].map(|(key, kind)| Column {
            path: vec![place.id(), key],
            title: title("column-", key).with("place", Message::of("place", place)),
            kind,
        })
    };
    let mut valour = columns(&[scenario::VALOUR_FROM]);
    valour.extend(Place::ALL.iter().flat_map(of_place));
    [
        ("valour", Rule::B2, valour, tables.valour.iter().map(valour_row).collect()),
        ("size", Rule::B4, columns(&scenario::SIZE_HEADINGS), json!(tables.size)),
        ("leads", Rule::B7, columns(&scenario::LEAD_HEADINGS), json!(tables.leads)),
    ]
    .map(|(key, rule, columns, rows)| Setting::new(&[TOP, key], rule, title("", key), Kind::Rows(columns), rows))
}

fn valour_row(row: &ValourRow) -> Value {
    let mut written = json!({ "from": row.from });
    for (place, Fortune { dice, sides, valour }) in Place::ALL.iter().zip(row.places) {
        written[place.id()]["valour"] = valour.into();
        if dice > 0 {
            written[place.id()]["damage"] = format!("{dice}d{sides}").into();
        }
    }
    written
}
