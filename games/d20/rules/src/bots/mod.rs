//! `random` makes any legal choice. `script` plays as a sensible player would, by the odds of this round alone.
//! `general` looks further ahead.

mod general;
mod matrix;
mod trials;

use gunbai_core::{Bot, BySide, Keyword, Rng, Seat, Side};

use crate::aftermath::promotion_cost;
use crate::character::{Place, Who};
use crate::odds::{Outlook, Prospect};
use crate::opportunity::{Attempt, Opportunity};
use crate::strategy::{Doctrine, Strategy};
use crate::trials::Test;
use crate::{D20, Decision, Order, Phase, State, View};

pub use general::Mix;
pub use trials::chances;

/// What a sensible enemy most often picks.
const LIKELY: [Strategy; 4] = [Strategy::Attack, Strategy::Defence, Strategy::AllOutAttack, Strategy::Raid];
/// What `script` would give, in points of losses, for all the Position that it needs.
const GOAL_WORTH: i32 = 60;
/// And for ending the battle with a victory now.
const VICTORY_WORTH: i32 = 50;
/// The most points of losses by which it misjudges a strategy, so that it cannot be read like a book.
const NOISE: usize = 8;
/// In hundredths: it retreats when its best way of fighting is this likely to lose the battle in this very round.
const LOST: i32 = 85;
/// The face of the d20 that it fears for a hero.
const UNLUCKY_FACE: i32 = 4;
/// A general with no more hit points than this could fall in one round: the rear's worst wound is a d8.
const DANGER_HP: i32 = 8;

pub fn decide(bot: Bot, view: &View<'_>, rng: &mut Rng) -> Decision {
    let decision = decide_with(bot, view, rng, |side, rng| strategy(bot, view, side, rng));
    match bot.level() {
        Some(level) => trials::lead_heroes(view, decision, level, rng),
        None => decision,
    }
}

fn decide_with(bot: Bot, view: &View<'_>, rng: &mut Rng, plan: impl FnOnce(Side, &mut Rng) -> Strategy) -> Decision {
    let mut orders = Vec::new();
    match (view.field.phase, view.commands()) {
        (Phase::Orders | Phase::Reply { may_replan: true, .. }, Some(side)) => {
            orders.push(Order::Strategy(plan(side, rng)));
        }
        // §S9: bots refuse a parley, and make no terms.
        (Phase::Reply { .. }, _) => orders.push(Order::Keep),
        (Phase::Talks, _) => orders.push(Order::Resume),
        (Phase::Fights, _) if view.viewer.seat() == Some(Seat::REFEREE) => {
            orders.extend(view.field.fights.iter().map(|fight| Order::QuickRoll(fight.hero)));
        }
        (Phase::Promotion(side), _) => orders = promotions(bot, view, side, rng),
        _ => {}
    }
    orders.extend(view.own_heroes().map(|hero| match view.field.phase {
        Phase::Orders => Order::Place(hero, place(bot, view, hero, rng)),
        _ => deed(bot, view, hero, rng),
    }));
    Decision(orders)
}

/// The army defends, and heroes stay where they are and attempt nothing.
pub fn no_orders(view: &View<'_>) -> Decision {
    let field = &view.field;
    let mut orders = match field.phase {
        Phase::Orders => view.commands().map(|_| Order::Strategy(Strategy::Defence)).into_iter().collect(),
        Phase::Reply { .. } => vec![Order::Keep],
        Phase::Talks => vec![Order::Resume],
        Phase::Fights => field.fights.iter().map(|fight| Order::QuickRoll(fight.hero)).collect(),
        Phase::Promotion(_) => vec![Order::PromoteNobody],
        Phase::Deeds | Phase::Over => Vec::new(),
    };
    orders.extend(view.own_heroes().map(|hero| match field.phase {
        Phase::Orders => Order::Place(hero, field[hero].place.max(field.places(hero)[0])),
        _ if field.offer(view.setup, hero).is_some() => Order::Refuse(hero),
        _ => Order::Pass(hero),
    }));
    Decision(orders)
}

/// The battle with each plan that is made but still secret guessed at.
pub fn imagine(view: &View<'_>, rng: &mut Rng) -> State {
    let are_made = matches!(view.field.phase, Phase::Reply { .. } | Phase::Talks | Phase::Deeds | Phase::Fights);
    let mut guess = || rng.pick(&LIKELY).copied().filter(|_| are_made);
    State { field: view.field.clone(), plans: BySide::from_fn(|side| view.plans[side].or_else(&mut guess)) }
}

fn strategy(bot: Bot, view: &View<'_>, side: Side, rng: &mut Rng) -> Strategy {
    if let Some(level) = bot.level() {
        return Mix::of(view, side, level, rng).draw(rng);
    }
    let enemy = view.plans[side.enemy()];
    let is_legal =
        |&own: &Strategy| view.field.may_choose(side, own) && (own != Strategy::Parley || enemy != Some(own));
    let mut legal: Vec<Strategy> = Strategy::ALL.iter().copied().filter(is_legal).collect();
    if bot == Bot::Random {
        return rng.pick(&legal).copied().unwrap_or(Strategy::Attack);
    }
    legal.retain(|&own| own != Strategy::Parley);
    let (retreats, fights): (Vec<_>, Vec<_>) = legal.into_iter().partition(|own| own.doctrine() == Doctrine::Retreat);
    let outlook = &Outlook::new(view.setup, &view.field, side);
    let foreseen = enemy.as_ref().map_or(&LIKELY[..], std::slice::from_ref);
    let prospects = |own| foreseen.iter().map(move |&enemy| outlook.prospect(own, enemy));
    let mean = |own, figure: &dyn Fn(Prospect) -> i32| prospects(own).map(figure).sum::<i32>() / foreseen.len() as i32;
    let value = |own: Strategy| match own.is_slow() {
        // §S15: a slow strategy will meet the best answer to it.
        true => prospects(own).map(|prospect| worth(view, side, prospect)).min().unwrap_or(0),
        false => mean(own, &|prospect| worth(view, side, prospect)),
    };
    let noise = if enemy.is_some() { 1 } else { NOISE * Prospect::FALLS as usize };
    let chosen = fights.iter().copied().max_by_key(|&own| value(own) + rng.below(noise) as i32);
    let chosen = chosen.unwrap_or(Strategy::Attack);

    // §S12, §S13: a battle that no strategy can save is left with as many men as may be.
    let is_lost = |own| 100 * mean(own, &|odds| odds.loses_battle - odds.wins_battle) >= LOST * Prospect::FALLS as i32;
    let losses = |&own: &Strategy| mean(own, &|prospect| prospect.losses);
    let is_hopeless = is_lost(chosen) && fights.into_iter().all(is_lost);
    retreats.into_iter().filter(|_| is_hopeless).min_by_key(losses).unwrap_or(chosen)
}

/// A round's worth in points of losses, summed over the falls of the dice.
fn worth(view: &View<'_>, side: Side, prospect: Prospect) -> i32 {
    let position = prospect.position * GOAL_WORTH / view.setup.hosts[side].goal;
    prospect.enemy_losses - prospect.losses + position + VICTORY_WORTH * (prospect.wins_battle - prospect.loses_battle)
}

/// The foremost place where two bad rounds in a row would not fell the hero.
fn place(bot: Bot, view: &View<'_>, hero: Who, rng: &mut Rng) -> Place {
    let places = view.field.places(hero);
    let unlucky = view.field.battle_modifiers(view.setup, hero).total() + UNLUCKY_FACE;
    let is_safe = |place: &&Place| {
        let fortune = view.setup.tables().fortune(unlucky, **place);
        view.field[hero].hp > 2 * i32::from(fortune.dice) * i32::from(fortune.sides)
    };
    let chosen = if bot == Bot::Random { rng.pick(places) } else { places.iter().find(is_safe) };
    chosen.copied().unwrap_or(Place::Rear)
}

/// What a hero may attempt, and the order by which they attempt nothing.
fn attempts(view: &View<'_>, hero: Who) -> (Vec<Attempt>, Order) {
    let setup = view.setup;
    let field = &view.field;
    let (choices, otherwise) = match field.offer(setup, hero) {
        Some(offer) => (vec![offer], Order::Refuse(hero)),
        None => (field.open(setup, hero).map(Attempt::from).collect(), Order::Pass(hero)),
    };
    let mut attempts = Vec::new();
    for attempt in choices {
        attempts.push(attempt);
        attempts.extend(attempt.opportunity.other_way().map(|way| Attempt { way: Some(way), ..attempt }));
        if attempt.opportunity == Opportunity::ChosenDuel && attempt.target.is_none() {
            let foes = field.targets(setup, hero, attempt.opportunity);
            attempts.extend(foes.map(|foe| Attempt { target: Some(foe), ..attempt }));
        }
    }
    (attempts, otherwise)
}

fn deed(bot: Bot, view: &View<'_>, hero: Who, rng: &mut Rng) -> Order {
    let setup = view.setup;
    let field = &view.field;
    let (attempts, otherwise) = attempts(view, hero);
    let chosen = match bot {
        Bot::Random => attempts.get(rng.below(attempts.len() + 1)).copied(),
        _ => {
            let floor =
                field.offer(setup, hero).map_or(0, |offer| 100 * setup.tables().stakes(offer.opportunity).refusal);
            let valued = attempts.into_iter().map(|attempt| (promise(view, hero, attempt), attempt));
            // Heroes who cannot confer should not all rush at the same thing.
            valued
                .filter(|&(value, _)| value > floor)
                .max_by_key(|&(value, _)| value + rng.below(120) as i32)
                .map(|(_, attempt)| attempt)
        }
    };
    chosen.map_or(otherwise, |attempt| Order::Take(hero, attempt))
}

/// Roughly what an attempt adds to the side's Strategy rolls, in hundredths of a point.
fn promise(view: &View<'_>, hero: Who, attempt: Attempt) -> i32 {
    let setup = view.setup;
    let field = &view.field;
    let attempt = field.aimed(setup, hero, attempt);
    let side = setup[hero].side;
    let stakes = setup.tables().stakes(attempt.opportunity);
    let fight = attempt.is_fight().then(|| Test::of_fight(setup, hero, field.challenge(setup, hero, attempt)));
    let percent = |margin: i32| {
        let test = fight.or_else(|| Test::of(setup, hero, attempt.opportunity));
        let needs = |test: Test| test.opposed.map_or(stakes.dc, |(_, bonus)| bonus + 10) + margin - test.bonus;
        test.map_or(100, |test| (5 * (i32::from(D20) + 1 - needs(test))).clamp(0, 100))
    };
    let passes = percent(0);
    let triumphs = if attempt.opportunity.has_triumph() { percent(setup.tables().numbers.triumph_margin) } else { 0 };
    let gain = triumphs * stakes.triumph.abs() + (passes - triumphs) * stakes.success.abs();
    let general_is_in_danger =
        |general: Who| field[general].hp <= DANGER_HP && field.guards(setup, general).next().is_none();
    match attempt.opportunity {
        Opportunity::SpecialTask => setup.hosts[side]
            .task
            .as_ref()
            .map_or(0, |task| 10 * passes / task.steps.saturating_sub(field.camps[side].task_steps).max(1) as i32),
        Opportunity::Guard => 300 * i32::from(field.camps[side].general.is_some_and(general_is_in_danger)),
        Opportunity::Scout => 3 * passes * passes * passes / 10_000,
        Opportunity::CounterIntelligence | Opportunity::Pursuit => passes / 2,
        Opportunity::Rescue => 100 * i32::from(attempt.target.is_some() && attempt.way.is_none()),
        Opportunity::HuntGeneral => 2 * gain + 4 * triumphs,
        // It lasts, and most battles have a round or two to go.
        duel if duel.is_duel() => 2 * gain,
        _ => gain + (100 - passes) * stakes.failure,
    }
}

/// `script` starts with its weakest troops, which gain most from a level.
fn promotions(bot: Bot, view: &View<'_>, side: Side, rng: &mut Rng) -> Vec<Order> {
    let Some(aftermath) = &view.field.aftermath else { return vec![Order::PromoteNobody] };
    let units = &view.setup.hosts[side].units;
    let mut order: Vec<usize> = (0..units.len()).collect();
    match bot {
        Bot::Random => rng.shuffle(&mut order),
        _ => order.sort_by_key(|&unit| (!units[unit].fights(), units[unit].cr.times(1_000))),
    }
    let mut left = aftermath.allowance;
    let promote = |unit: usize| {
        let men = aftermath.promotable(view.setup, side, unit, left);
        left -= promotion_cost(view.setup, &units[unit], men);
        (men > 0).then_some(Order::Promote { unit: unit as u8, men })
    };
    order.into_iter().filter_map(promote).collect()
}

#[cfg(test)]
mod tests {
    use gunbai_core::{Ruleset, Silent, Viewer};

    use super::*;
    use crate::D20Rules;

    /// §E1: one more point of losses destroys it, and one more of Position is the enemy's goal.
    #[test]
    fn script_retreats_from_a_lost_battle_and_no_other() {
        let setup = D20Rules::read_scenario(include_str!("../../../scenarios/d20-field.toml")).unwrap();
        let mut state = D20Rules::start(&setup, &mut Rng::new(0), &mut Silent);
        let retreats = |state: &State| {
            let view = View::new(&setup, state, Viewer::Seat(Seat(0)));
            let doctrine = |seed| strategy(Bot::Script, &view, Side::First, &mut Rng::new(seed)).doctrine();
            (0..20).filter(|&seed| doctrine(seed) == Doctrine::Retreat).count()
        };
        assert_eq!(retreats(&state), 0);
        state.field.camps[Side::First].losses = 99;
        state.field.position = 1 - setup.hosts[Side::Second].goal;
        assert_eq!(retreats(&state), 20);
    }
}
