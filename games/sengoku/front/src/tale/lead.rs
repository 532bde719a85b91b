//! The headline and summary of a turn.

use gunbai_core::{BySide, Keyword, Message, Side, msg};
use gunbai_report::story::{Lead, of_both, variant};
use gunbai_sengoku::event::Mishap;
use gunbai_sengoku::state::Verdict;
use gunbai_sengoku::{Event, View};

use super::Tale;
use super::moment::{Feat, Moment};

/// A moment that weighs as much outranks a change of leader in the headline.
const MOMENTOUS: u32 = 16;
/// A moment that weighs less is in the summary only if nothing weighs more.
const NOTABLE: u32 = 5;
/// From so many turns before the end, the summary says what the side that is behind must make up.
const ENDGAME: u32 = 3;

pub(super) fn score(view: &View<'_>) -> BySide<i32> {
    BySide::from_fn(|side| view.board().score(side).total())
}

impl Tale<'_> {
    pub fn lead(self) -> Lead {
        let (headline, summary) = match self.ending() {
            None if self.turn == 0 => self.eve(),
            _ => (self.headline(), self.summary()),
        };
        Lead::new(&self.words.say(&headline), summary.iter().map(|sentence| self.words.say(sentence)))
    }

    pub(super) fn ending(self) -> Option<(Verdict, BySide<i32>)> {
        self.events.iter().find_map(|event| match event {
            Event::Ended { verdict, scores } => Some((*verdict, BySide::from_fn(|side| scores[side].total()))),
            _ => None,
        })
    }

    fn eve(self) -> (Message, Vec<Message>) {
        let view = self.teller.view;
        let length = msg!("lead-length", turns = view.briefing().turns);
        if view.state().turn == 0 {
            let [first, second] = Side::BOTH.map(|side| self.teller.army(side).terse().subject);
            return (msg!("head-eve", first, second), vec![msg!("lead-deploying"), length]);
        }
        let in_sight =
            BySide::from_fn(|side| view.state().units_of(side).filter(|unit| unit.cell().is_some()).count() as u32);
        (msg!("head-deployed"), vec![self.of_both(msg!("lead-deployed"), in_sight), length])
    }

    pub(super) fn of_both(self, message: Message, counts: BySide<u32>) -> Message {
        of_both(message, counts, |side| self.teller.army(side))
    }

    pub(super) fn verdict(self, verdict: Verdict, score: BySide<i32>) -> Message {
        let side = verdict.winner.unwrap_or(Side::First);
        let told = if verdict.winner.is_some() { msg!("head-victory") } else { msg!("head-draw") };
        let told = self.teller.army(side).terse().does(told).with("ending", verdict.ending.id());
        told.with("won", score[side]).with("lost", score[side.enemy()])
    }

    fn headline(self) -> Message {
        if let Some((verdict, score)) = self.ending() {
            return self.verdict(verdict, score);
        }
        let variant = variant(self.turn, 0);
        let army = |side: Side, message: Message| self.teller.army(side).terse().does(message).with("variant", variant);
        // Both sides may have units of one type.
        let unit = |id| match self.teller.view.own_name(id) {
            Some(_) => self.teller.troops(id),
            None => self.teller.troops(id).noted(&self.teller.side(self.side_of(id))),
        };
        let lost = self.units_lost();
        let top = self.moments().first().copied();
        let new_leader = score(self.teller.view).leader().filter(|&side| score(self.before).leader() != Some(side));
        let has_moved = self.events.iter().any(|event| matches!(event, Event::Moved { .. }));
        match (top, lost.leader().filter(|&side| lost[side] > 1), new_leader) {
            (Some(Moment { feat: Feat::Overran, by, .. }), ..) => army(self.side_of(by).enemy(), msg!("head-overran")),
            (_, Some(side), _) => army(side, msg!("head-units-lost", count = lost[side])),
            (_, _, Some(side)) if top.is_none_or(|top| top.scene.weight() < MOMENTOUS) => {
                army(side, msg!("head-takes-lead"))
            }
            (Some(top), ..) => {
                let subject = match top.feat {
                    Feat::Won => self.teller.army(self.side_of(top.by)),
                    Feat::Held | Feat::TurnedBack => unit(top.by),
                    _ => unit(top.whom),
                };
                let told = subject.terse().does(Message::of("head", top.feat)).with("variant", variant);
                told.with("place", self.place(top.at)).with("cell", top.at).with("ground", self.ground(top.at).id())
            }
            (None, ..) if has_moved => msg!("head-manoeuvres", first = self.turn == 1, variant),
            (None, ..) => msg!("head-lull", variant),
        }
    }

    /// Those that are out of the battle for good.
    pub(super) fn units_lost(self) -> BySide<u32> {
        let is_lost = |side: Side, event: &Event| match *event {
            Event::Destroyed { unit, .. }
            | Event::CutOff { unit, .. }
            | Event::Scattered { unit, mishap: Mishap::OffField | Mishap::GreatRiver, .. } => {
                self.side_of(unit) == side
            }
            _ => false,
        };
        BySide::from_fn(|side| self.events.iter().filter(|event| is_lost(side, event)).count() as u32)
    }

    fn summary(self) -> Vec<Message> {
        let moments = self.moments();
        let mut summary = Vec::new();
        if let Some(&top) = moments.first() {
            summary.push(self.feat(top));
            summary.extend(self.heroes(top.scene, &[self.side_of(top.by)]));
            summary.extend(self.upset(top.scene).map(|upset| self.luck(&upset)));
            // The other side's best is told before a second of the same side, unless it is much the lesser.
            let others = || {
                moments[1..].iter().filter(|other| ![top.whom, top.by].contains(&other.whom) && other.by != top.whom)
            };
            let reply = others().find(|other| self.side_of(other.by) != self.side_of(top.by));
            let second = reply.filter(|reply| others().all(|other| other.scene.weight() <= 2 * reply.scene.weight()));
            let second = second.or(others().next()).filter(|second| second.scene.weight() >= NOTABLE);
            summary.extend(second.map(|&second| self.feat(second)));
        }
        let losses = self.losses();
        if losses != BySide::default() {
            summary.push(self.of_both(msg!("lead-losses"), losses));
        } else if self.ending().is_none() {
            summary.push(self.of_both(msg!("lead-bloodless"), self.units_moved()));
        }
        match self.ending() {
            Some((verdict, score)) => {
                let side = verdict.winner.unwrap_or(Side::First);
                let told = msg!("lead-over", ending = verdict.ending.id(), drawn = verdict.winner.is_none());
                let loser = self.teller.army(side.enemy());
                summary.push(loser.does(told).with("won", score[side]).with("lost", score[side.enemy()]));
            }
            None => summary.extend(self.stakes()),
        }
        summary
    }

    fn units_moved(self) -> BySide<u32> {
        let has_moved = |id| {
            self.events
                .iter()
                .any(|event| matches!(*event, Event::Moved { unit, from, to, .. } if unit == id && from != Some(to)))
        };
        BySide::from_fn(|side| self.teller.view.state().units_of(side).filter(|unit| has_moved(unit.id)).count() as u32)
    }

    /// The score, and how long there is to change it.
    fn stakes(self) -> [Message; 2] {
        let now = score(self.teller.view);
        let earlier = score(self.before);
        let side = now.leader().unwrap_or(Side::First);
        let margin = |score: BySide<i32>| score[side] - score[side.enemy()];
        let trend = match now.leader() {
            None if now == BySide::default() => "none",
            None if earlier.leader().is_some() => "levelled",
            None => "level",
            Some(_) if margin(earlier) <= 0 => "takes",
            Some(_) if margin(now) > margin(earlier) => "widens",
            Some(_) if margin(now) < margin(earlier) => "narrows",
            Some(_) => "keeps",
        };
        let told = self.teller.army(side).does(msg!("lead-score", trend, won = now[side], lost = now[side.enemy()]));
        let left = u32::from(self.teller.view.briefing().turns).saturating_sub(self.turn);
        let chaser = self.teller.army(side.enemy());
        [
            told,
            chaser.does(msg!(
                "lead-stake",
                turns = left,
                open = now.leader().is_none() || left > ENDGAME,
                points = margin(now) + 1
            )),
        ]
    }
}
