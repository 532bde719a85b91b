//! The headline and summary of a round.

use gunbai_core::{BySide, Keyword, Message, Side, matched, msg};
use gunbai_d20::Event;
use gunbai_d20::character::Role;
use gunbai_d20::event::Clash;
use gunbai_d20::opportunity::{Opportunity, Verdict};
use gunbai_d20::state::{Deed, Ending, favoured, for_side};
use gunbai_d20::strategy::Doctrine;
use gunbai_d20::{DESTROYED, Phase};
use gunbai_report::story::{Lead, of_both, variant};

use crate::teller::Teller;

/// A round won by this much is told as a rout.
const CRUSHING_LEAD: i32 = 10;
/// An army with no more than this left, in per cent, is said to be near its end.
const LAST_RESERVE: i32 = 35;
/// The end of the battle is announced when so few rounds are left.
const LAST_ROUNDS: u32 = 2;

pub fn clash_in(events: &[Event]) -> Option<&Clash> {
    events.iter().rev().find_map(|event| matched!(event, Event::Clash(clash) => &**clash))
}

/// The success that mattered most.
pub fn best_deed(events: &[Event]) -> Option<Deed> {
    let deeds = events.iter().rev().filter_map(|event| matched!(event, Event::Done { deed, .. } => *deed));
    let worth = |deed: &Deed| {
        let opportunity = deed.attempt.opportunity;
        (
            opportunity.is_duel(),
            opportunity == Opportunity::SpecialTask,
            deed.verdict == Verdict::Triumph,
            deed.attempt.is_fight(),
        )
    };
    deeds.filter(|deed| deed.verdict.is_success()).max_by_key(worth)
}

impl Teller<'_> {
    pub fn lead(&self, turn: u32, events: &[Event]) -> Lead {
        let words = self.words;
        if turn == 0 {
            let [first, second] = Side::BOTH.map(|side| self.army(side).terse().subject);
            let bonuses = self.field.footings(self.setup).0.map(|footing| footing.modifiers.total());
            let balance = self.of_both(msg!("lead-balance"), BySide(bonuses));
            let headline = words.say(&msg!("head-eve", first, second));
            return Lead::new(&headline, [words.say(&balance), words.say(&msg!("lead-aim"))]);
        }
        let clash = clash_in(events);
        let ending = events.iter().find_map(|event| matched!(event, Event::Ended(ending) => *ending));
        let fallen = events
            .iter()
            .filter_map(|event| matched!(*event, Event::Fell(who) => words.say(&msg!("fell", name = self.name(who)))));
        let mut summary: Vec<String> = clash.map(|clash| self.round_won(turn, clash)).into_iter().collect();
        summary.extend(best_deed(events).map(|deed| self.deed(deed)).into_iter().chain(fallen.take(2)));
        summary.extend(clash.map(|clash| self.tolls(clash)));
        let rest = match ending {
            Some(ending) => vec![self.cause(ending)],
            None if clash.is_none() => vec![self.pending(), self.hold()],
            None => [self.hold()].into_iter().chain(self.stake(turn)).collect(),
        };
        summary.extend(rest.iter().map(|sentence| words.say(sentence)));
        let headline = ending.map_or_else(|| self.headline(turn, events), |ending| self.verdict(ending));
        Lead::new(&words.say(&headline), summary)
    }

    pub fn of_both(&self, message: Message, counts: BySide<i32>) -> Message {
        of_both(message, counts, |side| self.army(side))
    }

    pub fn verdict(&self, ending: Ending) -> Message {
        let told = if ending.winner.is_some() { msg!("head-victory") } else { msg!("head-draw") };
        self.army(ending.winner.unwrap_or(Side::First)).terse().does(told).with("cause", ending.cause.id())
    }

    pub fn cause(&self, ending: Ending) -> Message {
        let Some(side) = ending.winner else { return Message::of("lead-drawn", ending.cause) };
        let loser = self.army(side.enemy());
        let [own, theirs] = [side, side.enemy()].map(|side| self.field.camps[side].losses);
        let told = match own {
            DESTROYED.. => msg!("lead-won-destroyed", excess = theirs - own),
            _ => msg!("lead-won", cause = ending.cause.id(), held = for_side(side, self.field.position)),
        };
        let told = self.army(side).does(told);
        told.with("other", loser.subject).with("others", loser.is_plural)
    }

    fn headline(&self, turn: u32, events: &[Event]) -> Message {
        let variant = variant(turn, 0);
        let army = |side: Side, told: Message| self.army(side).terse().does(told).with("variant", variant);
        let fall = events
            .iter()
            .find_map(|event| matched!(*event, Event::Command(side, _) => army(side, msg!("head-general-lost"))));
        let hero_down = events.iter().find_map(|event| match *event {
            Event::Fell(who) if self.setup[who].role == Role::Hero => {
                Some(msg!("head-hero-down", name = self.name(who)))
            }
            _ => None,
        });
        let duel = best_deed(events).filter(|deed| deed.attempt.opportunity.is_duel());
        let duel = duel.map(|deed| msg!("head-duel", name = self.name(deed.hero), variant));
        let Some(clash) = clash_in(events) else {
            return fall
                .or(hero_down)
                .or(duel)
                .unwrap_or_else(|| msg!("head-unfinished", talks = self.field.phase == Phase::Talks));
        };
        let result = clash.result;
        let winner = favoured(result.lead);
        let rout = winner
            .filter(|_| result.lead.abs() >= CRUSHING_LEAD)
            .filter(|&side| result.losses[side] < result.losses[side.enemy()]);
        let rout = rout.map(|side| army(side, msg!("head-crushes")));
        let round = match (favoured(result.shift), winner) {
            (Some(side), _) => army(side, msg!("head-presses")),
            (None, Some(side))
                if [side, side.enemy()].map(|side| clash.played[side].doctrine())
                    == [Doctrine::Defence, Doctrine::Attack] =>
            {
                army(side, msg!("head-repels"))
            }
            (None, Some(side)) => army(side, msg!("head-edges")),
            (None, None) => msg!("head-even", variant),
        };
        fall.or(hero_down).or(rout).or(duel).unwrap_or(round)
    }

    pub fn round_won(&self, turn: u32, clash: &Clash) -> String {
        let Some(side) = favoured(clash.result.lead) else { return self.words.say(&msg!("lead-round-tied")) };
        let army = self.army(side);
        let plan = army.does(Message::of("move", clash.played[side]));
        let told = army.does(msg!("lead-round-won", plan, lead = clash.result.lead.abs(), variant = variant(turn, 0)));
        let upset = self.upset(clash).map(|chance| self.words.percent(chance));
        self.words.say(&told.with("lucky", upset.is_some()).with("chance", upset.unwrap_or_default()))
    }

    fn tolls(&self, clash: &Clash) -> String {
        let [first, second] = Side::BOTH.map(|side| {
            let total = self.field.camps[side].men_lost();
            self.army(side).does(msg!(
                "lead-toll",
                losses = clash.result.losses[side],
                total,
                first = total == clash.result.losses[side]
            ))
        });
        self.words.say(&msg!("lead-tolls", first, second))
    }

    fn pending(&self) -> Message {
        let waiting = match self.field.phase {
            Phase::Talks => "talks",
            Phase::Deeds | Phase::Fights => "heroes",
            _ => "generals",
        };
        msg!("lead-pending", waiting)
    }

    /// Who holds the Position, and how far that is from winning.
    fn hold(&self) -> Message {
        let Some(side) = favoured(self.field.position) else { return msg!("lead-position-level") };
        self.army(side).does(msg!(
            "lead-position",
            held = self.field.position.abs(),
            goal = self.setup.hosts[side].goal
        ))
    }

    fn stake(&self, turn: u32) -> Option<Message> {
        let left = BySide::from_fn(|side| DESTROYED - self.field.camps[side].losses);
        let weaker = left.leader().map_or(Side::First, Side::enemy);
        let rounds = self.setup.last_round.saturating_sub(turn);
        match left[weaker] {
            _ if rounds <= LAST_ROUNDS => Some(msg!("lead-nightfall", rounds)),
            ..=LAST_RESERVE => {
                Some(self.army(weaker).does(msg!("lead-brink", left = left[weaker], both = left.leader().is_none())))
            }
            _ => None,
        }
    }
}
