//! The referee's overrides and rewinds.

use std::path::{Path, PathBuf};

use clap::Args;
use gunbai_app::cli::Done;
use gunbai_app::{AnyBattle, Command};
use gunbai_core::subject::{Field, Range, Subject};
use gunbai_core::{Fault, Viewer, msg};
use gunbai_report::{Block, Document, Table, Words, say};
use serde_json::{Value, json};

use crate::console::Console;
use crate::open;
use crate::status::{self, shell_path, shell_word};

#[derive(Args)]
pub struct Override {
    file: PathBuf,
    subject: Option<String>,
    #[arg(value_name = "FIELD=VALUE", requires = "reason")]
    changes: Vec<String>,
    #[arg(long, value_name = "TEXT", requires = "changes")]
    reason: Option<String>,
    #[arg(long, requires = "changes")]
    check: bool,
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("target").requires("reason"))]
pub struct Rewind {
    file: PathBuf,
    #[arg(long, value_name = "POINT", group = "target")]
    to: Option<usize>,
    #[arg(long, value_name = "N", group = "target")]
    turn: Option<u32>,
    #[arg(long, value_name = "TEXT", requires = "target")]
    reason: Option<String>,
    #[arg(long, requires = "target")]
    check: bool,
}

/// Makes a ruling and stores it, or with `check` only shows it.
fn rule(
    console: &mut Console,
    file: &Path,
    check: bool,
    ruling: impl FnOnce(&Words, &mut dyn AnyBattle) -> Done<Document>,
) -> Done {
    if check {
        let battle = open::battle(console, file)?;
        let mut preview = ruling(console.words, &mut *battle.scratch())?;
        preview.verdict(say!(console.words, "submit-checked"));
        return console.answer(&preview, &status::json(console, &*battle, &preview));
    }
    let (battle, receipt) = open::change(console, file, ruling)?;
    status::answer(console, &*battle, file, Viewer::Public, receipt)
}

pub fn overrule(console: &mut Console, Override { file, subject, changes, reason, check }: &Override) -> Done {
    let (Some(subject), Some(reason)) = (subject, reason) else {
        let battle = open::battle(console, file)?;
        return match subject {
            Some(subject) => list_fields(console, &*battle, file, &battle.subject(subject)?),
            None => list_subjects(console, &*battle, file),
        };
    };
    let read = |change: &String| match change.split_once('=') {
        Some((field, value)) => Ok((field.to_owned(), value.to_owned())),
        None => Err(Fault::unreadable(msg!("override-want-pair", text = change))),
    };
    let command = Command::Override { subject, changes: changes.iter().map(read).collect::<Result<_, _>>()?, reason };
    rule(console, file, *check, |words, battle| Ok(command.apply(battle, words)?.reply))
}

fn list_subjects(console: &Console, battle: &dyn AnyBattle, file: &Path) -> Done {
    let (words, subjects) = (console.words, battle.subjects());
    let mut list = Document::default();
    let row = |Subject { id, name, side, .. }: &Subject| {
        let side = side.map(|side| battle.seat_id(side.seat())).unwrap_or_default();
        [id, words.name(name), side].map(str::to_owned).into()
    };
    match subjects.first() {
        Some(first) => {
            let header =
                vec![say!(words, "override-subject"), say!(words, "override-title"), say!(words, "override-side")];
            list.table(Table { header, rows: subjects.iter().map(row).collect() });
            list.paragraph(say!(words, "override-see-fields"));
            list.code(&format!("gunbai override {} {}", shell_path(file), shell_word(&first.id)));
        }
        None => list.paragraph(say!(words, "override-nothing")),
    }
    console.answer(&list, &subjects.iter().map(|subject| subject_json(words, battle, subject)).collect())
}

fn list_fields(console: &Console, battle: &dyn AnyBattle, file: &Path, subject: &Subject) -> Done {
    let words = console.words;
    let mut list = Document::titled(words.name(&subject.name).to_owned());
    let header = [msg!("override-field"), msg!("override-title"), msg!("override-now"), msg!("override-range")];
    let row = |Field { id, title, value, range }: &Field| {
        vec![(*id).to_owned(), words.say(title), value.to_string(), range.to_string()]
    };
    let header = header.iter().map(|column| words.say(column)).collect();
    list.table(Table { header, rows: subject.fields.iter().map(row).collect() });
    list.paragraph(say!(words, "next-commands"));
    let (file, id) = (shell_path(file), shell_word(&subject.id));
    list.code(&format!("gunbai override {file} {id} {} {}", say!(words, "next-changes"), reason_flag(words)));
    console.answer(&list, &subject_json(words, battle, subject))
}

fn subject_json(words: &Words, battle: &dyn AnyBattle, Subject { id, name, side, fields }: &Subject) -> Value {
    let field = |Field { id, title, value, range }: &Field| {
        let mut field = json!({ "id": id, "title": words.say(title), "value": value });
        match range {
            Range::Numbers(range) => (field["min"], field["max"]) = (json!(range.start()), json!(range.end())),
            Range::Choices(choices) => field["choices"] = choices.iter().map(|choice| choice.id.as_str()).collect(),
            Range::Flag => {}
        }
        field
    };
    let side = side.map(|side| battle.seat_id(side.seat()));
    json!({ "id": id, "name": words.name(name), "side": side, "fields": fields.iter().map(field).collect::<Value>() })
}

pub fn rewind(console: &mut Console, Rewind { file, to, turn, reason, check }: &Rewind) -> Done {
    let Some(reason) = reason else { return list_points(console, file) };
    rule(console, file, *check, |words, battle| {
        let points = battle.points(words)?;
        let start = points.iter().find(|point| Some(point.turn) == *turn);
        match (to.or(start.map(|point| point.number)), turn.unwrap_or_default()) {
            (Some(to), _) => Ok(Command::Rewind { to, reason }.apply(battle, words)?.reply),
            // Nothing has been decided in it yet, as after this very command.
            (None, turn) if turn == battle.progress().turn => Ok(Block::Verdict(say!(words, "rewind-already")).into()),
            (None, turn) => Err(Fault::refused(msg!("rewind-no-turn", turn = turn)).into()),
        }
    })
}

fn list_points(console: &mut Console, file: &Path) -> Done {
    let battle = open::battle(console, file)?;
    let (words, mut list) = (console.words, Document::default());
    let points = battle.points(words)?;
    match points.last() {
        Some(last) => {
            let rows = points.iter().map(|one| vec![one.number.to_string(), one.turn.to_string(), one.before.clone()]);
            let header = vec![say!(words, "rewind-point"), say!(words, "rewind-turn"), say!(words, "rewind-before")];
            list.table(Table { header, rows: rows.collect() });
            list.paragraph(say!(words, "next-commands"));
            list.code(&format!("gunbai rewind {} --to {} {}", shell_path(file), last.number, reason_flag(words)));
        }
        None => list.paragraph(say!(words, "rewind-nothing")),
    }
    let json = points.iter().map(|one| json!({ "point": one.number, "turn": one.turn, "before": one.before }));
    console.answer(&list, &json.collect())
}

fn reason_flag(words: &Words) -> String {
    format!("--reason '{}'", say!(words, "next-reason"))
}
