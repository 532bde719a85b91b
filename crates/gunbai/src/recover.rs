//! The command that saves the sound part of a damaged battle file.

use std::path::Path;

use gunbai_app::cli::{Done, about};
use gunbai_core::Viewer;
use gunbai_native::store;
use gunbai_report::{Document, say};

use crate::console::Console;
use crate::output::Overwrite;
use crate::status;

pub fn run(console: &mut Console, file: &Path, output: &Path, overwrite: Overwrite) -> Done {
    let mut battle = store::read_text(file).and_then(|text| console.app.games.recover(&text)).map_err(about(file))?;
    console.speak_of(console.app.games.by_id(battle.ruleset())?);
    gunbai_app::pause_deadline(&mut *battle, gunbai_native::now())?;
    overwrite.write_battle(output, battle.record())?;
    let (words, turn) = (console.words, battle.record().last_played().unwrap_or(0));
    let mut news = Document::default();
    news.verdict(say!(words, "recover-saved", file = output.display().to_string(), turn = turn));
    if !battle.is_over() {
        news.paragraph(say!(words, "recover-lost"));
    }
    status::answer(console, &*battle, output, Viewer::Public, news)
}
