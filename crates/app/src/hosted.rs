//! A battle that a host keeps for its players. It plays on by itself, where a battle file waits for `resolve`.

use std::sync::Arc;

use gunbai_core::deadline::Time;
use gunbai_core::seed::Bits;
use gunbai_core::{Lang, Seat, Viewer};
use gunbai_referee::deadline::DeadlineContext;
use gunbai_report::Words;

use crate::people::PeopleChange;
use crate::{AnyBattle, Link, News, Notice, Refusal, Seating, growth, moment, notice, start};

/// No battle takes this many steps, so bots that do are going round in circles.
const MOST_STEPS: usize = 10_000;

/// What only a host can know, for one request.
#[derive(Clone, Copy)]
pub struct Environment {
    pub now: Time,
    /// Fresh random bits. Any seed, salts and tokens that the request needs are made from them.
    pub entropy: Bits,
    /// The most that a battle's record may take, in bytes.
    pub largest_battle: usize,
}

/// A text that is kept for a seat until its stage ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsent {
    /// What the seat is writing.
    Draft,
    /// Its message, as a forum's referee has pasted it.
    Letter,
}

/// Reads what a host keeps beside one battle's record. All that is written comes as a [`Change`].
pub trait Storage: Send + Sync {
    /// In the order of the seats, and then the onlookers'.
    fn links(&self) -> Result<Vec<Link>, Refusal>;
    fn unsent(&self, kind: Unsent, seat: Seat, stage: &str) -> Result<Option<String>, Refusal>;
}

/// What the host must store, whole, before it gives the answer.
pub enum Change {
    Started {
        seating: Seating,
        links: Vec<Link>,
        update: Update,
    },
    Played(Update),
    Deleted,
    League(crate::league::host::LeagueChange),
    /// It replaces the seat's earlier text of that kind.
    Saved {
        kind: Unsent,
        seat: Seat,
        stage: String,
        text: String,
    },
    /// If the old token is gone by now, or the new one is taken, refuse with [`Refusal::not_your_link`].
    LinkReplaced {
        old_token: String,
        link: Link,
    },
    People(PeopleChange),
}

/// A battle that has moved on.
#[derive(Clone)]
pub struct Update {
    pub battle: Arc<dyn AnyBattle>,
    /// How many lines of its record were stored before, and the new ones.
    pub stored: usize,
    pub lines: Vec<Arc<str>>,
    /// When to call [`HostedBattle::apply_deadline`].
    pub alarm: Option<Time>,
    /// When to send [`HostedBattle::reminders`], once.
    pub reminder: Option<Time>,
    pub notices: Vec<Notice>,
}

/// An answer, and what must be stored before it is given.
#[must_use]
pub struct Changed<T> {
    pub answer: T,
    pub change: Option<Change>,
}

impl<T> Changed<T> {
    pub fn map<U>(self, make: impl FnOnce(T) -> U) -> Changed<U> {
        Changed { answer: make(self.answer), change: self.change }
    }
}

/// A battle as it stands. The host must store one change of it before it asks for the next.
#[derive(Clone)]
pub struct HostedBattle {
    pub battle: Arc<dyn AnyBattle>,
    pub seating: Arc<Seating>,
    pub storage: Arc<dyn Storage>,
}

/// What a searching bot has decided.
pub struct Thought {
    seat: Seat,
    text: String,
    seen: Arc<dyn AnyBattle>,
}

impl HostedBattle {
    /// Makes a change in a copy, and plays on as far as bots that do not search can.
    pub fn change<T>(
        &self,
        words: &Words,
        environment: Environment,
        change: impl FnOnce(&mut dyn AnyBattle) -> Result<T, Refusal>,
    ) -> Result<Changed<T>, Refusal> {
        let mut battle = self.battle.duplicate(environment.entropy);
        let answer = change(&mut *battle)?;
        if battle.record().entries().len() == self.battle.record().entries().len() {
            return Ok(Changed { answer, change: None });
        }
        let update = Update::new(Some(&*self.battle), battle, &self.seating, words, environment)?;
        Ok(Changed { answer, change: Some(Change::Played(update)) })
    }

    /// Changes nothing unless the deadline has passed.
    pub fn apply_deadline(&self, words: &Words, environment: Environment) -> Result<Changed<()>, Refusal> {
        let unsent = |kind| {
            let of_seat = |seat| Ok((seat, self.unsent(kind, seat)?));
            self.battle.waiting_for().iter().map(of_seat).collect::<Result<Vec<_>, Refusal>>()
        };
        let context = DeadlineContext {
            now: environment.now,
            excused: self.seating.bot_seats(),
            drafts: &unsent(Unsent::Draft)?,
            letters: &unsent(Unsent::Letter)?,
            lang: words.lang(),
        };
        self.change(words, environment, |battle| {
            battle.timekeeper_mut().enforce(&context).map(drop).map_err(Refusal::broken)
        })
    }

    /// For those who have still to decide when the deadline is near.
    pub fn reminders(&self) -> Vec<Notice> {
        let laggards = self.battle.waiting_for().iter().filter(|&seat| seat != Seat::REFEREE);
        laggards.map(|seat| Notice { reader: Viewer::Seat(seat), news: News::Deadline }).collect()
    }

    /// Gives a restored battle a new deadline.
    pub fn renew_deadline(&self, words: &Words, environment: Environment) -> Result<Changed<()>, Refusal> {
        self.change(words, environment, |battle| Ok(start::renew_deadline(battle, environment.now)?))
    }

    /// Lets a searching bot decide, if one is waited for. It takes seconds, and the battle may change meanwhile.
    pub fn think(&self) -> Result<Option<Thought>, Refusal> {
        let Some((seat, bot)) = self.seating.awaited_bot(&*self.battle, true) else { return Ok(None) };
        let text = self.battle.bot_text(seat, bot, Lang::En).map_err(Refusal::broken)?;
        Ok(Some(Thought { seat, text, seen: self.battle.clone() }))
    }

    /// Submits a bot's decision, unless the battle has passed it by. The bot is then still waited for.
    pub fn take(&self, thought: &Thought, words: &Words, environment: Environment) -> Result<Changed<()>, Refusal> {
        let Thought { seat, text, seen } = thought;
        let has_changed = self.battle.record().entries().len() > seen.record().entries().len();
        self.change(words, environment, |battle| {
            if moment::current(battle.record(), *seat) != moment::current(seen.record(), *seat) {
                return Ok(());
            }
            match battle.submit_bot_text(*seat, text) {
                Err(faults) if !has_changed => Err(Refusal::broken(faults)),
                // The referee may meanwhile have made the decision illegal.
                _ => Ok(()),
            }
        })
    }

    /// Empty if there is none for the seat's present stage.
    pub(crate) fn unsent(&self, kind: Unsent, seat: Seat) -> Result<String, Refusal> {
        Ok(self.storage.unsent(kind, seat, &moment::stage(self.battle.record(), seat))?.unwrap_or_default())
    }
}

impl Update {
    /// Does all that follows from a change or, with nothing `before` it, from starting.
    pub(crate) fn new(
        before: Option<&dyn AnyBattle>,
        mut battle: Box<dyn AnyBattle>,
        seating: &Seating,
        words: &Words,
        environment: Environment,
    ) -> Result<Update, Refusal> {
        // A seat that is handed to a bot throws nothing at a table.
        for &bot in seating.bots.keys().filter(|_| before.is_none()) {
            if !battle.is_over() && battle.roll_kinds(bot).iter().any(|&(_, by_hand)| by_hand) {
                battle.throw_by_hand(bot, &[])?;
            }
        }
        play_on(&mut *battle, seating, words)?;
        battle.timekeeper_mut().wind(environment.now);
        growth::check_size(before, &*battle, environment.largest_battle)?;
        let stored = before.map_or(0, |before| before.record().entries().len());
        let lines = battle.record().lines_after(stored);
        battle.pack();
        Ok(Update {
            stored,
            lines,
            alarm: battle.timekeeper().alarm(seating.bot_seats()),
            reminder: notice::reminder(&*battle, seating),
            notices: notice::of_change(before, &*battle, seating),
            battle: battle.into(),
        })
    }
}

/// Lets bots decide and plays every turn that is ready, until a person or a searching bot is needed or the battle is over.
fn play_on(battle: &mut dyn AnyBattle, seating: &Seating, words: &Words) -> Result<(), Refusal> {
    for _ in 0..MOST_STEPS {
        match seating.awaited_bot(battle, false) {
            Some((seat, bot)) => drop(battle.submit_bot(words, seat, bot).map_err(Refusal::broken)?),
            None if battle.waiting_for().is_empty() && !battle.is_over() => {
                battle.resolve().map_err(Refusal::broken)?
            }
            None => return Ok(()),
        }
    }
    Err(Refusal::broken("the bots never finish"))
}
