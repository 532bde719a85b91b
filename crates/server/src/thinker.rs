//! Bots that search do it here, on one thread of their own, holding no lock. No request waits for them.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use gunbai_core::{Bot, Lang, Seat};
use gunbai_games::AnyBattle;

use crate::app::App;
use crate::table::Table;
use crate::{Refusal, moment};

pub struct Thinker {
    /// Battles take turns, a decision each, so that one between two bots holds up no other for long.
    queue: Mutex<VecDeque<Arc<Table>>>,
    bell: SyncSender<()>,
}

impl Thinker {
    /// Starts the thread, which ends when the app is dropped.
    pub fn start(app: Weak<App>) -> Thinker {
        let (bell, rung) = sync_channel(1);
        std::thread::spawn(move || work(&app, &rung));
        Thinker { queue: Mutex::default(), bell }
    }

    /// Queues a battle if it waits for a searching bot. Every look at a battle does this, so a restart loses nothing.
    pub fn notice(&self, table: &Arc<Table>) {
        if awaited(table, &**table.watch().borrow()).is_none() {
            return;
        }
        let mut queue = self.queue();
        if queue.iter().all(|queued| queued.id != table.id) {
            queue.push_back(table.clone());
            // A bell that has already been rung will do.
            let _ = self.bell.try_send(());
        }
    }

    fn queue(&self) -> MutexGuard<'_, VecDeque<Arc<Table>>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn awaited(table: &Table, battle: &dyn AnyBattle) -> Option<(Seat, Bot)> {
    let waiting = battle.waiting_for();
    let mut bots = table.company.bots.iter().map(|(&seat, &bot)| (seat, bot));
    bots.find(|&(seat, bot)| bot.level().is_some() && waiting.contains(seat))
}

fn work(app: &Weak<App>, rung: &Receiver<()>) {
    let next = || app.upgrade()?.thinker.queue().pop_front();
    while rung.recv().is_ok() {
        while let Some(table) = next() {
            // A failure is in the log, and the next look at the battle tries again. Other battles need this thread.
            let _ = catch_unwind(AssertUnwindSafe(|| decide(app, &table)));
        }
    }
}

fn decide(app: &Weak<App>, table: &Arc<Table>) -> Result<(), Refusal> {
    let seen = table.watch().borrow().clone();
    let Some((seat, bot)) = awaited(table, &*seen) else { return Ok(()) };
    let text = seen.bot_text(seat, bot, Lang::En).map_err(Refusal::broken)?;

    let Some(app) = app.upgrade() else { return Ok(()) };
    let words = app.words(Lang::En, Some(seen.ruleset()));
    table.change(&app, words, |battle| {
        let has_changed = battle.record().entries().len() > seen.record().entries().len();
        if moment::current(battle.record(), seat) != moment::current(seen.record(), seat) {
            return Ok(());
        }
        match battle.submit(words, seat, &text) {
            // If the referee has meanwhile made the decision illegal, the bot thinks again.
            Err(faults) if !has_changed => Err(Refusal::broken(faults)),
            _ => Ok(()),
        }
    })
}
