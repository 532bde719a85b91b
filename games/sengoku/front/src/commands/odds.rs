//! Sengoku's calculators.

use clap::{Args, value_parser};
use gunbai_app::cli::{Done, Input, Run, Terminal, Under, distribution, keyword};
use gunbai_report::Document;
use gunbai_sengoku::calculator::{self, Obstacle, SupposedMelee, SupposedShot, Terrain};
use gunbai_sengoku::character::Character;
use gunbai_sengoku::command::Difficulty;
use gunbai_sengoku::geometry::Arc;
use gunbai_sengoku::melee::Outcome;
use gunbai_sengoku::odds;
use gunbai_sengoku::tables::Tables;
use gunbai_sengoku::unit::Unit;
use gunbai_sengoku::weather::Weather;
use serde_json::{Value, json};

use crate::{SengokuHouse, calculators};

#[derive(Args)]
pub struct MeleeOdds {
    attacker: String,
    defender: String,
    #[arg(long, default_value = "front", value_parser = keyword::<Arc>())]
    arc: Arc,
    #[arg(long)]
    gallop: bool,
    #[arg(long, default_value = "open", value_parser = keyword::<Terrain>())]
    terrain: Terrain,
    #[arg(long, value_parser = keyword::<Obstacle>())]
    across: Option<Obstacle>,
    #[arg(long, value_name = "UNIT")]
    support: Vec<String>,
    #[command(flatten)]
    under: Under,
}

#[derive(Args)]
pub struct ShotOdds {
    shooter: String,
    target: String,
    #[arg(long, value_name = "1|2", default_value = "1", value_parser = value_parser!(u8).range(1..=2))]
    distance: u8,
    #[arg(long)]
    massed: bool,
    #[arg(long)]
    defensive: bool,
    #[arg(long)]
    from_hill: bool,
    #[arg(long, default_value = "open", value_parser = keyword::<Terrain>())]
    terrain: Terrain,
    #[arg(long, default_value = "clear", value_parser = keyword::<Weather>())]
    weather: Weather,
    #[command(flatten)]
    under: Under,
}

#[derive(Args)]
pub struct CommandOdds {
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=20))]
    war: u8,
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=20))]
    calm: u8,
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=20))]
    passion: u8,
    #[command(flatten)]
    under: Under,
}

fn unit(tables: &Tables, written: &str) -> Done<Unit> {
    let input = Input { name: "UNIT".to_owned(), text: written.to_owned() };
    calculator::read_unit(tables, written).map_err(|faults| input.blame(faults))
}

impl Run for MeleeOdds {
    const NAME: &str = "odds melee";

    fn run(&self, terminal: &mut dyn Terminal) -> Done<(Document, Value)> {
        let tables = &terminal.rulebook(&self.under)?.into_house::<SengokuHouse>().tables;
        let (attacker, defender) = (unit(tables, &self.attacker)?, unit(tables, &self.defender)?);
        let supports = self.support.iter().map(|support| unit(tables, support)).collect::<Done<_>>()?;
        let &MeleeOdds { arc, gallop, terrain, across, .. } = self;
        let clash = SupposedMelee { attacker, defender, supports, arc, gallop, terrain, across }.clash()?;
        let odds = odds::melee(tables, &clash);
        let json = json!({
            "attacker_wins": odds.chance(Outcome::is_win).to_string(),
            "defender_broken": odds.chance(Outcome::is_rout).to_string(),
            "attacker_losses": distribution(&odds.map(|outcome| outcome.attacker_losses)),
            "defender_losses": distribution(&odds.map(|outcome| outcome.defender_losses)),
        });
        Ok((calculators::melee(terminal.words(), tables, &clash, &odds), json))
    }
}

impl Run for ShotOdds {
    const NAME: &str = "odds shot";

    fn run(&self, terminal: &mut dyn Terminal) -> Done<(Document, Value)> {
        let tables = &terminal.rulebook(&self.under)?.into_house::<SengokuHouse>().tables;
        let (shooter, target) = (unit(tables, &self.shooter)?, unit(tables, &self.target)?);
        let &ShotOdds { distance, massed, defensive, from_hill, terrain, weather, .. } = self;
        let aiming = SupposedShot { shooter, target, distance, massed, defensive, from_hill, terrain, weather }
            .aiming(tables)?;
        let odds = odds::shot(&aiming);
        Ok((calculators::shot(terminal.words(), &aiming, &odds), json!({ "losses": distribution(&odds) })))
    }
}

impl Run for CommandOdds {
    const NAME: &str = "odds command";

    fn run(&self, terminal: &mut dyn Terminal) -> Done<(Document, Value)> {
        let &CommandOdds { war, calm, passion, .. } = self;
        let (tables, commander) = (
            terminal.rulebook(&self.under)?.into_house::<SengokuHouse>().tables,
            Character { war, calm, passion, ..Character::default() },
        );
        let [low, high] =
            [Difficulty::Low, Difficulty::High].map(|difficulty| odds::command(&tables, &commander, difficulty));
        let json = json!({ "low": distribution(&low), "high": distribution(&high) });
        Ok((calculators::command(terminal.words(), &low, &high), json))
    }
}
