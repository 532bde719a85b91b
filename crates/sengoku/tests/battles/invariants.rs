//! What holds after every turn of every battle.

use std::collections::BTreeSet;

use gunbai_core::{Bot, Side};
use gunbai_sengoku::unit::{Place, Status};

use crate::{Game, SCENARIOS, scenario};

#[test]
fn no_two_units_share_a_cell_and_no_figure_goes_missing() {
    for setup in SCENARIOS.map(scenario) {
        for seed in 0..200 {
            let mut game = Game::new(&setup, seed);
            let mustered: Vec<u8> = game.state.units().map(|unit| unit.figures).collect();
            let bots = [[Bot::Random; 2], [Bot::Random, Bot::Script], [Bot::Script, Bot::Random]][seed as usize % 3];
            while game.state.verdict.is_none() {
                game.turn(bots, |_, _| {});
                let mut taken = BTreeSet::new();
                for (unit, &mustered) in game.state.units().zip(&mustered) {
                    assert_eq!(
                        unit.figures + unit.stragglers + unit.dead + unit.prisoners,
                        mustered,
                        "seed {seed}: {unit:?}"
                    );
                    assert_eq!(unit.figures == 0, unit.place == Place::Destroyed, "seed {seed}: {unit:?}");
                    let Some(cell) = unit.cell() else { continue };
                    let view = game.view(unit.side);
                    assert!(taken.insert(cell), "seed {seed}: two units in {cell}");
                    assert_eq!(view.board().unit_at(cell).map(|there| there.id), Some(unit.id), "seed {seed}");
                    assert!(
                        setup.briefing.field.contains(cell) && view.board().ground(cell).is_passable(),
                        "seed {seed}"
                    );
                    assert!(
                        !unit.is(Status::Broken) || game.state.verdict.is_some(),
                        "seed {seed}: a rally was missed"
                    );
                }
                let view = game.view(Side::First);
                let seen = setup.briefing.field.cells().filter_map(|cell| Some((cell, view.board().unit_at(cell)?)));
                assert!(
                    seen.into_iter().all(|(cell, unit)| unit.cell() == Some(cell)),
                    "seed {seed}: the grid is stale"
                );
            }
            assert!(game.state.turn <= setup.briefing.turns);
        }
    }
}
