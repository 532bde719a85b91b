//! The posts and their pictures as files.

use std::path::Path;

use gunbai_app::cli::Done;
use gunbai_app::{AnyBattle, Drawing, Telling};
use gunbai_core::Fault;
use gunbai_native::gif;
use gunbai_report::animation::Animation;
use gunbai_report::{Format, Words};

use super::{Forum, Post};
use crate::output::readers;
use crate::show;

/// A file, before any drawing is done.
#[derive(PartialEq)]
enum Content {
    Text(String),
    Png(String),
    Gif(Animation),
}

impl Content {
    fn bytes(&self, words: &Words) -> Result<Vec<u8>, Fault> {
        match self {
            Content::Text(text) => Ok(text.clone().into_bytes()),
            Content::Png(svg) => show::to_png(words, svg),
            Content::Gif(animation) => gif::render(animation),
        }
    }
}

/// Gives the names of each post's files. A picture that several readers get is drawn once.
pub fn save(
    battle: &dyn AnyBattle,
    words: &Words,
    folder: &Path,
    forum: &Forum,
    posts: &[Post],
) -> Done<Vec<Vec<String>>> {
    let mut contents = Vec::new();
    let mut files = Vec::new();
    for (number, post) in posts.iter().enumerate() {
        for (name, content) in files_of(battle, words, forum, post)? {
            let known = contents.iter().position(|known| *known == content);
            files.push((number, folder.join(name), known.unwrap_or(contents.len())));
            contents.extend(known.is_none().then_some(content));
        }
    }
    let made = gunbai_native::threads(None).map(&contents, |content| content.bytes(words));
    let made: Vec<Vec<u8>> = made.into_iter().collect::<Result<_, _>>()?;
    let mut names = vec![Vec::new(); posts.len()];
    for (number, path, content) in files {
        forum.overwrite.write_post(&path, &made[content], readers(battle, posts[number].reader))?;
        names[number].push(path.display().to_string());
    }
    Ok(names)
}

fn files_of(
    battle: &dyn AnyBattle,
    words: &Words,
    forum: &Forum,
    post: &Post,
) -> Result<Vec<(String, Content)>, Fault> {
    let reader = post.reader.seat().map_or("public".to_owned(), |seat| {
        format!("for-{}", battle.seat_id(seat).replace(|letter: char| !letter.is_alphanumeric(), "-"))
    });
    let turn = battle.last_turn();
    let stem = match post.is_prompt {
        true => format!("turn-{}-prompt-{reader}", battle.progress().turn),
        false => format!("turn-{turn}-{reader}"),
    };
    let ending = match forum.format {
        Format::Html => "html",
        Format::Markdown | Format::Discord => "md",
        Format::Text | Format::Bbcode | Format::Dm => "txt",
    };
    let part = |(text, number): (&String, u32)| {
        let name =
            if post.parts.len() > 1 { format!("{stem}-{number:02}.{ending}") } else { format!("{stem}.{ending}") };
        (name, Content::Text(text.clone()))
    };
    let mut files: Vec<(String, Content)> = post.parts.iter().zip(1..).map(part).collect();
    if post.is_prompt {
        return Ok(files);
    }
    let png = |what| battle.draw(words, post.reader, turn, what, Telling::default()).map(Content::Png);
    files.push((format!("{stem}.png"), png(Drawing::Turn)?));
    if battle.is_over() {
        files.push((format!("{stem}-score.png"), png(Drawing::Score)?));
    } else if turn > 0 {
        files.push((format!("{stem}-plain.png"), png(Drawing::Plain)?));
    }
    if forum.gif {
        let animation = battle.animate(words, post.reader, turn, Drawing::Turn, Telling::default())?;
        files.push((format!("{stem}.gif"), Content::Gif(animation)));
    }
    Ok(files)
}
