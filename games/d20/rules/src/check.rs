//! Whether a decision is legal: each order by itself, and then all of them together.

use gunbai_core::{Fault, Faults, Message, Seat, Side, Span, msg};

use crate::aftermath::promotion_cost;
use crate::character::{Role, Who};
use crate::opportunity::{Attempt, Closed, Opportunity, Verdict};
use crate::order::Intervention;
use crate::strategy::Strategy;
use crate::{Field, Order, Phase, Rule, Setup, View};

type Checked = Result<(), Fault>;

fn require(holds: bool, rule: Rule, otherwise: impl FnOnce() -> Message) -> Checked {
    if holds { Ok(()) } else { Err(Fault::illegal(rule, otherwise())) }
}

fn not_now(field: &Field) -> Fault {
    let now = match field.phase {
        Phase::Orders => msg!("now-orders"),
        Phase::Reply { may_replan: true, .. } => msg!("now-replan"),
        Phase::Reply { .. } => msg!("now-parley"),
        Phase::Talks => msg!("now-talks"),
        Phase::Deeds => msg!("now-deeds"),
        Phase::Fights => msg!("now-fights"),
        Phase::Promotion(_) | Phase::Over => msg!("now-promotion"),
    };
    Fault::illegal(Rule::B1, msg!("not-now")).hint(now)
}

/// Every fault of a decision. `is_whole` says that all its text was understood, so that what is missing is not
/// merely misspelt.
pub fn decision(view: &View<'_>, orders: &[(Order, Span)], is_whole: bool) -> Faults {
    let mut faults = Faults::new();
    for (index, (order, span)) in orders.iter().enumerate() {
        let is_repeat = orders[..index].iter().any(|(earlier, _)| answers_the_same(earlier, order));
        let checked = one(view, order).and_then(|()| require(!is_repeat, Rule::B1, || msg!("said-twice")));
        faults.extend(checked.err().map(|fault| fault.at(*span)));
    }
    if faults.is_empty() && is_whole {
        let orders: Vec<&Order> = orders.iter().map(|(order, _)| order).collect();
        faults.extend(omissions(view, &orders));
        faults.extend(allowance(view, &orders).err());
    }
    faults
}

fn answers_the_same(one: &Order, other: &Order) -> bool {
    match (one, other) {
        (Order::Referee(_), _) | (_, Order::Referee(_)) => false,
        (Order::Promote { unit, .. }, Order::Promote { unit: other, .. }) => unit == other,
        // Refusing a parley and naming a new strategy go together.
        (Order::Keep, Order::Strategy(_)) | (Order::Strategy(_), Order::Keep) => false,
        _ => one.hero() == other.hero(),
    }
}

fn one(view: &View<'_>, order: &Order) -> Checked {
    let setup = view.setup;
    let field = &view.field;
    let is_referee = view.viewer.seat() == Some(Seat::REFEREE);
    match order {
        Order::Referee(_) | Order::Outcome(..) | Order::QuickRoll(_) if !is_referee => {
            Err(Fault::illegal(Rule::V0, msg!("for-referee-only")))
        }
        Order::Referee(intervention) => for_referee(setup, field, intervention),
        Order::Outcome(..) | Order::QuickRoll(_) => for_hero(setup, field, order),
        Order::Resume | Order::Terms { .. } if field.phase != Phase::Talks => Err(not_now(field)),
        Order::Resume | Order::Terms { .. } => {
            require(view.viewer.seat().is_some_and(|seat| field.deciding(setup).contains(seat)), Rule::S9, || {
                msg!("not-your-terms")
            })
        }
        Order::Place(hero, _) | Order::Take(hero, _) | Order::Pass(hero) | Order::Refuse(hero) => {
            let is_own = setup[*hero].role == Role::Hero && view.viewer.seat() == Some(setup[*hero].seat);
            require(is_own, Rule::B1, || msg!("not-your-hero", name = &setup[*hero].name))?;
            for_hero(setup, field, order)
        }
        _ => {
            for_general(view, view.commands().ok_or_else(|| Fault::illegal(Rule::B1, msg!("for-general-only")))?, order)
        }
    }
}

fn for_general(view: &View<'_>, side: Side, order: &Order) -> Checked {
    let field = &view.field;
    let replies = matches!(field.phase, Phase::Reply { side: asked, .. } if asked == side);
    let promotes = field.aftermath.as_ref().filter(|_| field.phase == Phase::Promotion(side));
    match (order, promotes) {
        (&Order::Strategy(strategy), _)
            if [Phase::Orders, Phase::Reply { side, may_replan: true }].contains(&field.phase) =>
        {
            let answers_parley = view.plans[side.enemy()] == Some(Strategy::Parley);
            require(strategy != Strategy::Parley || !answers_parley, Rule::S9, || msg!("parley-to-parley"))?;
            require(field.may_choose(side, strategy), Rule::S9, || msg!("parley-spent"))
        }
        (Order::Keep, _) if replies => Ok(()),
        (Order::AcceptParley, _) if replies => {
            require(view.plans[side.enemy()] == Some(Strategy::Parley), Rule::S9, || msg!("no-parley"))
        }
        (Order::PromoteNobody, Some(_)) => Ok(()),
        (&Order::Promote { unit, men }, Some(aftermath)) => {
            let most = aftermath.promotable(view.setup, side, unit.into(), aftermath.allowance);
            let name = &view.setup.hosts[side].units[usize::from(unit)].name;
            require((1..=most).contains(&men), Rule::E4, || msg!("promote-too-many", unit = name, most))
        }
        _ => Err(not_now(field)),
    }
}

/// An order about a hero, whoever gives it.
pub fn for_hero(setup: &Setup, field: &Field, order: &Order) -> Checked {
    let Some(hero) = order.hero() else { return Ok(()) };
    let name = &setup[hero].name;
    match (order, field.phase) {
        (Order::Outcome(..) | Order::QuickRoll(_), Phase::Fights) => {
            let fight = field.fights.iter().find(|fight| fight.hero == hero);
            let fight = fight.ok_or_else(|| Fault::illegal(Rule::V0, msg!("no-fight", hero = name)))?;
            let opportunity = fight.attempt.opportunity;
            let evades = *order == Order::Outcome(hero, Verdict::Evaded);
            require(!evades || opportunity.can_be_evaded(), opportunity.rule(), || msg!("cannot-be-evaded"))
        }
        (&Order::Place(_, place), Phase::Orders) => {
            require(field.stands(hero), Rule::B2, || msg!("hero-is-out", hero = name))?;
            let foremost = field.places(hero)[0];
            let binding = if field.is_on_guard(hero) { Rule::V2 } else { Rule::V13 };
            let rule = if field.is_general(hero) { Rule::B1 } else { binding };
            require(place >= foremost, rule, || {
                msg!("place-closed", hero = name, place = Message::of("place", foremost))
            })
        }
        (Order::Take(..) | Order::Pass(_) | Order::Refuse(_), Phase::Deeds) => {
            require(field.stands(hero), Rule::B2, || msg!("hero-is-out", hero = name))?;
            require(!field[hero].has_acted, Rule::V0, || msg!("hero-has-acted", hero = name))?;
            for_choice(setup, field, hero, order)
        }
        _ => Err(not_now(field)),
    }
}

fn for_choice(setup: &Setup, field: &Field, hero: Who, order: &Order) -> Checked {
    let explain = |attempt: Attempt| move |closed| why_closed(setup, field, hero, attempt, closed);
    match (order, field.offer(setup, hero)) {
        (&Order::Take(_, attempt), None) => field.may_take(setup, hero, attempt).map_err(explain(attempt)),
        (&Order::Take(_, attempt), Some(offer)) if attempt.opportunity == offer.opportunity => {
            let is_fixed = offer.target.is_some() || offer.opportunity == Opportunity::Duel;
            let is_other = attempt.target.is_some() && attempt.target != field.aimed(setup, hero, offer).target;
            let possible =
                if is_fixed && is_other { Err(Closed::WrongTarget) } else { field.is_possible(setup, hero, attempt) };
            possible.map_err(explain(attempt))
        }
        (Order::Refuse(_), Some(_)) | (Order::Pass(_), None) => Ok(()),
        (_, Some(offer)) => {
            let offer = Message::of("opportunity", offer.opportunity);
            Err(Fault::illegal(Rule::V0, msg!("offer-stands", hero = &setup[hero].name, offer)))
        }
        (_, None) => Err(Fault::illegal(Rule::V0, msg!("nothing-to-refuse")).hint(msg!("nothing-to-refuse-hint"))),
    }
}

fn why_closed(setup: &Setup, field: &Field, hero: Who, attempt: Attempt, closed: Closed) -> Fault {
    let opportunity = attempt.opportunity;
    let why = match closed {
        Closed::Valour { needs } => msg!("closed-valour", needs, has = field[hero].valour),
        Closed::Place => msg!("closed-place", place = Message::of("place", field[hero].place)),
        Closed::Taken => msg!("closed-taken"),
        Closed::NoObject => Message::of("closed", opportunity),
        Closed::WrongTarget if opportunity == Opportunity::Duel => msg!("closed-duel-target"),
        Closed::WrongTarget => msg!("closed-target"),
    };
    let name = Message::of("opportunity", opportunity);
    Fault::illegal(opportunity.rule(), msg!("closed", hero = &setup[hero].name, opportunity = name, why))
}

fn for_referee(setup: &Setup, field: &Field, intervention: &Intervention) -> Checked {
    match *intervention {
        Intervention::Describe(_) => Ok(()),
        _ if field.ending.is_some() => Err(not_now(field)),
        Intervention::Offer(hero, attempt) => {
            let name = &setup[hero].name;
            require(setup[hero].role == Role::Hero, Rule::V0, || msg!("not-a-hero", name))?;
            require(field.stands(hero), Rule::B2, || msg!("hero-is-out", hero = name))?;
            field.is_possible(setup, hero, attempt).map_err(|closed| why_closed(setup, field, hero, attempt, closed))
        }
        Intervention::SetHp(who, _) | Intervention::ChangeHp(who, _) => {
            require(field[who].beaten.is_none() || field.stands(who), Rule::V15, || {
                msg!("foe-is-beaten", name = &setup[who].name)
            })
        }
        _ => Ok(()),
    }
}

fn omissions(view: &View<'_>, orders: &[&Order]) -> Faults {
    let mut faults = Faults::new();
    if orders.is_empty() {
        return Fault::unreadable(msg!("says-nothing")).hint(not_now(&view.field).hint.map(|hint| *hint)).into();
    }
    if view.field.phase == Phase::Orders && view.commands().is_some() {
        let has_plan = orders.iter().any(|order| matches!(order, Order::Strategy(_)));
        faults.extend(require(has_plan, Rule::B1, || msg!("strategy-missing")).err());
    }
    for hero in view.own_heroes().filter(|&hero| orders.iter().all(|order| order.hero() != Some(hero))) {
        let missing = Fault::illegal(Rule::B1, msg!("hero-missing", hero = &view.setup[hero].name));
        faults.push(missing.hint(not_now(&view.field).hint.map(|hint| *hint)));
    }
    faults
}

/// §E4
fn allowance(view: &View<'_>, orders: &[&Order]) -> Checked {
    let (Some(side), Some(aftermath)) = (view.commands(), &view.field.aftermath) else { return Ok(()) };
    let cost = |order: &&Order| match **order {
        Order::Promote { unit, men } => {
            promotion_cost(view.setup, &view.setup.hosts[side].units[usize::from(unit)], men)
        }
        _ => 0,
    };
    let acr: u64 = orders.iter().map(cost).sum();
    require(acr <= aftermath.allowance, Rule::E4, || msg!("promote-too-much", acr, most = aftermath.allowance))
}
