//! A round as a story: the plans, the heroes, their deeds and the generals' roll, each with its working.

use gunbai_core::{Keyword, Message, Side, msg};
use gunbai_d20::Event;
use gunbai_d20::army::Arm;
use gunbai_d20::character::Who;
use gunbai_d20::clash::{Change, Tally, Working};
use gunbai_d20::event::{Against, Clash, Effect, Trial};
use gunbai_d20::opportunity::{Opportunity, Verdict};
use gunbai_d20::state::{Deed, Ending, Fight, favoured};
use gunbai_d20::strategy::{Doctrine, Strategy};
use gunbai_report::figures::{plain, signed};
use gunbai_report::story::sentences;
use gunbai_report::{Block, Document, Entry, Noun, say};

use crate::teller::{Teller, cited};

/// The heading that an event opens, if it is the first of its part of the round.
fn part(event: &Event) -> Option<&'static str> {
    match event {
        Event::Planned(..) | Event::Revealed(..) => Some("part-plans"),
        Event::Fought { .. } | Event::Guarded { .. } => Some("part-heroes"),
        Event::Passed(_) | Event::ValourSpent(..) | Event::FightBegun(_) | Event::Done { .. } => Some("part-deeds"),
        Event::Clash(_) => Some("part-clash"),
        _ => None,
    }
}

/// Once a hero's deed is settled, the steps that led to it are no news.
pub fn has_acted(events: &[Event], hero: Who) -> bool {
    events.iter().any(
        |event| matches!(*event, Event::Done { deed: Deed { hero: who, .. }, .. } | Event::Passed(who) if who == hero),
    )
}

/// Whether an event is told in one paragraph with the one before it.
fn goes_on(last: &Event, next: &Event) -> bool {
    match (last, next) {
        (Event::Described(_) | Event::Ended(_), _) => false,
        (_, Event::Fell(_) | Event::Loyalty { .. } | Event::Command(..) | Event::ParleyAnswered { .. }) => true,
        (
            Event::Fought { .. } | Event::Guarded { .. } | Event::Fell(_),
            Event::Fought { .. } | Event::Guarded { .. },
        ) => true,
        (Event::PromotionRoll { .. } | Event::Promoted(..), Event::Promoted(..)) => true,
        (Event::Planned(..), Event::Planned(..))
        | (Event::Passed(_), Event::Passed(_))
        | (Event::AskedAgain(_), Event::AskedAgain(_))
        | (Event::ValourSpent(..), Event::Done { .. }) => true,
        _ => false,
    }
}

impl Teller<'_> {
    pub fn story(&self, events: &[Event]) -> Document {
        // Once the strategies are out, a secret plan is news only if something made it change.
        let plans_are_news = events.iter().any(|event| matches!(event, Event::Revealed(..)))
            || !events.iter().any(|event| matches!(event, Event::Clash(_)));
        let is_told = |event: &&Event| match event {
            Event::Planned(..) => plans_are_news,
            Event::FightBegun(Fight { hero, .. }) | Event::AskedAgain(hero) => !has_acted(events, *hero),
            _ => true,
        };
        let told: Vec<&Event> = events.iter().filter(is_told).collect();
        let mut story = Document::default();
        let mut current = None;
        let mut start = 0;
        for run in told.chunk_by(|last, next| goes_on(last, next)) {
            if let Some(heading) = part(run[0]).filter(|&heading| current != Some(heading)) {
                story.heading(self.words.say(&Message::new(heading)));
                current = Some(heading);
            }
            story.blocks.push(match *run {
                [Event::Described(text)] => Block::Paragraph(text.clone()),
                [Event::Ended(ending)] => Block::Verdict(cited(&self.ending(*ending), ending.cause.rule())),
                _ => Block::Entry(self.paragraph(run, &told[..start])),
            });
            start += run.len();
        }
        story
    }

    fn paragraph(&self, events: &[&Event], earlier: &[&Event]) -> Entry {
        let mut story = self.thick_of_it(events);
        let mut working = Vec::new();
        let mut rules = Vec::new();
        for &event in events {
            story.extend(self.tell(event, earlier, &mut working));
            rules.extend(Some(event.rule().to_string()).filter(|rule| !rules.contains(rule)));
        }
        working.push(say!(self.words, "work-rules", rules = rules.join(", "), count = rules.len()));
        Entry::new(sentences(story), working)
    }

    /// Who was hurt and who was not, and who won most valour.
    fn thick_of_it(&self, events: &[&Event]) -> Vec<String> {
        let words = self.words;
        let (mut hurt, mut unhurt, mut valours) = (Vec::new(), Vec::new(), Vec::new());
        for event in events {
            let Event::Fought { who, place, damage, valour, hp, .. } = **event else { continue };
            valours.push((valour, self.name(who)));
            match damage.map(|damage| damage.value()) {
                None | Some(0) => unhurt.push(Noun::single(self.name(who))),
                Some(damage) => {
                    let told = msg!("thick-hurt", name = self.name(who), place = place.id(), damage, hp = plain(hp));
                    hurt.push(words.say(&told.with("first", hurt.is_empty())));
                }
            }
        }
        let most = valours.iter().map(|&(valour, _)| valour).max().filter(|&most| most > 0);
        let bravest: Vec<Noun> = valours
            .iter()
            .filter(|&&(valour, _)| Some(valour) == most)
            .map(|(_, name)| Noun::single(name.clone()))
            .collect();
        // Nobody stands out if most did as well.
        let bravest = most
            .filter(|_| 2 * bravest.len() <= valours.len())
            .map(|most| words.together(bravest).does(msg!("thick-valour", valour = most)));
        let unhurt = (!unhurt.is_empty())
            .then(|| words.together(unhurt).does(msg!("thick-unhurt", variant = self.field.rounds.len())));
        [hurt.join(", ")].into_iter().chain([unhurt, bravest].iter().flatten().map(|told| words.say(told))).collect()
    }

    /// An event's sentences. Its lines of working are added to `working`.
    fn tell(&self, event: &Event, earlier: &[&Event], working: &mut Vec<String>) -> Vec<String> {
        let words = self.words;
        let strategy = |strategy: Strategy| words.term("strategy", strategy);
        let of = |side: Side, told: Message| self.army(side).does(told);
        let told = match *event {
            Event::Described(_) | Event::Ended(_) => return Vec::new(),
            Event::Clash(ref clash) => return self.clash(clash, working),
            Event::Planned(side, plan) => {
                let former =
                    earlier.iter().rev().take_while(|event| !matches!(event, Event::Resumed)).find_map(|event| {
                        match **event {
                            Event::Planned(own, former) if own == side => {
                                Some(if former == plan { "kept" } else { "changed" })
                            }
                            _ => None,
                        }
                    });
                of(side, msg!("planned", how = former.unwrap_or("first"), strategy = strategy(plan)))
            }
            Event::Revealed(side, Strategy::Parley) => of(side, msg!("asks-parley")),
            Event::Revealed(side, plan) => of(side, msg!("revealed", strategy = strategy(plan))),
            Event::ParleyAnswered { side, accepted } => of(side, msg!("parley-answered", accepted)),
            Event::Resumed => msg!("resumed"),
            Event::Fought { who, place, ref check, damage, valour, hp } => {
                let wound = damage.map(|damage| say!(words, "damage-dice", dice = words.thrown(&damage)));
                let dice = [self.check(check)].into_iter().chain(wound).collect::<Vec<_>>().join("; ");
                let line =
                    msg!("fought", name = self.name(who), place = words.term("place", place), hp = plain(hp), valour);
                working.push(
                    words.say(&line.with("damage", damage.map_or(0, |damage| damage.value())).with("dice", dice)),
                );
                return Vec::new();
            }
            Event::Guarded { ward, guard } => msg!("guarded", ward = self.name(ward), guard = self.name(guard)),
            Event::Fell(who) => msg!("fell", name = self.name(who)),
            Event::HpSet(who, hp) => msg!("hp-set", name = self.name(who), hp = plain(hp)),
            Event::Offered(hero, offer) => msg!("offered", name = self.name(hero), offer = self.attempt(offer)),
            Event::AskedAgain(hero) => msg!("asked-again", name = self.name(hero)),
            Event::Passed(hero) => msg!("passed", name = self.name(hero), variant = hero.0),
            Event::ValourSpent(hero, valour) => msg!("valour-spent", name = self.name(hero), valour),
            Event::FightBegun(fight) => {
                msg!("fight-begun", name = self.name(fight.hero), fight = self.attempt(fight.attempt), cr = fight.cr)
            }
            Event::Done { deed, ref trials, ref effects } => {
                working.extend(trials.iter().map(|trial| format!("{}: {}", self.name(deed.hero), self.trial(trial))));
                if trials.is_empty() && deed.attempt.is_fight() && deed.verdict != Verdict::Refused {
                    working.push(say!(words, "fought-at-table"));
                }
                let passed = trials.iter().all(Trial::passed);
                let luck =
                    self.fluke(trials).map(|chance| say!(words, "deed-luck", passed, chance = words.percent(chance)));
                let effects = effects.iter().map(|&effect| self.effect(effect));
                return [self.deed(deed)].into_iter().chain(luck).chain(effects).collect();
            }
            Event::Hardship { side, hardship, suffers } => {
                msg!("hardship-changed", side = self.side(side), hardship = words.term("hardship", hardship), suffers)
            }
            Event::Favoured(side, value) => of(side, msg!("favoured", value = signed(value))),
            Event::Loyalty { side, ref check, dc, held } => {
                working.push(say!(words, "against-dc", check = self.check(check), dc));
                of(side, msg!("loyalty-tested", held))
            }
            Event::Command(side, Some(who)) => msg!("takes-command", side = self.side(side), name = self.name(who)),
            Event::Command(side, None) => of(side, msg!("leaderless")),
            Event::PromotionRoll { side, ref check, allowance } => {
                working.push(self.check(check));
                of(side, msg!("promotion-roll", allowance))
            }
            Event::Promoted(side, promoted) => {
                let unit = &self.setup.hosts[side].units[usize::from(promoted.unit)];
                msg!("promoted", unit = &unit.name, men = promoted.men, cr = unit.cr.promoted().to_string())
            }
        };
        vec![words.say(&told)]
    }

    pub fn ending(&self, ending: Ending) -> String {
        match ending.winner {
            Some(side) => self.words.say(
                &Message::of("won", ending.cause)
                    .with("winner", self.side(side))
                    .with("loser", self.side(side.enemy())),
            ),
            None => self.words.say(&Message::of("drawn", ending.cause)),
        }
    }

    pub fn deed(&self, Deed { hero, attempt, verdict, .. }: Deed) -> String {
        let (words, name) = (self.words, self.name(hero));
        let target = attempt.target.map_or_else(|| say!(words, "a-comrade"), |target| self.name(target));
        let task = self.setup.hosts[self.setup[hero].side]
            .task
            .as_ref()
            .map(|task| words.name(&task.name))
            .unwrap_or_default();
        let kind = if attempt.opportunity == Opportunity::ChosenDuel { Opportunity::Duel } else { attempt.opportunity };
        match verdict {
            Verdict::Refused => say!(words, "deed-refused", name, offer = self.attempt(attempt)),
            _ => {
                let told = Message::of("deed", kind).with("name", name).with("target", target).with("task", task);
                let guns = self.setup.hosts[self.setup[hero].side.enemy()].strength.arms[Arm::Artillery as usize] > 0;
                words.say(&told.with("guns", guns).with("verdict", verdict.id()).with("other", attempt.way.is_some()))
            }
        }
    }

    fn trial(&self, trial: &Trial) -> String {
        let (words, check) = (self.words, self.check(&trial.check));
        let contest = match &trial.against {
            Against::Dc(dc) => say!(words, "against-dc", check, dc = *dc),
            Against::Roll(other) => say!(words, "against-roll", check, other = self.check(other)),
        };
        say!(words, "trial", roll = words.term("roll", trial.check.why), contest, passed = trial.passed())
    }

    fn effect(&self, effect: Effect) -> String {
        let words = self.words;
        match effect {
            Effect::Boon(boon) => {
                words.say(&self.army(boon.side).does(msg!("boon", value = signed(boon.value), lasting = boon.lasting)))
            }
            Effect::NoFurtherGain => say!(words, "no-further-gain"),
            Effect::Supersedes(hero) => say!(words, "supersedes", name = self.name(hero)),
            Effect::TaskStep { done, of } => say!(words, "task-step", done, of),
            Effect::SpiesExposed(spies) => say!(words, "spies-exposed", spies),
            Effect::Carrying => say!(words, "carrying"),
            Effect::FallsBack(place) => say!(words, "falls-back", place = place.id()),
            Effect::DuelNextRound => say!(words, "duel-next-round"),
        }
    }

    fn clash(&self, clash: &Clash, lines: &mut Vec<String>) -> Vec<String> {
        let Clash { chosen, played, checks, result, working } = clash;
        let words = self.words;
        for (side, check) in checks.iter() {
            let terms: Vec<String> =
                [words.thrown(&check.die)].into_iter().chain(self.modifiers(&check.modifiers)).collect();
            let line = msg!("general-rolls", side = self.side(side), strategy = words.term("strategy", played[side]));
            lines.push(words.say(&line.with("terms", terms.join(", ")).with("total", plain(check.total()))));
        }
        lines.extend(
            working.chunk_by(|one, next| (one.side, one.of) == (next.side, next.of)).map(|steps| self.sum(steps)),
        );

        let doing =
            |who: &Noun, strategy: Strategy| who.does(msg!("does", deed = who.does(Message::of("move", strategy))));
        let plans = match chosen.0 {
            [first, second] if first == second => {
                doing(&Noun { is_plural: true, ..Noun::single(say!(words, "both-sides")) }, first)
            }
            _ => {
                let [first, second] = Side::BOTH.map(|side| doing(&self.army(side), chosen[side]));
                msg!("round-plans", first, second)
            }
        };
        let side = favoured(result.lead).unwrap_or(Side::First);
        let roll = msg!(
            "round-roll",
            lead = result.lead.abs(),
            own = plain(checks[side].total()),
            other = plain(checks[side.enemy()].total())
        );
        let is_cut_off =
            result.escaped.is_none() && played.0.iter().any(|strategy| strategy.doctrine() == Doctrine::Retreat);
        let told = [
            Some(plans),
            (chosen != played).then(|| msg!("both-defend")),
            Some(self.army(side).does(roll).with("variant", checks[side].die.value())),
            self.upset(clash).map(|chance| msg!("round-luck", chance = words.percent(chance))),
            Some(self.of_both(msg!("round-losses"), result.losses)),
            Some(favoured(result.shift).map_or(msg!("round-no-shift"), |side| {
                self.army(side).does(msg!("round-shift", shift = result.shift.abs()))
            })),
            is_cut_off.then(|| msg!("no-escape")),
        ];
        told.iter().flatten().map(|told| words.say(told)).collect()
    }

    /// The steps of one side's losses or gain of Position.
    fn sum(&self, steps: &[Working]) -> String {
        let (words, Working { side, of, gives, .. }) = (self.words, steps[steps.len() - 1]);
        let step = |step: &Working| {
            let change = match step.change {
                Change::Table(value) => say!(words, "step-table", value),
                Change::Add(more) => signed(more),
                Change::Double => "×2".to_owned(),
                Change::Halve => "÷2".to_owned(),
                Change::AtLeast(least) => say!(words, "step-at-least", value = least),
                Change::AtMost(most) => say!(words, "step-at-most", value = most),
            };
            cited(&change, step.rule)
        };
        let steps = steps.iter().map(step).collect::<Vec<_>>().join(", ");
        match of {
            Tally::Losses => say!(words, "sum-losses", side = self.side(side), steps, gives),
            Tally::Position => say!(words, "sum-position", side = self.side(side), steps, gives),
        }
    }
}
