//! Commands that read a battle and change nothing.

use std::ops::RangeInclusive;
use std::path::Path;

use gunbai_core::record::Record;
use gunbai_core::{Fault, Keyword, Seat, Viewer, msg};
use gunbai_games::AnyBattle;
use gunbai_referee::store;
use gunbai_report::{Document, Format, Words, png, say};
use serde_json::{Value, json};

use crate::arguments::{Report, Sight};
use crate::console::{Console, Done, about, write_output};
use crate::deadline;

pub fn open(console: &mut Console, file: &Path, record: Record) -> Done<Box<dyn AnyBattle>> {
    crate::forgery::suspect(file);
    let game = gunbai_games::of_record(&record).map_err(about(file))?;
    console.speak_of(game);
    game.open(record).map_err(about(file))
}

pub fn load(console: &mut Console, file: &Path) -> Done<Box<dyn AnyBattle>> {
    open(console, file, store::load(file).map_err(about(file))?)
}

pub fn viewer(battle: &dyn AnyBattle, seat: Option<&str>) -> Result<Viewer, Fault> {
    Ok(seat.map(|name| battle.seat(name)).transpose()?.map_or(Viewer::Public, Viewer::Seat))
}

/// The status as JSON, with what people would have been shown as `text`.
pub fn status_json(console: &Console, battle: &dyn AnyBattle, shown: &Document) -> Value {
    let progress = battle.progress();
    json!({
        "ruleset": battle.ruleset(),
        "turn": progress.turn,
        "finished": progress.outcome.is_some(),
        "winner": progress.outcome.and_then(|outcome| outcome.winner).map(|side| battle.seat_id(side.seat())),
        "waiting_for": battle.waiting_for().iter().map(|seat| battle.seat_id(seat)).collect::<Vec<_>>(),
        "deadline": deadline::json(battle),
        "text": console.plain(shown),
    })
}

/// Prints `news`, then the status and the commands to type next.
pub fn answer_with_status(
    console: &Console,
    battle: &dyn AnyBattle,
    file: &Path,
    viewer: Viewer,
    mut news: Document,
) -> Done {
    news.append(battle.status(&console.words, viewer));
    news.append(deadline::tell(&console.words, battle));
    let json = status_json(console, battle, &news);
    news.paragraph(say!(console.words, "next-commands"));
    news.code(&next_commands(&console.words, battle, file, viewer).join("\n"));
    console.answer(&news, &json)
}

fn next_commands(words: &Words, battle: &dyn AnyBattle, file: &Path, viewer: Viewer) -> Vec<String> {
    let file = shell_word(&file.display().to_string());
    if battle.progress().outcome.is_some() {
        return vec![
            format!("gunbai chronicle {file}"),
            format!("gunbai audit {file}"),
            format!("gunbai verify {file}"),
        ];
    }
    if battle.waiting_for().is_empty() || deadline::has_passed(battle) {
        return vec![format!("gunbai resolve {file}")];
    }
    let commands = |seat: Seat| {
        let id = shell_word(battle.seat_id(seat));
        let look = (!viewer.knows(seat)).then(|| format!("gunbai status {file} --as {id}"));
        look.into_iter().chain([match battle.is_resolving() || (viewer.knows(seat) && battle.is_asked(seat)) {
            true => format!("gunbai roll {file} --as {id} {}", say!(words, "next-faces")),
            false => format!("gunbai submit {file} --as {id} {}", say!(words, "next-orders")),
        }])
    };
    battle.waiting_for().iter().flat_map(commands).collect()
}

pub fn shell_word(word: &str) -> String {
    let plain = word.chars().all(|letter| letter.is_alphanumeric() || "-_./\\:".contains(letter));
    if plain { word.to_owned() } else { format!("'{}'", word.replace('\'', "'\\''")) }
}

pub fn status(console: &mut Console, file: &Path, seat: Option<&str>) -> Done {
    let battle = load(console, file)?;
    answer_with_status(console, &*battle, file, viewer(&*battle, seat)?, Document::default())
}

/// The reports of several turns, one after another.
pub fn chronicle(
    words: &Words,
    battle: &dyn AnyBattle,
    viewer: Viewer,
    turns: RangeInclusive<u32>,
    illustrated: bool,
) -> Result<Document, Fault> {
    let mut chronicle = Document::default();
    for turn in turns {
        chronicle.append(battle.report(words, viewer, turn, illustrated)?);
    }
    Ok(chronicle)
}

pub fn report(console: &mut Console, report: &Report) -> Done {
    let Report { sight, format, all, brief } = report;
    let battle = load(console, &sight.file)?;
    let turn = sight.turn.unwrap_or(battle.last_turn());
    let turns = if *all { 0..=turn } else { turn..=turn };
    let viewer = viewer(&*battle, sight.seat.as_deref())?;
    let document = chronicle(&console.words, &*battle, viewer, turns, *format == Format::Html)?;
    let posts = format.render(&console.words, &if *brief { document.brief() } else { document });
    console.answer_text(&console.posts(&posts), &json!({ "turn": turn, "format": format.id(), "posts": posts }))
}

pub fn map(console: &mut Console, sight: &Sight, output: &Path) -> Done {
    let battle = load(console, &sight.file)?;
    let turn = sight.turn.unwrap_or(battle.last_turn());
    let svg = battle.picture(&console.words, viewer(&*battle, sight.seat.as_deref())?, turn)?;
    let bytes = match output.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "svg" => svg.into_bytes(),
        Some(ending) if ending == "png" => png::render(&svg)?,
        _ => return Err(about(output)(Fault::refused(msg!("picture-ending")))),
    };
    write_output(output, &bytes)?;
    let file = output.display().to_string();
    let mut done = Document::default();
    done.paragraph(say!(console.words, "picture-saved", file = &file));
    console.answer(&done, &json!({ "turn": turn, "file": file }))
}

pub fn verify(console: &mut Console, file: &Path) -> Done {
    let battle = load(console, file)?;
    let found = battle.verify().map_err(about(file))?;
    let (words, promise) = (&console.words, battle.promise().to_string());
    let mut verdict = Document::default();
    verdict.verdict(say!(words, "verify-sound"));
    verdict.paragraph(say!(words, "verify-rolls", derived = found.derived_rolls, entered = found.entered_rolls));
    verdict.paragraph(say!(words, "verify-steps", replayed = found.replayed, steps = found.steps));
    if found.overrides + found.rewinds > 0 {
        verdict.paragraph(say!(words, "verify-rulings", overrides = found.overrides, rewinds = found.rewinds));
    }
    verdict.paragraph(say!(words, "verify-compare", promise = &promise));
    let json = json!({
        "ok": true,
        "derived_rolls": found.derived_rolls,
        "entered_rolls": found.entered_rolls,
        "overrides": found.overrides,
        "rewinds": found.rewinds,
        "promise": promise,
    });
    console.answer(&verdict, &json)
}
