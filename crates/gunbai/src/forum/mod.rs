//! `gunbai forum`: the players' messages in, and the posts of the turn out.

mod folder;

use std::path::{Path, PathBuf};

use clap::Args;
use gunbai_app::cli::{Done, Failure, Input, about, keyword};
use gunbai_app::forum::{self, Letter};
use gunbai_app::{AnyBattle, Receipt};
use gunbai_core::deadline::Fallback;
use gunbai_core::{Fault, Keyword, Seat, Seats, Viewer, msg};
use gunbai_native::store;
use gunbai_referee::deadline::DeadlineContext;
use gunbai_report::{Document, Format, Words, say};
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use crate::console::Console;
use crate::output::Overwrite;
use crate::{open, status};

#[derive(Args)]
pub struct Forum {
    file: PathBuf,
    #[arg(value_name = "SEAT=FILE", value_parser = pair)]
    messages: Vec<(String, String)>,
    #[arg(long, value_name = "SEAT=FACE,…", value_parser = pair)]
    thrown: Vec<(String, String)>,
    #[arg(long, default_value = "text", value_parser = keyword::<Format>())]
    format: Format,
    #[arg(long)]
    brief: bool,
    #[arg(long)]
    only_secrets: bool,
    #[arg(long, requires = "output")]
    gif: bool,
    #[arg(long, conflicts_with = "output")]
    check: bool,
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

fn pair(argument: &str) -> Result<(String, String), &'static str> {
    argument.split_once('=').map(|(seat, value)| (seat.to_owned(), value.to_owned())).ok_or("no seat is named")
}

struct Post {
    reader: Viewer,
    /// It holds only what the reader must send next.
    is_prompt: bool,
    parts: Vec<String>,
}

pub fn run(console: &mut Console, forum: &Forum) -> Done {
    let read = |(_, file): &(String, String)| open::message(Path::new(file));
    let inputs: Vec<Input> = forum.messages.iter().map(read).collect::<Done<_>>()?;
    if forum.check {
        return check(console, forum, &inputs);
    }
    // A folder that cannot be made must stop the command before the turn is played.
    if let Some(folder) = &forum.output {
        std::fs::create_dir_all(folder).map_err(|error| about(folder)(store::io_fault(&error)))?;
    }
    let (battle, rolled) = open::change(console, &forum.file, |words, battle| take(battle, words, forum, &inputs))?;
    let posts = posts(&*battle, console.words, forum, &rolled)?;

    let mut json = status::json(console, &*battle, &battle.status(console.words, Viewer::Public));
    let entry =
        |post: &Post| json!({ "for": post.reader.seat().map(|seat| battle.seat_id(seat)), "parts": post.parts });
    json["format"] = forum.format.id().into();
    json["posts"] = posts.iter().map(entry).collect::<Value>();
    let Some(folder) = &forum.output else {
        let shown = |post: &Post| {
            let title = forum.format.escape(&title(&*battle, console.words, post));
            format!("━━━━ {title} ━━━━\n\n{}", console.posts(&post.parts))
        };
        return console.answer_text(&posts.iter().map(shown).collect::<Vec<_>>().join("\n\n"), &json);
    };
    let files = folder::save(&*battle, console.words, folder, forum, &posts);
    let files = files.map_err(|failure| failure.hint(msg!("forum-posts-unsaved")))?;
    let mut saved = Document::default();
    for (post, files) in posts.iter().zip(&files) {
        saved.entry(title(&*battle, console.words, post), files.clone());
    }
    json["files"] = files.concat().into();
    console.answer(&saved, &json)
}

/// Shows how each message is read. It fails if any is refused, and then shows the faults of them all.
fn check(console: &mut Console, forum: &Forum, inputs: &[Input]) -> Done {
    let battle = open::battle(console, &forum.file)?;
    let words = console.words;
    let mut shown = Document::default();
    let mut readings = Vec::new();
    let mut failures = Vec::new();
    for (Sent { seat, thrown }, input) in senders(&*battle, forum)?.into_iter().zip(inputs) {
        let fits = || {
            if thrown.is_empty() {
                Ok(())
            } else {
                battle.scratch().submit_with(words, seat, &input.text, &thrown).map(drop)
            }
        };
        match battle.preview(words, seat, &input.text).and_then(|preview| fits().map(|()| preview)) {
            Ok(Receipt { understood, reply }) => {
                shown.heading(battle.seat_title(words, seat));
                shown.code(&understood.reading);
                shown.append(reply);
                readings.push(status::joined(json!({ "for": battle.seat_id(seat) }), &json!(understood)));
            }
            Err(faults) => failures.push(input.blame(faults)),
        }
    }
    shown.verdict(say!(words, "submit-checked"));
    if failures.is_empty() || !(console.json || readings.is_empty()) {
        console.answer(
            &shown,
            &status::joined(status::json(console, &*battle, &shown), &json!({ "readings": readings })),
        )?;
    }
    failures.into_iter().reduce(Failure::and).map_or(Ok(()), Err)
}

/// Who sent a message, and the dice that were thrown for it.
struct Sent {
    seat: Seat,
    thrown: Vec<u32>,
}

fn senders(battle: &dyn AnyBattle, forum: &Forum) -> Done<Vec<Sent>> {
    let sent = |(name, _): &(String, String)| battle.seat(name).map(|seat| Sent { seat, thrown: Vec::new() });
    let mut senders: Vec<Sent> = forum.messages.iter().map(sent).collect::<Result<_, _>>()?;
    for (name, faces) in &forum.thrown {
        let seat = battle.seat(name)?;
        let sender = senders.iter_mut().find(|sent| sent.seat == seat);
        sender
            .ok_or_else(|| Fault::refused(msg!("forum-no-roll", seat = name)))?
            .thrown
            .extend(battle.read_dice(faces)?);
    }
    Ok(senders)
}

/// Plays the messages. If they were only rolls and the like, it gives the seats that sent them.
fn take(battle: &mut dyn AnyBattle, words: &Words, forum: &Forum, inputs: &[Input]) -> Done<Vec<Seat>> {
    let senders = senders(battle, forum)?;
    let seats: Vec<Seat> = senders.iter().map(|sent| sent.seat).collect();
    let is_missing = |seat| seat != Seat::REFEREE && !seats.contains(&seat);
    let is_final = battle.timekeeper().deadline().is_some_and(|deadline| deadline.fallback != Fallback::Wait);
    if is_final
        && !inputs.is_empty()
        && status::deadline_has_passed(battle)
        && battle.waiting_for().iter().any(is_missing)
        && forum.thrown.is_empty()
    {
        let letters: Vec<(Seat, String)> =
            seats.iter().zip(inputs).map(|(&seat, input)| (seat, input.text.clone())).collect();
        let context = DeadlineContext {
            now: gunbai_native::now(),
            excused: Seats::NONE,
            drafts: &[],
            letters: &letters,
            lang: words.lang(),
        };
        battle.timekeeper_mut().enforce(&context)?;
        return Ok(Vec::new());
    }
    let letters: Vec<Letter<'_>> = senders
        .iter()
        .zip(inputs)
        .map(|(sent, input)| Letter { seat: sent.seat, text: &input.text, thrown: &sent.thrown })
        .collect();
    match forum::play(battle, words, &letters, Seats::NONE) {
        Ok(is_played) => Ok(if is_played { Vec::new() } else { seats }),
        Err(misread) => Err(match seats.iter().position(|&seat| Some(seat) == misread.seat) {
            Some(index) => inputs[index].blame(misread.faults),
            None => misread.faults.into(),
        }),
    }
}

/// After rolls, a prompt for each player who made one. Otherwise the public post and every player's.
fn posts(battle: &dyn AnyBattle, words: &Words, forum: &Forum, rolled: &[Seat]) -> Result<Vec<Post>, Fault> {
    let render = |document: Document| forum.format.render(words, &document);
    let style = forum::Style {
        format: forum.format,
        brief: forum.brief,
        only_secrets: forum.only_secrets,
        zone: TimeZone::system(),
    };
    if !rolled.is_empty() && !rolled.contains(&Seat::REFEREE) {
        let prompt = |&seat: &Seat| Post {
            reader: Viewer::Seat(seat),
            is_prompt: true,
            parts: render(forum::prompt(battle, words, seat, &style)),
        };
        return Ok(rolled.iter().map(prompt).collect());
    }
    let post =
        |reader| Ok(Post { reader, is_prompt: false, parts: render(forum::post(battle, words, reader, &style)?) });
    forum::readers(battle).map(post).collect()
}

fn title(battle: &dyn AnyBattle, words: &Words, post: &Post) -> String {
    match post.reader.seat() {
        Some(seat) => say!(words, "forum-private", seat = battle.seat_title(words, seat)),
        None => say!(words, "forum-public"),
    }
}
