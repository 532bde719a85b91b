//! The channels of one service that have something to be sent, each with the time of its next try.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::database::ChannelId;
use crate::lock;

const LONGEST_BACK_OFF: Duration = Duration::from_secs(10 * 60);

/// What to do with a channel after a try.
pub enum Next {
    /// Its queue is empty.
    Rest,
    GoOn,
    Wait(Duration),
    BackOff,
}

/// A channel is given to one worker at a time, which keeps its messages in order.
#[derive(Default)]
pub struct SendQueue {
    state: Mutex<State>,
    bell: Condvar,
}

#[derive(Default)]
struct State {
    waiting: BTreeSet<(Instant, ChannelId)>,
    /// Those that wait, and those that a worker has.
    known: HashMap<ChannelId, Tries>,
    is_paused: bool,
    is_closed: bool,
}

#[derive(Default)]
struct Tries {
    failures: u32,
    /// Something was queued since a worker last took it.
    has_news: bool,
}

/// A second, doubled for each earlier failure in a row.
pub fn back_off(earlier: u32, longest: Duration) -> Duration {
    Duration::from_secs(2u64.saturating_pow(earlier)).min(longest)
}

impl SendQueue {
    pub fn add(&self, channel: ChannelId) {
        let state = &mut *lock(&self.state);
        match state.known.entry(channel) {
            Entry::Occupied(mut tries) => tries.get_mut().has_news = true,
            Entry::Vacant(place) => {
                place.insert(Tries::default());
                state.waiting.insert((Instant::now(), channel));
                self.bell.notify_one();
            }
        }
    }

    /// Waits for a channel whose time has come. Nothing once the queue is closed.
    pub fn take(&self) -> Option<ChannelId> {
        let mut state = lock(&self.state);
        while !state.is_closed {
            let head = state.waiting.first().copied().filter(|_| !state.is_paused);
            let wait = head.map_or(LONGEST_BACK_OFF, |(time, _)| time.saturating_duration_since(Instant::now()));
            if let Some((_, channel)) = head.filter(|_| wait.is_zero()) {
                state.waiting.pop_first();
                state.known.entry(channel).or_default().has_news = false;
                return Some(channel);
            }
            state = self.bell.wait_timeout(state, wait).unwrap_or_else(PoisonError::into_inner).0;
        }
        None
    }

    pub fn put_back(&self, channel: ChannelId, next: Next) {
        let state = &mut *lock(&self.state);
        let tries = state.known.entry(channel).or_default();
        let wait = match next {
            Next::Rest if !tries.has_news => {
                state.known.remove(&channel);
                return;
            }
            Next::Rest | Next::GoOn => {
                tries.failures = 0;
                Duration::ZERO
            }
            Next::Wait(wait) => wait,
            Next::BackOff => {
                tries.failures += 1;
                back_off(tries.failures - 1, LONGEST_BACK_OFF)
            }
        };
        state.waiting.insert((Instant::now() + wait, channel));
        // The worker that puts it back may be busy with another when its time comes.
        self.bell.notify_all();
    }

    pub fn is_paused(&self) -> bool {
        lock(&self.state).is_paused
    }

    /// While a service is down nothing is tried. When it is back, whatever had failed is tried at once.
    pub fn set_paused(&self, is_paused: bool) {
        let State { waiting, known, is_paused: was_paused, .. } = &mut *lock(&self.state);
        if std::mem::replace(was_paused, is_paused) && !is_paused {
            let now = Instant::now();
            let has_failed = |channel| known.get(&channel).is_some_and(|tries| tries.failures > 0);
            let hastened =
                |&(time, channel): &(Instant, ChannelId)| (if has_failed(channel) { now } else { time }, channel);
            *waiting = waiting.iter().map(hastened).collect();
            self.bell.notify_all();
        }
    }

    pub fn close(&self) {
        lock(&self.state).is_closed = true;
        self.bell.notify_all();
    }
}
