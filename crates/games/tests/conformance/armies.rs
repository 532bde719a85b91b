//! An army outlasts its battles, and nobody in it is ever unaccounted for.

use gunbai_app::armies::{Altered, Armies, Army, Change, Duty, Happening, Id, Ids, Losses, Prisoner, Toll, UnitLoss};
use gunbai_app::{AnyBattle, Front, Game};
use gunbai_core::{Bot, BySide, Keyword, Lang, Name, Rng, Ruleset, Seed, Side};
use gunbai_report::{MISSING, Words};

struct Fixture {
    game: &'static dyn Game,
    armies: Box<dyn Armies>,
    words: Words,
    ids: Ids,
}

impl Fixture {
    fn new<N: Front>(lang: Lang) -> Fixture {
        let game = gunbai_games::GAMES.by_id(N::Rules::ID).unwrap();
        let words = Words::new(lang, N::CATALOGS.iter().chain([&gunbai_app::CATALOG]));
        Fixture { game, armies: game.armies(game.rulebook()).unwrap(), words, ids: Ids::default() }
    }

    fn fight(&self, scenario: &str, seed: u64) -> Box<dyn AnyBattle> {
        let mut battle = self.game.start(scenario, Seed::Practice(seed)).unwrap();
        battle.autoplay(BySide([Bot::Script; 2]), Lang::En).unwrap();
        battle
    }

    fn hosts(&mut self, scenario: &str) -> BySide<Army> {
        let battle = self.game.start(scenario, Seed::Practice(0)).unwrap();
        BySide::from_fn(|side| self.armies.in_battle(&*battle, side, &mut self.ids).unwrap())
    }

    /// In the ranks, or wounded.
    fn heads(&self, army: &Army) -> u32 {
        self.armies.sheet(&self.words, army).unwrap().units.iter().map(|unit| unit.figures + unit.wounded).sum()
    }

    /// Checks that the lines tell of every figure that came or went.
    fn audit(&self, before: &Army, after: &Altered) {
        let change = |what: &Happening| match *what {
            Happening::Hired { figures } | Happening::Replaced { figures } | Happening::Released { figures } => {
                i64::from(figures)
            }
            Happening::Dismissed { figures } => -i64::from(figures),
            Happening::Battle { dead, missing, captured, .. } => -i64::from(dead + missing + captured),
            _ => 0,
        };
        let told: i64 = after.lines.iter().map(|line| change(&line.what)).sum();
        assert_eq!(i64::from(self.heads(&after.army)) - i64::from(self.heads(before)), told, "{:?}", after.lines);
        after.lines.iter().for_each(|line| assert!(!line.say(&self.words).contains(MISSING), "{line:?}"));
        let stored = serde_json::to_string(after).unwrap();
        assert_eq!(&serde_json::from_str::<Altered>(&stored).unwrap(), after);
    }
}

pub fn an_army_file_gives_back_the_same_battle<N: Front>() {
    for &lang in Lang::ALL {
        let mut table = Fixture::new::<N>(lang);
        for scenario in N::SCENARIOS.iter().filter(|scenario| !scenario.text.contains("budget")) {
            let files = table.hosts(scenario.text).0.map(|army| table.armies.file(&table.words, &army).unwrap());
            for file in &files {
                assert!(!format!("{:?}", file.roster).contains(MISSING), "{:?}", file.roster);
                assert_eq!(gunbai_games::GAMES.of_army(&file.toml).unwrap().id(), N::Rules::ID);
            }
            // The order does not matter, since each keeps its side.
            let enlisted =
                gunbai_app::armies::enlist(table.game, scenario.text, &[&files[1].toml, &files[0].toml], &[]);
            let [before, after] =
                [scenario.text, &enlisted.unwrap()].map(|text| N::Rules::read_scenario(text).unwrap());
            assert_eq!(before, after, "{}", scenario.id);
        }
    }
}

pub fn every_figure_is_accounted_for_over_several_battles<N: Front>() {
    for (seed, scenario) in (0..6).zip(N::SCENARIOS.iter().cycle()) {
        let mut table = Fixture::new::<N>(Lang::ALL[seed as usize % 2]);
        let mut hosts = table.hosts(N::SCENARIOS[0].text);
        let mut rng = Rng::new(seed);
        let mut held: BySide<Vec<Prisoner>> = BySide::default();
        for round in 0..3 {
            let Ok(text) = table.armies.enlist(scenario.text, BySide::from_fn(|side| Some(&hosts[side]))) else {
                assert!(hosts.0.iter().any(|army| !table.armies.sheet(&table.words, army).unwrap().can_fight));
                break;
            };
            let battle = table.fight(&text, 10 * seed + round);
            for side in Side::BOTH {
                let losses = table.armies.losses(&*battle, side, &hosts[side]).unwrap();
                let after = table.armies.settle(&hosts[side], &losses, &mut table.ids).unwrap();
                table.audit(&hosts[side], &after);
                let left = after.army.characters.len();
                let taken = after.prisoners.iter().filter(|prisoner| prisoner.figures == 0).count();
                assert_eq!(left + taken, hosts[side].characters.len());
                held[side].extend(after.prisoners);
                hosts[side] = after.army;
                let freed: Vec<Change> = held[side].drain(..).map(Change::Release).collect();
                for change in freed {
                    let after = table.armies.change(&hosts[side], &change, &mut table.ids).unwrap();
                    table.audit(&hosts[side], &after);
                    hosts[side] = after.army;
                }
                (0..20).for_each(|_| tinker(&mut table, &mut hosts[side], &mut rng));
                let rested = table.armies.rest(&hosts[side], rng.one_in(2)).unwrap();
                table.audit(&hosts[side], &rested);
                hosts[side] = rested.army;
            }
        }
    }
}

/// Tries a change at random. What it costs is what the army gains, or more if it waters down veterans.
fn tinker(table: &mut Fixture, army: &mut Army, rng: &mut Rng) {
    let ids: Vec<Id> = army.ids().collect();
    let [unit, other] = [(); 2].map(|()| rng.pick(&ids).copied().unwrap_or(Id(0)));
    let offers = table.armies.offers(&table.words, army).unwrap();
    let figures = rng.below(6) as u32;
    let change = match rng.below(8) {
        0 => Change::Hire { offer: rng.pick(&offers).unwrap().id.clone(), figures: None, name: Some("New".into()) },
        1 => Change::Replace { unit, figures: Some(figures) },
        2 => Change::Replace { unit, figures: None },
        3 => Change::Split { unit, figures },
        4 | 5 => Change::Merge { unit, other },
        6 => Change::Refit { unit },
        _ => Change::Dismiss { member: unit },
    };
    let ids_before = table.ids;
    match table.armies.change(army, &change, &mut table.ids) {
        Ok(after) => {
            table.audit(army, &after);
            let [was, is] = [&*army, &after.army].map(|army| table.armies.price(army).unwrap());
            if matches!(change, Change::Hire { .. } | Change::Refit { .. }) {
                assert_eq!(is - was, after.cost, "{change:?}");
            }
            let is_bought = matches!(change, Change::Hire { .. } | Change::Refit { .. } | Change::Replace { .. });
            assert_eq!(after.cost > 0, is_bought && table.armies.terms().has_money, "{change:?}");
            *army = after.army;
        }
        Err(fault) => {
            assert_eq!(table.ids, ids_before);
            assert!(!table.words.say(&fault.message).contains(MISSING), "{fault:?}");
        }
    }
}

pub fn armies_part_and_unite_whole<N: Front>() {
    let mut table = Fixture::new::<N>(Lang::En);
    let scenario = N::SCENARIOS[0].text;
    let [army, enemy] = table.hosts(scenario).0;
    let armies = &*table.armies;
    let [old, new] = armies.detach(&army, &[army.units[0].id], Name::same("Van")).unwrap();
    assert_eq!(table.heads(&old) + table.heads(&new), table.heads(&army));
    assert_eq!(armies.price(&old).unwrap() + armies.price(&new).unwrap(), armies.price(&army).unwrap());
    // It has no characters, and can fight all the same. So can an army against its own copy.
    table.fight(&armies.enlist(scenario, BySide([Some(&new), Some(&enemy)])).unwrap(), 1);
    table.fight(&armies.enlist(scenario, BySide([Some(&army), Some(&army)])).unwrap(), 1);
    let whole = armies.unite(&old, &new).unwrap();
    assert_eq!((table.heads(&whole), armies.price(&whole)), (table.heads(&army), armies.price(&army)));
    let both = armies.unite(&army, &enemy).unwrap();
    table.fight(&armies.enlist(scenario, BySide([Some(&both), None])).unwrap(), 1);
    assert!(armies.unite(&army, &army).is_err());
    assert!(armies.detach(&army, &[], Name::same("Nobody")).is_err());
    assert!(armies.losses(&*table.fight(scenario, 1), Side::First, &new).is_err());
}

pub fn a_typed_result_is_checked<N: Front>() {
    use gunbai_app::armies::Count;
    let mut table = Fixture::new::<N>(Lang::En);
    let [army, _] = table.hosts(N::SCENARIOS[0].text).0;
    let first = table.armies.sheet(&table.words, &army).unwrap().units.remove(0);
    let mut settle = |count: Count, number: u32, times: usize| {
        let units = vec![UnitLoss { unit: first.id, toll: Toll::of([(count, number)]) }; times];
        table.armies.settle(&army, &Losses { units, ..Losses::default() }, &mut table.ids)
    };
    assert_eq!(settle(Count::Dead, first.figures, 1).unwrap().army.units, army.units[1..]);
    assert!(settle(Count::Dead, first.figures + 1, 1).is_err() && settle(Count::Dead, u32::MAX, 1).is_err());
    assert!(settle(Count::Dead, 0, 2).is_err());
    let accepted: Vec<Count> = Count::ALL.iter().copied().filter(|&count| settle(count, 1, 1).is_ok()).collect();
    let mut counts = table.armies.terms().counts.to_vec();
    counts.sort();
    assert_eq!(accepted, counts);

    let mut damaged = army.clone();
    damaged.units[0].data = serde_json::json!({ "figures": 3 });
    assert!(table.armies.check(&damaged).is_err());
}

/// §Y1
#[test]
fn a_d20_army_is_stood_down_and_takes_a_week_to_call_up() {
    let mut table = Fixture::new::<gunbai_d20_front::D20Front>(Lang::En);
    let armies = &*table.armies;
    let army = armies.read("units = [{ preset = 'cohort' }]", &mut table.ids).unwrap();
    let scenario = table.game.scenarios()[0].text;
    let enlist = |army: &Army| armies.enlist(scenario, BySide([Some(army), None]));
    assert_eq!(armies.upkeep(&army), Ok(3_600));
    let idle = armies.change(&army, &Change::StandDown, &mut table.ids).unwrap().army;
    assert!(armies.upkeep(&idle) == Ok(0) && enlist(&idle).is_err());
    let called = armies.change(&idle, &Change::CallUp, &mut table.ids).unwrap().army;
    assert!(enlist(&called).is_err());
    let ready = armies.rest(&called, true).unwrap().army;
    assert!(ready.duty == Duty::Active && !enlist(&ready).unwrap().contains("unsupplied"));
    assert!(enlist(&armies.rest(&ready, false).unwrap().army).unwrap().contains("unsupplied"));
}
