//! What a side must decide, with all that it needs to know for it, and what came of its rolls.

use gunbai_core::{Keyword, Message, Side, msg};
use gunbai_report::{Document, Prompt, say};
use gunbai_sengoku::character::CharacterId;
use gunbai_sengoku::command::{Difficulty, Queue, Radius};
use gunbai_sengoku::geometry::Cell;
use gunbai_sengoku::standing::{Change, Preference, Standing};
use gunbai_sengoku::tables::Number;
use gunbai_sengoku::unit::UnitId;
use gunbai_sengoku::{Decision, Event, example, notation, odds};

use crate::teller::Teller;
use crate::{calculators, sums};

impl Teller<'_> {
    pub fn prompt(self) -> Prompt {
        let (words, view, side) = (self.words, self.view, self.own_side());
        if let Some(purse) = view.purse(side) {
            return self.choice_prompt(purse);
        }
        let mut task = Document::default();
        if view.state().staffs[side.enemy()].conceding {
            task.verdict(say!(words, "task-enemy-concedes", side = self.side(side.enemy())));
        }
        task.append(match view.state().turn {
            0 => self.deployment_task(side),
            _ if view.board().must_roll(side) => self.command_task(side),
            _ => self.orders_task(side),
        });
        Prompt { task, example: notation::write(view, &example(view), words.lang()) }
    }

    /// The same before and after the side has rolled, since even that is its secret (§C2).
    pub fn public_prompt(self, side: Side) -> Prompt {
        if let Some(purse) = self.view.purse(side) {
            return self.choice_prompt(purse);
        }
        let (words, field) = (self.words, &self.view.briefing().field);
        let mut task = Document::default();
        if self.view.state().turn > 0 {
            task.paragraph(say!(words, "task-public"));
            return Prompt { task, example: say!(words, "example-roll") };
        }
        task.paragraph(self.deployment_line(side));
        let home = |&cell: &Cell| self.view.briefing().is_home(side, cell) && field.drawn(cell).is_passable();
        let mut cells: Vec<Cell> = field.cells().filter(home).collect();
        cells.sort_by_key(|&cell| (-field.depth(side, cell), cell.y.abs_diff(field.height() / 2)));
        let hq = cells.iter().min_by_key(|&&cell| field.depth(side, cell));
        let hq = hq.map(|&cell| say!(words, "example-hq", cell));
        let units = self.view.state().units_of(side).zip(&cells).take(3);
        let units = units.map(|(unit, &cell)| say!(words, "example-unit", unit = unit.id, cell));
        let lines: Vec<String> = hq.into_iter().chain(units).chain([say!(words, "example-reserve")]).collect();
        Prompt { task, example: lines.join("\n") }
    }

    pub fn reply(self, events: &[Event]) -> Document {
        let (words, side) = (self.words, self.own_side());
        let mut reply = Document::default();
        for event in events {
            match event {
                Event::CommandRolled(roll) => {
                    let story = msg!("reply-roll", name = self.character(roll.by), passed = roll.passed);
                    let story = words.say(&story.with("orders", self.view.board().order_count(side)));
                    reply.entry(story, vec![self.command_line(roll), self.order_sum(side)]);
                    let advisers = words.and(self.view.board().advisers(side).map(|id| self.character(id)));
                    reply.paragraph(say!(words, "reply-next", advisers = &advisers, any = !advisers.is_empty()));
                }
                Event::Conceding { .. } => reply.verdict(say!(words, "reply-conceding")),
                Event::Ended { verdict, scores } => reply.verdict(self.verdict(*verdict, scores)),
                _ => {}
            }
        }
        reply
    }

    /// The command rolls that are open now or, after one, the advisers' (§C1, §C2).
    pub fn rolls(self) -> Vec<(String, Decision)> {
        let (board, Some(side)) = (self.view.board(), self.view.side()) else { return Vec::new() };
        let commands = board.must_roll(side);
        let rollers: Vec<_> = if commands { board.commanders(side).collect() } else { board.advisers(side).collect() };
        let offer = |who, difficulty| {
            let label = if commands { msg!("offer-command") } else { msg!("offer-advice") };
            let label =
                label.with("name", self.character(who)).with("difficulty", Message::of("difficulty", difficulty));
            (self.words.say(&label), if commands { Decision::Command } else { Decision::Consult }(who, difficulty))
        };
        rollers.into_iter().flat_map(|who| Difficulty::ALL.iter().map(move |&at| offer(who, at))).collect()
    }

    fn deployment_line(self, side: Side) -> String {
        let briefing = self.view.briefing();
        let columns = briefing.field.cells().filter(|&cell| briefing.is_home(side, cell)).map(|cell| cell.x);
        let (first, last) = columns.fold((i8::MAX, 0), |(first, last), x| (first.min(x), last.max(x)));
        let [first, last] = [first, last].map(|x| Cell::column_name(x).to_string());
        say!(self.words, "task-deploy", single = first == last, first, last)
    }

    fn deployment_task(self, side: Side) -> Document {
        let (words, briefing) = (self.words, self.view.briefing());
        let mut task = self.briefing();
        [side.enemy(), side].into_iter().for_each(|side| task.append(self.army_list(side)));
        task.heading(say!(words, "heading-task"));
        task.paragraph(self.deployment_line(side));
        let (camp, most) = (&briefing.camps[side], briefing.tables[Number::HiddenFigures]);
        task.item(say!(words, "task-shields", count = camp.shields));
        task.item(say!(words, "task-hidden", count = camp.hidden, most));
        task.item(say!(words, "task-characters"));
        task
    }

    fn command_task(self, side: Side) -> Document {
        let (words, board) = (self.words, self.view.board());
        let mut task = Document::default();
        task.paragraph(say!(words, "task-command"));
        board.commanders(side).for_each(|who| self.roll_odds(who, &mut task));
        if board.commanders(side).count() > 1 {
            task.paragraph(say!(words, "task-choose-commander"));
        }
        task
    }

    fn roll_odds(self, who: CharacterId, task: &mut Document) {
        for &difficulty in Difficulty::ALL {
            task.item(self.roll_chances(who, difficulty));
        }
    }

    pub fn roll_chances(self, who: CharacterId, difficulty: Difficulty) -> String {
        let chances = calculators::orders(self.words, &odds::next_roll(self.view.board(), who, difficulty));
        let difficulty = Message::of("difficulty", difficulty);
        say!(self.words, "task-roll", name = self.character(who), difficulty, chances)
    }

    fn order_sum(self, side: Side) -> String {
        say!(self.words, "work-orders", terms = sums::total(self.words, &self.view.board().orders(side)))
    }

    fn orders_task(self, side: Side) -> Document {
        let (words, board, staff) = (self.words, self.view.board(), &self.view.state().staffs[side]);
        let mut task = Document::default();
        let rolls = staff.command.rolls.iter().map(|roll| self.command_line(roll));
        task.entry(
            say!(words, "task-orders", orders = board.order_count(side)),
            rolls.chain([self.order_sum(side)]).collect(),
        );

        let radius = board.radius(side);
        for (queue, line) in [(Queue::Near, msg!("task-near")), (Queue::Far, msg!("task-far"))] {
            let units = board
                .state
                .units_of(side)
                .filter(|unit| unit.is_available() && board.queue(radius, [unit.id].into_iter()) == queue);
            let units: Vec<String> =
                units.map(|unit| format!("{} ({})", self.label(unit.id), self.route(unit.cell(), []))).collect();
            if !units.is_empty() {
                task.item(words.say(&line.with("units", units.join(", ")).with("radius", reach(radius))));
            }
        }
        for march in &staff.marches {
            let order = notation::summary(self.view, &march.clone().into(), words.lang());
            task.item(say!(words, "task-march", order));
        }
        let units =
            board.state.units_of(side).filter(|unit| unit.is_available()).map(|unit| (Some(unit.id), unit.standing));
        for (unit, standing) in
            [(None, staff.standing)].into_iter().chain(units).filter(|(_, standing)| *standing != Standing::default())
        {
            let allowed = standing.allowed.iter().map(Change::Allow);
            let changes = allowed
                .chain(standing.forbidden.iter().map(Change::Forbid))
                .chain(standing.preference.map(Change::Prefer));
            task.item(self.instruction(unit, changes));
        }

        if let Some(first) = board.advisers(side).next() {
            let cost = board.tables()[Number::AdviserCost];
            task.paragraph(say!(words, "task-advisers", name = self.character(first), cost));
            board.advisers(side).for_each(|who| self.roll_odds(who, &mut task));
        }
        task.paragraph(say!(words, "task-how"));
        task
    }

    /// Standing instructions for a unit, or with none for the army.
    pub fn instruction(self, unit: Option<UnitId>, changes: impl IntoIterator<Item = Change>) -> String {
        let change = |change| match change {
            Change::Allow(habit) => msg!("standing-allow", habit = Message::of("habit", habit)),
            Change::Forbid(habit) => msg!("standing-forbid", habit = Message::of("habit", habit)),
            Change::Prefer(Preference::Kind(kind)) => msg!("standing-prefer", target = Message::of("quarry", kind)),
            Change::Prefer(Preference::Unit(id)) => msg!("standing-prefer", target = id),
            Change::Reset => msg!("standing-reset"),
        };
        let changes: Vec<String> = changes.into_iter().map(|one| self.words.say(&change(one))).collect();
        let line = unit.map_or(msg!("standing-army"), |id| msg!("standing-unit", unit = self.unit(id)));
        self.words.say(&line.with("changes", changes.join("; ")))
    }
}

fn reach(radius: Radius) -> Message {
    match radius {
        Radius::Hq(cell, cells) => msg!("radius-hq", cell, cells),
        Radius::Around(cell) => msg!("radius-around", cell),
        Radius::Nowhere => msg!("radius-nowhere"),
    }
}
