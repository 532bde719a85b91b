//! Opening a tournament, joining it, and running it.

use gunbai_core::deadline::Fallback;
use gunbai_core::{Keyword, msg};
use gunbai_league::tournament::{System, Tournament};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::leagues::{self, LeaguePost, LeagueSeat, LeagueStarted, Opened, Step, WhichLeague};
use super::start::{check_host_key, scenario_text};
use crate::api::{Api, Done, Method, Payload, Request, Work};
use crate::league::Actor;
use crate::league::hosted::{Holder, OpenLeague};
use crate::league::tournament::{self, TournamentAction, TournamentStatus};
use crate::shapes::Block;
use crate::{Changed, Kind, Refusal};

pub fn routes(api: &mut Api) {
    api.post("/tournaments", "Open a tournament", open);
    api.post("/tournament", "How a tournament stands", look);
    api.post("/tournament/post", "The table as forum posts", post);
    api.post("/tournament/join", "Join a tournament", join);
    let begins = |step: &Step<TournamentAction>| matches!(step.action, TournamentAction::Begin);
    api.add_slow_if(begins, Method::Post(Payload::Scenario), "/tournament/step", "Take a step in a tournament", step);
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewTournament {
    title: Option<String>,
    /// The id of a built-in scenario. Give either this or `scenario_text`.
    scenario: Option<String>,
    scenario_text: Option<String>,
    /// Each round is fought on another field of the scenario's game.
    new_fields: Option<bool>,
    /// `round-robin` (the default) or `swiss`.
    system: Option<String>,
    rounds: Option<u32>,
    both_sides: Option<bool>,
    /// The seconds for checking in to each round.
    grace: Option<u32>,
    allowance: Option<u32>,
    late: Option<String>,
    /// The organiser referees the battles, and sees their secrets.
    refereed: Option<bool>,
    seed: Option<u32>,
    host_key: Option<String>,
}

fn open(request: &Request, new: NewTournament) -> Result<Changed<LeagueStarted>, Refusal> {
    check_host_key(request, new.host_key.as_deref())?;
    let scenario = scenario_text(request, new.scenario.as_deref(), new.scenario_text.as_deref())?;
    let wish = tournament::NewTournament {
        title: new.title.as_deref(),
        scenario,
        new_fields: new.new_fields.unwrap_or(false),
        system: new.system.as_deref().map_or(Ok(System::RoundRobin), System::read)?,
        rounds: new.rounds,
        both_sides: new.both_sides.unwrap_or(false),
        grace: new.grace,
        allowance: new.allowance,
        late: new.late.as_deref().map_or(Ok(Fallback::Draft), Fallback::read)?,
        refereed: new.refereed.unwrap_or(false),
        seed: new.seed.map(u64::from),
    };
    let host = leagues::host_context(request)?;
    let journal = request.with_game_of(scenario, |_| wish.open(host.context()))?;
    leagues::started(request, OpenLeague::unstored(host, journal))
}

#[derive(Serialize, JsonSchema)]
struct TournamentPage {
    seat: LeagueSeat,
    status: TournamentStatus,
    tables: Vec<Block>,
}

fn page(request: &Request, (mut open, holder): Opened<'_, Tournament>) -> Result<Changed<TournamentPage>, Refusal> {
    let words = open.words(request.lang)?;
    let seat = LeagueSeat::new(words, &mut open, holder);
    let league = open.journal.league();
    let status = TournamentStatus::new(words, league);
    let tables = Block::list(tournament::tables(words, league));
    Ok(open.save(TournamentPage { seat, status, tables }))
}

fn look(request: &Request, WhichLeague { link }: WhichLeague) -> Result<Changed<TournamentPage>, Refusal> {
    page(request, leagues::look(request, &link)?)
}

fn post(request: &Request, asked: LeaguePost) -> Result<Changed<Vec<String>>, Refusal> {
    let (open, _) = leagues::look::<Tournament>(request, &asked.link)?;
    let words = open.words(request.lang)?;
    let posts = asked.render(words, &tournament::report(words, open.journal.league()))?;
    Ok(open.save(posts))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct TournamentEntry {
    link: String,
    name: String,
    /// The player's own link. The page picks it, so that nobody joins twice for a lost answer.
    token: String,
}

fn join(request: &Request, TournamentEntry { link, name, token }: TournamentEntry) -> Result<Changed<Done>, Refusal> {
    let (open, holder) = leagues::hold::<Tournament>(request, &link)?;
    Kind::Forbidden.unless(holder == Holder::Entrant, msg!("tournament-not-for-joining"))?;
    if matches!(open.holder(&token), Ok(Holder::Member(_))) {
        return Ok(open.save(Done {}));
    }
    leagues::check_new_token(request, &token)?;
    let player = open.journal.league().players.len();
    let (mut open, _) =
        open.step(None, |session| session.act(Actor::Referee, &TournamentAction::Add { name, bot: None }))?;
    open.links.insert(Holder::Member(player), token);
    Ok(open.save(Done {}))
}

fn step(request: &Request, asked: Step<TournamentAction>) -> Result<Changed<TournamentPage>, Refusal> {
    let (open, holder) = leagues::hold::<Tournament>(request, &asked.link)?;
    let league = open.journal.league();
    let makes_field = matches!(asked.action, TournamentAction::Begin) && league.terms.field.is_none();
    let _permit = makes_field.then(|| request.host.permit(Work::Generator)).transpose()?;
    let replaced = match &asked.action {
        TournamentAction::Replace { player, .. } => league.player(player).ok(),
        _ => None,
    };
    let (mut open, taken) = open.step(asked.name(), |session| session.act(holder.actor(), &asked.action))?;
    if let Some(player) = replaced.filter(|_| taken.is_some()) {
        open.links.retain(|holder, _| holder.member() != Some(player));
    }
    page(request, (open, holder))
}
