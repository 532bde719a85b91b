//! Tournaments and campaigns, together called leagues. `gunbai-league` has their record and the rules of tournaments;
//! here they meet battles, armies and words.
//!
//! A [`Session`] is one step of a league, wherever its battles are kept. What a host owes to leagues is in [`host`].

mod archive;
pub mod campaign;
pub mod host;
pub(crate) mod hosted;
pub mod news;
pub mod tournament;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use archive::{Archive, Checked};
use gunbai_core::deadline::{Fallback, Time};
use gunbai_core::record::Record;
use gunbai_core::seed::Bits;
use gunbai_core::{Bot, BySide, Fault, Message, Name, Seat, Seed, Side, msg};
use gunbai_lab::Threads;
use gunbai_league::{Journal, League, Mark};
use gunbai_referee::deadline::Adjustment;
pub use hosted::{WakeReason, wake};

use crate::{AnyBattle, Game, Games, Kind, Refusal, Seating};

/// A player of a tournament or a faction of a campaign, by its index.
pub type Member = usize;

/// By their reader, and by a name that stays the same for as long as each holds. Each is given the `time` of the alarm.
pub type Announcements = BTreeMap<(Member, String), Message>;

/// Whose eyes a league is seen with, and whose rights a step is taken with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Referee,
    Member(Member),
    Public,
}

impl Actor {
    fn member(self) -> Option<Member> {
        if let Actor::Member(member) = self { Some(member) } else { None }
    }
    pub fn speaks_for(self, member: Member) -> bool {
        self == Actor::Referee || self == Actor::Member(member)
    }

    fn must_speak_for(self, member: Member) -> Result<(), Refusal> {
        Kind::Forbidden.unless(self.speaks_for(member), msg!("league-not-yours"))
    }

    pub(crate) fn must_referee(self) -> Result<(), Refusal> {
        Kind::Forbidden.unless(self == Actor::Referee, msg!("league-only-referee"))
    }
}

/// Where a league's battles are kept, each under a key of the league's choosing.
pub trait BattleStore {
    /// None if it has been deleted, and is to be started again.
    fn battle(&self, key: &str) -> Result<Option<Arc<dyn AnyBattle>>, Refusal>;

    /// It is stored together with the league's new lines, or not at all.
    fn start(&mut self, key: &str, battle: Box<dyn AnyBattle>, seating: Seating) -> Result<(), Refusal>;

    /// Hands a seat of a running battle to somebody else. Where seats have no links there is nothing to do.
    fn reseat(&mut self, _key: &str, _seat: Seat, _bot: Option<Bot>) -> Result<(), Refusal> {
        Ok(())
    }
}

/// One of a league's battles.
pub struct Fixture<'a> {
    pub key: &'a str,
    pub members: BySide<Member>,
    pub bots: BySide<Option<Bot>>,
    /// Whether the league's referee is the battle's. Otherwise a bot is.
    pub refereed: bool,
    pub opening: Mark,
    /// How far it had got when its result was taken, and who had won.
    pub end: Option<(Mark, Option<Side>)>,
    /// The league still waits for its result.
    pub is_open: bool,
}

/// What tournaments and campaigns have in common.
pub trait Competition: League + Clone {
    fn title(&self) -> &Name;
    fn ruleset(&self) -> &str;

    /// Every battle that has been started.
    fn fixtures(&self) -> Vec<Fixture<'_>>;

    /// The members who need a link, and their names.
    fn people(&self) -> Vec<(Member, Name)>;

    /// Whether the referee may know every secret. If not, they may well be playing.
    fn trusts_referee(&self) -> bool;

    /// Whether those who have no part in a battle may watch it.
    fn shows_battles(&self) -> bool;

    /// What its members should know now. A change tells them whatever was not so before it.
    fn announcements(&self) -> Announcements;

    /// Refuses what only its game can tell to be unsound.
    fn check(&self, _games: Games) -> Result<(), Fault> {
        Ok(())
    }

    /// When [`Competition::go_on`] must be called, though no battle has ended.
    fn alarm(&self) -> Option<Time> {
        None
    }

    /// Does all that needs nobody's word, as a hosted league does after every change.
    fn go_on(session: &mut Session<'_, Self>) -> Result<(), Refusal>;

    /// Takes it up from an export or a backup, of which its players do not yet know.
    fn resume(_session: &mut Session<'_, Self>) -> Result<(), Refusal> {
        Ok(())
    }
}

/// What only a host can know.
#[derive(Clone, Copy)]
pub struct Context {
    pub games: Games,
    pub now: Time,
    pub entropy: Bits,
    pub threads: Threads,
}

/// A league that is being changed. After a refusal it is thrown away, with all that it gave the store.
pub struct Session<'a, L> {
    pub journal: Journal<L>,
    pub store: &'a mut dyn BattleStore,
    pub context: Context,
    /// Names the request, which is kept with the first line that it adds.
    pub request: Option<String>,
}

/// How a league's battle is to be played.
struct BattleTerms {
    bots: BySide<Option<Bot>>,
    refereed: bool,
    /// Makes its dice follow from this number and its key.
    practice: Option<u64>,
    allowance: Option<u32>,
    late: Fallback,
}

impl<L: Competition> Session<'_, L> {
    pub fn league(&self) -> &L {
        self.journal.league()
    }

    pub fn game(&self) -> Result<&'static dyn Game, Fault> {
        self.context.games.by_id(self.league().ruleset())
    }

    fn push(&mut self, event: L::Event) -> Result<(), Refusal> {
        Ok(self.journal.push(event, self.context.now, self.request.take().as_deref())?)
    }

    /// Gives the mark of its opening.
    fn start_battle(&mut self, key: &str, scenario: &str, terms: &BattleTerms) -> Result<Mark, Refusal> {
        let seed = match terms.practice {
            Some(lot) => Seed::Practice(Bits::hash(format!("{lot} {key}").as_bytes()).word() >> 32),
            None => Seed::Secret(self.context.entropy.derive([&b"battle"[..], key.as_bytes()])),
        };
        let game = self.game()?;
        let mut battle =
            if terms.refereed { game.start(scenario, seed) } else { game.start_without_referee(scenario, seed) }?;
        if let Some(seconds) = terms.allowance {
            let deadline = [Adjustment::Allowance(Some(seconds.into())), Adjustment::Fallback(terms.late)];
            battle.timekeeper_mut().adjust(Seat::REFEREE, &deadline, self.context.now)?;
        }
        let opening = end_of(battle.record());
        let seating = seating(&*battle, terms.bots, terms.refereed);
        self.store.start(key, battle, seating)?;
        Ok(opening)
    }

    /// The battle under a key, if it is the one that was started there.
    fn battle(&self, key: &str, opening: Mark) -> Result<Option<Arc<dyn AnyBattle>>, Refusal> {
        match self.store.battle(key)? {
            Some(battle) if !bears(battle.record(), opening) => Err(other_battle(key).into()),
            found => Ok(found),
        }
    }

    /// Takes an actor's seats in running battles from whoever held them, for a bot or else for a new link.
    pub(crate) fn reseat(&mut self, actor: Actor) -> Result<(), Refusal> {
        for fixture in self.journal.league().fixtures().iter().filter(|fixture| fixture.is_open) {
            if actor == Actor::Referee && fixture.refereed {
                self.store.reseat(fixture.key, Seat::REFEREE, None)?;
            }
            for side in Side::BOTH.into_iter().filter(|&side| actor == Actor::Member(fixture.members[side])) {
                self.store.reseat(fixture.key, side.seat(), fixture.bots[side])?;
            }
        }
        Ok(())
    }
}

/// No commander is the host, who could move a deadline or delete the battle. Any seats but theirs are left to bots.
fn seating(battle: &dyn AnyBattle, bots: BySide<Option<Bot>>, refereed: bool) -> Seating {
    let bot = |seat: Seat| Some((seat, seat.commands().map_or(Some(Bot::Script), |side| bots[side])?));
    let seats = battle.players().chain((!refereed).then_some(Seat::REFEREE));
    Seating { host: Seat::REFEREE, bots: seats.filter_map(bot).collect() }
}

fn hash_at(record: &Record, entries: usize) -> Option<Bits> {
    record.lines_after(entries.checked_sub(1)?).first().map(|line| Bits::hash(line.as_bytes()))
}

fn end_of(record: &Record) -> Mark {
    let entries = record.entries().len();
    Mark { entries, hash: hash_at(record, entries).unwrap_or_default() }
}

fn bears(record: &Record, mark: Mark) -> bool {
    hash_at(record, mark.entries) == Some(mark.hash)
}

fn other_battle(key: &str) -> Fault {
    Fault::refused(msg!("league-other-battle", battle = key))
}

/// Names the battle that a fault is about.
pub fn in_battle(key: &str) -> impl Fn(Fault) -> Fault {
    move |fault| Fault::refused(msg!("league-in-battle", battle = key, cause = *fault.message))
}
