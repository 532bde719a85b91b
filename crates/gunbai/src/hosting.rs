//! Commands for whoever hosts a server. They are safe while it runs.

use std::path::{Path, PathBuf};

use clap::Args;
use gunbai_app::Link;
use gunbai_app::cli::{Done, about};
use gunbai_core::{Fault, Keyword, msg};
use gunbai_report::{Block, Document, Table, Words, say};
use gunbai_server::{Folder, StoredBattle, public_origin};
use serde_json::json;

use crate::console::Console;
use crate::output::Overwrite;

#[derive(Args)]
pub struct Data {
    #[arg(long, value_name = "DIR", default_value = "gunbai-data")]
    data: PathBuf,
}

impl Data {
    fn open(&self) -> Done<Folder> {
        Folder::open(&self.data).map_err(about(&self.data))
    }
}

pub fn backup(console: &mut Console, data: &Data, output: &Path, overwrite: Overwrite) -> Done {
    let folder = data.open()?;
    folder.back_up(output, overwrite.of_secrets(output)?).map_err(about(output))?;
    console.answer_saved(output, msg!("backup-saved"), json!({}))
}

fn title(words: &Words, stored: &StoredBattle) -> String {
    stored.battle.as_ref().map_or_else(|fault| words.say(&fault.message), |battle| words.name(battle.title()).into())
}

pub fn battles(console: &mut Console, data: &Data) -> Done {
    let folder = data.open()?;
    let words = console.words;
    let (mut rows, mut list) = (Vec::new(), Vec::new());
    for id in folder.ids()? {
        let stored = folder.battle(console.app.games, id)?;
        let (title, progress) = (title(words, &stored), stored.battle.ok().map(|battle| battle.progress()));
        let (turn, finished) = progress.map(|progress| (progress.turn, progress.outcome.is_some())).unzip();
        let standing = turn.map(|turn| say!(words, "battles-standing", turn = turn, finished = finished == Some(true)));
        list.push(json!({ "id": id, "started": stored.started, "title": title, "turn": turn, "finished": finished }));
        rows.push(vec![id.to_string(), stored.started, title, standing.unwrap_or_default()]);
    }
    let header =
        vec!["ID".into(), say!(words, "battles-started"), say!(words, "scenarios-title"), say!(words, "battles-turn")];
    let listing = if rows.is_empty() {
        Block::Paragraph(say!(words, "battles-none"))
    } else {
        Block::Table(Table { header, rows })
    };
    console.answer(&listing.into(), &list.into())
}

pub fn links(console: &mut Console, data: &Data, id: i64, public_url: Option<&str>) -> Done {
    let site = public_url.map(public_origin).transpose()?.unwrap_or_default();
    let folder = data.open()?;
    let words = console.words;
    let battle = folder.battle(console.app.games, id)?.battle?;
    let audience = folder.audience(id)?;
    let mut listing = Document::titled(words.name(battle.title()).to_owned());
    listing.paragraph(say!(words, "links-about", whole = public_url.is_some()));
    let mut list = Vec::new();
    for Link { token, seat, invitation } in folder.links(id)? {
        let url = format!("{site}/battle#{token}");
        let channels = || audience.iter().filter(|(of, _)| *of == seat).map(|(_, channel)| channel);
        let holder = seat.map_or_else(|| say!(words, "links-onlookers"), |seat| battle.seat_title(words, seat));
        let told = channels().map(|channel| {
            let trouble = channel.trouble.map_or("none", Keyword::id);
            say!(words, "links-channel", service = channel.service.id(), trouble = trouble)
        });
        let lines = [url.clone()].into_iter().chain(told).collect();
        listing.entry(say!(words, "links-holder", seat = holder, invitation = invitation), lines);
        let channels: Vec<_> =
            channels().map(|channel| json!({ "service": channel.service, "trouble": channel.trouble })).collect();
        let seat = seat.map(|seat| battle.seat_id(seat));
        list.push(json!({ "seat": seat, "token": token, "url": url, "invitation": invitation, "channels": channels }));
    }
    console.answer(&listing, &list.into())
}

pub fn delete(console: &mut Console, data: &Data, id: i64, yes: bool) -> Done {
    let folder = data.open()?;
    let stored = folder.battle(console.app.games, id)?;
    let title = title(console.words, &stored);
    if !yes {
        let warning = Fault::refused(msg!("delete-unconfirmed", title = title, started = stored.started));
        return Err(warning.hint(msg!("delete-unconfirmed-hint")).into());
    }
    folder.delete(id)?;
    let done = Block::Paragraph(say!(console.words, "delete-done", title = title));
    console.answer(&done.into(), &json!({ "deleted": id }))
}
