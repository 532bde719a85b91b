use std::collections::BTreeSet;

use gunbai_core::exact::approximate;
use gunbai_core::{Chance, Chapter, Keep, Side, Viewer};
use gunbai_report::Narrator;
use gunbai_sengoku::character::Post;
use gunbai_sengoku::event::{Test, Trial};
use gunbai_sengoku::melee::Winner;
use gunbai_sengoku::shooting::Volley;
use gunbai_sengoku::unit::{Place, Unit, UnitId};
use gunbai_sengoku::{Event, Sengoku, View, odds};
use gunbai_sengoku_front::SengokuFront;
use gunbai_sengoku_front::plot::Plot;

use crate::phrases::{Cast, Truths, percent};
use crate::{Witness, battles};

type Turn<'a> = Chapter<'a, Sengoku>;

fn sides(view: &View<'_>) -> [String; 2] {
    Side::BOTH.map(|side| view.briefing().camps[side].name.en.clone())
}

fn count(view: &View<'_>, of: impl Fn(&Unit) -> u8) -> [u32; 2] {
    Side::BOTH.map(|side| view.state().units_of(side).map(|unit| u32::from(of(unit))).sum())
}

fn casualties(unit: &Unit) -> u8 {
    unit.dead + unit.prisoners
}

fn is_lost(unit: &Unit) -> u8 {
    matches!(unit.place, Place::Destroyed | Place::Gone).into()
}

fn score(view: &View<'_>) -> [i32; 2] {
    Side::BOTH.map(|side| view.board().score(side).total())
}

/// The units that an event names, read from its stored form.
fn units_in(value: &serde_json::Value, key: &str, found: &mut BTreeSet<UnitId>) {
    match value {
        serde_json::Value::Object(fields) => fields.iter().for_each(|(key, value)| units_in(value, key, found)),
        serde_json::Value::Array(items) => items.iter().for_each(|item| units_in(item, key, found)),
        _ => found.extend(
            value.as_u64().filter(|_| ["unit", "units", "shooter", "by"].contains(&key)).map(|id| UnitId(id as u8)),
        ),
    }
}

impl Witness for SengokuFront {
    const SEEDS: u64 = 12;

    fn cast(turn: &Turn<'_>) -> Cast {
        let view = &turn.after;
        Cast {
            units: view.state().units().map(|unit| (unit.id.0, view.name(unit.id).unwrap().clone())).collect(),
            people: Side::BOTH
                .into_iter()
                .flat_map(|side| view.characters(side))
                .map(|(_, one, _)| one.name.clone())
                .collect(),
            lists_armies_first: true,
        }
    }

    fn story(turn: &Turn<'_>, number: Option<u32>) -> Truths {
        let view = &turn.after;
        let plot = Plot::of(&turn.events);
        let events: Vec<&Event> = match plot.episodes().find(|episode| Some(episode.number) == number) {
            Some(episode) => episode.scenes.iter().flat_map(|scene| scene.events).collect(),
            None => turn.events.iter().collect(),
        };
        let mut truths = Truths::default();
        let mut units = BTreeSet::new();
        let mut people = BTreeSet::new();
        let mut volleys: Vec<u8> = Vec::new();
        for &event in &events {
            units_in(&serde_json::to_value(event).unwrap(), "", &mut units);
            match *event {
                Event::Moved { to: cell, .. }
                | Event::Shifted { to: cell, .. }
                | Event::Revealed { cell, .. }
                | Event::Burnt { cell, .. }
                | Event::Overrun { cell, .. }
                | Event::Reformed { cell: Some(cell), .. } => truths.add(cell.to_string()),
                Event::Shot { target, at, volley, ref shot, .. } => {
                    units.insert(target);
                    truths.add(at.to_string());
                    if volley == Volley::Defensive {
                        truths.add(format!("lost {} figures to arrows", shot.losses));
                        truths.add(format!("arrows and felled {} figures", shot.losses));
                        truths.add(format!("attackers and felled {} figures", shot.losses));
                        continue;
                    }
                    // Volleys in a row are told as one.
                    volleys.push(shot.losses);
                    (0..volleys.len()).for_each(|first| {
                        truths
                            .add(format!("felled {}", volleys[first..].iter().map(|&one| u32::from(one)).sum::<u32>()))
                    });
                    // §H3: of several dice the best or the worst counts.
                    let reaching = Chance::new(
                        (i32::from(shot.thrown.sides) + 1 - shot.thrown.value()) as u128,
                        shot.thrown.sides.into(),
                    );
                    let (one, dice) = (Chance::from(1), shot.thrown.faces().len() as i32);
                    let chance = if shot.thrown.keep == Keep::Best {
                        one - (one - reaching).pow(dice)
                    } else {
                        reaching.pow(dice)
                    };
                    truths.add(format!("such a volley was {}", percent(chance)));
                }
                Event::Attack { ref attackers, target, at, .. } => {
                    units.insert(target);
                    truths.add(at.to_string());
                    let fighting = |post| {
                        attackers.iter().map(|one| one.unit).chain([target]).any(|unit| post == Post::Unit(unit))
                    };
                    let postings = [&turn.before, view]
                        .into_iter()
                        .flat_map(|view| Side::BOTH.map(|side| view.state().postings(side)))
                        .flatten();
                    people.extend(postings.filter(|(_, posting)| fighting(posting.post)).map(|(id, _)| id));
                }
                Event::Melee { ref bouts, winner, .. } => {
                    let [dealt, taken] = [bouts[0].killed, bouts[1].killed];
                    truths.add(format!("defenders lost {dealt} figures and attackers {taken}"));
                    truths.add(format!("attackers lost {taken} figures and defenders {dealt}"));
                    let belies_the_result = match winner {
                        Winner::Attacker => dealt < taken && bouts[1].left > 0,
                        _ => dealt > taken && bouts[0].left > 0,
                    };
                    let despite = if belies_the_result { "despite " } else { "" };
                    truths.add(match (dealt, taken) {
                        (0, _) => format!("{despite}losing {taken} figures and killing none"),
                        (_, 0) => format!("{despite}killing {dealt} figures without loss"),
                        _ => format!("{despite}killing {dealt} figures and losing {taken}"),
                    });
                    if dealt == taken {
                        truths.add(format!("each side lost {dealt} figures"));
                    }
                    if winner == Winner::Nobody {
                        truths.add("none left alive");
                    }
                    if let Some(chance) = odds::of_melee(&view.briefing().tables, bouts) {
                        let (deed, chance) = if winner == Winner::Attacker {
                            ("winning", chance)
                        } else {
                            ("holding", Chance::from(1) - chance)
                        };
                        truths.add(format!("chance of {deed} was only {}", percent(chance)));
                        truths.add(format!("attack with a chance of {}", percent(chance)));
                    }
                }
                Event::Test(Test { trial: Trial::Break, ref bonus, target, passed, .. }) => {
                    // §U2: a 1 always fails.
                    let passing = (2..=6).filter(|face| face + bonus.total() >= target).count() as u128;
                    truths.add(match passed {
                        true => format!("chance was {}", percent(Chance::new(passing, 6))),
                        false => format!("risk of only {}", percent(Chance::new(6 - passing, 6))),
                    });
                }
                Event::Suffered { lost, prisoners, .. } => truths.add(match prisoners {
                    0 => format!("lost {lost} figures"),
                    _ if prisoners == lost => format!("had {lost} figures taken prisoner"),
                    _ => format!("lost {lost} figures ({prisoners} taken prisoner)"),
                }),
                Event::Straggled { figures, .. } => truths.add(format!("kept only {figures} figures")),
                Event::Commanded { ref rolls, ref orders, .. } => {
                    people.extend(rolls.iter().map(|roll| roll.by));
                    truths.add(format!("army had {} orders", orders.total().max(0)));
                }
                Event::Posted { character, .. }
                | Event::Departed { character }
                | Event::Stranded { character }
                | Event::CharacterLost { character } => drop(people.insert(character)),
                _ => {}
            }
        }
        for id in units {
            view.name(id)
                .into_iter()
                .for_each(|name| truths.unit(id.0, &name.en, &sides(view)[view.state()[id].side as usize]));
        }
        people.into_iter().for_each(|id| truths.add(&view.character(id).name.en));
        truths
    }

    /// The losses are taken from the states, where the story takes them from the events.
    fn totals(turn: &Turn<'_>, whole: &Turn<'_>) -> Truths {
        let view = &turn.after;
        let sides = sides(view);
        let grown =
            |of: fn(&Unit) -> u8| [0, 1].map(|side| count(&whole.after, of)[side] - count(&whole.before, of)[side]);
        let has_moved = |unit: &Unit| {
            turn.events.iter().any(
                |event| matches!(*event, Event::Moved { unit: id, from, to, .. } if id == unit.id && from != Some(to)),
            )
        };
        let left = u32::from(view.briefing().turns) - turn.turn;
        let mut truths = Truths::default();
        truths.of_both(&sides, "lost", grown(casualties), "figures");
        truths.of_both(&sides, "moved", count(view, |unit| has_moved(unit).into()), "units");
        truths.of_both(&sides, "has", count(view, |unit| unit.cell().is_some().into()), "units in sight");
        truths.add(format!("after {left} turns"));
        truths.add(format!("{left} turns to go"));
        let now = if whole.after.state().verdict.is_some() { score(&whole.after) } else { score(view) };
        for (own, other) in [(0, 1), (1, 0)] {
            let (side, told) = (&sides[own], format!("{} to {}", now[own], now[other]));
            let margin = now[own] - now[other];
            let earlier = score(&turn.before)[own] - score(&turn.before)[other];
            truths.add(format!("{side} loses {} units", grown(is_lost)[own]));
            truths.add(format!(
                "{side} turned a score of {}:{} into {}:{}",
                score(&turn.before)[own],
                score(&turn.before)[other],
                now[own],
                now[other]
            ));
            let phrases = match margin {
                ..0 => vec![
                    format!("{side} behind, {told}"),
                    format!(
                        "{side} must make up {} points in {}",
                        1 - margin,
                        if left == 1 { "last".to_owned() } else { left.to_string() }
                    ),
                ],
                0 => ["level", "level again", "a draw"].map(|word| format!("{word}, {told}")).into(),
                _ if whole.after.state().verdict.is_some() => vec![format!("{side} wins, {told}")],
                _ if earlier <= 0 => vec![format!("{side} now leads, {told}")],
                _ if margin > earlier => vec![format!("{side} is further ahead, {told}")],
                _ if margin < earlier => vec![format!("{side} still leads, but only {told}")],
                _ => vec![format!("{side} still leads, {told}")],
            };
            phrases.into_iter().for_each(|phrase| truths.add(phrase));
        }
        truths
    }

    fn closing(turns: &[Turn<'_>]) -> Truths {
        let last = turns.last().unwrap();
        let view = &last.after;
        let mut truths = Truths::default();
        truths.add(format!("lasted {} turns", last.turn));
        truths.add(format!("saw {} melees", view.state().fights));
        truths.of_both(&sides(view), "lost", count(view, casualties), "figures");
        truths.of_both(&sides(view), "ended the day", count(view, is_lost), "units short");
        turns.iter().for_each(|turn| truths.add(format!("turn {}", turn.turn)));
        let events = || turns.iter().flat_map(|turn| &turn.events);
        for unit in view.state().units() {
            let (mut felled, mut wins) = (0, 0);
            // Those who fall in flight fall to whoever last beat them or shot at them in that action.
            let mut hunters: Vec<(UnitId, UnitId)> = Vec::new();
            for event in events() {
                match *event {
                    Event::Acts { .. } | Event::Phase(_) => hunters.clear(),
                    Event::Attack { ref attackers, target, .. } => {
                        hunters.extend(attackers.iter().rev().map(|one| (target, one.unit)))
                    }
                    Event::CalledOff { unit } => hunters.retain(|&(_, hunter)| hunter != unit),
                    Event::Shot { shooter, target, ref shot, .. } => {
                        felled += u32::from(shot.losses) * u32::from(shooter == unit.id);
                        hunters.push((target, shooter));
                    }
                    Event::Melee { ref bouts, winner, .. } => {
                        let victor = usize::from(winner != Winner::Attacker);
                        felled += bouts
                            .iter()
                            .filter(|bout| bout.unit == unit.id)
                            .map(|bout| u32::from(bout.killed))
                            .sum::<u32>();
                        wins += u32::from(winner != Winner::Nobody && bouts[victor].unit == unit.id);
                        hunters.push((bouts[1 - victor].unit, bouts[victor].unit));
                    }
                    Event::Suffered { unit: victim, lost, .. } => {
                        felled += u32::from(lost)
                            * u32::from(
                                hunters
                                    .iter()
                                    .rfind(|&&(prey, _)| prey == victim)
                                    .is_some_and(|&(_, hunter)| hunter == unit.id),
                            );
                    }
                    _ => {}
                }
            }
            let cost = if casualties(unit) == 0 {
                "without loss".to_owned()
            } else {
                format!("for the loss of {}", casualties(unit))
            };
            let told = format!(
                "{} (#{}, {}) cost the enemy {felled} figures {cost}",
                view.name(unit.id).unwrap().en,
                unit.id.0,
                sides(view)[unit.side as usize]
            );
            truths.add(format!("{told} and won {wins}"));
            truths.add(told);
        }
        truths
    }
}

/// The story calls a result lucky by these odds, so attackers must win about as often as they say.
#[test]
fn the_odds_of_past_melees_foretell_their_winners() {
    // For the attacks that were unlikely to win, and for the rest: the wins, their mean and their variance.
    let mut bands = [[0.0; 3]; 2];
    for battle in battles::<SengokuFront>(SengokuFront::SCENARIOS[1].text, 40) {
        let tables = &battle.setup().briefing.tables;
        for event in (1..=battle.last_turn()).flat_map(|turn| battle.chapter(Viewer::REFEREE, turn).unwrap().events) {
            let Event::Melee { bouts, winner, .. } = event else { continue };
            // A fight that could destroy a unit has no odds if it does, which would bias the sample.
            let is_safe = [0, 1].iter().all(|&side| bouts[side].left + bouts[1 - side].killed > 5);
            let Some(chance) = odds::of_melee(tables, &bouts).filter(|_| is_safe).map(approximate) else { continue };
            let [wins, mean, variance] = &mut bands[usize::from(chance > 0.4)];
            *wins += f64::from(u8::from(winner == Winner::Attacker));
            *mean += chance;
            *variance += chance * (1.0 - chance);
        }
    }
    for [wins, mean, variance] in bands {
        assert!(mean > 10.0 && (wins - mean).abs() < 3.0 * f64::sqrt(variance), "{bands:?}");
    }
}
