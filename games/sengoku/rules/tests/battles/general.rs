//! What the `general` bot promises. The easy level runs the same search as the others, only for less long.

use gunbai_core::{Bot, Lang, Rng, Ruleset, Side};
use gunbai_sengoku::geometry::{Cell, Facing};
use gunbai_sengoku::motive::{self, Motive};
use gunbai_sengoku::order::{Aim, Concert, Orders};
use gunbai_sengoku::standing::Habit;
use gunbai_sengoku::unit::{Unit, UnitId};
use gunbai_sengoku::{Decision, Sengoku, Setup, plan};

use crate::{Game, scenario};

const WEST: Side = Side::First;
const EAST: Side = Side::Second;

/// An east that has orders enough to punish a mistake.
const COMMANDED: &str = r#"east.characters = [{ name = "Mori", commander = true, war = 4, management = 9 }]"#;
const OPEN: &str = ".........";

/// West's commander gets at least five orders, all near.
fn field(turns: u8, west: &str, east: &str) -> Setup {
    field_with(turns, OPEN, "", west, east)
}

/// The same with another third row, and more keys.
fn field_with(turns: u8, row: &str, keys: &str, west: &str, east: &str) -> Setup {
    field_of(turns, [OPEN, OPEN, row, OPEN, OPEN], keys, west, east)
}

fn field_of(turns: u8, rows: [&str; 5], keys: &str, west: &str, east: &str) -> Setup {
    let map = rows.join("\\n");
    let text = format!(
        r#"ruleset = "sengoku"
           title = "Field"
           turns = {turns}
           {keys}
           field.map = "{map}"
           west.home_columns = 5
           west.units = [{west}]
           west.characters = [{{ name = "Oda", commander = true, war = 4, management = 9 }}]
           east.home_columns = 4
           east.units = [{east}]"#
    );
    Sengoku::read_scenario(&text).unwrap()
}

fn deployed<'a>(setup: &'a Setup, west: &str, east: &str) -> Game<'a> {
    let mut game = Game::new(setup, 1);
    game.resolve([game.read(WEST, west), game.read(EAST, east)]);
    game.act(WEST, &game.read(WEST, "command low"));
    game
}

fn orders(game: &Game<'_>, bot: Bot) -> Decision {
    Sengoku::bot(bot, &game.view(WEST), &mut Rng::new(7))
}

fn general(game: &Game<'_>) -> Orders {
    let Decision::Orders(orders) = orders(game, Bot::General) else { panic!("it has rolled") };
    orders
}

/// West's units as the general's orders would leave them, if east stood still.
fn intended(game: &Game<'_>) -> Vec<Unit> {
    after(game, &general(game))
}

fn after(game: &Game<'_>, orders: &Orders) -> Vec<Unit> {
    plan::after(&game.view(WEST), WEST, orders).board().state.units_of(WEST).copied().collect()
}

fn attacks(orders: &Orders) -> usize {
    orders.entries.iter().filter(|entry| matches!(entry.orders[0].aim, Aim::Attack { .. })).count()
}

fn cells(units: &[Unit]) -> Vec<Cell> {
    units.iter().filter_map(Unit::cell).collect()
}

#[test]
fn it_gives_the_same_orders_in_twin_battles() {
    let setup =
        field(4, r#""samurai-spears", "light-cavalry""#, r#""ashigaru-spears", "samurai-bows", "ashigaru-bows""#);
    let twins = ["#4 G3 hidden; #5 reserve; standing: #3 no attacks", "#4 I1 hidden; #5 G5 hidden, face north"];
    let [one, other] =
        twins.map(|secrets| deployed(&setup, "HQ C3; #1 D3; #2 D4", &format!("HQ I3; #3 G2; {secrets}")));
    assert_ne!(one.state, other.state);
    assert_eq!(orders(&one, Bot::GeneralEasy), orders(&other, Bot::GeneralEasy));
}

/// Lone ashigaru beat samurai 5 times in 108, and with two more beside them always (the rules' Claims). The marsh
/// leaves no way round them, and it is the last turn to score.
#[test]
fn it_joins_ashigaru_against_samurai() {
    let rows = [".....M...", ".....M...", OPEN, ".....M...", ".....M..."];
    let setup = field_of(1, rows, "", r#"{ type = "ashigaru-spears", count = 3 }"#, r#""samurai-spears""#);
    let game = deployed(&setup, "HQ C3; #1 E2; #2 E3; #3 E4", "HQ I3; #4 F3");
    let Decision::Orders(orders) = orders(&game, Bot::GeneralEasy) else { panic!("it has rolled") };
    assert!(orders.entries.iter().any(|entry| entry.concert == Concert::Together), "{orders:?}");
}

#[test]
fn bows_keep_behind_the_spears() {
    let spears = r#"{ type = "samurai-spears", count = 2 }"#;
    let setup = field_with(6, OPEN, COMMANDED, &format!(r#""ashigaru-bows", {spears}"#), spears);
    let game = deployed(&setup, "HQ B3; #1 B3; #2 B2; #3 B4", "HQ I3; #4 H2; #5 H3");
    let cells = cells(&intended(&game));
    assert!(cells[1..].iter().any(|spears| spears.x > cells[0].x && spears.distance(cells[0]) == 1), "{cells:?}");
}

/// Standing still is a sound way to hold a strong place, so over some battles the general must lose no more points than that.
fn assert_holds(setup: &Setup, west: &str, east: &str) {
    let lead = |is_led: bool, seed: u64| {
        let mut game = deployed(setup, west, east);
        let rng = &mut Rng::new(seed);
        while game.state.verdict.is_none() {
            let mut decide = |side: Side| loop {
                let view = game.view(side);
                let decision = match side {
                    WEST if is_led => Sengoku::bot(Bot::General, &view, rng),
                    WEST => Sengoku::no_orders(&view, rng),
                    _ => Sengoku::bot(Bot::GeneralEasy, &view, rng),
                };
                if !Sengoku::is_immediate(&decision) {
                    return decision;
                }
                game.act(side, &decision);
            };
            let decisions = [decide(WEST), decide(EAST)];
            game.resolve(decisions);
        }
        let view = game.view(WEST);
        view.board().score(WEST).total() - view.board().score(EAST).total()
    };
    let [led, idle] = [true, false].map(|is_led| (0..4).map(|seed| lead(is_led, seed)).sum::<i32>());
    assert!(led >= idle, "{led} points, and {idle} with no orders");
}

/// The manor scores for whoever stood in it last (§F4), and the enemy is three cells from it.
#[test]
fn a_manor_is_held() {
    let west = r#""samurai-spears", "ashigaru-spears""#;
    let east = r#"{ type = "ashigaru-spears", count = 3 }"#;
    let setup = field_with(5, "..C......", r#"defender = "west""#, west, east);
    assert_holds(&setup, "HQ A3; #1 C3; #2 D2", "HQ I3; #3 F2; #4 F3; #5 F4");
}

/// To beat the bows it must leave the village (§M7), and the two units behind them would walk in (§F4).
#[test]
fn a_village_is_held_against_a_lure() {
    let west = r#""samurai-spears""#;
    let east = r#""ashigaru-bows", { type = "light-cavalry", count = 2 }"#;
    let setup = field_with(4, "...V.....", &format!("defender = \"west\"\n{COMMANDED}"), west, east);
    assert_holds(&setup, "HQ A3; #1 D3", "HQ I3; #2 F3; #3 F1; #4 F5");
}

/// A rampart is worth 2 to its defender and hinders the attacker (§L1, §L5), and there is nothing to gain off it.
#[test]
fn a_rampart_is_held() {
    let keys = format!("defender = \"west\"\nfield.rampart = [\"D2-D4 east\"]\n{COMMANDED}");
    let west = r#"{ type = "ashigaru-spears", count = 3 }"#;
    let east = r#"{ type = "samurai-spears", count = 4 }"#;
    let setup = field_with(5, OPEN, &keys, west, east);
    assert_holds(&setup, "HQ A3; #1 D2; #2 D3; #3 D4", "HQ I3; #4 F2; #5 F3; #6 F4; #7 G3");
}

/// The bridge leads into west's zone, and an attack over it is hindered (§G11). No other way crosses the great river.
#[test]
fn the_end_of_a_bridge_is_held() {
    let keys = format!("field.great_river = [\"D1-D5 east\"]\nfield.bridge = [\"D3 east\"]\n{COMMANDED}");
    let setup = field_with(3, OPEN, &keys, r#""ashigaru-spears""#, r#""samurai-spears", "samurai-bows""#);
    let game = deployed(&setup, "HQ A3; #1 D3", "HQ I3; #2 F3; #3 F2");
    assert_eq!(cells(&intended(&game))[0].to_string(), "D3");
}

/// Samurai face each other in the gap in the marsh. The only other way through is by the southern row.
#[test]
fn horse_behind_its_own_front_rides_round_the_marsh() {
    let rows = ["....M....", OPEN, "....M....", "....M....", OPEN];
    let setup = field_of(6, rows, "", r#""samurai-spears", "light-cavalry""#, r#""samurai-spears""#);
    let game = deployed(&setup, "HQ B3; #1 E2; #2 D2", "HQ I3; #3 F2");
    let horse = cells(&intended(&game))[1];
    assert!(horse.y >= 3, "{horse}");
}

/// Light horse never beats formed spears from the front (the rules' Claims), and the marsh leaves it no other side.
#[test]
fn it_makes_no_hopeless_attack_even_on_the_last_turn() {
    let rows = ["....MM...", "....MM...", OPEN, "....MM...", "....MM..."];
    let setup = field_of(1, rows, COMMANDED, r#""light-cavalry""#, r#""ashigaru-spears", "ashigaru-spears""#);
    let game = deployed(&setup, "HQ A3; #1 E3", "HQ I3; #2 F3; #3 G3");
    let orders = general(&game);
    assert_eq!(attacks(&orders), 0, "{orders:?}");
}

#[test]
fn an_instruction_that_has_served_its_turn_is_lifted_but_a_players_own_is_not() {
    let setup = field(6, r#""samurai-spears", "samurai-bows""#, r#""ashigaru-spears""#);
    let mut game = deployed(&setup, "HQ A3; #1 A2; #2 A3; #1 no flank attacks; #2 hold fire", "HQ I3; #3 I3");
    game.resolve([Decision::Orders(general(&game)), game.read(EAST, "no orders")]);
    let permits = |id, habit| game.view(WEST).board().permits(&game.state[UnitId(id)], habit);
    assert!(permits(1, Habit::FlankAttack) && !permits(2, Habit::Shooting));
}

/// Only #1 can still score, by two steps forward (§F3).
#[test]
fn the_last_turn_has_no_orders_that_change_nothing() {
    let setup = field(1, r#""ashigaru-spears", "samurai-spears""#, r#""samurai-spears""#);
    let game = deployed(&setup, "HQ A3; #1 E2; #2 A5", "HQ I3; #3 I5");
    let orders = general(&game);
    let units = intended(&game);
    assert_eq!((orders.cost(), orders.instructions.len()), (1, 0), "{orders:?}");
    assert_eq!((cells(&units)[0].to_string().as_str(), units[0].facing), ("G2", Facing::East));
}

/// The meeting's only rice is at C8 and G8, where `script` puts its horse.
#[test]
fn nobody_is_deployed_in_rice() {
    let setup = scenario("meeting");
    let Decision::Deploy(deployment) = orders(&Game::new(&setup, 1), Bot::GeneralEasy) else { panic!("it is turn 0") };
    assert!(deployment.placements.iter().all(|placement| placement.cell.is_some_and(|cell| cell.to_string() != "C8")));
}

/// Horse belongs on a wing, but both are wooded, and galloping there loses formation (§G3).
#[test]
fn horse_is_not_deployed_in_a_forest_unless_to_hide() {
    let setup = field_of(
        6,
        ["....F....", OPEN, OPEN, OPEN, "....F...."],
        "west.hidden = 0",
        r#""light-cavalry""#,
        r#""samurai-spears""#,
    );
    let Decision::Deploy(deployment) = orders(&Game::new(&setup, 1), Bot::GeneralEasy) else { panic!("it is turn 0") };
    assert!(deployment.placements[0].cell.is_some_and(|cell| !["E1", "E5"].contains(&cell.to_string().as_str())));
}

#[test]
fn it_beats_script_with_orders_that_read_back() {
    let setup = scenario("first");
    let mut wins = 0;
    for seed in 0..6 {
        let mut game = Game::new(&setup, seed);
        let side = Side::BOTH[seed as usize % 2];
        while game.state.verdict.is_none() {
            game.turn(
                Side::BOTH.map(|who| if who == side { Bot::GeneralEasy } else { Bot::Script }),
                |view, decision| {
                    let text = Sengoku::write_decision(view, decision, Lang::Ru);
                    assert_eq!(Sengoku::read_decision(view, &text).as_ref(), Ok(decision), "seed {seed}:\n{text}");
                },
            );
        }
        wins += usize::from(game.state.verdict.is_some_and(|verdict| verdict.winner == Some(side)));
    }
    assert!(wins >= 4, "{wins} of 6");
}

/// The spears walk three cells a turn, and east's second line is six from them with two turns to go (§F3, §U5).
#[test]
fn a_long_way_is_ordered_as_one_march() {
    let rows = [OPEN, OPEN, OPEN, "MMMMMMMMM", OPEN];
    let setup = field_of(2, rows, "", r#""ashigaru-spears""#, r#""samurai-spears""#);
    let mut game = deployed(&setup, "HQ A3; #1 A2", "HQ I5; #2 I5");
    game.resolve([Decision::Orders(general(&game)), game.read(EAST, "no orders")]);
    game.act(WEST, &game.read(WEST, "command low"));
    game.resolve([game.read(WEST, "no orders"), game.read(EAST, "no orders")]);
    assert_eq!(game.state[UnitId(1)].cell().map(|cell| cell.to_string()).as_deref(), Some("G2"));
}

#[test]
fn its_marches_read_back() {
    let setup = scenario("first");
    let mut game = Game::new(&setup, 1);
    let marches = std::cell::Cell::new(0);
    while game.state.verdict.is_none() {
        game.turn([Bot::General, Bot::Script], |view, decision| {
            let text = Sengoku::write_decision(view, decision, Lang::En);
            assert_eq!(Sengoku::read_decision(view, &text).as_ref(), Ok(decision), "{text}");
            marches.set(marches.get() + text.matches("next turn").count());
        });
    }
    assert!(marches.get() > 0);
}

/// East's zone is columns F and G without the outer rows, worth 1 and 2 (§F3).
#[test]
fn the_reasons_for_a_move_are_true() {
    let setup = field(3, r#""ashigaru-spears""#, r#""samurai-spears""#);
    let game = deployed(&setup, "HQ C3; #1 E2", "HQ I3; #2 G4");
    let motives = |text: &str| {
        let (view, Decision::Orders(orders)) = (game.view(WEST), game.read(WEST, text)) else { panic!("{text}") };
        motive::of_move(view.board(), &plan::after(&view, WEST, &orders).board().state[UnitId(1)])
    };
    assert_eq!(motives("#1 to F2, face east"), [Motive::Scores(1)]);
    assert_eq!(motives("#1 to G2, face south"), [Motive::Scores(2), Motive::Outflanks(UnitId(2))]);
    assert_eq!(motives("#1 to E1, face north"), []);
    assert_eq!(motive::stakes(game.view(WEST).board(), UnitId(1), UnitId(2)), 2);
}

/// With more than 40 units it searches less, and weighs each move by its neighbourhood.
#[test]
fn a_large_army_is_led_to_a_win() {
    let army = "[{ type = 'ashigaru-spears', count = 22 }]";
    let map = [OPEN; 20].join("\\n");
    let text = format!(
        r#"ruleset = "sengoku"
           title = "Large"
           turns = 3
           field.map = "{map}"
           west.units = {army}
           west.characters = [{{ name = "Oda", commander = true, war = 4, management = 9 }}]
           east.units = {army}"#
    );
    let setup = Sengoku::read_scenario(&text).unwrap();
    let mut game = Game::new(&setup, 1);
    while game.state.verdict.is_none() {
        game.turn([Bot::General, Bot::Random], |view, decision| {
            let text = Sengoku::write_decision(view, decision, Lang::En);
            assert_eq!(Sengoku::read_decision(view, &text).as_ref(), Ok(decision), "{text}");
        });
    }
    assert_eq!(game.state.verdict.and_then(|verdict| verdict.winner), Some(WEST));
}
