//! An episode as a few sentences.

use gunbai_core::{Chance, Keyword, Message, Side, matched, msg};
use gunbai_report::story::{is_long_odds, sentences, variant};
use gunbai_report::{Noun, say};
use gunbai_ring::{Checked, Event, Reach, Stance, UnitId, side_id};

use crate::plot::{Episode, Topic};
use crate::teller::Teller;

/// The chance that a check would pass, or fail, as it did.
pub fn chance(checked: &Checked) -> Chance {
    let passing = checked.reckoning.check().chance();
    if checked.cast.fall.passed() { passing } else { Chance::from(1) - passing }
}

impl Teller<'_> {
    pub fn tale(self, turn: u32, episode: &Episode<'_>) -> String {
        let number = episode.number.unwrap_or(0) as usize;
        let told: Vec<Message> = match episode.topic {
            Topic::Blows(target) => self.blows(episode, target),
            Topic::Stances => self.stances(episode),
            _ => {
                let others = episode.events().filter_map(|event| self.happening(event));
                self.advantages(episode)
                    .into_iter()
                    .chain(others)
                    .chain(self.misses(episode))
                    .chain(self.waits(episode))
                    .collect()
            }
        };
        sentences(
            told.into_iter()
                .zip(number..)
                .map(|(sentence, nth)| self.words.say(&sentence.with("variant", variant(turn, nth)))),
        )
    }

    /// Those who hit in an episode, and the damage that they did together.
    pub fn hitters(episode: &Episode<'_>) -> (Vec<UnitId>, u32) {
        let hits = episode.events().filter_map(
            |event| matched!(*event, Event::Attacked { unit, blow: Some(blow), .. } => (unit, u32::from(blow.damage))),
        );
        (hits.clone().map(|(unit, _)| unit).collect(), hits.map(|(_, damage)| damage).sum())
    }

    fn blows(self, episode: &Episode<'_>, target: UnitId) -> Vec<Message> {
        let words = self.words;
        let (hitters, damage) = Self::hitters(episode);
        let mut is_ranged = true;
        let mut left = 0;
        let mut sequel = Vec::new();
        for event in episode.events() {
            let long_odds =
                event.check().map(chance).filter(|&chance| is_long_odds(chance)).map(|chance| words.percent(chance));
            match *event {
                Event::Attacked { unit, weapon, blow: Some(_), endurance, .. } => {
                    is_ranged &= self.view.setup.unit(unit).weapon(weapon).reach == Reach::Ranged;
                    left = endurance;
                    sequel.extend(long_odds.map(|chance| {
                        self.troops(unit).does(msg!("tale-lucky-hit", chance, alone = hitters.len() == 1))
                    }));
                }
                Event::Pierced { ref check, wounds, .. } => {
                    let might = self.view.setup.unit(target).might;
                    let told = msg!("tale-pierced", held = check.cast.fall.passed(), wounds = wounds.min(might), might);
                    let is_again = sequel.iter().any(|earlier: &Message| earlier.key == told.key);
                    sequel.push(
                        told.with("again", is_again)
                            .with("rare", long_odds.is_some())
                            .with("chance", long_odds.unwrap_or_default()),
                    );
                }
                Event::Wearied { .. } if !episode.is_fatal() => {
                    sequel.push(self.troops(target).does(msg!("tale-wearied")))
                }
                Event::Fell { of_wounds, .. } => {
                    sequel.push(self.troops(target).does(msg!("tale-fell", wounds = of_wounds)))
                }
                _ => {}
            }
        }
        let who = words.together(hitters.iter().map(|&unit| self.labelled(unit)));
        let hit = msg!("tale-hit", whom = self.labelled(target).object, ranged = is_ranged, damage, left);
        let hit = who.does(hit.with("fatal", episode.is_fatal()));
        [hit].into_iter().chain(sequel).chain(self.misses(episode)).collect()
    }

    /// One sentence for all who missed, but for any whose miss was a fluke.
    fn misses(self, episode: &Episode<'_>) -> Vec<Message> {
        let misses = episode.events().filter_map(|event| match event {
            Event::Attacked { unit, blow: None, check, .. } => Some((self.labelled(*unit), chance(check))),
            _ => None,
        });
        let (flukes, plain): (Vec<_>, Vec<_>) = misses.partition(|&(_, chance)| is_long_odds(chance * 2));
        let fluke =
            |(who, chance): (Noun, Chance)| who.does(msg!("tale-unlucky-miss", chance = self.words.percent(chance)));
        let plain = (!plain.is_empty())
            .then(|| self.words.together(plain.into_iter().map(|(who, _)| who)).does(msg!("tale-miss")));
        plain.into_iter().chain(flukes.into_iter().map(fluke)).collect()
    }

    /// One sentence for those that count, and one for those that are cancelled (§N3).
    fn advantages(self, episode: &Episode<'_>) -> Vec<Message> {
        let of_kind = |cancelled: bool| {
            let names = episode.events().filter_map(|event| match *event {
                Event::Advantage { side, advantage } if advantage.cancelled == cancelled => {
                    Some(say!(self.words, "tale-quoted", name = self.ability(side, advantage.ability)))
                }
                _ => None,
            });
            let names: Vec<String> = names.collect();
            let told = msg!("tale-advantages", cancelled, many = names.len() > 1);
            (!names.is_empty()).then(|| told.with("names", self.words.and(names)))
        };
        [false, true].into_iter().filter_map(of_kind).collect()
    }

    fn waits(self, episode: &Episode<'_>) -> Option<Message> {
        let waiting =
            episode.events().filter_map(|event| matched!(*event, Event::Waited { unit } => self.labelled(unit)));
        let waiting: Vec<Noun> = waiting.collect();
        (!waiting.is_empty()).then(|| self.words.together(waiting).does(msg!("tale-wait")))
    }

    fn stances(self, episode: &Episode<'_>) -> Vec<Message> {
        let words = self.words;
        let mut told = Vec::new();
        let mut pairs: Vec<String> = Vec::new();
        for event in episode.events() {
            match *event {
                Event::TookStances { side, ref stances } => {
                    let of_stance = |&stance: &Stance| {
                        let units =
                            stances.iter().filter(|&&(_, own)| own == stance).map(|&(unit, _)| self.number(unit));
                        Some(words.and(units))
                            .filter(|units| !units.is_empty())
                            .map(|units| say!(words, "tale-stance", stance = stance.id(), units))
                    };
                    let parts: Vec<String> = Stance::ALL.iter().filter_map(of_stance).collect();
                    told.push(self.host(side).does(msg!("tale-stances", stances = parts.join(", "))));
                }
                Event::Engaged { unit, enemy } => {
                    let pair = msg!("tale-engaged", whom = self.labelled(enemy).object, place = pairs.len());
                    pairs.push(words.say(&self.labelled(unit).does(pair)));
                }
                _ => {}
            }
        }
        told.extend((!pairs.is_empty()).then(|| msg!("as-named", name = pairs.join(", "))));
        told
    }

    fn happening(self, event: &Event) -> Option<Message> {
        let words = self.words;
        let leader = |side: Side, told: Message| told.with("leader", self.leader(side)).with("side", side_id(side));
        Some(match *event {
            Event::Mustered { side, units } => self.host(side).does(msg!(
                "tale-mustered",
                whom = words.together(units.iter().map(|unit| self.labelled(unit))).object
            )),
            Event::Opened { side, ref check } => {
                let everywhere = self.view.setup.options.opening_dice_on_every_check;
                leader(side, msg!("tale-opened", dice = check.cast.fall.degree, everywhere))
            }
            Event::Closed { side, ref check } => leader(side, msg!("tale-closed", degree = check.cast.fall.degree)),
            Event::Despaired { side } => self.host(side).does(leader(side, msg!("tale-despaired"))),
            Event::FightEnded { emptied } => msg!("fight-ended", emptied),
            Event::Tasked { unit, task, ref check, on } => {
                let whom = words.together(on.iter().map(|unit| self.labelled(unit))).object;
                self.labelled(unit)
                    .does(Message::of("tale", task).with("passed", check.cast.fall.passed()).with("whom", whom))
            }
            Event::BrokeAway { unit, ref check, .. } => {
                self.labelled(unit).does(msg!("tale-broke-away", passed = check.cast.fall.passed()))
            }
            Event::Left { unit } => self.labelled(unit).does(msg!("tale-left")),
            Event::Thwarted { unit } => self.labelled(unit).does(msg!("tale-thwarted")),
            Event::Wearied { unit } => self.labelled(unit).does(msg!("tale-wearied")),
            Event::Fell { unit, of_wounds } => self.labelled(unit).does(msg!("tale-fell", wounds = of_wounds)),
            _ => return None,
        })
    }
}
