//! How a battle stands and what to type next, which is how most commands end.

use std::path::Path;

use gunbai_app::cli::Done;
use gunbai_app::deadline::{Countdown, tell_time};
use gunbai_app::{AnyBattle, Status};
use gunbai_core::{Message, Seat, Seats, Viewer};
use gunbai_report::{Block, Document, Words, say};
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use crate::console::Console;
use crate::{open, time};

/// The status as JSON, with what people would have been shown as `text`.
pub fn json(console: &Console, battle: &dyn AnyBattle, shown: &Document) -> Value {
    joined(json!(Status::of(battle)), &json!({ "deadline": Countdown::of(battle), "text": console.plain(shown) }))
}

/// Prints `news`, then the status and the commands to type next.
pub fn answer(console: &Console, battle: &dyn AnyBattle, file: &Path, viewer: Viewer, news: Document) -> Done {
    let (news, json) = after(console, battle, file, viewer, news);
    console.answer(&news, &json)
}

/// What [`answer`] prints, for people and as JSON.
pub fn after(
    console: &Console,
    battle: &dyn AnyBattle,
    file: &Path,
    viewer: Viewer,
    mut news: Document,
) -> (Document, Value) {
    news.append(battle.status(console.words, viewer));
    news.append(tell_deadline(console.words, battle));
    let json = json(console, battle, &news);
    news.paragraph(say!(console.words, "next-commands"));
    news.code(&next_commands(console.words, battle, file, viewer).join("\n"));
    (news, json)
}

/// The keys of both objects.
pub fn joined(mut json: Value, more: &Value) -> Value {
    more.as_object().into_iter().flatten().for_each(|(key, value)| json[key] = value.clone());
    json
}

fn next_commands(words: &Words, battle: &dyn AnyBattle, file: &Path, viewer: Viewer) -> Vec<String> {
    let file = shell_path(file);
    if battle.is_over() {
        return ["chronicle", "audit", "verify"].map(|command| format!("gunbai {command} {file}")).into();
    }
    if battle.waiting_for().is_empty() || deadline_has_passed(battle) {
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

pub fn shell_path(file: &Path) -> String {
    shell_word(&file.display().to_string())
}

pub fn shell_word(word: &str) -> String {
    let plain = word.chars().all(|letter| letter.is_alphanumeric() || "-_./\\:".contains(letter));
    if plain { word.to_owned() } else { format!("'{}'", word.replace('\'', "'\\''")) }
}

pub fn run(console: &mut Console, file: &Path, seat: Option<&str>) -> Done {
    let battle = open::battle(console, file)?;
    answer(console, &*battle, file, open::viewer(&*battle, seat)?, Document::default())
}

pub fn tell_deadline(words: &Words, battle: &dyn AnyBattle) -> Document {
    let Some(deadline) = battle.timekeeper().deadline() else { return Document::default() };
    let (now, length) = (gunbai_native::now(), |seconds| time::tell_length(words, seconds));
    let due = deadline.due.map(|due| match deadline.paused_at {
        Some(since) => say!(words, "deadline-is-paused", left = length(due.saturating_sub(since))),
        None if due <= now => say!(words, "deadline-has-passed", time = tell_time(due, &TimeZone::system())),
        None => say!(words, "deadline-is-at", time = tell_time(due, &TimeZone::system()), left = length(due - now)),
    });
    let allowance =
        deadline.allowance.map(|seconds| say!(words, "deadline-allowance", length = length(seconds.into())));
    let fallback = words.say(&Message::of("deadline-gives", deadline.fallback));
    Block::Paragraph([due, allowance, Some(fallback)].into_iter().flatten().collect::<Vec<_>>().join(" ")).into()
}

/// Whether `resolve` would apply the deadline.
pub fn deadline_has_passed(battle: &dyn AnyBattle) -> bool {
    battle.timekeeper().alarm(Seats::NONE).is_some_and(|due| due <= gunbai_native::now())
}
