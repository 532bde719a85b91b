//! All that can happen in a tournament, and when it may.

use std::collections::BTreeSet;

use gunbai_core::deadline::Time;
use gunbai_core::{Bot, BySide, Fault, Side, msg};
use serde::{Deserialize, Serialize};

use super::{Field, Match, MatchResult, Pairing, Player, PlayerId, Round, Terms, Tournament};
use crate::{Kind, League, Mark, impossible, require};

/// Whoever misses this many check-ins in a row has left.
const MOST_MISSED: u32 = 2;
/// In seconds: a minute to a year.
const LENGTHS: std::ops::RangeInclusive<u32> = 60..=365 * 24 * 60 * 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Joined {
        name: String,
        bot: Option<Bot>,
    },
    Begun {
        seeding: Vec<PlayerId>,
        rounds: usize,
    },
    Paired {
        pairing: Pairing,
        field: Option<Field>,
    },
    CheckedIn {
        player: PlayerId,
    },
    /// Check-in stays open so many seconds longer.
    Extended {
        seconds: u32,
    },
    /// Whoever has not checked in forfeits.
    Closed,
    /// A battle that was lost before its end is started again.
    Started {
        id: String,
        opening: Mark,
    },
    /// One that is entered by hand replaces any earlier result.
    Decided {
        id: String,
        result: MatchResult,
    },
    /// Their open matches are forfeit.
    Withdrew {
        player: PlayerId,
    },
    Returned {
        player: PlayerId,
    },
    /// Somebody else takes over their place and their points.
    Replaced {
        player: PlayerId,
        name: String,
        bot: Option<Bot>,
    },
    Ended,
}

/// Something that was not decided in a battle. Names are as they were at the time.
#[derive(Clone, Debug)]
pub enum Ruling {
    Entered { id: String, winner: Option<String>, reason: String },
    Withdrew(String),
    Dropped(String),
    Returned(String),
    Replaced { old: String, new: String },
}

impl League for Tournament {
    const KIND: Kind = Kind::Tournament;

    type Opening = Terms;
    type Event = Event;

    fn open(terms: Terms) -> Result<Tournament, Fault> {
        let lengths_fit = terms.grace.iter().chain(&terms.allowance).all(|seconds| LENGTHS.contains(seconds));
        require(lengths_fit, || msg!("tournament-bad-length"))?;
        require(terms.rounds != Some(0), || msg!("tournament-no-rounds"))?;
        Ok(Tournament {
            terms,
            players: Vec::new(),
            seeding: Vec::new(),
            planned: 0,
            rounds: Vec::new(),
            matches: Vec::new(),
            finished: false,
            rulings: Vec::new(),
            met: BTreeSet::new(),
        })
    }

    fn apply(&mut self, event: Event, at: Time) -> Result<(), Fault> {
        let is_correction = matches!(event, Event::Decided { result: MatchResult::Entered { .. }, .. });
        require(!self.finished || is_correction, || msg!("tournament-is-over"))?;
        match event {
            Event::Joined { name, bot } => self.join(name, bot),
            Event::Begun { seeding, rounds } => self.begin(seeding, rounds),
            Event::Paired { pairing, field } => self.pair(pairing, field, at),
            Event::CheckedIn { player } => self.check_in(player),
            Event::Extended { seconds } => self.extend(seconds),
            Event::Closed => self.close(),
            Event::Started { id, opening } => self.start(&id, opening),
            Event::Decided { id, result } => self.decide(&id, result),
            Event::Withdrew { player } => self.withdraw(player),
            Event::Returned { player } => self.bring_back(player),
            Event::Replaced { player, name, bot } => self.replace(player, name, bot),
            Event::Ended => self.check_round_is_over().map(|()| self.finished = true),
        }
    }
}

impl Tournament {
    fn name_of(&self, player: PlayerId) -> Result<String, Fault> {
        self.players.get(player).map(|player| player.name.clone()).ok_or_else(|| Fault::refused(impossible()))
    }

    fn note(&mut self, ruling: Ruling) {
        self.rulings.push((self.rounds.len(), ruling));
    }

    fn join(&mut self, name: String, bot: Option<Bot>) -> Result<(), Fault> {
        let most = self.terms.system.most_players();
        require(!self.has_begun(), || msg!("tournament-has-begun"))?;
        // Those who left make room, but the list must not grow without end.
        let has_room = self.entrants().count() < most && self.players.len() < 2 * most;
        require(has_room, || msg!("tournament-full", most = most))?;
        require(self.named(&name).is_none(), || msg!("tournament-name-taken", name = &name))?;
        self.players.push(Player { name, bot, withdrawn: false, missed: 0 });
        Ok(())
    }

    fn begin(&mut self, seeding: Vec<PlayerId>, rounds: usize) -> Result<(), Fault> {
        let mut sorted = seeding.clone();
        sorted.sort_unstable();
        require(!self.has_begun(), || msg!("tournament-has-begun"))?;
        require(sorted.into_iter().eq(self.entrants()), impossible)?;
        require(seeding.len() >= 2, || msg!("tournament-too-few"))?;
        let most = super::pairing::most_rounds(seeding.len());
        let too_many = || msg!("tournament-too-many-rounds", players = seeding.len(), most = most);
        require((1..=most).contains(&rounds), too_many)?;
        self.seeding = seeding;
        self.planned = rounds;
        Ok(())
    }

    pub fn check_round_is_over(&self) -> Result<(), Fault> {
        require(self.has_begun(), || msg!("tournament-not-begun"))?;
        let open: Vec<&str> = self.undecided().map(|open| open.id.as_str()).collect();
        let unfinished = || Fault::refused(msg!("tournament-round-unfinished", matches = open.join(", ")));
        if open.is_empty() { Ok(()) } else { Err(unfinished().hint(msg!("tournament-round-unfinished-hint"))) }
    }

    fn pair(&mut self, Pairing { pairs, bye }: Pairing, field: Option<Field>, at: Time) -> Result<(), Fault> {
        self.check_round_is_over()?;
        require(self.rounds.len() < self.planned && field.is_some() != self.terms.field.is_some(), impossible)?;
        let mut free: BTreeSet<PlayerId> = self.seeding.iter().copied().collect();
        require(pairs.iter().flat_map(|pair| pair.0).chain(bye).all(|player| free.remove(&player)), impossible)?;
        require(!bye.is_some_and(|player| self.had_bye(player)), impossible)?;

        let closes = self.terms.grace.map(|grace| at.saturating_add(grace.into()));
        self.rounds.push(Round { field, bye, closes, present: BTreeSet::new() });
        let round = self.rounds.len();
        let mut seatings = Vec::new();
        for BySide([first, second]) in pairs {
            require(self.met.insert([first.min(second), first.max(second)]), impossible)?;
            seatings.push(BySide([first, second]));
            seatings.extend(self.terms.both_sides.then_some(BySide([second, first])));
        }
        for (number, players) in (1..).zip(seatings) {
            self.matches.push(Match { id: format!("r{round}m{number}"), round, players, opening: None, result: None });
        }
        self.forfeit(&(0..self.players.len()).filter(|&player| self.players[player].withdrawn).collect());
        Ok(())
    }

    /// Gives up the open matches of those who are gone.
    fn forfeit(&mut self, gone: &BTreeSet<PlayerId>) {
        for open in self.matches.iter_mut().filter(|open| open.result.is_none()) {
            if open.players.0.iter().any(|player| gone.contains(player)) {
                let winner = Side::BOTH.into_iter().find(|&side| !gone.contains(&open.players[side]));
                open.result = Some(MatchResult::Forfeit { winner });
            }
        }
    }

    fn open_round(&mut self) -> Result<&mut Round, Fault> {
        let open = self.rounds.last_mut().filter(|round| round.closes.is_some());
        open.ok_or_else(|| Fault::refused(msg!("tournament-no-check-in")))
    }

    fn check_in(&mut self, player: PlayerId) -> Result<(), Fault> {
        let name = self.name_of(player)?;
        require(self.awaits(player), || msg!("tournament-not-awaited", name = name))?;
        self.open_round()?.present.insert(player);
        self.players[player].missed = 0;
        Ok(())
    }

    fn extend(&mut self, seconds: u32) -> Result<(), Fault> {
        let round = self.open_round()?;
        round.closes = round.closes.map(|closes| closes.saturating_add(seconds.into()));
        Ok(())
    }

    fn close(&mut self) -> Result<(), Fault> {
        let absent: BTreeSet<PlayerId> = self.entrants().filter(|&player| self.awaits(player)).collect();
        self.open_round()?.closes = None;
        self.forfeit(&absent);
        for player in absent {
            self.players[player].missed += 1;
            if self.players[player].missed >= MOST_MISSED {
                self.players[player].withdrawn = true;
                self.note(Ruling::Dropped(self.players[player].name.clone()));
            }
        }
        Ok(())
    }

    fn start(&mut self, id: &str, opening: Mark) -> Result<(), Fault> {
        let index = self.find(id)?;
        require(self.matches[index].result.is_none(), impossible)?;
        self.matches[index].opening = Some(opening);
        Ok(())
    }

    fn decide(&mut self, id: &str, result: MatchResult) -> Result<(), Fault> {
        let index = self.find(id)?;
        let decided = &self.matches[index];
        match &result {
            MatchResult::Entered { winner, reason } => {
                let winner = winner.map(|side| self.players[decided.players[side]].name.clone());
                self.note(Ruling::Entered { id: decided.id.clone(), winner, reason: reason.clone() });
            }
            _ => require(decided.result.is_none() && decided.opening.is_some(), impossible)?,
        }
        self.matches[index].result = Some(result);
        Ok(())
    }

    fn withdraw(&mut self, player: PlayerId) -> Result<(), Fault> {
        let name = self.name_of(player)?;
        require(!self.players[player].withdrawn, || msg!("tournament-has-withdrawn", name = &name))?;
        self.players[player].withdrawn = true;
        self.forfeit(&BTreeSet::from([player]));
        if self.has_begun() {
            self.note(Ruling::Withdrew(name));
        }
        Ok(())
    }

    fn reinstate(&mut self, player: PlayerId) -> Result<(), Fault> {
        let most = self.terms.system.most_players();
        require(!self.has_begun() || self.seeding.contains(&player), || msg!("tournament-has-begun"))?;
        self.players[player].withdrawn = false;
        self.players[player].missed = 0;
        require(self.entrants().count() <= most, || msg!("tournament-full", most = most))
    }

    fn bring_back(&mut self, player: PlayerId) -> Result<(), Fault> {
        let name = self.name_of(player)?;
        require(self.players[player].withdrawn, || msg!("tournament-has-not-withdrawn", name = &name))?;
        self.reinstate(player)?;
        if self.has_begun() {
            self.note(Ruling::Returned(name));
        }
        Ok(())
    }

    fn replace(&mut self, player: PlayerId, name: String, bot: Option<Bot>) -> Result<(), Fault> {
        let old = self.name_of(player)?;
        let is_free = self.named(&name).is_none_or(|holder| holder == player);
        require(is_free, || msg!("tournament-name-taken", name = &name))?;
        self.reinstate(player)?;
        self.note(Ruling::Replaced { old, new: name.clone() });
        self.players[player].name = name;
        self.players[player].bot = bot;
        Ok(())
    }
}
