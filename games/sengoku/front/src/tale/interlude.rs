//! What happens outside the actions: the command rolls before them, and the end of the turn after.

use gunbai_core::{Keyword, Message, Side, matched, msg};
use gunbai_report::figures::capital;
use gunbai_report::{Entry, say};
use gunbai_sengoku::Event;
use gunbai_sengoku::command::CommandRoll;
use gunbai_sengoku::event::{Test, Trial};
use gunbai_sengoku::terms::Terms;
use gunbai_sengoku::unit::{UnitId, Vigour};

use super::{Prose, Tale};
use crate::sums;

fn is_about_formation(event: &Event) -> bool {
    matches!(event, Event::Formed { .. } | Event::Test(Test { trial: Trial::Gallop | Trial::Regain | Trial::Owed, .. }))
}

impl Tale<'_> {
    /// A scene that is no action, as an entry for each of its subjects.
    pub fn interlude(self, events: &[Event]) -> Vec<Entry> {
        let commands = events.iter().filter_map(
            |event| matched!(event, Event::Commanded { side, rolls, orders } => self.command(*side, rolls, orders)),
        );
        let weather = events.iter().filter_map(|event| match event {
            Event::Weather { weather, thrown } => Some(Entry::new(
                say!(self.words, "story-next-weather", weather = Message::of("weather", *weather)),
                vec![say!(self.words, "work-weather", die = self.words.thrown(thrown))],
            )),
            _ => None,
        });
        let (formation, rest): (Vec<&Event>, Vec<&Event>) = events.iter().partition(|event| is_about_formation(event));
        let (returns, rest): (Vec<&Event>, Vec<&Event>) =
            rest.into_iter().partition(|event| matches!(event, Event::Returned { .. }));
        let mut prose = Prose::sideless(self.teller);
        rest.iter().for_each(|event| self.deed(&mut prose, event));
        let mut happenings = Entry::new(prose.finish(), self.teller.working(&rest));
        if self.is_brief {
            return [happenings].into_iter().chain(weather).filter(|entry| !entry.story.is_empty()).collect();
        }
        for upkeep in [self.stragglers(&returns), self.formation(&formation), self.fatigue(events)] {
            happenings.story = format!("{} {}", happenings.story, upkeep.story).trim().to_owned();
            happenings.working.extend(upkeep.working);
        }
        if happenings.story.is_empty() && !happenings.working.is_empty() {
            happenings.story = say!(self.words, "end-unchanged");
        }
        let entries = commands.chain([happenings]).chain(weather);
        entries.filter(|entry| !entry.story.is_empty()).collect()
    }

    fn command(self, side: Side, rolls: &[CommandRoll], orders: &Terms) -> Entry {
        let words = self.words;
        let story = match rolls {
            [] => msg!("story-leaderless"),
            [first, advice @ ..] => {
                let advisers = words.and(advice.iter().map(|roll| self.teller.character(roll.by)));
                let helped = advice.iter().any(|roll| roll.orders > first.orders);
                let advice = msg!("story-advice", advisers, count = advice.len(), helped);
                let story = msg!("story-command", name = self.teller.character(first.by), passed = first.passed);
                story.with("difficulty", first.difficulty.id()).with("advice", advice)
            }
        };
        let story = words.say(&story.with("side", self.teller.side(side)).with("orders", orders.total().max(0)));
        let count = say!(words, "work-orders", terms = sums::total(words, orders));
        Entry::new(story, rolls.iter().map(|roll| self.teller.command_line(roll)).chain([count]).collect())
    }

    /// One sentence for each list of units that is not empty.
    fn roundup(self, lists: impl IntoIterator<Item = (Message, Vec<UnitId>)>) -> String {
        let mut prose = Prose::sideless(self.teller);
        lists.into_iter().for_each(|(news, units)| self.list(&mut prose, news, &units));
        prose.finish()
    }

    fn stragglers(self, events: &[&Event]) -> Entry {
        let units = events.iter().filter_map(|event| matched!(event, Event::Returned { unit, .. } => *unit));
        Entry::new(self.roundup([(msg!("end-returned"), units.collect())]), self.teller.working(events))
    }

    fn formation(self, events: &[&Event]) -> Entry {
        let (mut blown, mut formed, mut loose) = (Vec::new(), Vec::new(), Vec::new());
        for event in events {
            match event {
                Event::Formed { unit } => formed.push(*unit),
                Event::Test(Test { unit, trial: Trial::Gallop, passed: false, .. }) => blown.push(*unit),
                Event::Test(Test { unit, passed: false, .. }) => loose.push(*unit),
                _ => {}
            }
        }
        let lists = [(msg!("end-galloped"), blown), (msg!("end-formed"), formed), (msg!("end-unformed"), loose)];
        let story = self.roundup(lists);
        Entry::new(story, self.teller.working(events))
    }

    fn fatigue(self, events: &[Event]) -> Entry {
        let words = self.words;
        let (mut tired, mut exhausted, mut recovering, mut fresh) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        // Units with the same causes share a line.
        let mut causes: Vec<(String, Vec<String>)> = Vec::new();
        for event in events {
            let Event::Fatigue { unit, change, thrown, fatigue, was, vigour } = event else { continue };
            match vigour {
                _ if vigour == was => {}
                Vigour::Tired if vigour > was => tired.push(*unit),
                Vigour::Exhausted => exhausted.push(*unit),
                Vigour::Tired => recovering.push(*unit),
                Vigour::Fresh => fresh.push(*unit),
            }
            let die = thrown.map(|thrown| format!(" ({})", words.thrown(&thrown))).unwrap_or_default();
            let (cause, now) =
                (sums::terms(words, change) + &die, say!(words, "work-fatigue", unit = *unit, fatigue = *fatigue));
            match causes.iter_mut().find(|(known, _)| *known == cause) {
                Some((_, units)) => units.push(now),
                None => causes.push((cause, vec![now])),
            }
        }
        let news = [
            (msg!("end-tired"), tired),
            (msg!("end-exhausted"), exhausted),
            (msg!("end-recovering"), recovering),
            (msg!("end-fresh"), fresh),
        ];
        let story = self.roundup(news);
        let working = causes.iter().map(|(cause, units)| format!("{}: {}", capital(cause), units.join(", "))).collect();
        Entry::new(story, working)
    }
}
