//! `tournament`: a round robin or a Swiss in a folder.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use gunbai_app::cli::{Done, keyword};
use gunbai_app::league::tournament::{NewTournament, TournamentAction as Action, TournamentStatus, report};
use gunbai_app::league::{Actor, Session};
use gunbai_core::deadline::Fallback;
use gunbai_core::{Fault, Keyword};
use gunbai_league::tournament::{System, Tournament};
use gunbai_report::{Document, Format, say};
use serde_json::json;

use crate::console::Console;
use crate::league::{self, Maintenance};
use crate::{open, time};

#[derive(Subcommand)]
pub enum Command {
    New(New),
    Status {
        folder: PathBuf,
        #[arg(long, default_value = "text", value_parser = keyword::<Format>())]
        format: Format,
    },
    Next {
        folder: PathBuf,
    },
    Result {
        folder: PathBuf,
        #[arg(value_name = "MATCH")]
        id: String,
        #[arg(long, value_name = "PLAYER", required_unless_present = "draw", conflicts_with = "draw")]
        winner: Option<String>,
        #[arg(long)]
        draw: bool,
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    CheckIn(Who),
    Extend {
        folder: PathBuf,
        length: String,
    },
    Withdraw(Who),
    Return(Who),
    Replace {
        #[command(flatten)]
        who: Who,
        #[arg(long = "with", value_name = "NAME", required_unless_present = "bot")]
        name: Option<String>,
        #[arg(long, value_name = "NAME")]
        bot: Option<String>,
    },
    #[command(flatten)]
    Maintenance(Maintenance),
}

#[derive(Args)]
pub struct New {
    folder: PathBuf,
    #[arg(long)]
    scenario: String,
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', required = true)]
    players: Vec<String>,
    #[arg(long, value_name = "round-robin|swiss", default_value = "round-robin", value_parser = keyword::<System>())]
    system: System,
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long)]
    new_fields: bool,
    #[arg(long)]
    both_sides: bool,
    #[arg(long, value_name = "LENGTH")]
    grace: Option<String>,
    #[arg(long, value_name = "LENGTH")]
    every: Option<String>,
    #[arg(long, value_name = "wait|draft|no-orders|bot", requires = "every", value_parser = keyword::<Fallback>())]
    late: Option<Fallback>,
}

#[derive(Args)]
pub struct Who {
    folder: PathBuf,
    player: String,
}

pub fn run(console: &mut Console, command: Command) -> Done {
    let (folder, action) = match command {
        Command::New(asked) => return new(console, &asked),
        Command::Status { folder, format } => return status(console, &folder, format),
        Command::Next { folder } => return next(console, &folder),
        Command::Maintenance(command) => return league::keep::<Tournament>(console, &command),
        Command::Result { folder, id, winner, reason, .. } => (folder, Action::Result { id, winner, reason }),
        Command::CheckIn(Who { folder, player }) => (folder, Action::CheckIn { player }),
        Command::Extend { folder, length } => (folder, Action::Extend { seconds: seconds(&length)? }),
        Command::Withdraw(Who { folder, player }) => (folder, Action::Withdraw { player }),
        Command::Return(Who { folder, player }) => (folder, Action::Return { player }),
        Command::Replace { who: Who { folder, player }, name, bot } => (folder, Action::Replace { player, name, bot }),
    };
    league::change(console, &folder, |session: &mut Session<'_, Tournament>| {
        session.act(Actor::Referee, &action)?;
        session.start_ready()
    })?;
    status(console, &folder, Format::Text)
}

/// A length that is too long is refused where it is used.
pub fn seconds(length: &str) -> Result<u32, Fault> {
    time::read_length(length).map(|seconds| u32::try_from(seconds).unwrap_or(u32::MAX))
}

fn new(console: &mut Console, new: &New) -> Done {
    let (_, scenario) = open::scenario(console, &new.scenario)?;
    let wish = NewTournament {
        title: new.title.as_deref(),
        scenario: &scenario.text,
        new_fields: new.new_fields,
        system: new.system,
        rounds: new.rounds,
        both_sides: new.both_sides,
        grace: new.grace.as_deref().map(seconds).transpose()?,
        allowance: new.every.as_deref().map(seconds).transpose()?,
        late: new.late.unwrap_or_default(),
        refereed: true,
        seed: new.seed,
    };
    let journal = wish.open(league::context(console)?).map_err(|faults| scenario.blame(faults))?;
    let journal = league::create(console, &new.folder, journal, Default::default(), |session| {
        let entries = new.players.iter().map(|name| Action::Add { name: name.clone(), bot: None });
        entries.chain([Action::Begin]).try_for_each(|action| session.act(Actor::Referee, &action))?;
        session.next_round()
    })?;
    answer(console, &new.folder, journal.league(), Format::Text, Document::default())
}

fn next(console: &mut Console, folder: &Path) -> Done {
    let (journal, ()) = league::change(console, folder, |session: &mut Session<'_, Tournament>| {
        session.catch_up()?;
        session.next_round()
    })?;
    answer(console, folder, journal.league(), Format::Text, Document::default())
}

/// With the results that `next` will take.
fn status(console: &mut Console, folder: &Path, format: Format) -> Done {
    let catch_up = |session: &mut Session<'_, Tournament>| session.catch_up();
    let (journal, warnings) = league::foresee(console, folder, catch_up)?;
    answer(console, folder, journal.league(), format, warnings)
}

fn answer(console: &Console, folder: &Path, league: &Tournament, format: Format, warnings: Document) -> Done {
    let words = console.words;
    let mut json = json!(TournamentStatus::new(words, league));
    for (index, played) in league.matches.iter().enumerate() {
        json["matches"][index]["file"] = played.opening.map(|_| league::battle_path(folder, &played.id)).into();
    }
    let mut report = report(words, league);
    report.append(warnings);
    // A post is for the players, who have no use for the organiser's files.
    if format == Format::Text && !league.finished {
        report.heading(say!(words, "tournament-to-do"));
        for open in league.undecided().filter(|open| open.opening.is_some()) {
            let file = league::battle_file(folder, &open.id).display().to_string();
            report.entry(say!(words, "tournament-to-play", file = file), Vec::new());
        }
        for player in league.players.iter().filter(|player| !player.withdrawn) {
            let told = player.bot.map(|bot| say!(words, "tournament-to-bot", name = &player.name, bot = bot.id()));
            told.into_iter().for_each(|told| report.entry(told, Vec::new()));
        }
        if let Some(closes) = league.alarm() {
            let left = time::tell_length(words, closes.saturating_sub(gunbai_native::now()));
            report.entry(say!(words, "tournament-to-check-in", left = left), Vec::new());
        }
        report.paragraph(say!(words, "tournament-then"));
        report.code(&format!("gunbai tournament next {}", folder.display()));
    }
    league::answer(console, &report, format, json)
}
