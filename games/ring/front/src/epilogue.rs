//! The story of a whole battle.

use std::cmp::Reverse;

use gunbai_core::{BySide, Chapter, Message, Side, msg};
use gunbai_report::chart::{Scoreboard, Series};
use gunbai_report::say;
use gunbai_report::story::{Epilogue, Lead, is_long_odds, sentences, turning_point};
use gunbai_ring::{Event, Ring, UnitId, View};

use crate::lead::{FALL, Feat};
use crate::picture::colours;
use crate::tale::chance;
use crate::teller::Teller;

type Round<'a> = Chapter<'a, Ring>;

impl Teller<'_> {
    /// The view is the one that the last of the `rounds` left.
    pub fn epilogue(self, rounds: &[Round<'_>]) -> Epilogue {
        let words = self.words;
        let told = |messages: Vec<Message>| sentences(messages.iter().map(|message| words.say(message)));
        let total = |of: &dyn Fn(&[Event]) -> BySide<u32>| {
            BySide::from_fn(|side| rounds.iter().map(|round| of(&round.events)[side]).sum())
        };
        let series = |title: String, value: fn(&View<'_>, UnitId) -> i32| Series {
            title,
            values: rounds
                .iter()
                .map(|round| {
                    BySide::from_fn(|side| {
                        round.after.fighting(side).iter().map(|unit| value(&round.after, unit)).sum()
                    })
                })
                .collect(),
        };
        let ending = self.view.state.ending;
        let lost = BySide::from_fn(|side| ending.map_or(0, |ending| ending.lost[side].len().into()));
        let length = msg!("closing-length", rounds = rounds.last().map_or(0, |round| round.turn));
        let summary = [length, self.of_both(msg!("lead-damage"), total(&|events| self.damage(events)))];
        let summary = summary.into_iter().chain(ending.map(|ending| self.cause(ending)));
        let headline = ending.map(|ending| words.say(&self.verdict(ending))).unwrap_or_default();
        Epilogue {
            lead: Lead::new(&headline, summary.map(|sentence| words.say(&sentence))),
            turning_point: self.turning_point(rounds).map(told),
            best: self.best(rounds).map(|best| told(vec![best])),
            losses: told(vec![
                self.of_both(msg!("closing-out"), total(&|events| self.departures(events))),
                self.of_both(msg!("closing-lost"), lost),
            ]),
            upset: self.upset(rounds).map(|upset| words.say(&upset)),
            scoreboard: Scoreboard {
                has_rounds: true,
                sides: BySide::from_fn(|side| self.army(side)),
                colours: BySide::from_fn(|side| colours(side).0),
                series: vec![
                    series(say!(words, "closing-units"), |_, _| 1),
                    series(say!(words, "closing-endurance"), |view, unit| view.troop(unit).endurance.into()),
                ],
            },
        }
    }

    fn turning_point(self, rounds: &[Round<'_>]) -> Option<Vec<Message>> {
        let winner = self.view.state.ending?.victory.map(|(side, _)| side);
        let swing = |round: &Round<'_>, side: Side| {
            let gain =
                |side: Side| self.damage(&round.events)[side] + FALL * self.departures(&round.events)[side.enemy()];
            gain(side) as i32 - gain(side.enemy()) as i32
        };
        let Some((round, side)) = turning_point(rounds, winner, swing) else {
            return winner.map(|side| vec![self.host(side).does(msg!("closing-by-check"))]);
        };
        let feat = Feat::all(&round.events).into_iter().find(|feat| self.side_of(feat.whom) != side);
        let damage = Some(self.damage(&round.events)).filter(|damage| damage.leader() == Some(side));
        let damage = damage.map(|damage| self.of_both(msg!("lead-damage"), damage));
        let feat = feat.map(|feat| self.feat(&feat).with("variant", 0));
        Some([msg!("closing-round", round = round.turn)].into_iter().chain(feat).chain(damage).collect())
    }

    /// The unit that dealt most damage.
    fn best(self, rounds: &[Round<'_>]) -> Option<Message> {
        let attacks = |id: UnitId| {
            rounds.iter().flat_map(|round| &round.events).filter_map(move |event| match *event {
                Event::Attacked { unit, blow, .. } if unit == id => Some(blow.map(|blow| u32::from(blow.damage))),
                _ => None,
            })
        };
        let damage = |unit| attacks(unit).flatten().sum::<u32>();
        let units = (self.view.mustered(Side::First) | self.view.mustered(Side::Second)).iter();
        let unit = units.filter(|&unit| damage(unit) > 0).min_by_key(|&unit| Reverse(damage(unit)))?;
        let told = msg!(
            "closing-best",
            damage = damage(unit),
            hits = attacks(unit).flatten().count(),
            attacks = attacks(unit).count()
        );
        Some(self.troops(unit).noted(&format!("{}, {}", self.number(unit), self.army(self.side_of(unit)))).does(told))
    }

    /// The least likely way that an attack went.
    fn upset(self, rounds: &[Round<'_>]) -> Option<Message> {
        let attacks = rounds.iter().flat_map(|round| round.events.iter().map(move |event| (round.turn, event)));
        let attacks = attacks.filter_map(|(turn, event)| match event {
            Event::Attacked { unit, check, blow, .. } => Some((chance(check), turn, *unit, blow.is_some())),
            _ => None,
        });
        let (chance, round, unit, is_hit) = attacks.min().filter(|&(chance, ..)| is_long_odds(chance))?;
        Some(self.labelled(unit).does(msg!("closing-upset", round, hit = is_hit, chance = self.words.percent(chance))))
    }
}
