use gunbai_core::{Chance, Chapter, Side};
use gunbai_d20::character::Place;
use gunbai_d20::event::{Against, Effect};
use gunbai_d20::state::for_side;
use gunbai_d20::{D20Rules, Event, Setup};
use gunbai_d20_front::D20Front;
use gunbai_report::figures::{plain, signed};

use crate::Witness;
use crate::phrases::{Cast, Truths, percent};

type Round<'a> = Chapter<'a, D20Rules>;

fn sides(setup: &Setup) -> [String; 2] {
    Side::BOTH.map(|side| setup.hosts[side].name.en.clone())
}

/// The share of the 400 falls of two d20 for which something holds.
fn share(holds: impl Fn(i32, i32) -> bool) -> String {
    let falls = (1..=20).flat_map(|one| (1..=20).map(move |other| (one, other)));
    percent(Chance::new(falls.filter(|&(one, other)| holds(one, other)).count() as u128, 400))
}

impl Witness for D20Front {
    const SEEDS: u64 = 20;

    fn cast(round: &Round<'_>) -> Cast {
        let setup = round.after.setup;
        Cast {
            units: Vec::new(),
            people: setup.everyone().map(|who| setup[who].name.clone()).collect(),
            lists_armies_first: true,
        }
    }

    fn story(round: &Round<'_>, _: Option<u32>) -> Truths {
        let setup = round.after.setup;
        let sides = sides(setup);
        let mut truths = Truths::default();
        let mut people = Vec::new();
        let mut most_valour = 0;
        for event in &round.events {
            match *event {
                Event::Fought { who, place, damage, valour, hp, .. } => {
                    people.push(who);
                    most_valour = most_valour.max(valour);
                    let (name, damage, hp) =
                        (&setup[who].name.en, damage.map_or(0, |damage| damage.value()), plain(hp));
                    let place = match place {
                        Place::Vanguard => "in the vanguard",
                        Place::Front => "at the front",
                        Place::Rear => "in the rear",
                    };
                    truths.add(format!("{name} takes {damage} damage {place} ({hp} hp left)"));
                    truths.add(format!("{name} {damage} {place} ({hp} left)"));
                }
                Event::Guarded { ward, guard } => people.extend([ward, guard]),
                Event::Fell(who) | Event::Passed(who) | Event::AskedAgain(who) | Event::Command(_, Some(who)) => {
                    people.push(who)
                }
                Event::Offered(who, attempt) => people.extend(attempt.target.into_iter().chain([who])),
                Event::ValourSpent(who, valour) => truths.add(format!("{} spends {valour} valour", setup[who].name.en)),
                Event::FightBegun(fight) => {
                    people.extend(fight.attempt.target.into_iter().chain([fight.hero]));
                    truths.add(format!("against CR {}", fight.cr));
                }
                Event::Done { deed, ref trials, ref effects } => {
                    people.extend(deed.attempt.target.into_iter().chain([deed.hero]));
                    for trial in trials {
                        let bonus = trial.check.modifiers.total();
                        let passes = |own: i32, other: i32| match &trial.against {
                            Against::Dc(dc) => own + bonus >= *dc,
                            Against::Roll(check) => own + bonus >= other + check.modifiers.total(),
                        };
                        let word = if trial.passed() { "chance" } else { "risk" };
                        truths.add(format!(
                            "{word} was only {}",
                            share(|own, other| passes(own, other) == trial.passed())
                        ));
                    }
                    for effect in effects {
                        match *effect {
                            Effect::Boon(boon) => {
                                truths.add(format!("{} gets {}", sides[boon.side as usize], signed(boon.value)))
                            }
                            Effect::Supersedes(who) => people.push(who),
                            Effect::TaskStep { done, of } => truths.add(format!("successes: {done} of {of}")),
                            Effect::SpiesExposed(spies) => truths.add(format!("spies exposed: {spies}")),
                            _ => {}
                        }
                    }
                }
                Event::Clash(ref clash) => {
                    let result = clash.result;
                    let side = if result.lead < 0 { Side::Second } else { Side::First };
                    let [own, other] = [side, side.enemy()].map(|side| &clash.checks[side]);
                    let chance = share(|one, two| one + own.modifiers.total() > two + other.modifiers.total());
                    truths.add(format!("{}, {} to {}", sides[side as usize], plain(own.total()), plain(other.total())));
                    truths.add(if result.lead == 0 {
                        format!("level, at {}", plain(own.total()))
                    } else {
                        format!("round by {}", result.lead.abs())
                    });
                    for phrase in ["that roll was only", "a chance of only", "won with a chance of"] {
                        truths.add(format!("{phrase} {chance}"));
                    }
                    truths.of_both(
                        &sides,
                        "loses",
                        result
                            .losses
                            .0
                            .map(|losses| if losses == 0 { "none".to_owned() } else { format!("{losses}%") }),
                        "of its men",
                    );
                    for side in Side::BOTH {
                        let name = &sides[side as usize];
                        let total = (round.before.field.camps[side].losses + result.losses[side]).min(100);
                        truths.add(format!("moves by {} toward {name}", for_side(side, result.shift)));
                        truths.add(format!("{name} {}%", result.losses[side]));
                        truths.add(format!("{name} {}% ({total}% in all)", result.losses[side]));
                    }
                }
                Event::PromotionRoll { allowance, .. } => truths.add(format!("up to {allowance} ACR")),
                Event::Promoted(side, promoted) => {
                    let unit = &setup.hosts[side].units[usize::from(promoted.unit)];
                    truths.add(format!("{}: {} men rise to CR {}", unit.name.en, promoted.men, unit.cr.promoted()));
                }
                _ => {}
            }
        }
        truths.add(format!("most valour: {most_valour}"));
        people.into_iter().for_each(|who| truths.add(&setup[who].name.en));
        truths
    }

    fn totals(round: &Round<'_>, _: &Round<'_>) -> Truths {
        let (setup, field) = (round.after.setup, &round.after.field);
        let bonuses = field.footings(setup).0.map(|footing| footing.modifiers.total());
        let mut truths = Truths::default();
        truths.add(format!("{} rounds are left", setup.last_round - round.turn));
        for (side, name) in Side::BOTH.into_iter().zip(sides(setup)) {
            let (held, left) = (for_side(side, field.position), 100 - field.camps[side].losses);
            truths.add(format!("{name} starts ahead, by {}", bonuses[side as usize] - bonuses[side.enemy() as usize]));
            truths.add(format!("{name} holds Position {held}, and needs {}", setup.hosts[side].goal));
            truths.add(format!("{name} reaches Position {held}"));
            truths.add(format!("{name} is near the end, with only {left}%"));
            truths.add(format!("near their end, with {left}%"));
            let excess = field.camps[side].losses - field.camps[side.enemy()].losses;
            truths.add(format!("{name} has suffered more, by {excess}%"));
        }
        truths
    }

    fn closing(rounds: &[Round<'_>]) -> Truths {
        let view = &rounds.last().unwrap().after;
        let (setup, field) = (view.setup, &view.field);
        let events = || rounds.iter().flat_map(|round| &round.events);
        let wins = |side| {
            events()
                .filter(|event| matches!(event, Event::Clash(clash) if for_side(side, clash.result.lead) > 0))
                .count()
        };
        let mut truths = Truths::default();
        truths.add(format!("of {} rounds", field.rounds.len()));
        truths.of_both(&sides(setup), "won", Side::BOTH.map(wins), "");
        rounds.iter().for_each(|round| truths.add(format!("round {}", round.turn)));
        for (side, name) in Side::BOTH.into_iter().zip(sides(setup)) {
            let lost = format!("{name} lost {}% in the fighting", field.camps[side].losses.min(100));
            let tolls = field.aftermath.iter().flat_map(|aftermath| &aftermath.tolls[side]);
            let [dead, wounded, missing] = tolls
                .fold([0; 3], |[dead, wounded, missing], toll| {
                    [dead + toll.dead, wounded + toll.wounded, missing + toll.missing]
                })
                .map(|men| match men {
                    ..1_000 => men.to_string(),
                    _ => format!("{},{:03}", men / 1_000, men % 1_000),
                });
            truths.add(format!("{lost}, and afterwards counted {dead} dead, {wounded} wounded and {missing} missing"));
            truths.add(lost);
        }
        for who in setup.everyone() {
            let feats = events()
                .filter(
                    |event| matches!(event, Event::Done { deed, .. } if deed.hero == who && deed.verdict.is_success()),
                )
                .count();
            let feats = if feats == 0 { String::new() } else { format!("{feats} deeds done and") };
            truths.add(format!(
                "{} ({}), with {feats} {} valour",
                setup[who].name.en,
                sides(setup)[setup[who].side as usize],
                field[who].valour
            ));
        }
        truths
    }
}
