//! Bots that search do it here, on one thread of their own, holding no lock. No request waits for them.

use std::collections::VecDeque;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use gunbai_app::Refusal;

use crate::lock;
use crate::log::isolated;
use crate::open::OpenBattle;

pub struct Thinker {
    /// Battles take turns, a decision each, so that one between two bots holds up no other for long.
    queue: Arc<Mutex<VecDeque<Arc<OpenBattle>>>>,
    bell: SyncSender<()>,
}

impl Thinker {
    /// Starts the thread, which ends when this is dropped.
    pub fn start(decide: impl Fn(&Arc<OpenBattle>) -> Result<(), Refusal> + Send + 'static) -> Thinker {
        let (bell, rung) = sync_channel(1);
        let thinker = Thinker { queue: Arc::default(), bell };
        let queue = Arc::downgrade(&thinker.queue);
        std::thread::spawn(move || {
            for () in rung {
                while let Some(open) = queue.upgrade().and_then(|queue| lock(&queue).pop_front()) {
                    // After a failure the next look at the battle tries again.
                    isolated(|| decide(&open));
                }
            }
        });
        thinker
    }

    /// Queues a battle if it waits for a searching bot.
    pub fn notice(&self, open: &Arc<OpenBattle>) {
        let hosted = open.latest();
        if hosted.seating.awaited_bot(&*hosted.battle, true).is_none() {
            return;
        }
        let mut queue = lock(&self.queue);
        if queue.iter().all(|queued| queued.id != open.id) {
            queue.push_back(open.clone());
            // A bell that has already been rung will do.
            let _ = self.bell.try_send(());
        }
    }
}
