//! Setting a deadline, telling of it, and applying it.

use std::path::{Path, PathBuf};

use clap::Args;
use gunbai_app::AnyBattle;
use gunbai_app::cli::{Done, keyword};
use gunbai_core::deadline::Fallback;
use gunbai_core::{Fault, Keyword, Seat, Seats, Viewer, msg};
use gunbai_referee::deadline::{Adjustment, DeadlineContext};
use gunbai_report::{Document, Words, say};

use crate::console::Console;
use crate::{open, status, time};

// What stands for every decision.
#[derive(Args)]
pub struct Terms {
    #[arg(long, value_name = "LENGTH")]
    every: Option<String>,
    #[arg(long, value_name = "wait|draft|no-orders|bot", value_parser = keyword::<Fallback>())]
    late: Option<Fallback>,
}

impl Terms {
    pub fn adjustments(&self) -> Result<Vec<Adjustment>, Fault> {
        let length = |text: &str| (text != "none").then(|| time::read_length(text)).transpose();
        let allowance = self.every.as_deref().map(length).transpose()?;
        Ok(allowance.map(Adjustment::Allowance).into_iter().chain(self.late.map(Adjustment::Fallback)).collect())
    }
}

#[derive(Args)]
pub struct Deadline {
    file: PathBuf,
    #[command(flatten)]
    terms: Terms,
    #[arg(long, value_name = "TIME", group = "change")]
    at: Option<String>,
    #[arg(long = "in", value_name = "LENGTH", group = "change")]
    within: Option<String>,
    #[arg(long, value_name = "LENGTH", group = "change")]
    extend: Option<String>,
    #[arg(long, group = "change")]
    pause: bool,
    #[arg(long, group = "change")]
    resume: bool,
    #[arg(long, group = "change", conflicts_with_all = ["every", "late"])]
    off: bool,
}

pub fn run(console: &mut Console, deadline: &Deadline) -> Done {
    let Deadline { file, terms, at, within, extend, pause, resume, off } = deadline;
    let length = |text: &Option<String>| text.as_deref().map(time::read_length).transpose();
    let now = gunbai_native::now();
    let changes = [
        at.as_deref().map(time::read_time).transpose()?.map(Adjustment::Due),
        length(within)?.map(|seconds| Adjustment::Due(now.saturating_add(seconds))),
        length(extend)?.map(Adjustment::Extend),
        pause.then_some(Adjustment::Pause),
        resume.then_some(Adjustment::Resume),
        off.then_some(Adjustment::Clear),
    ];
    let adjustments: Vec<Adjustment> = terms.adjustments()?.into_iter().chain(changes.into_iter().flatten()).collect();
    let battle = match &adjustments[..] {
        [] => open::battle(console, file)?,
        all => open::change(console, file, |_, battle| Ok(battle.timekeeper_mut().adjust(Seat::REFEREE, all, now)?))?.0,
    };
    let mut told = status::tell_deadline(console.words, &*battle);
    if told.blocks.is_empty() {
        told.paragraph(say!(console.words, "deadline-is-none"));
    }
    console.answer(&told, &status::json(console, &*battle, &told))
}

/// Applies a deadline that has passed, and tells who was late. Each of `drafts` is `SEAT=FILE`.
pub fn enforce(words: &Words, battle: &mut dyn AnyBattle, drafts: &[String]) -> Done<Document> {
    let read = |draft: &String| -> Done<(Seat, String)> {
        let (seat, file) = draft.split_once('=').ok_or_else(|| Fault::unreadable(msg!("not-a-draft", text = draft)))?;
        Ok((battle.seat(seat)?, open::message(Path::new(file))?.text))
    };
    let drafts = drafts.iter().map(read).collect::<Done<Vec<_>>>()?;
    let passed = battle.timekeeper().deadline().filter(|_| status::deadline_has_passed(battle));
    if let Some(fallback @ (Fallback::NoOrders | Fallback::Bot)) = passed.map(|deadline| deadline.fallback)
        && drafts.iter().any(|&(seat, _)| battle.waiting_for().contains(seat))
    {
        return Err(Fault::refused(msg!("draft-unused", late = fallback.id())).hint(msg!("draft-unused-hint")).into());
    }
    let now = gunbai_native::now();
    let context = DeadlineContext { now, excused: Seats::NONE, drafts: &drafts, letters: &[], lang: words.lang() };
    let late = battle.timekeeper_mut().enforce(&context)?;
    Ok(gunbai_app::deadline::tell_lateness(words, battle, Viewer::Public, &late))
}
