//! The `random` bot: it spends every order, on legal orders of every common kind, and never gives up.

use gunbai_core::{Keyword, Rng, Side};

use super::{Manoeuvre, Stack, reinforce};
use crate::board::Board;
use crate::character::Post;
use crate::command::{Difficulty, Queue};
use crate::field::Ground;
use crate::geometry::{Cell, Facing};
use crate::order::{Aim, Assignment, Concert, Decision, Entry, Manner, Order, Orders, Step, Target};
use crate::set::Set;
use crate::standing::{Change, Habit, Instruction, Preference, Quarry};
use crate::unit::{Special, Status, Unit, UnitId};

fn any<K: Keyword>(rng: &mut Rng) -> K {
    K::ALL[rng.below(K::ALL.len())]
}

/// Keeps one of a stream of candidates, each as likely as any other.
struct Draw<T>(Option<T>, usize);

impl<T> Draw<T> {
    fn offer(&mut self, rng: &mut Rng, candidate: T) {
        self.1 += 1;
        if rng.one_in(self.1) {
            self.0 = Some(candidate);
        }
    }

    fn from(rng: &mut Rng, candidates: impl Iterator<Item = T>) -> Option<T> {
        let mut draw = Draw(None, 0);
        candidates.for_each(|candidate| draw.offer(rng, candidate));
        draw.0
    }
}

pub fn roll(board: Board<'_>, side: Side, rng: &mut Rng) -> Option<Decision> {
    let difficulty: Difficulty = any(rng);
    if board.must_roll(side) {
        return Draw::from(rng, board.commanders(side)).map(|who| Decision::Command(who, difficulty));
    }
    board.advisers(side).next().filter(|_| rng.one_in(4)).map(|who| Decision::Consult(who, difficulty))
}

pub fn orders(mut stack: Stack<'_>, rng: &mut Rng) -> Orders {
    // It picks as many units as it has orders, so each entry can only draw its partners from those.
    rng.shuffle(&mut stack.idle);
    stack.idle.truncate(stack.left);
    stack.idle.sort_by_key(|&(_, queue)| queue);
    give_free_orders(&mut stack, rng);
    while let Some(&(id, queue)) = stack.idle.first() {
        let entry = entry(&stack, id, queue, rng);
        stack.push(entry);
    }
    stack.orders
}

fn give_free_orders(stack: &mut Stack<'_>, rng: &mut Rng) {
    let (board, side) = (stack.plan.board(), stack.plan.side);
    let Some(&(unit, _)) = stack.idle.last().filter(|_| rng.one_in(3)) else { return };
    let change = [
        Change::Allow(any(rng)),
        Change::Forbid(any::<Habit>(rng)),
        Change::Prefer(Preference::Kind(any::<Quarry>(rng))),
        Change::Reset,
    ];
    match (rng.below(3), Draw::from(rng, board.state.postings(side))) {
        (0, _) => stack.orders.instructions.push(Instruction::Unit(unit, change[rng.below(change.len())])),
        (1, _) if board.state[unit].is(Status::Shields) => stack.orders.drop_shields.push(unit),
        // With no compound orders under way, the plan is still the field as it stands.
        (_, Some((character, posting))) if board.state.staffs[side].marches.is_empty() => {
            let post = if posting.post == Post::Hq { Post::Unit(unit) } else { Post::Hq };
            let rear = post != Post::Hq && rng.one_in(2);
            stack.orders.assignments.extend(board.can_transfer(side, posting.post, post).then_some(Assignment {
                character,
                post: Some(post),
                rear,
            }));
        }
        _ => {}
    }
}

fn entry(stack: &Stack<'_>, id: UnitId, queue: Queue, rng: &mut Rng) -> Entry {
    let (board, unit) = (stack.plan.board(), &stack.plan.board().state[id]);
    let manner = Set::of((unit.is(Status::Mounted) && rng.one_in(2)).then_some(Manner::Gallop));
    let mut partners = stack.idle[1..].iter().filter(|&&(_, own)| own == queue).map(|&(id, _)| &board.state[id]);
    if rng.one_in(2) {
        if let Some(enemy) = unit.can_shoot().ok().and_then(|()| Draw::from(rng, board.in_range(unit))) {
            let aim = Aim::Shoot { target: Some(Target::Unit(enemy.id)), massed: rng.one_in(2) };
            return Manoeuvre::start(board, unit, Set::default()).order(aim).into();
        }
        if let Some(attack) = any_attack(board, unit, manner, None, rng) {
            let mut entry = Entry::from(attack.order(Aim::Halt));
            if let Aim::Attack { break_through, .. } = &mut entry.orders[0].aim {
                *break_through = attack.end.gallops() && rng.one_in(2);
            }
            if rng.one_in(2) && partners.clone().next().is_some() {
                let mut plan = stack.plan.clone();
                plan.add(&entry);
                let target = attack.contact.map(|(enemy, _)| enemy);
                let support =
                    partners.find_map(|partner| any_attack(plan.board(), partner, Set::default(), target, rng));
                support.iter().for_each(|support| reinforce(&mut entry, support));
            }
            return entry;
        }
    }
    match rng.below(16) {
        0 if unit.cell().is_some() && board.ground_under(unit) != Ground::Rice => {
            Manoeuvre::start(board, unit, Set::default()).order(Aim::Rest).into()
        }
        1 => partners
            .find_map(|partner| swap(board, unit, partner))
            .unwrap_or_else(|| wander(board, unit, manner, rng).into()),
        _ => wander(board, unit, manner, rng).into(),
    }
}

fn any_attack(
    board: Board<'_>,
    unit: &Unit,
    manner: Set<Manner>,
    target: Option<UnitId>,
    rng: &mut Rng,
) -> Option<Manoeuvre> {
    let mut draw = Draw(None, 0);
    Manoeuvre::attacks(board, unit, manner, &mut |attack| {
        if target.is_none() || attack.contact.map(|(enemy, _)| enemy) == target {
            draw.offer(rng, attack);
        }
    });
    draw.0
}

fn swap(board: Board<'_>, unit: &Unit, partner: &Unit) -> Option<Entry> {
    let (from, to) = unit.cell().zip(partner.cell()).filter(|(from, to)| from.distance(*to) == 1)?;
    let order = |unit: &Unit, direction| {
        let mut step = Manoeuvre::start(board, unit, Set::of([Manner::Through]));
        step.step(board, Step::Go(direction), false).then(|| step.order(Aim::Halt))
    };
    let orders = [order(unit, from.toward(to))?, order(partner, to.toward(from))?];
    Some(Entry { concert: Concert::Swap, orders: orders.into_iter().collect(), lead: unit.id })
}

/// Steps at random, more often toward the enemy than away. If none is legal the unit halts.
fn wander(board: Board<'_>, unit: &Unit, manner: Set<Manner>, rng: &mut Rng) -> Order {
    let mut walk = Manoeuvre::start(board, unit, manner);
    if unit.cell().is_none() {
        let (x, height) = (board.field().back_line(unit.side), board.field().height());
        let first = rng.below(height as usize) as i8;
        (0..height).any(|row| walk.step(board, Step::Enter(Cell { x, y: (first + row) % height }), false));
    }
    for _ in 0..6 {
        let (ahead, facing) = (Facing::by_preference(unit.side), walk.end.facing);
        let step = match rng.below(32) {
            _ if walk.end.status.has(Status::AllRound) => Step::OpenOut,
            0 if walk.end.status.has(Status::Mounted) => Step::Dismount,
            0 if unit.has(Special::Bows) => Step::CloseUp,
            1..=3 if walk.end.status.has(Status::Dismounted) => Step::Mount,
            1 | 2 => Step::Go(ahead[rng.below(8)]),
            3 => Step::Turn(ahead[rng.below(8)]),
            4..=9 => Step::Turn(ahead[rng.below(3)]),
            _ => Step::Go(facing),
        };
        if step != Step::Turn(facing) && walk.step(board, step, false) && step == Step::CloseUp {
            break;
        }
    }
    if walk.steps.is_empty() {
        return Manoeuvre::start(board, unit, Set::default()).order(Aim::Halt);
    }
    let mut order = walk.order(Aim::Halt);
    if rng.one_in(8) {
        let mut later = Manoeuvre::start(board, &walk.end.carry(unit), Set::default());
        order.compound = later.forward(board);
        order.legs.extend(order.compound.then(|| later.leg()));
    }
    order
}
