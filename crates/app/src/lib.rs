//! Every use case, once, for any game and any front end.
//!
//! Nothing here touches a disk, a clock, a source of entropy or a thread. A host passes in the time, fresh random bits
//! and the battle as it stands, and gets back an answer and a [`Change`] to store.
//!
//! - [`Request::answer`] takes any request of the pages, by its route. The server is that and HTTP.
//! - [`start`], [`Command`], [`AnyBattle`] and [`Game`] are what those routes call, and the command line too.
//! - [`HostedBattle`] is what a host does unasked: applying deadlines, and letting bots think.
//! - [`armies`] is what happens to an army between battles.
//! - [`league`] runs tournaments and campaigns over ordinary battles.
//! - [`dispatch`] words the notices, and [`chat`] plays a battle by messages, for any channel.
//! - [`Front`] is what a game implements, and [`games!`] makes the list of games.

pub mod api;
pub mod armies;
mod battle;
pub mod chat;
pub mod cli;
pub mod coach;
mod command;
pub mod dispatch;
pub mod editor;
pub mod forum;
mod front;
mod game;
mod growth;
mod hosted;
pub mod league;
mod link;
mod misread;
pub mod moment;
mod notice;
pub mod people;
mod refusal;
mod routes;
pub mod sandbox;
mod seating;
pub mod shapes;
mod start;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use api::Api;
pub use api::{Host, Request};
pub use battle::*;
pub use command::{Act, Command};
pub use front::Front;
pub use game::{Game, Games, Registered};
use gunbai_core::Lang;
pub use gunbai_league::require;
use gunbai_report::{Catalog, Words, catalog};
pub use hosted::{Change, Changed, Environment, HostedBattle, Storage, Thought, Unsent, Update};
pub use link::{Link, fresh_token, is_token};
pub use misread::Misread;
pub use notice::{News, Notice};
pub use refusal::{Kind, Refusal, Refused};
pub use seating::Seating;
pub use start::{NewBattle, pause_deadline, start};

pub const CATALOG: Catalog = catalog!("app", "armies", "campaigns", "leagues", "notices");

/// The games, their words and their routes. It never changes, so all requests share one.
pub struct App {
    pub games: Games,
    /// By game. Games use the same keys for different things, so each has words of its own.
    phrasebooks: BTreeMap<Option<&'static str>, Phrasebook>,
    apis: OnceLock<Vec<Api>>,
}

impl App {
    /// `catalogs` are the host's own words.
    pub fn new(games: Games, catalogs: &[Catalog]) -> App {
        let phrasebook = |of_game: &[Catalog]| Phrasebook {
            catalogs: [&[CATALOG, gunbai_lab::CATALOG], catalogs, of_game].concat(),
            en: OnceLock::new(),
            ru: OnceLock::new(),
        };
        let of_games = games.iter().map(|game| (Some(game.id()), phrasebook(game.catalogs())));
        App { games, phrasebooks: of_games.chain([(None, phrasebook(&[]))]).collect(), apis: OnceLock::new() }
    }

    pub fn words(&self, lang: Lang, ruleset: Option<&'static str>) -> &Words {
        let book = self.phrasebooks.get(&ruleset).unwrap_or(&self.phrasebooks[&None]);
        lang.pick(&book.en, &book.ru).get_or_init(|| Words::new(lang, &book.catalogs))
    }

    /// Every route: the public ones, the pages' own, and each game's.
    pub fn apis(&self) -> &[Api] {
        self.apis.get_or_init(|| routes::all(self.games))
    }
}

/// Each language is parsed when it is first asked for, since most runs use few of the games and languages.
struct Phrasebook {
    catalogs: Vec<Catalog>,
    en: OnceLock<Words>,
    ru: OnceLock<Words>,
}
