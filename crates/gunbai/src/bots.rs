//! Commands in which bots do the fighting.

use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use gunbai_app::cli::Done;
use gunbai_core::{Bot, BySide, Chance, Fault, Keyword, Side, Viewer, msg};
use gunbai_lab::Experiment;
use gunbai_native::store::Readers;
use gunbai_report::{Document, Table, say};
use serde_json::json;

use crate::console::Console;
use crate::output::Overwrite;
use crate::progress::Progress;
use crate::{open, seed, status};

#[derive(Args)]
pub struct Demo {
    #[arg(default_value = "sengoku-meeting")]
    scenario: String,
    #[arg(short, long, value_name = "FILE", default_value = "gunbai-demo.html")]
    output: PathBuf,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Args)]
pub struct Simulate {
    scenario: String,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    battles: u64,
    #[command(flatten)]
    contest: Contest,
}

// Who fights many battles, and how.
#[derive(Args)]
pub struct Contest {
    #[arg(long, value_name = "A,B", default_value = "script")]
    bots: String,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[arg(long)]
    swap: bool,
}
/// `A,B`, or one name for both sides.
fn read_bots(names: &str) -> Result<[Bot; 2], Fault> {
    let (first, second) = names.split_once(',').unwrap_or((names, names));
    Ok([Bot::read(first)?, Bot::read(second)?])
}

impl Contest {
    pub fn experiment(&self, battles: u64) -> Result<Experiment, Fault> {
        let threads = gunbai_native::threads(self.threads.map(usize::from));
        Ok(Experiment {
            battles,
            bots: read_bots(&self.bots)?,
            seed: seed::of_run(self.seed)?,
            swap: self.swap,
            threads,
        })
    }
}

pub fn demo(console: &mut Console, demo: &Demo) -> Done {
    let (game, scenario) = open::scenario(console, &demo.scenario)?;
    let mut battle =
        game.start(&scenario.text, seed::of_battle(demo.seed)?).map_err(|faults| scenario.blame(faults))?;
    let words = console.words;
    battle.autoplay(BySide([Bot::Script; 2]), words.lang())?;
    let page = gunbai_app::chronicle(words, &*battle, Viewer::Public)?;
    demo.overwrite.write_report(&demo.output, page.as_bytes(), Readers::Anyone)?;

    let file = std::path::absolute(&demo.output).unwrap_or_else(|_| demo.output.clone()).display().to_string();
    let mut news = battle.status(words, Viewer::Public);
    news.paragraph(say!(words, "demo-saved"));
    news.code(&file);
    console.answer(&news, &json!({ "file": file }))
}

pub fn autoplay(console: &mut Console, file: &Path, bots: &str, yes: bool) -> Done {
    let bots = BySide(read_bots(bots)?);
    // The question comes before the lock, which others would wait for meanwhile.
    let battle = open::battle(console, file)?;
    let is_real = battle.record().opening().is_some_and(|opening| !opening.practice);
    if is_real && !battle.is_over() && !yes {
        console.confirm(&msg!("autoplay-confirm", title = battle.title()))?;
    }
    let (battle, ()) = open::change(console, file, |words, battle| Ok(battle.autoplay(bots, words.lang())?))?;
    status::answer(console, &*battle, file, Viewer::Public, Document::default())
}

pub fn simulate(console: &mut Console, simulate: &Simulate) -> Done {
    let (game, scenario) = open::scenario(console, &simulate.scenario)?;
    let (title, seats) = game.describe(&scenario.text).map_err(|faults| scenario.blame(faults))?;
    let experiment = simulate.contest.experiment(simulate.battles)?;
    let Experiment { bots, seed, swap, .. } = experiment;

    let progress = Progress::start(simulate.battles);
    let began = Instant::now();
    let tally = game.simulate(&scenario.text, &experiment, &progress)?;
    let seconds = began.elapsed().as_secs_f64();
    drop(progress);

    // After Ctrl+C there are fewer battles than were asked for, and perhaps none.
    let (words, battles, divisor) = (console.words, tally.battles, tally.battles.max(1));
    let (mean_turns, mean_fights) = (tally.turns as f64 / divisor as f64, tally.fights as f64 / divisor as f64);
    let row = |who: String, count: u64| {
        vec![who, words.thousands(count), words.percent(Chance::new(count.into(), divisor.into()))]
    };
    let side = |side: Side| words.name(&seats[side as usize].title);
    let mut rows = Vec::new();
    for (index, played) in Side::BOTH.into_iter().enumerate() {
        let who = match swap {
            true => say!(words, "simulate-bot", number = index + 1, bot = bots[index].id()),
            false => format!("{} ({})", side(played), bots[index].id()),
        };
        rows.push(row(who, tally.wins[index]));
    }
    rows.push(row(say!(words, "simulate-draws"), tally.draws()));
    if swap {
        rows.extend(Side::BOTH.map(|played| row(side(played).to_owned(), tally.side_wins[played])));
    }
    let mut result = Document::titled(say!(words, "simulate-title", title = &title, battles = battles));
    let header = vec![say!(words, "simulate-winner"), say!(words, "simulate-battles"), "%".into()];
    result.table(Table { header, rows });
    let (turns, fights) = (words.decimal(mean_turns, 1), words.decimal(mean_fights, 1));
    result.paragraph(say!(words, "simulate-means", turns = turns, fights = fights));
    result.paragraph(say!(words, "simulate-took", seconds = words.decimal(seconds, 2), seed = seed.to_string()));
    let json = json!({
        "battles": battles,
        "wins": tally.wins,
        "draws": tally.draws(),
        "mean_turns": mean_turns,
        "mean_fights": mean_fights,
        "seconds": seconds,
    });
    console.answer(&result, &json)
}
