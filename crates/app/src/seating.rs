//! Who plays a battle, which its record does not say.

use std::collections::BTreeMap;

use gunbai_core::{Bot, Fault, Keyword, Seat, Seats, msg};

use crate::{AnyBattle, require};

#[derive(Clone, Debug)]
pub struct Seating {
    /// The seat that started the battle and hands out its links.
    pub host: Seat,
    pub bots: BTreeMap<Seat, Bot>,
}

impl Seating {
    /// Takes the names of seats and bots. The host is by default the referee; if not, a bot referees.
    pub fn read(battle: &dyn AnyBattle, host: Option<&str>, wished: &BTreeMap<String, String>) -> Result<Self, Fault> {
        let host = host.map_or(Ok(Seat::REFEREE), |name| battle.seat(name))?;
        let mut bots = BTreeMap::new();
        for (name, bot) in wished {
            let seat = battle.seat(name)?;
            require(seat != host && seat != Seat::REFEREE, || msg!("app-not-for-a-bot", seat = name))?;
            bots.insert(seat, Bot::read(bot)?);
        }
        if host != Seat::REFEREE {
            bots.insert(Seat::REFEREE, Bot::Script);
        }
        Ok(Seating { host, bots })
    }

    /// For a rematch that `caller` starts. If that is a commander, the two commanders change places.
    pub fn of_rematch(&self, caller: Seat) -> Seating {
        let swaps = caller.commands().is_some();
        let moved = |seat: Seat| seat.commands().filter(|_| swaps).map_or(seat, |side| side.enemy().seat());
        let mut bots: BTreeMap<Seat, Bot> = self.bots.iter().map(|(&seat, &bot)| (moved(seat), bot)).collect();
        // A player would otherwise be handed the referee's link, which sees everything.
        if caller != Seat::REFEREE {
            bots.insert(Seat::REFEREE, Bot::Script);
        }
        Seating { host: moved(caller), bots }
    }

    pub fn bot_seats(&self) -> Seats {
        self.bots.keys().copied().collect()
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        !self.bots.contains_key(&seat)
    }

    /// The seats that people play, the referee's last.
    pub fn people(&self, battle: &dyn AnyBattle) -> impl Iterator<Item = Seat> {
        battle.players().chain([Seat::REFEREE]).filter(|&seat| self.is_person(seat))
    }

    /// The people other than the host.
    pub fn guests(&self, battle: &dyn AnyBattle) -> impl Iterator<Item = Seat> {
        self.people(battle).filter(|&seat| seat != self.host)
    }

    /// A bot that the battle waits for: one that searches, or one that answers at once.
    pub fn awaited_bot(&self, battle: &dyn AnyBattle, searches: bool) -> Option<(Seat, Bot)> {
        let waiting = battle.waiting_for();
        let mut bots = self.bots.iter().map(|(&seat, &bot)| (seat, bot));
        bots.find(|&(seat, bot)| bot.level().is_some() == searches && waiting.contains(seat))
    }
}
