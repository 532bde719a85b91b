//! A league that a host keeps: who holds its links, and the battles that it starts.

use std::collections::BTreeMap;
use std::sync::Arc;

use gunbai_core::seed::Bits;
use gunbai_core::{Bot, Fault, Lang, Seat, Side, msg};
use gunbai_lab::Threads;
use gunbai_league::{Journal, Kind};
use gunbai_report::Words;

use super::host::{
    LeagueBattle, LeagueChange, LeagueId, LeagueLink, LeagueNotice, LeagueUpdate, Leagues, StoredLeague,
};
use super::{Actor, Announcements, BattleStore, Checked, Competition, Context, Member, Session, seating};
use crate::api::Permit;
use crate::start::renew_deadline;
use crate::{AnyBattle, App, Change, Changed, Environment, Link, Refusal, Seating, Update, link, require};

/// The most lines in a league's record.
const MOST_LINES: usize = 50_000;

/// Evaluates an expression with a name for the type of league of some [`Kind`].
macro_rules! by_kind {
    ($kind:expr, $league:ident => $expression:expr) => {
        match $kind {
            gunbai_league::Kind::Campaign => {
                type $league = $crate::league::campaign::Campaign;
                $expression
            }
            gunbai_league::Kind::Tournament => {
                type $league = gunbai_league::tournament::Tournament;
                $expression
            }
        }
    };
}
pub(crate) use by_kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    /// Anybody who wants to join.
    Entrant,
    Member(Member),
    /// It shows no secrets, and is exchanged once for the member's own link, which the organiser never sees.
    Invited(Member),
    Public,
    Referee,
}

impl Holder {
    pub fn role(self) -> &'static str {
        match self {
            Holder::Entrant => "entrant",
            Holder::Member(_) => "member",
            Holder::Invited(_) => "invited",
            Holder::Public => "public",
            Holder::Referee => "referee",
        }
    }

    fn write(self) -> String {
        self.member().map_or_else(|| self.role().to_owned(), |member| format!("{} {member}", self.role()))
    }

    pub(super) fn read(text: &str) -> Option<Holder> {
        let member = text.split_once(' ').and_then(|(_, number)| number.parse().ok()).unwrap_or(0);
        let all = [Holder::Entrant, Holder::Member(member), Holder::Invited(member), Holder::Public, Holder::Referee];
        all.into_iter().find(|holder| holder.write() == text)
    }

    pub fn member(self) -> Option<Member> {
        match self {
            Holder::Member(member) | Holder::Invited(member) => Some(member),
            _ => None,
        }
    }

    pub fn actor(self) -> Actor {
        match self {
            Holder::Referee => Actor::Referee,
            Holder::Member(member) => Actor::Member(member),
            _ => Actor::Public,
        }
    }
}

impl StoredLeague {
    pub(crate) fn kind(&self) -> Result<Kind, Fault> {
        self.lines.first().and_then(|heading| Kind::of(heading)).ok_or_else(|| Fault::refused(msg!("league-too-new")))
    }
}

#[derive(Clone, Copy)]
pub struct HostContext<'a> {
    pub app: &'a App,
    pub leagues: &'a dyn Leagues,
    pub environment: Environment,
    pub threads: Threads,
}

impl HostContext<'_> {
    pub fn context(&self) -> Context {
        let Environment { now, entropy, .. } = self.environment;
        Context { games: self.app.games, now, entropy, threads: self.threads }
    }

    fn entropy(&self, purpose: &str) -> Bits {
        self.environment.entropy.derive([&b"league"[..], purpose.as_bytes()])
    }
}

/// A league as it was stored, with whatever has been done to it since.
pub struct OpenLeague<'a, L> {
    pub journal: Journal<L>,
    /// Whoever should have a link and has none gets a new one at the next step.
    pub links: BTreeMap<Holder, String>,
    pub store: HostedBattles<'a>,
    stored_lines: usize,
    /// Those that held before.
    announced: Announcements,
    stored_links: BTreeMap<Holder, String>,
    /// A host may have moved the alarm, to try again after a failure.
    pub has_wrong_alarm: bool,
    hold: Permit,
}

impl<'a, L: Competition> OpenLeague<'a, L> {
    pub fn new(host: HostContext<'a>, id: LeagueId, stored: StoredLeague, hold: Permit) -> Result<Self, Refusal> {
        let journal: Journal<L> = Journal::of_lines(stored.lines.iter().map(String::as_str))?;
        let has_wrong_alarm = host.leagues.has_timer() && stored.alarm != journal.league().alarm();
        let held = |link: LeagueLink| Some((Holder::read(&link.holder)?, link.token));
        let links: BTreeMap<Holder, String> = stored.links.into_iter().filter_map(held).collect();
        let store = HostedBattles { host, id: Some(id), links: stored.battles, started: BTreeMap::new() };
        let stored_lines = stored.lines.len();
        let announced = journal.league().announcements();
        Ok(OpenLeague {
            journal,
            stored_links: links.clone(),
            links,
            store,
            stored_lines,
            announced,
            has_wrong_alarm,
            hold,
        })
    }

    /// One that the host does not have yet.
    pub fn unstored(host: HostContext<'a>, journal: Journal<L>) -> Self {
        let store = HostedBattles { host, id: None, links: BTreeMap::new(), started: BTreeMap::new() };
        let (links, stored_links, announced) = Default::default();
        let hold = Box::new(());
        OpenLeague { journal, stored_links, links, store, stored_lines: 0, announced, has_wrong_alarm: false, hold }
    }

    pub fn imported(host: HostContext<'a>, Checked { journal, mut battles }: Checked<L>) -> Result<Self, Refusal> {
        let mut open = OpenLeague::unstored(host, journal);
        for fixture in open.journal.league().fixtures() {
            let Some(battle) = battles.remove(fixture.key) else { continue };
            let mut battle = battle.duplicate(host.entropy(fixture.key));
            if battle.timekeeper().deadline().is_some() {
                renew_deadline(&mut *battle, host.environment.now)?;
            }
            let seating = seating(&*battle, fixture.bots, fixture.refereed);
            open.store.start(fixture.key, battle, seating)?;
        }
        Ok(open.step(None, L::resume)?.0)
    }

    pub fn holder(&self, token: &str) -> Result<Holder, Refusal> {
        self.links.iter().find(|(_, held)| *held == token).map(|(&holder, _)| holder).ok_or_else(Refusal::no_link)
    }

    pub fn words(&self, lang: Lang) -> Result<&'a Words, Refusal> {
        let app = self.store.host.app;
        Ok(app.words(lang, Some(app.games.by_id(self.journal.league().ruleset())?.id())))
    }

    /// Takes a step and all that follows from it. A `request` that has been answered before takes no step.
    pub fn step<T>(
        mut self,
        request: Option<String>,
        step: impl FnOnce(&mut Session<'_, L>) -> Result<T, Refusal>,
    ) -> Result<(Self, Option<T>), Refusal> {
        let is_repeated = request.as_deref().is_some_and(|request| self.journal.has_answered(request));
        let host = self.store.host;
        let mut session = Session { journal: self.journal, store: &mut self.store, context: host.context(), request };
        let ruleset = session.game()?.id();
        let result = (!is_repeated).then(|| step(&mut session)).transpose();
        session.request = None;
        let result = result.and_then(|result| L::go_on(&mut session).map(|()| result));
        let result = result.map_err(|refusal| refusal.of_game(ruleset))?;
        self.journal = session.journal;

        let lines = self.journal.lines();
        let size: usize = lines.iter().map(|line| line.len()).sum();
        let fits = lines.len() <= MOST_LINES && size <= host.environment.largest_battle;
        require(fits || lines.len() == self.stored_lines, || msg!("league-too-large"))?;
        Ok((self, result))
    }

    /// Gives a link to everyone who lacks one, and takes those of members whom bots have replaced.
    pub fn hand_out_links(&mut self) {
        let league = self.journal.league();
        let people: Vec<Member> = league.people().into_iter().map(|(member, _)| member).collect();
        self.links.retain(|holder, _| holder.member().is_none_or(|member| people.contains(&member)));
        let linked: Vec<Member> = self.links.keys().filter_map(|holder| holder.member()).collect();
        let unlinked = people.into_iter().filter(|member| !linked.contains(member));
        let members = unlinked.map(if league.trusts_referee() { Holder::Member } else { Holder::Invited });
        let entrant = (L::KIND == Kind::Tournament).then_some(Holder::Entrant);
        for holder in members.chain([Holder::Referee, Holder::Public]).chain(entrant) {
            self.links.entry(holder).or_insert_with(|| link::token(self.store.host.entropy(&holder.write()), 0));
        }
    }

    /// The token that takes an actor to each battle, by its key.
    pub fn battle_links(&self, actor: Actor) -> BTreeMap<String, String> {
        let league = self.journal.league();
        let mut tokens = BTreeMap::new();
        for fixture in league.fixtures() {
            let side = Side::BOTH.into_iter().find(|&side| actor == Actor::Member(fixture.members[side]));
            let own = if actor == Actor::Referee { Some(Seat::REFEREE) } else { side.map(Side::seat) };
            let links = self.store.links.get(fixture.key).map_or(&[][..], Vec::as_slice);
            let of_seat = |seat| links.iter().find(|link| link.seat == seat);
            let link = (own.is_some() || league.shows_battles()).then(|| of_seat(own).or(of_seat(None))).flatten();
            tokens.extend(link.map(|link| (fixture.key.to_owned(), link.token.clone())));
        }
        tokens
    }

    pub fn save<T>(mut self, answer: T) -> Changed<T> {
        self.hand_out_links();
        let lines = self.journal.lines()[self.stored_lines..].to_vec();
        let written = |(holder, token): (&Holder, &String)| LeagueLink { token: token.clone(), holder: holder.write() };
        let links = (self.links != self.stored_links).then(|| self.links.iter().map(written).collect());
        let is_changed = !lines.is_empty() || links.is_some() || !self.store.started.is_empty() || self.has_wrong_alarm;
        let league = self.journal.league();
        for fixture in league.fixtures() {
            let Some(battle) = self.store.started.get_mut(fixture.key) else { continue };
            battle.holders = Side::BOTH.map(|side| (side.seat(), Holder::Member(fixture.members[side]).write())).into();
        }
        let notice =
            |(member, news)| Some(LeagueNotice { token: self.links.get(&Holder::Member(member))?.clone(), news });
        let fresh = league.announcements().into_keys().filter(|key| !self.announced.contains_key(key));
        let update = LeagueUpdate {
            id: self.store.id,
            stored: self.stored_lines,
            lines,
            links,
            battles: self.store.started.into_values().collect(),
            notices: fresh.filter_map(notice).collect(),
            alarm: league.alarm(),
            hold: self.hold,
        };
        Changed { answer, change: is_changed.then(|| Change::League(LeagueChange::Saved(update))) }
    }
}

type Seated = (Arc<dyn AnyBattle>, Seating);

pub struct HostedBattles<'a> {
    pub host: HostContext<'a>,
    pub id: Option<LeagueId>,
    links: BTreeMap<String, Vec<Link>>,
    started: BTreeMap<String, LeagueBattle>,
}

impl HostedBattles<'_> {
    /// The seats that have a link in `kept` keep it.
    fn seat(&mut self, key: &str, battle: Box<dyn AnyBattle>, seating: Seating, kept: &[Link]) -> Result<(), Refusal> {
        let entropy = self.host.entropy(&format!("links of {key}"));
        let link = |(number, seat)| match kept.iter().find(|link| link.seat == seat) {
            Some(link) => link.clone(),
            None => Link { token: link::token(entropy, number), seat, invitation: false },
        };
        let links: Vec<Link> = seating.people(&*battle).map(Some).chain([None]).enumerate().map(link).collect();
        let words = self.host.app.words(Lang::En, Some(battle.ruleset()));
        let update = Update::new(None, battle, &seating, words, self.host.environment)?;
        self.links.insert(key.to_owned(), links.clone());
        let battle = LeagueBattle { key: key.to_owned(), seating, links, holders: Vec::new(), update };
        self.started.insert(key.to_owned(), battle);
        Ok(())
    }

    fn seated(&self, key: &str) -> Result<Option<Seated>, Refusal> {
        Ok(match (self.started.get(key), self.id) {
            (Some(new), _) => Some((new.update.battle.clone(), new.seating.clone())),
            (None, Some(id)) => self.host.leagues.battle(id, key)?.map(|old| (old.battle, (*old.seating).clone())),
            (None, None) => None,
        })
    }
}

impl BattleStore for HostedBattles<'_> {
    fn battle(&self, key: &str) -> Result<Option<Arc<dyn AnyBattle>>, Refusal> {
        Ok(self.seated(key)?.map(|(battle, _)| battle))
    }

    fn start(&mut self, key: &str, battle: Box<dyn AnyBattle>, seating: Seating) -> Result<(), Refusal> {
        self.seat(key, battle, seating, &[])
    }

    fn reseat(&mut self, key: &str, seat: Seat, bot: Option<Bot>) -> Result<(), Refusal> {
        let Some((battle, mut seating)) = self.seated(key)? else { return Ok(()) };
        seating.bots.remove(&seat);
        seating.bots.extend(bot.map(|bot| (seat, bot)));
        let mut kept = self.links.get(key).cloned().unwrap_or_default();
        kept.retain(|link| link.seat != Some(seat));
        self.seat(key, battle.duplicate(self.host.entropy(key)), seating, &kept)
    }
}

/// Why a league is woken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WakeReason {
    /// Its alarm has rung, or one of its battles may have ended or been deleted. Waking it in vain does no harm.
    News,
    /// It comes from a backup.
    Restored,
}

/// Takes in the results of finished battles, and starts whatever follows from them.
pub fn wake(
    app: &App,
    leagues: &dyn Leagues,
    id: LeagueId,
    reason: WakeReason,
    environment: Environment,
    threads: Threads,
) -> Result<Changed<()>, Refusal> {
    let host = HostContext { app, leagues, environment, threads };
    let hold = leagues.hold(id);
    let Some(stored) = leagues.league(id)? else { return Ok(Changed { answer: (), change: None }) };
    by_kind!(stored.kind()?, L => {
        let open = OpenLeague::<L>::new(host, id, stored, hold)?;
        let step = |session: &mut Session<'_, L>| if reason == WakeReason::Restored { L::resume(session) } else { Ok(()) };
        Ok(open.step(None, step)?.0.save(()))
    })
}
