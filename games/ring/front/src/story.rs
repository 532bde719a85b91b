//! The report of a turn: its events as a story, and then how things stand.

use gunbai_core::{Message, Side, msg};
use gunbai_report::{Block, Document, Entry, say};
use gunbai_ring::{Blow, Checked, Ending, Event, Phase, Task, UnitId, Units, side_id};

use crate::plot::episodes;
use crate::teller::Teller;

impl Teller<'_> {
    pub fn report(self, turn: u32, events: &[Event]) -> Document {
        let mut report = Document::default();
        if events.is_empty() || matches!(events.first(), Some(Event::Mustered { .. })) {
            report.append(self.scene());
        }
        if self.view.state.phase == Phase::Muster {
            Side::BOTH.into_iter().for_each(|side| report.append(self.roster(side)));
            return report;
        }
        report.append(self.story(turn, events));
        Side::BOTH.into_iter().for_each(|side| report.append(self.standing(side)));
        report
    }

    /// Under each episode stands the exact account of each of its events.
    pub fn story(self, turn: u32, events: &[Event]) -> Document {
        let mut story = Document::default();
        let mut last_heading = None;
        for episode in episodes(events) {
            if let Some(heading) = self.heading(episode.opener).filter(|heading| last_heading.as_ref() != Some(heading))
            {
                story.heading(last_heading.insert(heading).clone());
            }
            if let Event::Ended(ending) = episode.opener {
                self.ending(ending, &mut story);
                continue;
            }
            let working =
                episode.events().flat_map(|event| [self.line(event)].into_iter().chain(self.working_of(event)));
            story.blocks.push(Block::Entry(Entry {
                number: episode.number,
                story: self.tale(turn, &episode),
                working: working.collect(),
            }));
        }
        story
    }

    /// The heading of the part that an event begins.
    pub fn heading(self, event: &Event) -> Option<String> {
        let words = self.words;
        Some(match event {
            Event::Mustered { .. } => say!(words, "part-muster"),
            Event::Advantage { .. } | Event::Opened { .. } => say!(words, "part-opening"),
            Event::TookStances { .. } => say!(words, "part-stances"),
            Event::Step { stance: None } => say!(words, "part-volley"),
            Event::Step { stance: Some(stance) } => words.term("part", *stance),
            Event::FightEnded { .. } | Event::Closed { .. } => say!(words, "part-outcome"),
            _ => return None,
        })
    }

    fn working_of(self, event: &Event) -> Vec<String> {
        let mut working = event.check().map(|check| self.working(check, event.rule())).unwrap_or_default();
        match event {
            Event::EngagesFirst { die: Some(die), .. } => working.push(self.words.thrown(die)),
            Event::Attacked { blow: Some(Blow { bought: Some((choice, amount)), .. }), .. } => {
                working.push(self.words.say(&Message::of("bought", *choice).with("amount", *amount)));
            }
            _ => {}
        }
        working
    }

    /// One event, exactly.
    pub fn line(self, event: &Event) -> String {
        let words = self.words;
        let line = match *event {
            Event::Mustered { side, units } => {
                say!(words, "mustered", army = self.army(side), units = self.units(units))
            }
            Event::Advantage { side, advantage } => say!(
                words,
                "advantage",
                army = self.army(side),
                ability = self.ability(side, advantage.ability),
                bearers = self.numbers(advantage.bearers.iter()),
                count = advantage.bearers.len(),
                cancelled = advantage.cancelled,
            ),
            Event::Opened { side, ref check } => {
                let degree = check.cast.fall.degree;
                let everywhere = self.view.setup.options.opening_dice_on_every_check;
                let gain = say!(words, "opening-gain", dice = degree, everywhere);
                format!("{} {gain}", self.battle_check(side, check))
            }
            Event::TookStances { side, ref stances } => {
                let placed = stances
                    .iter()
                    .map(|&(unit, stance)| format!("{} {}", self.number(unit), words.term("stance", stance)));
                format!("{}: {}.", self.army(side), placed.collect::<Vec<_>>().join(", "))
            }
            Event::EngagesFirst { side, why, .. } => {
                say!(words, "engages-first", army = self.army(side), why = Message::of("precedence", why))
            }
            Event::Engaged { unit, enemy } => say!(words, "engaged", unit = self.unit(unit), enemy = self.unit(enemy)),
            Event::Retargeted { unit, from, to } => {
                say!(words, "retargeted", unit = self.unit(unit), from = self.number(from), to = self.number(to))
            }
            Event::Thwarted { unit } => say!(words, "thwarted", unit = self.unit(unit)),
            Event::Waited { unit } => say!(words, "waited", unit = self.unit(unit)),
            Event::Attacked { unit, target, weapon, blow, endurance, .. } => {
                self.attack(unit, target, weapon, blow, endurance)
            }
            Event::Pierced { unit, ref check, wounds } => {
                let (held, might) = (check.cast.fall.passed(), self.view.setup.unit(unit).might);
                say!(words, "pierced", unit = self.unit(unit), held, wounds = wounds.min(might), might)
            }
            Event::Tasked { unit, task, ref check, on } => self.task(unit, task, check.cast.fall.degree, on),
            Event::BrokeAway { unit, from, ref check } => {
                say!(
                    words,
                    "broke-away",
                    unit = self.unit(unit),
                    from = self.unit(from),
                    clear = check.cast.fall.passed()
                )
            }
            Event::Left { unit } => say!(words, "left", unit = self.unit(unit)),
            Event::Wearied { unit } => say!(words, "wearied", unit = self.unit(unit)),
            Event::Fell { unit, of_wounds } => say!(words, "fell", unit = self.unit(unit), wounds = of_wounds),
            Event::Despaired { side } => say!(words, "despaired", leader = self.leader(side), side = side_id(side)),
            Event::FightEnded { emptied } => say!(words, "fight-ended", emptied),
            Event::Closed { side, ref check } => self.battle_check(side, check),
            Event::Step { .. } | Event::Ended(_) => String::new(),
        };
        // A check cites its rule in its working.
        if event.check().is_some() { line } else { format!("{} ({}).", line.trim_end_matches('.'), event.rule()) }
    }

    fn battle_check(self, side: Side, check: &Checked) -> String {
        say!(self.words, "battle-check", leader = self.leader(side), result = self.degree(check.cast.fall.degree))
    }

    fn attack(self, unit: UnitId, target: UnitId, weapon: u8, blow: Option<Blow>, endurance: u8) -> String {
        let message = match blow {
            Some(blow) => msg!("hit", damage = blow.damage, left = endurance, piercing = blow.piercing),
            None => msg!("missed"),
        };
        let message = message.with("unit", self.unit(unit)).with("target", self.unit(target));
        self.words.say(&message.with("weapon", self.weapon(unit, weapon)))
    }

    fn task(self, unit: UnitId, task: Task, degree: u8, on: Units) -> String {
        let message = Message::of("tasked", task).with("unit", self.unit(unit)).with("degree", degree);
        self.words.say(&message.with("on", self.units(on)).with("count", on.len()))
    }

    pub fn ending(self, ending: &Ending, story: &mut Document) {
        let words = self.words;
        story.verdict(match ending.victory {
            Some((side, margin)) => {
                let (own, other) = (ending.degrees[side], ending.degrees[side.enemy()]);
                let victory = Message::of("victory", margin).with("army", self.army(side));
                if own == other && !ending.held_field {
                    let [fewer, more] = [side, side.enemy()].map(|side| self.view.losses(side));
                    say!(words, "victory-by-losses", victory, degree = own, fewer, more)
                } else {
                    say!(words, "victory", victory, own, other, alone = ending.held_field)
                }
            }
            None => say!(words, "stalemate", degree = ending.degrees[Side::First]),
        });
        for side in Side::BOTH {
            let (army, recovered, lost) = (self.army(side), ending.recovered[side], ending.lost[side]);
            if !recovered.is_empty() {
                let units = self.units(recovered);
                story.item(say!(words, "recovered", army = &army, units, count = recovered.len()));
            }
            let losses = say!(words, "lost", army, units = self.units(lost), count = lost.len());
            story.item(losses);
        }
    }
}
