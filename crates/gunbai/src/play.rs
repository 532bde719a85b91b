//! Commands that move a battle on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::Args;
use gunbai_app::cli::Done;
use gunbai_app::{Act, AnyBattle, Command, NewBattle, Receipt};
use gunbai_core::{Adviser, Bot, Faults, Keyword, Message, Viewer};
use gunbai_report::{Block, Document, Table, say};
use serde_json::json;

use crate::console::Console;
use crate::deadline::Terms;
use crate::output::Overwrite;
use crate::{deadline, open, seed, show, status};

#[derive(Args)]
pub struct New {
    scenario: String,
    file: PathBuf,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Args)]
pub struct Submit {
    file: PathBuf,
    #[arg(long = "as")]
    seat: String,
    #[arg(value_name = "ORDERS_FILE", required_unless_present = "bot", conflicts_with = "bot")]
    orders: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
    #[arg(long)]
    check: bool,
}

pub fn new(console: &mut Console, New { scenario, file, seed, terms, overwrite }: &New) -> Done {
    let (game, scenario) = open::scenario(console, scenario)?;
    let new = NewBattle {
        scenario: &scenario.text,
        seed: seed::of_battle(*seed)?,
        host: None,
        bots: &BTreeMap::new(),
        adviser: Adviser::default(),
        deadline: &terms.adjustments()?,
    };
    let (battle, _) = gunbai_app::start(game, &new, gunbai_native::now()).map_err(|faults| scenario.blame(faults))?;
    overwrite.write_battle(file, battle.record())?;
    let words = console.words;
    let mut news = Document::default();
    news.verdict(say!(words, "new-started", file = file.display().to_string()));
    news.paragraph(match seed {
        Some(_) => say!(words, "report-practice"),
        None => say!(words, "new-promise", promise = battle.promise().to_string()),
    });
    news.append(battle.rulebook(Viewer::Public).house_rules(words));
    status::answer(console, &*battle, file, Viewer::Public, news)
}

pub fn submit(console: &mut Console, submit: &Submit) -> Done {
    let bot = submit.bot.as_deref().map(Bot::read).transpose()?.unwrap_or(Bot::Script);
    let orders = submit.orders.as_deref().map(open::message).transpose()?;
    let command = |battle: &dyn AnyBattle| {
        let act = orders.as_ref().map_or(Act::LeaveTo(bot), |orders| Act::Message(&orders.text));
        battle.seat(&submit.seat).map(|seat| Command::Act { seat, reason: submit.reason.as_deref(), act })
    };
    let blame = |faults: Faults| match &orders {
        Some(orders) => orders.blame(faults),
        None => faults.into(),
    };
    if submit.check {
        let battle = open::battle(console, &submit.file)?;
        let Receipt { understood, reply: mut preview } =
            command(&*battle)?.preview(&*battle, console.words).map_err(blame)?;
        preview.verdict(say!(console.words, "submit-checked"));
        let json = status::joined(status::json(console, &*battle, &preview), &json!(understood));
        return console.answer(&preview, &json);
    }
    let (battle, receipt) =
        open::change(console, &submit.file, |words, battle| command(battle)?.apply(battle, words).map_err(blame))?;
    let seat = battle.seat(&submit.seat)?;
    // Once it is sealed there is no call to print a decision back.
    let viewer = if battle.waiting_for().contains(seat) { Viewer::Seat(seat) } else { Viewer::Public };
    let (news, json) = status::after(console, &*battle, &submit.file, viewer, receipt.reply);
    console.answer(&news, &status::joined(json, &json!(receipt.understood)))
}

pub fn resolve(console: &mut Console, file: &Path, drafts: &[String]) -> Done {
    let (battle, news) = open::change(console, file, |words, battle| {
        let (first, before) = (battle.progress().turn, battle.timekeeper().stage());
        let late = deadline::enforce(words, battle, drafts)?;
        if late.blocks.is_empty() {
            battle.resolve()?;
        } else if battle.timekeeper().stage().number == before.number {
            return Ok(late);
        }
        Ok(show::reports(words, battle, Viewer::Public, first..=battle.last_turn())?)
    })?;
    status::answer(console, &*battle, file, Viewer::Public, news)
}

pub fn dice(console: &mut Console, file: &Path, seat: &str, enter: &[String]) -> Done {
    let battle = match enter {
        [] => open::battle(console, file)?,
        kinds => open::change(console, file, |_, battle| Ok(battle.throw_by_hand(battle.seat(seat)?, kinds)?))?.0,
    };
    let (words, kinds) = (console.words, battle.roll_kinds(battle.seat(seat)?));
    let row = |&(id, by_hand): &(&str, bool)| {
        let thrower = if by_hand { say!(words, "dice-by-hand") } else { "Gunbai".to_owned() };
        vec![id.to_owned(), words.say(&Message::new(format!("roll-{id}"))), thrower]
    };
    let header = vec!["--enter".to_owned(), say!(words, "dice-roll"), say!(words, "dice-thrower")];
    let list = Block::Table(Table { header, rows: kinds.iter().map(row).collect() }).into();
    let entered: Vec<&str> = kinds.iter().filter(|(_, by_hand)| *by_hand).map(|(id, _)| *id).collect();
    console.answer(&list, &json!({ "entered": entered }))
}

pub fn roll(console: &mut Console, file: &Path, seat: &str, faces: &[String], reason: Option<&str>) -> Done {
    let (battle, (seat, receipt)) = open::change(console, file, |words, battle| {
        let seat = battle.seat(seat)?;
        let faces = battle.read_dice(&faces.join(" "))?;
        let (resolving, turn) = (battle.is_resolving(), battle.progress().turn);
        let receipt = Command::Act { seat, reason, act: Act::Dice(&faces) }.apply(battle, words)?.reply;
        // The last die of a resolution brings the report, as `resolve` would have.
        match resolving && !battle.is_resolving() {
            true => Ok((seat, show::reports(words, battle, Viewer::Seat(seat), turn..=battle.last_turn())?)),
            false => Ok((seat, receipt)),
        }
    })?;
    status::answer(console, &*battle, file, Viewer::Seat(seat), receipt)
}
