use gunbai_core::BySide;
use gunbai_lab::Tally;
use gunbai_lab::statistics::{Histogram, Rate, bins};

fn interval(count: u64, of: u64) -> [f64; 2] {
    let rate = Rate::new(count, of);
    [rate.low, rate.high].map(|end| (end * 10_000.0).round() / 10_000.0)
}

#[test]
fn intervals_are_wilsons() {
    // With z² = 3.8415, half of 100 reaches 1.96 × √(25 + 0.9604) / 103.8415 = 0.0962 each way.
    assert_eq!(interval(50, 100), [0.4038, 0.5962]);
    // (8 + 1.9207) / 13.8415 = 0.7167, and 1.96 × √(1.6 + 0.9604) / 13.8415 = 0.2266.
    assert_eq!(interval(8, 10), [0.4902, 0.9433]);
    // None of n reaches z² / (n + z²).
    assert_eq!(interval(0, 20), [0.0, 0.1611]);
    assert_eq!(interval(20, 20), [0.8389, 1.0]);
    assert_eq!((interval(0, 0), Rate::new(0, 0).share), ([0.0, 1.0], None));
}

#[test]
fn draws_are_left_out_of_the_balance() {
    let balance = |wins| Rate::balance(&Tally { battles: 500, wins, side_wins: BySide(wins), ..Tally::default() });
    // Of 100, a lead is beyond chance from 50 + 1.96 × 5 = 59.8.
    assert!(balance([59, 41]).is_even());
    assert!(!balance([60, 40]).is_even());
    assert_eq!(balance([75, 25]).lean(), 0.25);
}

#[test]
fn a_spread_has_its_mean_deviation_and_percentiles() {
    let [mut all, mut rest] = [Histogram::default(), Histogram::default()];
    [2, 4, 4, 5].into_iter().for_each(|value| all.note(value));
    [4, 5, 7, 9].into_iter().for_each(|value| rest.note(value));
    all += rest;
    // The sum is 40, and the squares about 5 come to 9 + 1 + 1 + 1 + 4 + 16 = 32.
    assert_eq!((all.mean(), all.deviation()), (5.0, 2.0));
    assert_eq!([0, 50, 51, 95, 100].map(|percent| all.percentile(percent)), [2, 4, 5, 9, 9]);
    assert_eq!(all.within(4..=5), 5);
}

#[test]
fn bins_are_round_and_cover_everything() {
    assert_eq!(bins(3..=5, 4), [3..=3, 4..=4, 5..=5]);
    assert_eq!(bins(-1..=12, 4), [-5..=-1, 0..=4, 5..=9, 10..=14]);
}
