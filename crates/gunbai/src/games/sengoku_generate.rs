//! `generate`: a random Sengoku scenario, which bots have played until it is fair.

use std::path::PathBuf;

use clap::Args;
use gunbai_core::{Bot, Fault, Keyword, Rng, Ruleset, msg};
use gunbai_lab::{Experiment, Tally};
use gunbai_report::{Document, say};
use gunbai_sengoku::Sengoku;
use gunbai_sengoku::generator::Sketch;
use gunbai_sengoku::weather::Season;
use indicatif::ProgressBar;
use serde_json::json;

use crate::arguments::keyword;
use crate::console::{Console, Done, write_output};

/// A quick trial steers the handicap, and a long one confirms it: battles, and the most that either side may take
/// of those decided, in percent. The long one's 56 is four standard deviations below the 65 that is promised.
const TRIALS: [(u64, u64); 2] = [(96, 60), (576, 56)];
/// At least this many battles in a hundred must be decided.
const DECIDED: u64 = 60;
/// A sketch that needs more starting points than this is lopsided, and is thrown away.
const MOST_HANDICAP: i8 = 3;
const MOST_SKETCHES: usize = 500;

#[derive(Args)]
pub struct Generate {
    #[arg(long, value_name = "N")]
    seed: u64,
    #[arg(long, value_parser = keyword::<Season>())]
    season: Option<Season>,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub fn generate(console: &mut Console, asked: &Generate) -> Done {
    console.speak_of(gunbai_games::by_id(Sengoku::ID)?);
    let mut rng = Rng::new(asked.seed);
    let season = asked.season.unwrap_or(Season::ALL[rng.below(Season::ALL.len())]);
    let spinner = ProgressBar::new_spinner().with_message(say!(console.words, "generate-trying"));
    let mut tried = (0..MOST_SKETCHES).map(|_| evened(Sketch::draw(&mut rng, season), &spinner));
    let found = tried.find_map(Result::transpose).transpose()?;
    spinner.finish_and_clear();
    let (sketch, tally) = found.ok_or_else(|| Fault::refused(msg!("generate-failed")))?;
    write_output(&asked.output, sketch.to_string().as_bytes())?;

    let (words, file) = (&console.words, asked.output.display().to_string());
    let mut done = Document::default();
    done.verdict(say!(words, "generate-saved", file = &file));
    done.paragraph(say!(words, "generate-trial", west = tally.wins[0], east = tally.wins[1], draws = tally.draws()));
    console.answer(&done, &json!({ "file": file }))
}

/// Gives the weaker side starting points until the sketch passes both trials, if it ever does.
fn evened(mut sketch: Sketch, spinner: &ProgressBar) -> Done<Option<(Sketch, Tally)>> {
    let mut tried = Vec::new();
    while !tried.contains(&sketch.handicap) && sketch.handicap.abs() <= MOST_HANDICAP {
        tried.push(sketch.handicap);
        let setup = Sengoku::read_scenario(&sketch.to_string())?;
        let (mut tally, mut fair) = (Tally::default(), false);
        for (battles, most) in TRIALS {
            let experiment = Experiment { battles, bots: [Bot::Script; 2], seed: battles, swap: false, threads: None };
            tally = gunbai_lab::simulate::<Sengoku>(&setup, &experiment, &|_| spinner.tick())?;
            let decided = battles - tally.draws();
            fair = 100 * decided >= DECIDED * battles && tally.wins.iter().all(|&wins| 100 * wins <= most * decided);
            if !fair {
                break;
            }
        }
        if fair {
            return Ok(Some((sketch, tally)));
        }
        // A side that hardly ever wins is past helping.
        if 8 * tally.wins[0].min(tally.wins[1]) < tally.battles {
            break;
        }
        sketch.handicap += if tally.wins[0] < tally.wins[1] { 1 } else { -1 };
    }
    Ok(None)
}
