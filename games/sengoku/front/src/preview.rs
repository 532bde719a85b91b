//! A decision as it was read, with its costs, odds and risks, before it is sealed.

use gunbai_core::{Keyword, Message, Side, msg};
use gunbai_report::{Block, Document, Entry, say};
use gunbai_sengoku::Decision;
use gunbai_sengoku::character::Post;
use gunbai_sengoku::command::{Difficulty, Queue};
use gunbai_sengoku::dispatch::Dispatch;
use gunbai_sengoku::field::Ground;
use gunbai_sengoku::geometry::Cell;
use gunbai_sengoku::melee::Outcome;
use gunbai_sengoku::notation::{self, points};
use gunbai_sengoku::order::{self, Aim, Assignment, Concert, Deployment, Orders};
use gunbai_sengoku::plan::{self, Attack, Course, Foresight, Shooting};
use gunbai_sengoku::standing::Instruction;
use gunbai_sengoku::unit::UnitId;

use crate::calculators;
use crate::teller::Teller;

impl Teller<'_> {
    pub fn preview(self, decision: &Decision) -> Document {
        let words = self.words;
        let mut page = Document::default();
        match decision {
            Decision::Choose(counts) => self.preview_choice(counts, &mut page),
            Decision::Deploy(deployment) => self.preview_deployment(deployment, &mut page),
            Decision::Orders(orders) => {
                self.preview_orders(self.own_side(), orders, &mut page);
                let (spent, allowed) = (orders.cost(), self.view.board().order_count(self.own_side()));
                page.paragraph(say!(words, "check-spent", spent, allowed, orders = allowed.saturating_sub(spent)));
            }
            Decision::Dispatch(dispatch) => self.preview_dispatch(dispatch, &mut page),
            &(Decision::Command(who, difficulty) | Decision::Consult(who, difficulty)) => {
                page.paragraph(say!(words, "check-roll", advice = matches!(decision, Decision::Consult(..))));
                page.item(self.roll_chances(who, difficulty));
            }
            Decision::GeneralRetreat => page.verdict(say!(words, "check-retreat")),
            Decision::Concede => page.verdict(say!(words, "check-concede", campaign = self.view.briefing().campaign)),
            Decision::Accept => page.verdict(say!(words, "check-accept")),
        }
        page
    }

    fn preview_deployment(self, deployment: &Deployment, page: &mut Document) {
        let (words, board) = (self.words, self.view.board());
        let spot = |cell: Cell| match board.ground(cell) {
            Ground::Open => cell.to_string(),
            ground => format!("{cell} ({})", words.term("ground", ground)),
        };
        page.paragraph(say!(words, "check-hq", cell = spot(deployment.hq)));
        for placement in &deployment.placements {
            let place = placement.cell.map_or(msg!("state-reserve"), |cell| {
                msg!("check-place", cell = spot(cell), facing = Message::of("facing", placement.facing))
            });
            let parts = [
                Some(place),
                placement.shields.then(|| msg!("state-shields")),
                placement.hidden.then(|| msg!("state-hidden")),
            ];
            let parts: Vec<String> = parts.iter().flatten().map(|part| words.say(part)).collect();
            page.item(format!("{}: {}", self.unit(placement.unit), parts.join(", ")));
        }
        let unassigned = self.view.characters(self.own_side()).map(|(id, ..)| id);
        let unassigned =
            unassigned.filter(|&id| deployment.assignments.iter().all(|assignment| assignment.character != id));
        let in_hq = unassigned.map(|character| Assignment { character, post: Some(Post::Hq), rear: false });
        let assignments: Vec<Assignment> = in_hq.chain(deployment.assignments.iter().copied()).collect();
        self.preview_staff(&assignments, &deployment.instructions, page);
    }

    fn preview_orders(self, side: Side, orders: &Orders, page: &mut Document) {
        let words = self.words;
        let foreseen = plan::each_entry(self.view, side, orders, |plan, entry| plan.foresee(entry));
        for ((entry, (queue, position, foresight)), number) in orders.entries.iter().zip(foreseen).zip(1..) {
            let entry = self.preview_entry(entry, queue, position, &foresight);
            page.blocks.push(Block::Entry(Entry { number: Some(number), ..entry }));
        }
        for &unit in &orders.drop_shields {
            page.item(say!(words, "check-drop-shields", unit = self.unit(unit)));
        }
        self.preview_staff(&orders.assignments, &orders.instructions, page);
    }

    /// §C10: the rolls, the orders, and where the list would be cut for each result.
    fn preview_dispatch(self, dispatch: &Dispatch, page: &mut Document) {
        let (words, side) = (self.words, self.own_side());
        let named = |message: Message, who, difficulty: Difficulty| {
            words.say(
                &message.with("name", self.character(who)).with("difficulty", Message::of("difficulty", difficulty)),
            )
        };
        if let Some((who, difficulty)) = dispatch.command.filter(|_| self.view.board().must_roll(side)) {
            page.item(named(msg!("check-command"), who, difficulty));
        }
        for counsel in &dispatch.counsel {
            let line = msg!("check-counsel", after_failure = counsel.after_failure);
            page.item(named(line, counsel.adviser, counsel.difficulty));
        }
        let view =
            &dispatch.command.map_or_else(|| self.view.clone(), |(who, _)| notation::as_if_rolled(self.view, who));
        let orders = dispatch.orders.clone().unwrap_or_default();
        Teller { view, ..self }.preview_orders(side, &orders, page);
        let counts = dispatch.order_counts(self.view.board(), side);
        if dispatch.orders.is_none() {
            return page.paragraph(calculators::orders(words, &counts));
        }
        for (&allowed, chance) in counts.iter().collect::<Vec<_>>().into_iter().rev() {
            let (paid, dropped) = orders.cut(allowed);
            let result = msg!("check-result", orders = allowed, chance = words.percent(chance));
            let cut = msg!(
                "check-cut",
                paid = paid.len(),
                first = paid.len() + 1,
                dropped = dropped.len(),
                last = orders.entries.len()
            );
            page.paragraph(format!("{} {}", words.say(&result), words.say(&cut)));
        }
    }

    /// §C10: the entries of a sealed list that the rolls did not pay for.
    pub fn unpaid(self, decision: &Decision) -> Document {
        let mut page = Document::default();
        let dropped =
            decision.orders().map_or(&[][..], |orders| orders.cut(self.view.board().order_count(self.own_side())).1);
        if !dropped.is_empty() {
            page.verdict(say!(self.words, "reply-unpaid"));
            page.code(
                &dropped
                    .iter()
                    .map(|entry| notation::summary(self.view, entry, self.words.lang()))
                    .collect::<Vec<_>>()
                    .join("\n"),
            );
        }
        page
    }

    fn preview_entry(self, entry: &order::Entry, queue: Queue, position: usize, foresight: &Foresight) -> Entry {
        let (words, board) = (self.words, self.view.board());
        let mut story = vec![notation::summary(self.view, entry, words.lang()) + "."];
        let place = msg!("check-queue", queue = queue.id(), position, orders = entry.orders.len());
        let mut working = vec![words.say(&place.with("together", entry.concert == Concert::Together))];
        working.extend(foresight.courses.iter().flat_map(|course| self.legs(course)));

        let aim = entry.orders.first().map_or(Aim::Halt, |order| order.aim);
        let later = entry.orders.iter().any(|order| order.compound);
        match (&foresight.attack, &foresight.shot, aim) {
            (Some(attack), ..) => self.foresee_attack(attack, &mut story, &mut working),
            (_, Some(shot), _) => self.foresee_shot(shot, &mut story, &mut working),
            _ if later => story.push(say!(words, "check-compound")),
            (.., Aim::Attack { .. }) => story.push(say!(words, "check-nobody-there")),
            (.., Aim::Shoot { .. }) => story.push(say!(words, "check-nobody-in-reach")),
            _ => {}
        }
        let marches = &board.state.staffs[self.own_side()].marches;
        let cancelled = entry.units().filter(|&id| marches.iter().any(|march| march.unit == id));
        story.extend(cancelled.map(|id| say!(words, "check-cancels", unit = id)));
        Entry::new(story.join(" "), working)
    }

    fn legs(self, course: &Course) -> Vec<String> {
        let legs = course.legs.iter().zip(1..).filter(|(leg, _)| leg.cost > 0);
        let line = |(leg, number): (&plan::Stage, u32)| {
            say!(
                self.words,
                "check-leg",
                unit = self.unit(course.unit),
                leg = if course.legs.len() > 1 { number } else { 0 },
                route = self.route(leg.from, leg.cells.iter().copied()),
                facing = Message::of("facing", leg.facing),
                cost = points(leg.cost),
                budget = points(leg.budget),
                over = leg.cost > leg.budget,
            )
        };
        legs.map(line).collect()
    }

    fn foresee_attack(
        self,
        Attack { clash, odds, shooters }: &Attack,
        story: &mut Vec<String>,
        working: &mut Vec<String>,
    ) {
        let words = self.words;
        let Some(lead) = clash.attackers.first() else { return };
        let wins = odds.chance(Outcome::is_win);
        let breaks = odds.chance(Outcome::is_rout);
        let attack =
            msg!("check-attack", target = self.unit(clash.defender.id), arc = Message::of("approach", lead.arc));
        story.push(words.say(&attack.with("wins", words.percent(wins)).with("breaks", words.percent(breaks))));
        story.push(calculators::melee_losses(words, odds));
        story.extend(self.defensive_fire(shooters));
        let names = [lead.unit.id, clash.defender.id].map(|id| self.label(id));
        working.extend(calculators::melee_working(words, &self.view.briefing().tables, clash, odds, &names));
    }

    /// A warning of the shooters that the odds of an attack leave out, if there are any (§H1).
    pub fn defensive_fire(self, shooters: &[UnitId]) -> Option<String> {
        let (units, count) = (self.labels(shooters.iter().copied()), shooters.len());
        (count > 0).then(|| say!(self.words, "check-defensive-fire", units, count))
    }

    fn foresee_shot(self, shot: &Shooting, story: &mut Vec<String>, working: &mut Vec<String>) {
        let words = self.words;
        story.push(say!(words, "check-shot", target = self.unit(shot.target), as_named = shot.as_named));
        story.push(calculators::shot_losses(words, &shot.odds));
        working.extend(calculators::shot_working(words, &shot.aiming));
        let chances: Vec<String> =
            shot.odds.iter().map(|(losses, chance)| format!("{losses} ({})", words.percent(chance))).collect();
        working.push(say!(words, "check-shot-chances", chances = chances.join(", ")));
    }

    fn preview_staff(self, assignments: &[Assignment], instructions: &[Instruction], page: &mut Document) {
        for &Assignment { character, post, rear } in assignments {
            let line =
                post.map_or(msg!("check-rank", rear), |post| msg!("check-post", to = self.destination(post, rear)));
            page.item(self.words.say(&line.with("name", self.character(character))));
        }
        for &instruction in instructions {
            let line = match instruction {
                Instruction::Army(change) => self.instruction(None, [change]),
                Instruction::Unit(id, change) => self.instruction(Some(id), [change]),
                Instruction::Join(who, joins) => {
                    say!(self.words, "standing-join", name = self.character(who), joins)
                }
            };
            page.item(line);
        }
    }
}
