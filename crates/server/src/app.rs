//! What all requests share.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use gunbai_core::deadline::Time;
use gunbai_core::seed::Bits;
use gunbai_core::{Fault, Lang};
use gunbai_games::GAMES;
use gunbai_report::{Catalog, Words};
use tokio::sync::watch;

use crate::database::Database;
use crate::laboratory::Laboratory;
use crate::limits::{Limiter, Limits};
use crate::table::Tables;
use crate::thinker::Thinker;
use crate::timer::Clock;
use crate::{CATALOG, games};

pub struct App {
    pub database: Database,
    pub tables: Tables,
    pub thinker: Thinker,
    clock: Clock,
    pub laboratory: Laboratory,
    pub limiter: Limiter,
    /// Hashes are compared, so that the time a comparison takes tells nothing of the key.
    host_key: Option<Bits>,
    common_words: [Words; 2],
    /// Games use the same keys for different things, so each has words of its own.
    game_words: BTreeMap<&'static str, [Words; 2]>,
    closing: watch::Sender<bool>,
}

impl App {
    pub fn open(data: &Path, host_key: Option<&str>, clock: Clock, limits: Limits) -> Result<Arc<App>, Fault> {
        let game_words = GAMES.iter().map(|game| {
            let of_pages = games::pages(game.id()).map_or(&[][..], |pages| pages.catalogs);
            (game.id(), both_languages(&[game.catalogs(), &[gunbai_lab::CATALOG], of_pages].concat()))
        });
        let database = Database::open(data)?;
        Ok(Arc::new_cyclic(|app| App {
            database,
            thinker: Thinker::start(app.clone()),
            tables: Tables::default(),
            clock,
            laboratory: Laboratory::default(),
            limiter: Limiter::new(limits),
            host_key: host_key.filter(|key| !key.is_empty()).map(|key| Bits::hash(key.as_bytes())),
            common_words: both_languages(&[]),
            game_words: game_words.collect(),
            closing: watch::Sender::new(false),
        }))
    }

    pub fn words(&self, lang: Lang, ruleset: Option<&str>) -> &Words {
        let [en, ru] = ruleset.and_then(|id| self.game_words.get(id)).unwrap_or(&self.common_words);
        lang.pick(en, ru)
    }

    pub fn now(&self) -> Time {
        (self.clock)()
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

fn both_languages(catalogs: &[Catalog]) -> [Words; 2] {
    [Lang::En, Lang::Ru].map(|lang| Words::new(lang, [&CATALOG].into_iter().chain(catalogs)))
}
