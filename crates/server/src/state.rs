//! What all requests share.

use std::path::Path;
use std::sync::{Arc, Weak};

use gunbai_app::dispatch::{Following, Reader};
use gunbai_app::league::host::LeagueChange;
use gunbai_app::people::Locale;
use gunbai_app::{App, Change, Changed, Environment, Games, HostedBattle, Kind, Link, Refusal, Update};
use gunbai_channels::Channels;
use gunbai_core::deadline::Time;
use gunbai_core::seed::Bits;
use gunbai_core::{Fault, Lang, msg};
use gunbai_report::Words;
use tokio::sync::watch;

use crate::answers::SharedAnswers;
use crate::courier::{Courier, Next};
use crate::database::{BattleId, ChannelId, ChatExchange, Database, refusal};
use crate::keeper::LeagueKeeper;
use crate::laboratory::Laboratory;
use crate::limits::Limiter;
use crate::log::{isolated, logged};
use crate::open::{OpenBattle, OpenBattles};
use crate::thinker::Thinker;
use crate::{CATALOG, Settings, public_origin};

/// One try at the oldest thing in a channel's queue.
type Deliver = fn(&ServerState, ChannelId) -> Result<Next, Refusal>;

pub struct ServerState {
    pub app: Arc<App>,
    pub database: Arc<Database>,
    pub battles: OpenBattles,
    pub leagues: Arc<LeagueKeeper>,
    pub shared: SharedAnswers,
    thinker: Thinker,
    pub courier: Courier,
    pub laboratory: Laboratory,
    pub limiter: Arc<Limiter>,
    /// Hashes are compared, so that the time a comparison takes tells nothing of the key.
    host_key: Option<Bits>,
    public_url: Option<String>,
    closing: watch::Sender<bool>,
}

impl ServerState {
    pub fn open(games: Games, data: &Path, settings: Settings, deliver: Deliver) -> Result<Arc<Self>, Fault> {
        let Settings { host_key, channels, clock, limits, .. } = &settings;
        let public_url = settings.public_url.as_deref().map(public_origin).transpose()?;
        let channels = Channels::new(channels)?;
        let database = Arc::new(Database::open(data)?);
        let worker = |server: Weak<ServerState>| {
            move |channel| isolated(|| server.upgrade().map(|it| deliver(&it, channel)).transpose())
        };
        Ok(Arc::new_cyclic(|server| ServerState {
            app: Arc::new(App::new(games, &[CATALOG])),
            battles: OpenBattles::new(games, database.clone()),
            database,
            thinker: Thinker::start(thinking(server.clone())),
            courier: Courier::new(channels, limits, Arc::new(worker(server.clone()))),
            leagues: Arc::default(),
            shared: SharedAnswers::start(),
            laboratory: Laboratory::default(),
            limiter: Arc::new(Limiter::new(*limits, clock.clone())),
            host_key: host_key.as_ref().filter(|key| !key.is_empty()).map(|key| Bits::hash(key.as_bytes())),
            public_url,
            closing: watch::Sender::new(false),
        }))
    }

    pub fn reader(&self, locale: Locale) -> Reader<'_> {
        Reader { app: &self.app, locale, site: self.public_url.as_deref(), now: self.now() }
    }

    /// Every look at a battle sets its bots thinking, so a restart loses nothing.
    pub fn open_battle(&self, id: BattleId) -> Result<Arc<OpenBattle>, Refusal> {
        self.battles.get(id).inspect(|open| self.thinker.notice(open))
    }

    pub fn following(&self, battle: BattleId, link: Link) -> Result<Following, Refusal> {
        // The notices of a change may be found before it is shown, so any that is being stored is waited for.
        Ok(self.open_battle(battle)?.alone(|hosted| Following { number: battle.0, link, hosted }))
    }

    pub fn environment(&self) -> Result<Environment, Fault> {
        let largest_battle = self.limiter.limits.bytes_of_battle;
        Ok(Environment { now: self.now(), entropy: gunbai_native::entropy()?, largest_battle })
    }

    /// A change that nobody has asked for. It tells whether there was any.
    pub fn change_unasked(
        &self,
        open: &Arc<OpenBattle>,
        change: impl FnOnce(&HostedBattle, &Words, Environment) -> Result<Changed<()>, Refusal>,
    ) -> Result<bool, Refusal> {
        open.alone(|hosted| {
            let words = self.app.words(Lang::En, Some(hosted.battle.ruleset()));
            let Changed { change, .. } = change(&hosted, words, self.environment()?)?;
            self.store(Changed { answer: change.is_some(), change }, Some(open))
        })
    }

    /// Puts any change on the disk, and only then shows it to those who watch its battle and gives the answer.
    pub fn store<T>(
        &self,
        Changed { answer, change }: Changed<T>,
        open: Option<&Arc<OpenBattle>>,
    ) -> Result<T, Refusal> {
        let Some(change) = change else { return Ok(answer) };
        let database = &self.database;
        match (change, open) {
            (Change::Started { seating, links, update }, _) => {
                self.limiter.add_battle(database, || database.create(&seating, &links, &update, self.now()))?;
            }
            (Change::People(change), _) => {
                database.change_people(change, self.now())?;
                self.courier.look(database);
            }
            (Change::Played(update), Some(open)) => self.store_update(update, open, None)?,
            (Change::Deleted, Some(open)) => {
                let league = logged(database.league_of(open.id).map_err(refusal));
                database.delete(open.id).map_err(refusal)?;
                self.leagues.tell(league);
                self.battles.close(open.id);
            }
            (Change::Saved { kind, seat, stage, text }, Some(open)) => {
                database.save_unsent(kind, open.id, seat, &stage, &text).map_err(refusal)?;
            }
            (Change::LinkReplaced { old_token, link }, Some(open)) => {
                if !database.replace_link(&old_token, &link).map_err(refusal)? {
                    return Err(Refusal::not_your_link());
                }
                self.limiter.follow_link(&old_token, &link.token);
                open.wake_watchers();
            }
            (Change::League(change), _) => self.store_league(change)?,
            (_, None) => return Err(Refusal::broken("a change to no battle")),
        }
        Ok(answer)
    }

    pub fn store_update(
        &self,
        update: Update,
        open: &Arc<OpenBattle>,
        chat: Option<ChatExchange>,
    ) -> Result<(), Refusal> {
        let battle = update.battle.clone();
        let has_notices = self.database.append(open.id, update, chat, self.now()).map_err(refusal)?;
        open.replace(battle.clone());
        self.thinker.notice(open);
        if battle.is_over() {
            self.leagues.tell(logged(self.database.league_of(open.id).map_err(refusal)));
        }
        if has_notices {
            self.courier.look(&self.database);
        }
        Ok(())
    }

    fn store_league(&self, change: LeagueChange) -> Result<(), Refusal> {
        let database = &self.database;
        let (gone, _hold) = match change {
            LeagueChange::Deleted(id) => {
                let hold = self.leagues.hold(id);
                (database.delete_league(id).map_err(refusal)?, hold)
            }
            LeagueChange::Saved(update) => {
                let save = || database.save_league(&update, self.now());
                let saved = match update.id.is_none() || !update.battles.is_empty() {
                    true => self.limiter.add_battle(database, save)?,
                    false => save().map_err(refusal)?,
                };
                let (id, gone) = saved.ok_or_else(|| Refusal::new(Kind::Stale, msg!("server-battle-moved-on")))?;
                // Waking it sets the bots of its new battles thinking.
                self.leagues.tell((!update.battles.is_empty()).then_some(id));
                self.courier.look(database);
                (gone, update.hold)
            }
        };
        gone.into_iter().for_each(|battle| self.battles.close(battle));
        Ok(())
    }

    pub fn now(&self) -> Time {
        self.limiter.now()
    }

    pub fn lets_start_battles(&self, key: Option<&str>) -> bool {
        self.host_key.is_none() || self.host_key == key.map(|key| Bits::hash(key.as_bytes()))
    }

    pub fn close(&self) {
        self.closing.send_replace(true);
    }

    pub fn is_closing(&self) -> bool {
        *self.closing.borrow()
    }

    /// Waits until the server begins to shut down.
    pub async fn closed(&self) {
        let _ = self.closing.subscribe().wait_for(|&closing| closing).await;
    }
}

/// A bot thinks with no hold on the server, which may close meanwhile.
fn thinking(server: Weak<ServerState>) -> impl Fn(&Arc<OpenBattle>) -> Result<(), Refusal> {
    move |open| {
        let (Some(thought), Some(server)) = (open.latest().think()?, server.upgrade()) else { return Ok(()) };
        server.change_unasked(open, |hosted, words, environment| hosted.take(&thought, words, environment))?;
        // If the battle has passed its decision by, it is still waited for.
        server.thinker.notice(open);
        Ok(())
    }
}
