//! What the `general` bot promises. The easy level runs the same search as the others, only for less long.

use gunbai_core::{Bot, Lang, Rng, Ruleset, Side};
use gunbai_sengoku::motive::{self, Motive};
use gunbai_sengoku::order::Concert;
use gunbai_sengoku::unit::UnitId;
use gunbai_sengoku::{Decision, Sengoku, Setup, plan};

use crate::{Game, scenario};

const WEST: Side = Side::First;
const EAST: Side = Side::Second;

/// West's commander gets at least three orders, all near.
fn field(turns: u8, west: &str, east: &str) -> Setup {
    let text = format!(
        r#"ruleset = "sengoku"
           title = "Field"
           turns = {turns}
           field.map = ".........\n.........\n.........\n.........\n........."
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
    Sengoku::bot(bot, &game.view(WEST), &mut Rng::new(5))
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

/// Lone ashigaru beat samurai 5 times in 108, and with two more beside them always (the rules' Claims).
#[test]
fn it_joins_ashigaru_against_samurai() {
    let setup = field(3, r#"{ type = "ashigaru-spears", count = 3 }"#, r#""samurai-spears""#);
    let game = deployed(&setup, "HQ C3; #1 E2; #2 E3; #3 E4", "HQ I3; #4 F3");
    let Decision::Orders(orders) = orders(&game, Bot::GeneralEasy) else { panic!("it has rolled") };
    assert!(orders.entries.iter().any(|entry| entry.concert == Concert::Together), "{orders:?}");
}

#[test]
fn it_beats_script_with_orders_that_read_back() {
    let (setup, mut wins) = (scenario("first"), 0);
    for seed in 0..6 {
        let (mut game, side) = (Game::new(&setup, seed), Side::BOTH[seed as usize % 2]);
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
