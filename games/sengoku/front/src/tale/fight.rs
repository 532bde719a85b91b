//! Volleys and melees, with who was in them and how likely their outcome was.

use std::cmp::Ordering;

use gunbai_core::{Chance, Dice, Distribution, Keyword, Message, Roll, Side, matched, msg};
use gunbai_report::say;
use gunbai_report::story::is_long_odds;
use gunbai_sengoku::character::{Post, Posting};
use gunbai_sengoku::event::{Attacker, Mishap, Shift, Sighting, Trigger};
use gunbai_sengoku::melee::{Bout, Winner};
use gunbai_sengoku::shooting::{Shot, Volley};
use gunbai_sengoku::unit::UnitId;
use gunbai_sengoku::{Event, RollKind, Rule, odds};

use super::{Prose, Tale};
use crate::scenes::Scene;

/// A melee won by this much is told as a rout.
const CRUSHING_MARGIN: i32 = 5;
/// A fight that weighs less is told in one sentence.
const WEIGHTY: u32 = 11;
/// No volley that kills fewer is called lucky.
const TELLING_VOLLEY: u8 = 3;

impl Tale<'_> {
    /// Shots at one target, of which only the last may have done more than kill.
    pub(super) fn volleys(self, prose: &mut Prose<'_>, scenes: &[Scene<'_>]) {
        let shots = scenes.iter().flat_map(|scene| scene.events).filter_map(
            |event| matched!(event, Event::Shot { shooter, volley, shot, .. } => (*shooter, *volley, &**shot)),
        );
        let shots: Vec<(UnitId, Volley, &Shot)> = shots.collect();
        let Some((&last, target)) = scenes.last().and_then(|last| Some((last, last.target()?))) else { return };
        let shot_at = last.events.iter().position(|event| matches!(event, Event::Shot { .. })).unwrap_or(0);
        let figures: u32 = shots.iter().map(|(.., shot)| u32::from(shot.losses)).sum();
        let is_massed = shots.iter().all(|&(_, volley, _)| volley == Volley::Massed);
        let shooting = msg!("tale-shoot", massed = is_massed, variant = self.variant(last));
        let felling = msg!("tale-fell", figures);
        if let [(shooter, _, shot)] = shots[..] {
            prose.turn_to(shooter);
            last.events[..shot_at].iter().filter(|_| !self.is_brief).for_each(|event| self.deed(prose, event));
            let target = prose.mention(target);
            prose.did(shooter, shooting.with("whom", target.object));
            prose.did(shooter, felling);
            if let Some(chance) = lucky_volley(shot).filter(|_| !self.is_brief) {
                prose.remark(msg!("tale-lucky-volley", chance = self.words.percent(chance)));
            }
        } else {
            let shooters = prose.mention_all(shots.iter().map(|&(shooter, ..)| shooter));
            let deeds = [shooting.with("whom", prose.mention(target).object), felling];
            let deeds = self.words.and(deeds.map(|deed| self.words.say(&shooters.does(deed))));
            prose.remark(shooters.does(msg!("tale-clause", deeds)));
        }
        prose.full_stop();
        last.events[shot_at..].iter().for_each(|event| self.deed(prose, event));
    }

    pub(super) fn fight(self, prose: &mut Prose<'_>, scene: Scene<'_>) {
        let variant = self.variant(scene);
        let heroes = self.heroes(scene, &Side::BOTH);
        let upset = self.upset(scene);
        let has_one_attacker =
            scene.events.iter().any(|event| matches!(event, Event::Attack { attackers, .. } if attackers.len() == 1));
        let is_minor = scene.weight() < WEIGHTY && heroes.is_none() && upset.is_none();
        // A short fight has its attacker as the one subject of the approach, the arrows and the melee.
        let is_short = has_one_attacker && (self.is_brief || is_minor);
        let is_called_off = scene.events.iter().any(|event| matches!(event, Event::CalledOff { .. }));
        let both_fell = scene.events.iter().any(|event| matches!(event, Event::Melee { winner: Winner::Nobody, .. }));
        let mut heroes = heroes.into_iter();
        if let &[unit] = scene.actors() {
            prose.turn_to(unit);
        }

        for event in scene.events {
            match *event {
                Event::Moved { .. } if self.is_brief => {}
                Event::Moved { .. } => self.drill(prose, event),
                Event::Revealed { sighting: Sighting::StumbledOn, .. } => {}
                Event::Attack { ref attackers, .. } => {
                    self.attack(prose, scene, attackers);
                    if !is_short {
                        prose.full_stop();
                        heroes.by_ref().for_each(|heroes| prose.remark(heroes));
                    }
                }
                Event::Shot { ref shot, .. } if shot.losses == 0 && !is_called_off => {}
                Event::Shot { target, ref shot, .. } if is_short && shot.losses > 0 => {
                    prose.did(target, msg!("tale-under-arrows", figures = shot.losses));
                }
                Event::Shot { .. } if is_short => {}
                Event::Shot { shooter, ref shot, .. } => {
                    prose.did(shooter, msg!("tale-meet-with-arrows", variant));
                    prose.did(shooter, msg!("tale-fell", figures = shot.losses));
                    prose.full_stop();
                }
                Event::Melee { ref bouts, winner, .. } if is_short && winner != Winner::Nobody => {
                    let won = winner == Winner::Attacker;
                    let toll = msg!("tale-melee-short", won, dear = is_dear(bouts, winner), variant);
                    prose.did(bouts[0].unit, toll.with("figures", bouts[0].killed).with("lost", bouts[1].killed));
                    prose.full_stop();
                    heroes.by_ref().for_each(|heroes| prose.remark(heroes));
                }
                Event::Melee { ref bouts, counter_charge, winner, .. } => {
                    if counter_charge {
                        prose.did(bouts[1].unit, msg!("tale-counter-charge"));
                    }
                    prose.remark(melee(bouts, winner, variant));
                    upset.iter().for_each(|upset| prose.remark(self.luck(upset)));
                }
                Event::Destroyed { .. } if both_fell => {}
                // §M7: a winner always takes the cell, so it is said only where the cell is worth having.
                Event::Shifted { to, shift: Shift::Advance, .. } if !is_short && self.ground(to).is_landmark() => {
                    prose.meanwhile(msg!("tale-take", ground = self.ground(to).id(), variant));
                }
                Event::Suffered { mishap: Mishap::RiddenDown | Mishap::BreakThrough, .. } => {
                    prose.full_stop();
                    self.deed(prose, event);
                }
                _ => self.deed(prose, event),
            }
        }
        heroes.for_each(|heroes| prose.remark(heroes));
    }

    fn attack(self, prose: &mut Prose<'_>, scene: Scene<'_>, attackers: &[Attacker]) {
        let (Some(lead), Some((target, at))) = (attackers.first(), scene.aim()) else { return };
        let has = |is_it: fn(&Event) -> bool| scene.events.iter().any(is_it);
        let how = match lead.gallop {
            _ if has(|event| matches!(event, Event::Attack { accidental: true, .. })) => "stumble",
            true => "gallop",
            false if attackers.len() > 1 => "together",
            false => "walk",
        };
        let is_unbidden =
            !self.is_brief && has(|event| matches!(event, Event::Acts { trigger: Trigger::Initiative(Rule::I1), .. }));
        let deed = msg!("tale-attack", how, arc = lead.arc.id(), unbidden = is_unbidden, variant = self.variant(scene));
        let place = if prose.moves_to(at) { format!(" {}", self.place(at)) } else { String::new() };
        if attackers.len() == 1 {
            prose.turn_to(lead.unit);
            let whom = prose.mention(target).object + &place;
            return prose.did(lead.unit, deed.with("whom", whom));
        }
        let all = prose.mention_all(attackers.iter().map(|attacker| attacker.unit));
        let deed = all.does(deed.with("whom", prose.mention(target).object + &place));
        prose.remark(all.does(msg!("tale-clause", deeds = deed)));
    }

    /// The characters of these sides in a fight, as a sentence.
    pub(super) fn heroes(self, scene: Scene<'_>, sides: &[Side]) -> Option<Message> {
        let (attackers, target) = scene
            .events
            .iter()
            .find_map(|event| matched!(event, Event::Attack { attackers, target, .. } => (attackers, *target)))?;
        let among = |part: Message, units: &[UnitId]| {
            let side = Some(self.side_of(*units.first()?)).filter(|side| sides.contains(side))?;
            let present = self
                .postings(side, scene)
                .into_iter()
                .filter(|(_, posting)| units.iter().any(|&unit| posting.post == Post::Unit(unit)));
            let (names, postings): (Vec<String>, Vec<Posting>) = present.unzip();
            let in_front = postings.iter().all(|posting| !posting.rear);
            let part = part.with("front", in_front).with("many", names.len() > 1).with("variant", self.variant(scene));
            (!names.is_empty()).then(|| part.with("who", self.words.and(names)))
        };
        let attackers: Vec<UnitId> = attackers.iter().map(|attacker| attacker.unit).collect();
        match (among(msg!("tale-attacking-heroes"), &attackers), among(msg!("tale-defending-heroes"), &[target])) {
            (Some(first), Some(second)) => Some(msg!("tale-while", first, second)),
            (one, other) => one.or(other),
        }
    }

    /// A side's characters by name, where the viewer knows them to have been in a scene.
    fn postings(self, side: Side, scene: Scene<'_>) -> Vec<(String, Posting)> {
        let (so_far, later) = self.events.split_at(scene.start + scene.events.len());
        let of_character = |(id, _, at_the_end): (_, _, Posting)| {
            let posted = |event: &Event| match *event {
                Event::Posted { character, post, rear, .. } if character == id => {
                    Some(Posting { rear, ..Posting::at(post) })
                }
                _ => None,
            };
            let at_the_start = self
                .before
                .state()
                .postings(side)
                .find(|&(other, posting)| other == id && posting.post != Post::Unknown);
            // One who was out of sight, and is never seen to move, was all along where the turn left him.
            let all_along = later.iter().all(|event| posted(event).is_none()).then_some(at_the_end);
            let posting =
                so_far.iter().rev().find_map(posted).or(at_the_start.map(|(_, posting)| posting)).or(all_along)?;
            Some((self.teller.character(id), posting))
        };
        self.teller.view.characters(side).filter_map(of_character).collect()
    }

    /// A melee that went against long odds.
    pub(super) fn upset(self, scene: Scene<'_>) -> Option<Upset> {
        scene.events.iter().find_map(|event| {
            let Event::Melee { bouts, winner, .. } = event else { return None };
            let of_attacker = odds::of_melee(&self.teller.view.briefing().tables, bouts)?;
            let by_attacker = *winner == Winner::Attacker;
            let chance = if by_attacker { of_attacker } else { Chance::from(1) - of_attacker };
            is_long_odds(chance).then_some(Upset { unit: bouts[usize::from(!by_attacker)].unit, by_attacker, chance })
        })
    }

    pub(super) fn luck(self, upset: &Upset) -> Message {
        msg!("tale-upset", attacker = upset.by_attacker, chance = self.words.percent(upset.chance))
    }

    /// `the Kai Guard held with a chance of 9%`
    pub(super) fn upset_by(self, upset: &Upset) -> String {
        let unit = self.teller.introduced(upset.unit);
        let chance = self.words.percent(upset.chance);
        say!(
            self.words,
            "closing-upset",
            who = unit.subject,
            many = unit.is_plural,
            attacker = upset.by_attacker,
            chance,
            turn = self.turn
        )
    }
}

pub struct Upset {
    unit: UnitId,
    by_attacker: bool,
    pub chance: Chance,
}

/// How a melee ended, and what it cost.
fn melee(bouts: &[Bout; 2], winner: Winner, variant: usize) -> Message {
    let by_attacker = winner == Winner::Attacker;
    let (victor, loser) = victor_and_loser(bouts, winner);
    let score = |bout: &Bout| bout.result.as_ref().map(|(thrown, terms)| thrown.value() + terms.total());
    // "Barely" and "with ease" would sound false beside losses that say otherwise.
    let margin = match score(victor).zip(score(loser)).map(|(own, others)| own - others) {
        Some(..=1) if victor.killed <= loser.killed + 1 => "narrow",
        Some(CRUSHING_MARGIN..) | None if victor.killed > loser.killed + 1 => "crushing",
        _ => "clear",
    };
    // The toll begins with whoever lost more.
    let (toll, of_defenders) = match victor.killed.cmp(&loser.killed) {
        Ordering::Equal => ("even", true),
        Ordering::Greater => ("due", by_attacker),
        Ordering::Less => (if is_dear(bouts, winner) { "dear" } else { "due" }, !by_attacker),
    };
    let told = msg!("tale-melee", winner = winner.id(), margin, toll, defenders = of_defenders, variant);
    told.with("figures", victor.killed.max(loser.killed)).with("lost", victor.killed.min(loser.killed))
}

fn victor_and_loser([attack, defence]: &[Bout; 2], winner: Winner) -> (&Bout, &Bout) {
    if winner == Winner::Attacker { (attack, defence) } else { (defence, attack) }
}

/// The victor lost more, which calls for a "though". A unit with nobody left has lost, whatever it killed.
fn is_dear(bouts: &[Bout; 2], winner: Winner) -> bool {
    let (victor, loser) = victor_and_loser(bouts, winner);
    victor.killed < loser.killed && loser.left > 0
}

/// The chance of killing as many, if it was small.
fn lucky_volley(shot: &Shot) -> Option<Chance> {
    let thrown = shot.thrown;
    if shot.losses < TELLING_VOLLEY || i32::from(shot.losses) != thrown.value() + shot.modifiers.total() {
        return None;
    }
    let roll =
        Roll::new(Side::First.seat(), RollKind::Shot, thrown.sides).times(thrown.faces().len() as u8, thrown.keep);
    Some(Distribution::of(|dice| dice.roll(roll).value()).chance(|&value| value >= thrown.value()))
        .filter(|&chance| is_long_odds(chance))
}
