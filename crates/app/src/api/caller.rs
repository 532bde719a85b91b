//! Who is asking: anyone at all, or the holder of a link.

use std::sync::Arc;

use gunbai_core::{Faults, Lang, Message, Seat, Viewer, msg};
use gunbai_report::Words;
use gunbai_report::rulebook::AnyRulebook;

use super::{Body, Host, Method};
use crate::{AnyBattle, App, Changed, Environment, Game, HostedBattle, Kind, Link, Refusal, Seating, growth};

/// All that an answer depends on, beside the route and its input.
pub struct Request {
    pub app: Arc<App>,
    pub host: Arc<dyn Host>,
    pub lang: Lang,
    pub environment: Environment,
    /// The link that it came with, and that link's battle.
    pub link: Option<(Link, HostedBattle)>,
}

impl Request {
    /// Answers any request of the pages. `target` is a path with any query, and only a POST has a `body`.
    pub fn answer(self, target: &str, body: Option<&[u8]>) -> Result<Changed<Body>, Refusal> {
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let mut routes = self.app.apis().iter().flat_map(|api| &api.routes);
        let route =
            routes.find(|route| route.path == path && matches!(route.method, Method::Post(_)) == body.is_some());
        route.ok_or_else(Refusal::no_route)?.read(body.unwrap_or(query.as_bytes()))?.answer(self)
    }

    pub(crate) fn words(&self, ruleset: &'static str) -> &Words {
        self.app.words(self.lang, Some(ruleset))
    }

    /// Does `work` with the game that a scenario or a campaign names. Faults point into `text`, in that game's words.
    pub(crate) fn with_game_of<T>(
        &self,
        text: &str,
        work: impl FnOnce(&'static dyn Game) -> Result<T, Faults>,
    ) -> Result<T, Refusal> {
        let game = self.app.games.of_scenario(text).map_err(|faults| Refusal::in_text(faults, text))?;
        work(game).map_err(|faults| Refusal::in_text(faults, text).of_game(game.id()))
    }
}

/// Whether a route looks at the request's link, which the host need not follow otherwise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Anyone,
    OptionalLink,
    Link,
}

/// The first argument of a handler.
pub trait Caller: Sized + 'static {
    const ACCESS: Access;

    fn admit(request: Request) -> Result<Self, Refusal>;

    /// Puts a refusal into the words of the caller's game.
    fn explain(&self, refusal: Refusal) -> Refusal {
        refusal
    }
}

impl Caller for Request {
    const ACCESS: Access = Access::Anyone;

    fn admit(request: Request) -> Result<Request, Refusal> {
        Ok(Request { link: None, ..request })
    }
}

/// Anyone who asks about a game's rules, and may bring a link for those of a battle.
pub struct RuleReader(pub Request);

impl RuleReader {
    /// The defaults, or with a link to one of the game's battles, that battle's as the link may know them.
    pub fn rulebook(&self, game: &dyn Game) -> Box<dyn AnyRulebook> {
        match &self.0.link {
            Some((link, hosted)) if hosted.battle.ruleset() == game.id() => hosted.battle.rulebook(link.viewer()),
            _ => game.rulebook(),
        }
    }
}

impl Caller for RuleReader {
    const ACCESS: Access = Access::OptionalLink;

    fn admit(request: Request) -> Result<RuleReader, Refusal> {
        Ok(RuleReader(request))
    }
}

pub struct LinkHolder {
    pub request: Request,
    pub link: Link,
    pub hosted: HostedBattle,
}

impl LinkHolder {
    pub fn battle(&self) -> &dyn AnyBattle {
        &*self.hosted.battle
    }

    pub fn seating(&self) -> &Seating {
        &self.hosted.seating
    }

    pub fn words(&self) -> &Words {
        self.request.words(self.battle().ruleset())
    }

    pub fn viewer(&self) -> Viewer {
        self.link.viewer()
    }

    /// The seat that they decide for.
    pub fn seat(&self) -> Result<Seat, Refusal> {
        self.viewer().seat().ok_or_else(|| Refusal::new(Kind::Forbidden, msg!("app-only-watching")))
    }

    /// Refuses anybody but the referee, with these words.
    pub fn referee(&self, refusal: Message) -> Result<(), Refusal> {
        Kind::Forbidden.unless(self.viewer() == Viewer::REFEREE, refusal)
    }

    pub fn hosts(&self) -> bool {
        self.viewer() == Viewer::Seat(self.seating().host)
    }

    /// Their seat, if it is the referee's or, with no referee, the one that started the battle.
    pub fn host(&self) -> Result<Seat, Refusal> {
        Kind::Forbidden.unless(self.hosts(), msg!("app-only-host")).map(|()| self.seating().host)
    }

    pub fn change<T>(
        &self,
        change: impl FnOnce(&mut dyn AnyBattle) -> Result<T, Refusal>,
    ) -> Result<Changed<T>, Refusal> {
        let change = growth::bounded(self.seat()?, self.seating().host, change);
        self.hosted.change(self.words(), self.request.environment, change)
    }
}

impl Caller for LinkHolder {
    const ACCESS: Access = Access::Link;

    fn admit(mut request: Request) -> Result<LinkHolder, Refusal> {
        let (link, hosted) = request.link.take().ok_or_else(Refusal::no_link)?;
        Ok(LinkHolder { request, link, hosted })
    }

    fn explain(&self, refusal: Refusal) -> Refusal {
        refusal.of_game(self.battle().ruleset())
    }
}
