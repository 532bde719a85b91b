//! The working under a story: who went first and why, each die and each modifier, with its rule.

use gunbai_core::{Keyword, Message, msg};
use gunbai_report::figures::signed;
use gunbai_report::say;
use gunbai_sengoku::command::CommandRoll;
use gunbai_sengoku::event::{Test, Trigger};
use gunbai_sengoku::melee::Bout;
use gunbai_sengoku::movement::cells_along;
use gunbai_sengoku::notation::points;
use gunbai_sengoku::{Event, Rule};

use crate::sums;
use crate::teller::Teller;

impl Teller<'_> {
    pub fn working(self, events: &[&Event]) -> Vec<String> {
        let attacks = |id| {
            events.iter().any(
                |event| matches!(event, Event::Attack { attackers, .. } if attackers.iter().any(|one| one.unit == id)),
            )
        };
        let mut lines: Vec<String> = Vec::new();
        let mut previous = None;
        for &event in events {
            if let Event::Melee { bouts, counter_charge, .. } = event {
                lines.extend(self.melee_working(bouts, *counter_charge));
            }
            let Some(mut line) = self.line(event) else { continue };
            if matches!(event, Event::Moved { unit, .. } if attacks(*unit)) {
                line = say!(self.words, "work-move-and-attack", line);
            }
            // Short lines that belong together share one.
            match (previous.replace(event), event, lines.last_mut()) {
                (Some(Event::First { .. }), Event::Acts { .. }, Some(last)) => *last = format!("{line}. {last}"),
                (Some(Event::Failed { .. }), Event::Barred { .. }, Some(last)) => *last = format!("{last}; {line}"),
                (Some(Event::Acts { .. }), Event::Moved { .. }, Some(last))
                    if matches!(events, [Event::Acts { .. }, ..]) =>
                {
                    *last = format!("{last}. {line}")
                }
                _ => lines.push(line),
            }
        }
        lines
    }

    fn line(self, event: &Event) -> Option<String> {
        let words = self.words;
        let ruled = |line: Message, rule: Rule| line.with("rule", rule.to_string());
        let deed = |unit, deed: Message, rule| ruled(msg!("work-deed", unit = self.label(unit), deed), rule);
        let line = match *event {
            Event::First { first, second, rule, thrown } => {
                let why = msg!("work-priority", rule = rule.id());
                let why = why.with("die", thrown.map(|thrown| words.thrown(&thrown)).unwrap_or_default());
                ruled(msg!("work-first", first, second, why), rule)
            }
            Event::Acts { trigger: Trigger::Order(position), .. } => msg!("work-order", position),
            Event::Acts { trigger: Trigger::March, .. } => msg!("work-march"),
            Event::Acts { trigger: Trigger::Initiative(rule), .. } => ruled(msg!("work-initiative"), rule),
            Event::Moved { unit, from, ref steps, facing, gallop, spent, .. } => {
                let line = msg!("work-move", unit, route = self.route(from, cells_along(from, steps)));
                line.with("facing", Message::of("facing", facing)).with("gallop", gallop).with("spent", points(spent))
            }
            Event::Failed { unit, obstruction } => {
                ruled(msg!("work-failed", unit, why = obstruction.message()), obstruction.rule())
            }
            Event::Barred { cell, .. } => msg!("work-barred", cell),
            Event::March { unit, goes_on } => msg!("work-march-end", unit, goes_on),
            Event::Restocked { unit, ammunition } => msg!("work-restocked", unit, volleys = ammunition),
            Event::Retargeted { unit } => msg!("work-retargeted", unit),
            Event::Revealed { unit, cell, sighting } => {
                deed(unit, Message::of("sighting", sighting).with("cell", cell), sighting.rule())
            }
            Event::Overrun { cell, .. } => msg!("work-overrun", cell),
            Event::Shot { shooter, target, ref shot, .. } => msg!(
                "work-shot",
                unit = shooter,
                target,
                efficiency = sums::total(words, &shot.efficiency),
                roll = sums::roll(words, &shot.thrown, &shot.modifiers),
                killed = shot.losses,
                left = shot.left
            ),
            Event::Test(ref test) => return Some(self.test_line(test)),
            Event::Unformed { unit, disorder } => deed(unit, Message::of("disorder", disorder), disorder.rule()),
            Event::Shifted { unit, from, to, shift, .. } => {
                let line = msg!("work-shift", unit, route = self.route(Some(from), [to]));
                ruled(line, shift.rule())
            }
            Event::Suffered { unit, mishap, thrown, lost, prisoners, captured } => {
                let line = msg!("work-suffered", unit, die = words.thrown(&thrown), lost);
                let captured = captured.map(|die| say!(words, "work-captured", die = words.thrown(&die), prisoners));
                let line = words.say(&ruled(line, mishap.rule()));
                return Some([line].into_iter().chain(captured).collect::<Vec<_>>().join("; "));
            }
            Event::Scattered { unit, mishap, .. } => deed(unit, Message::of("mishap", mishap), mishap.rule()),
            Event::Straggled { unit, rule, thrown, bonus, figures, stragglers } => {
                let line = if rule == Rule::R7 { msg!("work-ran") } else { msg!("work-banner", bonus = signed(bonus)) };
                let line = line.with("unit", unit).with("die", words.thrown(&thrown));
                ruled(line.with("left", figures).with("stragglers", stragglers), rule)
            }
            Event::Returned { unit, thrown, figures, .. } => {
                msg!("work-returned", unit, die = words.thrown(&thrown), left = figures)
            }
            Event::ShieldsLost { unit } => deed(unit, msg!("work-shields-lost"), Rule::U10),
            Event::HorsesLost { unit } => deed(unit, msg!("work-horses-lost"), Rule::M6),
            Event::CutOff { unit, cell } => msg!("work-cut-off", unit, cell),
            _ => return None,
        };
        Some(words.say(&line))
    }

    fn test_line(self, test: &Test) -> String {
        let reached = test.thrown.value() + test.bonus.total() >= test.target;
        let verdict = match (test.passed, reached) {
            (true, _) => "passed",
            (false, true) => "one",
            (false, false) => "failed",
        };
        say!(
            self.words,
            "work-test",
            unit = test.unit,
            trial = Message::of("trial", test.trial),
            rule = test.trial.rule().to_string(),
            roll = sums::roll(self.words, &test.thrown, &test.bonus),
            target = test.target,
            verdict
        )
    }

    fn melee_working(self, bouts: &[Bout; 2], counter_charge: bool) -> Vec<String> {
        let words = self.words;
        let mut lines: Vec<String> = counter_charge.then(|| say!(words, "work-counter-charge")).into_iter().collect();
        lines.extend(bouts.iter().filter_map(|bout| sums::stance(words, &self.label(bout.unit), &bout.stance)));
        for (bout, enemy) in bouts.iter().zip(bouts.iter().rev()) {
            let roll = sums::roll(words, &bout.blow, &bout.stance.modifiers);
            let line = msg!("work-blow", unit = bout.unit, roll, killed = bout.killed);
            lines.push(words.say(&line.with("target", enemy.unit).with("left", enemy.left)));
        }
        for bout in bouts {
            let result = bout.result.as_ref().map(|(thrown, terms)| sums::roll(words, thrown, terms));
            lines.extend(result.map(|roll| say!(words, "work-result", unit = bout.unit, roll)));
        }
        lines
    }

    pub fn command_line(self, roll: &CommandRoll) -> String {
        say!(
            self.words,
            "work-command",
            name = self.character(roll.by),
            difficulty = Message::of("difficulty", roll.difficulty),
            roll = sums::roll(self.words, &roll.thrown, &roll.bonus),
            target = roll.target,
            passed = roll.passed,
            orders = roll.orders,
        )
    }
}
