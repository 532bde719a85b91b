//! Scenarios of any game, with their maps.

use gunbai_core::{Bot, Json, Limits, Rng, Ruleset, Seat, text};
use gunbai_d20::D20Rules;
use gunbai_d20_front::D20Front;
use gunbai_report::Narrator;
use gunbai_ring::Ring;
use gunbai_ring_front::RingFront;
use gunbai_sengoku::Sengoku;
use gunbai_sengoku_front::SengokuFront;
use gunbai_soak::{Driver, Soaked};

use crate::refusal;

/// Enough to deploy and to play a turn or two.
const STEPS: usize = 12;
/// Random scenarios of each game among the seeds, which bring the keys of house rules.
const RANDOM_SEEDS: u64 = 8;

pub fn run(input: &[u8]) -> bool {
    let text = text::decode(input);
    match gunbai_games::GAMES.of_scenario(&text).map(|game| game.id()) {
        Ok(Sengoku::ID) => read_and_play::<SengokuFront>(&text).is_some(),
        Ok(D20Rules::ID) => read_and_play::<D20Front>(&text).is_some(),
        Ok(_) => {
            let Some(setup) = read_and_play::<RingFront>(&text) else { return false };
            let written = gunbai_ring::file::write_scenario(&setup);
            assert_eq!(Ring::read_scenario(&written), Ok(setup), "written as:\n{written}");
            true
        }
        Err(faults) => {
            refusal::check(Sengoku::ID, &faults, &text);
            false
        }
    }
}

/// What is accepted can be stored, and bots can play it by decisions that a player could type.
fn read_and_play<N: Narrator<Rules: Soaked>>(text: &str) -> Option<<N::Rules as Ruleset>::Setup> {
    let setup = N::Rules::read_scenario(text).map_err(|faults| refusal::check(N::Rules::ID, &faults, text)).ok()?;
    assert!(setup.is_sound(), "a battle of it would not open");
    let stored = serde_json::from_str::<<N::Rules as Ruleset>::Setup>(&Json::of(&setup).text());
    assert_eq!(stored.ok().as_ref(), Some(&setup));

    let words = &refusal::languages(N::Rules::ID)[text.len() % 2];
    let mut table = Driver::<N::Rules>::new(&setup, Rng::new(text.len() as u64));
    N::prompt(words, &table.view(table.waiting_for().expect("somebody decides first")));
    for _ in 0..STEPS {
        if table.progress().outcome.is_none() {
            table.step_thoroughly(|seat| if seat == Seat(0) { Bot::Script } else { Bot::Random });
        }
    }
    Some(setup)
}

pub fn seeds() -> Vec<Vec<u8>> {
    fn random<R: Soaked>() -> impl Iterator<Item = String> {
        (0..RANDOM_SEEDS).map(|number| gunbai_soak::scenario::<R>(number).0)
    }
    let built_in = || gunbai_games::GAMES.scenarios().map(|(_, scenario)| scenario.text.to_owned());
    let quoted = built_in().map(|text| text.lines().map(|line| format!("> {line}\r\n")).collect());
    let drawn = random::<Sengoku>().chain(random::<D20Rules>()).chain(random::<Ring>());
    built_in().chain(quoted).chain(drawn).chain([SMALL.to_owned()]).map(String::into_bytes).collect()
}

/// As a word processor leaves it.
const SMALL: &str = "[code]ruleset = “sengoku”
title = «Брод»
campaign = True
house.movement.step = 0,5
[field]
map = ”””
 ABCD
1....
2....
”””
river = [‘B1-B2 east’]
bridge = „B1 восток“
[west]
zone = [“B”, “A”]
units = [{ type = “samurai-bows”, count = 2, name = “Стража” }]
characters = [{ name = “Ода”, commander = true }]
[east]
units = “light-cavalry”
[/code]";
