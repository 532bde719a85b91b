//! What the lab must get right for every game.

use std::sync::atomic::{AtomicU64, Ordering};

use gunbai_app::Front;
use gunbai_core::{Bot, Keyword, Lang, Ruleset, Side};
use gunbai_lab::census::{self, Census, Count, Ledger, Line};
use gunbai_lab::{Experiment, Export, Inquiry, LabScenario, Medium, Question, Watcher, simulate};
use gunbai_report::{MISSING, Words};
use gunbai_sengoku::Rule;

fn experiment(battles: u64, threads: usize) -> Experiment {
    Experiment {
        battles,
        bots: [Bot::Script, Bot::Random],
        seed: 7,
        swap: true,
        threads: gunbai_native::threads(Some(threads)),
    }
}

fn lab_scenario<N: Front>(text: &str) -> LabScenario {
    crate::games::<N>()[0].lab_scenario(text).unwrap()
}

fn total(census: &Census, ledger: Ledger, side: Side, count: Count) -> u128 {
    census.lines(ledger).filter(|line| line.side == side).map(|line| census.counted(line, count)).sum()
}

pub fn the_lab_counts_the_same_on_any_threads<N: Front>() {
    for scenario in N::SCENARIOS {
        let setup = N::Rules::read_scenario(scenario.text).unwrap();
        let [one, three] = [1, 3].map(|threads| census::take::<N>(&setup, &experiment(5, threads), &|_| {}));
        assert_eq!(one, three, "{}", scenario.id);
        // Counting the events must not change the battles.
        assert_eq!(one.tally, simulate::<N::Rules>(&setup, &experiment(5, 2), &|_| {}));

        let histograms = one.scores.0.iter().chain(&one.losses.0).chain([&one.turns]);
        assert!(
            histograms.map(|histogram| histogram.total()).chain([one.endings.values().sum()]).all(|total| total == 5)
        );
        for (&rule, firing) in <N::Rules as Ruleset>::Rule::ALL.iter().zip(&one.rules) {
            assert!(firing.battles <= firing.events.min(5), "{}", rule.id());
        }
        for &rule in N::UNTRACED {
            assert_eq!(one.rules[rule.ordinal()].events, 0, "{} does leave a trace", rule.id());
        }
    }
}

/// Stops after so many battles.
struct Impatient(AtomicU64);

impl Watcher for Impatient {
    fn played(&self, battles: u64) {
        self.0.fetch_sub(battles, Ordering::Relaxed);
    }

    fn wants_more(&self) -> bool {
        self.0.load(Ordering::Relaxed) > 0
    }
}

pub fn the_lab_reports_in_both_languages<N: Front>() {
    let text = N::SCENARIOS[0].text;
    let setting = &lab_scenario::<N>(text).parameters[0].path;
    let questions = [
        (Question::Study, "/battles"),
        (Question::Sweep { setting, values: Some("2,3") }, "/points/0/battles"),
        (Question::Even { setting: None, values: None }, "/points/0/battles"),
    ];
    let languages = Lang::ALL.iter().map(|&lang| Words::new(lang, N::CATALOGS.iter().chain([&gunbai_lab::CATALOG])));
    let languages: Vec<Words> = languages.collect();
    for ((question, battles), patience) in
        questions.into_iter().flat_map(|asked| [0, 2, 99].map(|patience| (asked, patience)))
    {
        let inquiry = Inquiry::new(lab_scenario::<N>(text), question, experiment(3, 1)).unwrap();
        let findings = inquiry.run(&Impatient(patience.into())).unwrap();
        assert_eq!(findings.stopped, patience < 3);
        for words in &languages {
            assert_eq!(
                findings.json(words).pointer(battles).map_or(0, |count| count.as_u64().unwrap()),
                patience.min(3)
            );
            let files = [Export::Html, Export::Csv].map(|export| findings.export(words, export).unwrap());
            let terminal = format!("{:#?}", findings.document(words, Medium::Terminal { all_rules: true }));
            for line in files.iter().chain([&terminal]).flat_map(|file| file.lines()) {
                assert!(!line.contains(MISSING) && !line.contains("NaN"), "{line}");
            }
        }
    }
}

/// Each setting takes the value that it is said to have, and that leaves the battles as they were.
pub fn the_lab_can_turn_every_parameter<N: Front>() {
    let text = N::SCENARIOS[0].text;
    let words = Words::new(Lang::Ru, N::CATALOGS.iter().chain([&gunbai_lab::CATALOG]));
    let sweep = |setting: &str, values: &str| {
        let inquiry =
            Inquiry::new(lab_scenario::<N>(text), Question::Sweep { setting, values: Some(values) }, experiment(1, 1));
        inquiry.unwrap_or_else(|faults| panic!("{setting}: {faults:?}"))
    };
    let outcome = |inquiry: Inquiry| {
        let mut point = inquiry.run(&|_| {}).unwrap().json(&words)["points"][0].take();
        ["wins", "mean_turns", "mean_fights"].map(|key| point[key].take())
    };
    let parameters = lab_scenario::<N>(text).parameters;
    let as_it_is = outcome(sweep("ruleset", N::Rules::ID));
    for parameter in &parameters {
        let shown = format!("{} {}", parameter.label(&words), words.say(&parameter.group));
        assert!(!shown.contains(MISSING), "{}", parameter.path);
    }
    for parameter in
        parameters.chunk_by(|one, next| one.group == next.group).flat_map(|group| [&group[0], &group[group.len() - 1]])
    {
        assert_eq!(
            outcome(sweep(&parameter.path, parameter.current.as_deref().unwrap())),
            as_it_is,
            "{}",
            parameter.path
        );
    }
}

#[test]
fn no_built_in_setting_is_called_by_its_path() {
    fn check<N: Front>() {
        let words = Words::new(Lang::Ru, N::CATALOGS.iter().chain([&gunbai_lab::CATALOG]));
        for parameter in N::SCENARIOS.iter().flat_map(|scenario| lab_scenario::<N>(scenario.text).parameters) {
            assert!(!parameter.label(&words).contains(&parameter.path), "{}", parameter.path);
        }
    }
    check::<gunbai_sengoku_front::SengokuFront>();
    check::<gunbai_d20_front::D20Front>();
    check::<gunbai_ring_front::RingFront>();
}

fn census_of<N: Front>(id: &str, battles: u64) -> Census {
    let text = N::SCENARIOS.iter().find(|scenario| scenario.id == id).unwrap().text;
    census::take::<N>(&N::Rules::read_scenario(text).unwrap(), &experiment(battles, 2), &|_| {})
}

#[test]
fn sengokus_lab_figures_add_up() {
    // With secret lists the labels differ from battle to battle.
    for id in ["sengoku-meeting", "sengoku-ambush"] {
        let census = census_of::<gunbai_sengoku_front::SengokuFront>(id, 6);
        let sum = |side, count| total(&census, Ledger::Units, side, count);
        let dealt = Side::BOTH.map(|side| sum(side, Count::Dealt));
        assert_eq!(u128::from(census.heat.values().sum::<u64>()), dealt[0] + dealt[1]);
        for side in Side::BOTH {
            // The rest fall in flight.
            assert!((1..=sum(side.enemy(), Count::Suffered)).contains(&dealt[side as usize]), "{id}");
            assert_eq!((census.losses[side].mean() * 6.0).round() as u128, sum(side, Count::Suffered));
        }
        // §L3 is rolled once in each melee, §F5 judges each battle, and there is no river to wade.
        let fired = |rule: Rule| census.rules[rule.ordinal()];
        assert_eq!((fired(Rule::L3).events, fired(Rule::F5).battles), (census.tally.fights, 6));
        if id == "sengoku-meeting" {
            assert_eq!((sum(Side::First, Count::Fielded), fired(Rule::G8).events), (12 * 6, 0));
        }
    }
}

#[test]
fn d20s_lab_figures_add_up() {
    let census = census_of::<gunbai_d20_front::D20Front>("d20-field", 20);
    assert_eq!(census.heat.values().sum::<u64>(), census.tally.fights);
    for side in Side::BOTH {
        let sum = |side, count| total(&census, Ledger::Strategies, side, count);
        assert_eq!(sum(side, Count::Fielded), census.tally.fights.into());
        assert_eq!(sum(side, Count::Suffered), (census.losses[side].mean() * 20.0).round() as u128);
        assert_eq!(sum(side, Count::Suffered), sum(side.enemy(), Count::Dealt));
    }
    // The scenario gives the steppe foot 500 men.
    let foot = Line { ledger: Ledger::Units, side: Side::Second, index: 1 };
    assert_eq!(census.counted(foot, Count::Size), 500 * 20);
}

#[test]
fn rings_lab_figures_add_up() {
    let census = census_of::<gunbai_ring_front::RingFront>("ring-caves", 20);
    let sum = |side, count| total(&census, Ledger::Units, side, count);
    assert_eq!(
        u128::from(census.heat.values().sum::<u64>()),
        Side::BOTH.map(|side| sum(side, Count::Dealt)).iter().sum()
    );
    for side in Side::BOTH {
        // §N3: the scenario has each side pick five.
        assert_eq!(sum(side, Count::Fielded), 5 * 20);
        assert_eq!(sum(side, Count::Dealt), sum(side.enemy(), Count::Suffered));
    }
}
