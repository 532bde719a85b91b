//! The headline and summary of a round.

use std::cmp::Reverse;

use gunbai_core::{BySide, Keyword, Message, Side, matched, msg};
use gunbai_report::story::{Lead, of_both, variant};
use gunbai_ring::{Ending, Event, Phase, UnitId};

use crate::plot::{Episode, Topic, episodes};
use crate::teller::Teller;

/// What a fall and a Wound count for, in damage.
pub const FALL: u32 = 15;
const WOUND: u32 = 5;

/// The blows on one unit that mattered most.
pub struct Feat {
    pub by: Vec<UnitId>,
    pub whom: UnitId,
    pub damage: u32,
    pub is_fatal: bool,
    pub is_wounding: bool,
}

impl Feat {
    fn of(episode: &Episode<'_>) -> Option<Feat> {
        let Topic::Blows(whom) = episode.topic else { return None };
        let (by, damage) = Teller::hitters(episode);
        let is_wounding =
            episode.events().any(|event| matches!(event, Event::Pierced { check, .. } if !check.cast.fall.passed()));
        Some(Feat { by, whom, damage, is_fatal: episode.is_fatal(), is_wounding })
    }

    /// The weightiest first.
    pub fn all(events: &[Event]) -> Vec<Feat> {
        let mut feats: Vec<Feat> = episodes(events).iter().filter_map(Feat::of).collect();
        feats.sort_by_key(|feat| Reverse((feat.is_fatal, feat.damage + WOUND * u32::from(feat.is_wounding))));
        feats
    }

    fn kind(&self) -> &'static str {
        match (self.is_fatal, self.is_wounding) {
            (true, _) => "fall",
            (_, true) => "wound",
            _ => "hit",
        }
    }
}

impl Teller<'_> {
    pub fn lead(self, turn: u32, events: &[Event]) -> Lead {
        let feats = Feat::all(events);
        let ending = events.iter().find_map(|event| matched!(event, Event::Ended(ending) => *ending));
        let headline = ending.map_or_else(|| self.headline(turn, events, &feats), |ending| self.verdict(ending));

        let reply = feats.iter().find(|other| self.side_of(other.whom) != self.side_of(feats[0].whom));
        let told = feats.first().into_iter().chain(reply.filter(|reply| reply.kind() != "hit"));
        let mut summary: Vec<Message> =
            told.zip(0..).map(|(feat, nth)| self.feat(feat).with("variant", variant(turn, nth))).collect();
        summary.extend((!feats.is_empty()).then(|| self.of_both(msg!("lead-damage"), self.damage(events))));
        if self.view.state.phase != Phase::Muster && !ending.is_some_and(|ending| ending.held_field) {
            summary.push(
                self.of_both(msg!("lead-standing"), BySide::from_fn(|side| self.view.fighting(side).len().into())),
            );
        }
        summary.extend(ending.map_or_else(|| self.stakes(turn), |ending| vec![self.cause(ending)]));
        Lead::new(&self.words.say(&headline), summary.iter().map(|sentence| self.words.say(sentence)))
    }

    pub fn side_of(self, unit: UnitId) -> Side {
        self.view.setup.side_of(unit)
    }

    /// What each side dealt.
    pub fn damage(self, events: &[Event]) -> BySide<u32> {
        let dealt = |side: Side, event: &Event| match *event {
            Event::Attacked { unit, blow: Some(blow), .. } if self.side_of(unit) == side => u32::from(blow.damage),
            _ => 0,
        };
        BySide::from_fn(|side| events.iter().map(|event| dealt(side, event)).sum())
    }

    /// How many of each side's units fell or left.
    pub fn departures(self, events: &[Event]) -> BySide<u32> {
        let is_own = |side: Side, event: &Event| matches!(*event, Event::Fell { unit, .. } | Event::Left { unit } if self.side_of(unit) == side);
        BySide::from_fn(|side| events.iter().filter(|event| is_own(side, event)).count() as u32)
    }

    pub fn of_both(self, message: Message, counts: BySide<u32>) -> Message {
        of_both(message, counts, |side| self.host(side))
    }

    pub fn feat(self, feat: &Feat) -> Message {
        let who = self.words.together(feat.by.iter().map(|&unit| self.labelled(unit)));
        who.does(msg!("lead-feat", kind = feat.kind(), whom = self.labelled(feat.whom).object, damage = feat.damage))
    }

    pub fn verdict(self, ending: Ending) -> Message {
        match ending.victory {
            Some((side, margin)) => self.host(side).terse().does(msg!("head-victory", margin = margin.id())),
            None => msg!("head-stalemate"),
        }
    }

    /// §Q3
    pub fn cause(self, ending: Ending) -> Message {
        let side = ending.victory.map_or(Side::First, |(side, _)| side);
        let cause = match ending.victory {
            None => "stalemate",
            Some(_) if ending.held_field => "field",
            Some(_) if ending.degrees.leader().is_some() => "check",
            Some(_) => "losses",
        };
        let told = msg!("lead-over", cause, leader = self.leader(side), rival = self.leader(side.enemy()));
        self.host(side).does(told.with("own", ending.degrees[side]).with("others", ending.degrees[side.enemy()]))
    }

    fn headline(self, turn: u32, events: &[Event], feats: &[Feat]) -> Message {
        let variant = variant(turn, 0);
        let gone = self.departures(events);
        let left = events.iter().find_map(|event| matched!(*event, Event::Left { unit } => unit));
        let has_acted = events.iter().any(|event| matches!(event, Event::Step { .. }));
        let told = match (feats.first(), left, gone.leader()) {
            (.., Some(side)) if gone[side] > 1 => {
                self.host(side).terse().does(msg!("head-units-lost", count = gone[side]))
            }
            (.., None) if gone[Side::First] > 0 => msg!("head-both-lose"),
            (Some(feat), ..) if feat.is_fatal => self.troops(feat.whom).terse().does(msg!("head-fall")),
            (_, Some(unit), _) => self.troops(unit).terse().does(msg!("head-left")),
            (Some(_), ..) if turn == 0 => msg!("head-volley"),
            (Some(feat), ..) if feat.is_wounding => self.troops(feat.whom).terse().does(msg!("head-wound")),
            (Some(_), ..) => match self.damage(events) {
                BySide([first, second]) if 3 * first.abs_diff(second) < first.max(second) => msg!("head-even"),
                damage => self.host(damage.leader().unwrap_or(Side::First)).terse().does(msg!("head-presses")),
            },
            _ if turn == 0 => {
                let [first, second] = Side::BOTH.map(|side| self.host(side).terse().subject);
                msg!("head-eve", first, second)
            }
            _ if has_acted => msg!("head-bloodless"),
            _ => msg!("head-stances"),
        };
        told.with("variant", variant)
    }

    fn stakes(self, turn: u32) -> Vec<Message> {
        let view = self.view;
        let on_field = view.fighting(Side::First) | view.fighting(Side::Second);
        let is_failing =
            |&unit: &UnitId| 4 * u32::from(view.troop(unit).endurance) <= u32::from(view.setup.unit(unit).endurance);
        let weakest = on_field.iter().filter(is_failing).min_by_key(|&unit| view.troop(unit).endurance);
        let brink = weakest.map(|unit| self.labelled(unit).does(msg!("lead-brink", left = view.troop(unit).endurance)));
        let [first, second] = Side::BOTH.map(|side| self.leader(side));
        let rounds = u32::from(view.setup.rounds).saturating_sub(turn);
        let next = msg!("lead-next", phase = view.state.phase.id(), rounds, first, second);
        brink.filter(|_| view.state.phase != Phase::Closing).into_iter().chain([next]).collect()
    }
}
