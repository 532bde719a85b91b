use std::collections::BTreeMap;

use gunbai_core::BySide;
use gunbai_lab::handicap::{MOST_RUNS, Verdict, ladder, search};
use gunbai_lab::{Change, Lever, Tally};

/// Of 100 battles, those with 41 to 59 wins cannot be told from even.
fn verdict(rungs: usize, wins: impl Fn(u64) -> u64) -> Verdict {
    let mut played = BTreeMap::new();
    let verdict = search(rungs, &mut played, |rung| {
        let wins = [wins(rung as u64).min(100), 100_u64.saturating_sub(wins(rung as u64))];
        Some(Tally { battles: 100, wins, side_wins: BySide(wins), ..Tally::default() })
    });
    assert!(played.len() <= MOST_RUNS && played.keys().all(|&rung| rung < rungs));
    verdict
}

#[test]
fn the_crossing_is_found_with_the_rungs_that_are_even_around_it() {
    assert_eq!(verdict(100, |rung| 6 + 4 * rung), Verdict::Even { best: 11, from: 9, to: 13 });
    assert_eq!(verdict(10, |rung| 90 - 8 * rung), Verdict::Even { best: 5, from: 4, to: 6 });
    assert_eq!(verdict(3, |rung| 25 + 10 * rung), Verdict::Even { best: 2, from: 2, to: 2 });
}

#[test]
fn it_says_so_when_no_rung_is_even() {
    assert_eq!(verdict(400, |rung| if rung < 333 { 5 } else { 70 }), Verdict::Nearest { best: 333 });
    assert_eq!(verdict(100, |rung| rung / 4), Verdict::Unreachable);
    assert_eq!(verdict(1, |_| 10), Verdict::Unreachable);
    assert_eq!(search(9, &mut BTreeMap::new(), |_| None), Verdict::Unfinished);
}

#[test]
fn a_setting_that_changes_nothing_costs_a_bounded_search() {
    assert!(matches!(verdict(100, |_| 51), Verdict::Even { best: 0, from: 0, to } if to < MOST_RUNS));
}

#[test]
fn levers_are_pulled_one_after_another() {
    let lever = |path: &str, from, to| Lever { path: path.into(), from, to };
    let rungs = ladder(&[lever("a", 2, 0), lever("b", 5, 5), lever("c", 0, 1)]);
    let written: Vec<String> = rungs.iter().map(|changes| Change::written(changes)).collect();
    assert_eq!(written, ["", "a = 1", "a = 0", "a = 0, c = 1"]);
}
