//! Why a decision is advised. Every reason is a fact of the view, worked out by the rules.

use gunbai_core::{Keyword, Message, msg};
use gunbai_report::{Block, Document, Entry, say};
use gunbai_sengoku::Decision;
use gunbai_sengoku::character::{CharacterId, Post};
use gunbai_sengoku::command::Difficulty;
use gunbai_sengoku::melee::{Clash, Outcome};
use gunbai_sengoku::motive::{self, Motive};
use gunbai_sengoku::order::{self, Aim, Assignment, Deployment, Orders, Placement, Step};
use gunbai_sengoku::plan::{self, Attack, Plan, Shooting};
use gunbai_sengoku::standing::{Change, Instruction};
use gunbai_sengoku::tables::Number;
use gunbai_sengoku::unit::{Special, Status, Unit, UnitId, Vigour};
use gunbai_sengoku::{Board, notation, odds};

use crate::calculators;
use crate::teller::Teller;

/// More reasons than this for one move would hide the chief one.
const MOST_MOTIVES: usize = 2;

impl Teller<'_> {
    pub fn reasons(self, decision: &Decision) -> Document {
        let mut page = Document::default();
        match decision {
            Decision::Deploy(deployment) => self.explain_deployment(deployment, &mut page),
            Decision::Orders(orders) => self.explain_orders(orders, &mut page),
            &(Decision::Command(who, difficulty) | Decision::Consult(who, difficulty)) => {
                self.explain_roll(who, difficulty, &mut page);
            }
            Decision::Choose(_)
            | Decision::Dispatch(_)
            | Decision::GeneralRetreat
            | Decision::Concede
            | Decision::Accept => page = self.preview(decision),
        }
        page
    }

    fn explain_roll(self, who: CharacterId, chosen: Difficulty, page: &mut Document) {
        let (words, board, side) = (self.words, self.view.board(), self.own_side());
        if !board.must_roll(side) {
            page.paragraph(say!(words, "why-consult", orders = board.order_count(side)));
        }
        let others = Difficulty::ALL.iter().copied().filter(|&other| other != chosen);
        for difficulty in [chosen].into_iter().chain(others) {
            let roll = msg!("why-roll", advised = difficulty == chosen, chances = self.roll_chances(who, difficulty));
            page.item(words.say(&roll));
        }
        let in_council = |id: CharacterId| board.state[id].post == Post::Hq;
        let adviser =
            self.view.characters(side).find(|&(id, character, _)| character.adviser && id != who && in_council(id));
        if let Some((adviser, ..)) = adviser.filter(|_| board.must_roll(side) && in_council(who)) {
            page.paragraph(say!(words, "why-second-chance", name = self.character(adviser)));
        }
    }

    fn explain_deployment(self, deployment: &Deployment, page: &mut Document) {
        let (words, board) = (self.words, self.view.board());
        let hq = msg!("why-hq", cell = deployment.hq, hill = board.ground(deployment.hq).is_hill());
        page.item(words.say(&hq));
        let mut group = |why: Message, holds: &dyn Fn(&Placement, &Unit) -> bool| {
            let placements = deployment.placements.iter().filter(|one| holds(one, &board.state[one.unit]));
            let units: Vec<UnitId> = placements.map(|placement| placement.unit).collect();
            if !units.is_empty() {
                page.item(words.say(&why.with("units", self.labels(units))));
            }
        };
        let is_foot = |unit: &Unit| !unit.is(Status::Mounted) && !unit.has(Special::Bows);
        let stand_close = |placement: &Placement, unit: &Unit, kind: &dyn Fn(&Unit) -> bool| {
            let others =
                deployment.placements.iter().filter(|other| other.unit != unit.id && kind(&board.state[other.unit]));
            others.filter_map(|other| other.cell.zip(placement.cell)).any(|(one, other)| one.distance(other) == 1)
        };
        let sheltered = |cell| board.ground(cell).is_landmark() || board.field().is_fortified(cell);
        group(msg!("why-line"), &|one, unit| is_foot(unit) && stand_close(one, unit, &is_foot));
        group(msg!("why-bows"), &|one, unit| unit.has(Special::Bows) && stand_close(one, unit, &is_foot));
        group(msg!("why-horse"), &|one, unit| one.cell.is_some() && unit.is(Status::Mounted));
        group(msg!("why-sheltered"), &|one, _| one.cell.is_some_and(sheltered));
        group(msg!("why-shields"), &|one, _| one.shields);
        group(msg!("why-hidden"), &|one, _| one.hidden);
        self.explain_posts(&deployment.assignments, page);
    }

    fn explain_orders(self, orders: &Orders, page: &mut Document) {
        let (words, board, side) = (self.words, self.view.board(), self.own_side());
        let [own, enemy] = [side, side.enemy()].map(|side| board.score(side).total());
        let turns = board.turns_left();
        page.paragraph(say!(words, "why-score", own, enemy, turns));

        let mut struck = Vec::new();
        let reasons =
            plan::each_entry(self.view, side, orders, |plan, entry| self.explain_entry(plan, entry, &mut struck));
        for ((entry, (.., reasons)), number) in orders.entries.iter().zip(reasons).zip(1..) {
            let story = format!("{}. {}", notation::summary(self.view, entry, words.lang()), reasons.join(" "));
            page.blocks.push(Block::Entry(Entry { number: Some(number), story, working: Vec::new() }));
        }
        for &instruction in &orders.instructions {
            let Instruction::Unit(id, change) = instruction else { continue };
            let why = match change {
                Change::Allow(_) => say!(words, "why-instruction", allowed = true),
                Change::Forbid(_) => say!(words, "why-instruction", allowed = false),
                Change::Reset => say!(words, "why-defaults"),
                Change::Prefer(_) => continue,
            };
            page.item(format!("{} {why}", self.instruction(Some(id), [change])));
        }
        self.explain_posts(&orders.assignments, page);
        if let spare @ 1.. = board.order_count(side).saturating_sub(orders.cost()) {
            page.paragraph(say!(words, "why-spare", orders = spare));
        }
        page.paragraph(say!(words, "why-note"));
    }

    fn explain_posts(self, assignments: &[Assignment], page: &mut Document) {
        for &Assignment { character, post, rear } in assignments {
            let Some(post) = post else { continue };
            let why = msg!("why-post", name = self.character(character), to = self.destination(post, rear));
            page.item(self.words.say(&why.with("leads", matches!(post, Post::Unit(_)))));
        }
    }

    /// `struck` are the enemies that earlier entries attack or shoot at.
    fn explain_entry(self, plan: &Plan<'_>, entry: &order::Entry, struck: &mut Vec<UnitId>) -> Vec<String> {
        if let [march] = &entry.orders[..]
            && march.legs.len() > 1
        {
            let first_leg = order::Order::new(march.unit, march.leg().clone(), Aim::Halt);
            let mut reasons = self.explain_entry(plan, &first_leg.into(), struck);
            reasons.push(say!(self.words, "why-march"));
            return reasons;
        }
        let (words, board, foresight) = (self.words, plan.board(), plan.foresee(entry));
        let (order, end) = (&entry.orders[0], &foresight.courses[0].end);
        if let Some(attack) = &foresight.attack {
            let mut reasons = self.explain_attack(board, attack);
            let target = attack.clash.defender.id;
            reasons.extend(struck.contains(&target).then(|| say!(words, "why-softened", target)));
            struck.push(target);
            return reasons;
        }
        let motives = motive::of_move(board, end).into_iter().take(MOST_MOTIVES);
        let mut reasons: Vec<String> = motives.map(|motive| self.motive(motive)).collect();
        reasons.extend(order.leg().steps.contains(&Step::CloseUp).then(|| say!(words, "why-all-round")));
        reasons.extend(match (&foresight.shot, order.aim) {
            (Some(shot), aim) => {
                struck.push(shot.target);
                Some(self.explain_shot(board, shot, matches!(aim, Aim::Shoot { massed: true, .. })))
            }
            (None, Aim::Shoot { .. }) => Some(say!(words, "why-overwatch")),
            (None, Aim::Attack { .. }) => Some(say!(words, "why-probe")),
            (None, Aim::Rest) => {
                let tired = end.vigour(board.tables()) != Vigour::Fresh;
                Some(say!(words, "why-rest", fatigue = end.fatigue, tired, at = board.tables()[Number::TiredAt]))
            }
            (None, Aim::Restock) => Some(say!(words, "why-restock", left = end.ammunition)),
            (None, Aim::Halt) => reasons.is_empty().then(|| self.explain_shift(board, end)),
        });
        reasons
    }

    fn explain_attack(self, board: Board<'_>, Attack { clash, odds, shooters }: &Attack) -> Vec<String> {
        let (words, lead, target) = (self.words, &clash.attackers[0], &clash.defender);
        let attack = msg!("why-attack", target = self.unit(target.id), arc = Message::of("approach", lead.arc));
        let alone = (clash.attackers.len() > 1).then(|| {
            let alone = Clash { attackers: [*lead].into_iter().collect(), ..clash.clone() };
            msg!(
                "why-together",
                unit = lead.unit.id,
                wins = words.percent(odds::melee(board.tables(), &alone).chance(Outcome::is_win))
            )
        });
        let stakes = motive::stakes(board, lead.unit.id, target.id);
        let reasons = [
            Some(attack.with("wins", words.percent(odds.chance(Outcome::is_win)))),
            alone,
            (!target.is(Status::Formed)).then(|| msg!("why-unformed")),
            (target.vigour(board.tables()) > lead.unit.vigour(board.tables())).then(|| msg!("why-fresher")),
            (stakes > 0).then(|| msg!("why-stakes", points = stakes)),
        ];
        let mut reasons: Vec<String> = reasons.iter().flatten().map(|reason| words.say(reason)).collect();
        reasons.push(calculators::melee_losses(words, odds));
        reasons.extend(self.defensive_fire(shooters));
        reasons
    }

    fn explain_shot(self, board: Board<'_>, shot: &Shooting, massed: bool) -> String {
        let words = self.words;
        let mean = words.decimal(shot.odds.mean(|&losses| losses.into()), 1);
        let shakes = shot.odds.chance(|&losses| i32::from(losses) >= board.tables()[Number::ShotUnforms]);
        let why = msg!("why-shot", target = self.unit(shot.target), massed, mean);
        let may_shake = board.state[shot.target].is(Status::Formed) && *shakes.numer() > 0;
        words.say(&why.with("shakes", may_shake).with("chance", words.percent(shakes)))
    }

    /// A move that achieves none of the usual things is told as it is.
    fn explain_shift(self, board: Board<'_>, end: &Unit) -> String {
        let enemies = board.state.units_of(end.side.enemy());
        let nearest = enemies.filter_map(|enemy| Some((end.cell()?.distance(enemy.cell()?), enemy.id))).min();
        self.words.say(&nearest.map_or(msg!("why-shift-alone"), |(cells, id)| msg!("why-shift", enemy = id, cells)))
    }

    fn motive(self, motive: Motive) -> String {
        self.words.say(&match motive {
            Motive::Scores(points) => msg!("why-scores", points),
            Motive::CoversFlank => msg!("why-covers-flank"),
            Motive::Outflanks(enemy) => msg!("why-outflanks", enemy),
            Motive::Disengages => msg!("why-disengages"),
            Motive::Bars(enemy) => msg!("why-bars", enemy),
            Motive::Shelters => msg!("why-shelters"),
            Motive::Enters => msg!("why-enters"),
            Motive::Advances(cells) => msg!("why-advances", cells),
            Motive::Joins(friend) => msg!("why-joins", friend),
            Motive::Faces(enemy) => msg!("why-faces", enemy),
        })
    }
}
