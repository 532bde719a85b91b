//! Running a tournament: what may be asked of one, and what follows by itself.

mod report;
mod status;

use gunbai_core::deadline::{Fallback, Time};
use gunbai_core::{Bot, BySide, Fault, Faults, Keyword, Name, Rng, Side, msg};
use gunbai_league::tournament::{Event, Field, Match, MatchResult, System, Terms, Tournament};
use gunbai_league::{Journal, name, reason};
pub(super) use report::title;
pub use report::{report, tables};
use schemars::JsonSchema;
use serde::Deserialize;
pub use status::TournamentStatus;

use super::{Actor, Announcements, BattleTerms, Competition, Context, Fixture, Member, Session, end_of};
use crate::{Game, Refusal};

pub struct NewTournament<'a> {
    /// By default the scenario's.
    pub title: Option<&'a str>,
    /// The text of a scenario file. With `new_fields` it only tells the game.
    pub scenario: &'a str,
    pub new_fields: bool,
    pub system: System,
    pub rounds: Option<u32>,
    pub both_sides: bool,
    pub grace: Option<u32>,
    pub allowance: Option<u32>,
    pub late: Fallback,
    pub refereed: bool,
    /// Makes the draw, the fields and all dice follow from this number.
    pub seed: Option<u64>,
}

impl NewTournament<'_> {
    /// Faults may point into the scenario.
    pub fn open(&self, context: Context) -> Result<Journal<Tournament>, Faults> {
        let game = context.games.of_scenario(self.scenario)?;
        let field = field(game, self.scenario.to_owned())?;
        let usual = if self.new_fields { Name::default() } else { field.title.clone() };
        let title = self.title.filter(|title| !title.trim().is_empty()).map(name).transpose()?;
        let terms = Terms {
            title: title.map_or(usual, |title| Name::same(&title)),
            ruleset: game.id().to_owned(),
            field: (!self.new_fields).then_some(field),
            system: self.system,
            rounds: self.rounds,
            both_sides: self.both_sides,
            grace: self.grace,
            allowance: self.allowance,
            late: self.late,
            refereed: self.refereed,
            lot: self.seed.unwrap_or_else(|| context.entropy.derive([&b"lot"[..]]).word() >> 32),
            practice: self.seed.is_some(),
        };
        Ok(Journal::new(terms, context.now)?)
    }
}

fn field(game: &dyn Game, scenario: String) -> Result<Field, Faults> {
    let (title, seats) = game.describe(&scenario)?;
    Ok(Field { title, sides: BySide::from_fn(|side| seats[side as usize].title.clone()), scenario })
}

/// Players are given by name, and bots by id.
#[derive(Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum TournamentAction {
    Add {
        name: String,
        bot: Option<String>,
    },
    Begin,
    CheckIn {
        player: String,
    },
    Extend {
        seconds: u32,
    },
    /// With no winner it is a draw.
    Result {
        id: String,
        winner: Option<String>,
        reason: String,
    },
    Withdraw {
        player: String,
    },
    Return {
        player: String,
    },
    /// By default the name stays.
    Replace {
        player: String,
        name: Option<String>,
        bot: Option<String>,
    },
}

impl Session<'_, Tournament> {
    pub fn act(&mut self, actor: Actor, action: &TournamentAction) -> Result<(), Refusal> {
        use TournamentAction as Action;
        match action {
            Action::CheckIn { player } | Action::Withdraw { player } => {
                actor.must_speak_for(self.league().player(player)?)?;
            }
            _ => actor.must_referee()?,
        }
        // A battle that is over counts, whatever happens next. A result by hand must work even if it is unreadable.
        if !matches!(action, Action::Result { .. } | Action::Extend { .. }) {
            self.catch_up()?;
        }
        let tournament = self.league();
        let read_bot = |bot: &Option<String>| bot.as_deref().map(Bot::read).transpose();
        let event = match action {
            Action::Add { name: typed, bot } => Event::Joined { name: name(typed)?, bot: read_bot(bot)? },
            Action::Begin => tournament.draw(),
            Action::CheckIn { player } => Event::CheckedIn { player: tournament.player(player)? },
            Action::Extend { seconds } => Event::Extended { seconds: *seconds },
            Action::Result { id, winner, reason: why } => {
                let decided = &tournament.matches[tournament.find(id)?];
                let side = |winner: &str| {
                    let stranger = || Fault::refused(msg!("tournament-not-in-match", name = winner, id = &decided.id));
                    decided.side_of(tournament.player(winner)?).ok_or_else(stranger)
                };
                let winner = winner.as_deref().map(side).transpose()?;
                Event::Decided { id: decided.id.clone(), result: MatchResult::Entered { winner, reason: reason(why)? } }
            }
            Action::Withdraw { player } => Event::Withdrew { player: tournament.player(player)? },
            Action::Return { player } => Event::Returned { player: tournament.player(player)? },
            Action::Replace { player, name: typed, bot } => {
                let player = tournament.player(player)?;
                let name = name(typed.as_deref().unwrap_or(&tournament.players[player].name))?;
                self.push(Event::Replaced { player, name, bot: read_bot(bot)? })?;
                return self.reseat(Actor::Member(player));
            }
        };
        self.push(event)
    }

    /// Takes the results of finished battles, and closes a check-in whose time is up.
    pub fn catch_up(&mut self) -> Result<(), Refusal> {
        let request = self.request.take();
        for open in self.league().undecided().cloned().collect::<Vec<Match>>() {
            let Some(opening) = open.opening else { continue };
            let Some(battle) = self.battle(&open.id, opening)? else {
                self.start_match(&open)?;
                continue;
            };
            if let Some(outcome) = battle.progress().outcome {
                let end = end_of(battle.record());
                let result = MatchResult::Played { winner: outcome.winner, scores: battle.scores(), end };
                self.push(Event::Decided { id: open.id, result })?;
            }
        }
        if self.league().alarm().is_some_and(|closes| closes <= self.context.now) {
            self.push(Event::Closed)?;
        }
        self.request = request;
        Ok(())
    }

    /// Starts the battles whose players are both here.
    pub fn start_ready(&mut self) -> Result<(), Refusal> {
        let ready: Vec<Match> =
            self.league().undecided().filter(|open| self.league().is_ready(open)).cloned().collect();
        ready.iter().try_for_each(|open| self.start_match(open))
    }

    fn start_match(&mut self, open: &Match) -> Result<(), Refusal> {
        let tournament = self.league();
        let Terms { refereed, lot, practice, allowance, late, .. } = tournament.terms;
        let terms =
            BattleTerms { bots: bots(tournament, open), refereed, practice: practice.then_some(lot), allowance, late };
        let scenario = tournament.field(open.round).map(|field| field.scenario.clone()).unwrap_or_default();
        let opening = self.start_battle(&open.id, &scenario, &terms)?;
        self.push(Event::Started { id: open.id.clone(), opening })
    }

    /// Pairs the next round and starts what it can of it, or ends the tournament.
    pub fn next_round(&mut self) -> Result<(), Refusal> {
        self.league().check_round_is_over()?;
        let Some(pairing) = self.league().next_pairing() else { return self.push(Event::Ended) };
        let field = self.league().terms.field.is_none().then(|| self.new_field()).transpose()?;
        self.push(Event::Paired { pairing, field })?;
        self.start_ready()
    }

    /// A game that cannot make up a field goes round its built-in scenarios.
    fn new_field(&self) -> Result<Field, Refusal> {
        let game = self.game()?;
        let lot = self.league().terms.lot;
        let round = self.league().rounds.len();
        let built_in = || {
            let scenarios = game.scenarios();
            scenarios[(Rng::new(lot).below(scenarios.len()) + round) % scenarios.len()].text.to_owned()
        };
        let made = game.new_field(Rng::nth(lot, round as u64).word(), self.context.threads)?;
        Ok(field(game, made.unwrap_or_else(built_in))?)
    }
}

fn bots(tournament: &Tournament, played: &Match) -> BySide<Option<Bot>> {
    BySide::from_fn(|side: Side| tournament.players[played.players[side]].bot)
}

impl Competition for Tournament {
    fn title(&self) -> &Name {
        &self.terms.title
    }

    fn ruleset(&self) -> &str {
        &self.terms.ruleset
    }

    fn fixtures(&self) -> Vec<Fixture<'_>> {
        let started = self.matches.iter().filter_map(|played| Some((played, played.opening?)));
        let fixtures = started.map(|(played, opening)| Fixture {
            key: &played.id,
            members: played.players,
            bots: bots(self, played),
            refereed: self.terms.refereed,
            opening,
            end: match played.result {
                Some(MatchResult::Played { winner, end, .. }) => Some((end, winner)),
                _ => None,
            },
            is_open: played.result.is_none(),
        });
        fixtures.collect()
    }

    fn people(&self) -> Vec<(Member, Name)> {
        let people = self.players.iter().enumerate().filter(|(_, player)| player.bot.is_none());
        people.map(|(member, player)| (member, Name::same(&player.name))).collect()
    }

    fn trusts_referee(&self) -> bool {
        self.terms.refereed
    }

    fn shows_battles(&self) -> bool {
        true
    }

    fn announcements(&self) -> Announcements {
        let mut all = Announcements::new();
        for open in self.undecided() {
            for (side, &player) in open.players.iter() {
                let message = match open.opening {
                    Some(_) => msg!("notice-round"),
                    None if self.awaits(player) => msg!("notice-check-in"),
                    None => continue,
                };
                let name = format!("{} {}", message.key, open.round);
                let enemy = &self.players[open.players[side.enemy()]].name;
                all.insert((player, name), message.with("round", open.round).with("enemy", enemy));
            }
        }
        all
    }

    fn alarm(&self) -> Option<Time> {
        Tournament::alarm(self)
    }

    fn go_on(session: &mut Session<'_, Tournament>) -> Result<(), Refusal> {
        // Bots may finish a battle as soon as it starts, and forfeits a round.
        while session.league().has_begun() && !session.league().finished {
            session.start_ready()?;
            session.catch_up()?;
            if session.league().undecided().next().is_some() {
                break;
            }
            session.next_round()?;
        }
        Ok(())
    }

    fn resume(session: &mut Session<'_, Tournament>) -> Result<(), Refusal> {
        let tournament = session.league();
        if let Some((closes, grace)) = tournament.alarm().zip(tournament.terms.grace) {
            let short = session.context.now.saturating_add(grace.into()).saturating_sub(closes);
            if let Ok(seconds @ 60..) = u32::try_from(short) {
                session.push(Event::Extended { seconds })?;
            }
        }
        session.catch_up()
    }
}
