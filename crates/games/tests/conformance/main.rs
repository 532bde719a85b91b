//! The checks that every rule set passes, over seeded battles on each of its scenarios.

mod advice;
mod deadlines;
mod forum;
mod house;
mod lab;
mod rulings;
mod sandbox;
mod sengoku_secrets;
mod suite;
mod wording;

macro_rules! conforms {
    ($game:ident, $narrator:ty) => {
        mod $game {
            #[test]
            fn battles_end_and_verify() {
                crate::suite::battles_end_and_verify::<$narrator>();
            }

            #[test]
            fn the_same_seed_gives_the_same_battle_saved_or_not() {
                crate::suite::the_same_seed_gives_the_same_battle_saved_or_not::<$narrator>();
            }

            #[test]
            fn bots_decide_legally_in_both_languages() {
                crate::suite::bots_decide_legally_in_both_languages::<$narrator>();
            }

            #[test]
            fn twin_battles_look_the_same() {
                crate::suite::twin_battles_look_the_same::<$narrator>();
            }

            #[test]
            fn the_general_decides_legally_and_alike_in_twin_battles() {
                crate::suite::the_general_decides_legally_and_alike_in_twin_battles::<$narrator>();
            }

            #[test]
            fn any_override_is_refused_or_kept() {
                crate::rulings::any_override_is_refused_or_kept::<$narrator>();
            }

            #[test]
            fn a_rewind_goes_back_once_and_erases_nothing() {
                crate::rulings::a_rewind_goes_back_once_and_erases_nothing::<$narrator>();
            }

            #[test]
            fn no_die_is_taken_back_unseen() {
                crate::rulings::no_die_is_taken_back_unseen::<$narrator>();
            }

            #[test]
            fn a_step_stopped_for_dice_bars_overrides_and_can_be_rewound() {
                crate::rulings::a_step_stopped_for_dice_bars_overrides_and_can_be_rewound::<$narrator>();
            }

            #[test]
            fn forged_rulings_do_not_verify() {
                crate::rulings::forged_rulings_do_not_verify::<$narrator>();
            }

            #[test]
            fn twins_have_the_same_sandbox() {
                crate::sandbox::twins_have_the_same_sandbox::<$narrator>();
            }

            #[test]
            fn the_battles_seed_stays_out_of_the_sandbox() {
                crate::sandbox::the_battles_seed_stays_out_of_the_sandbox::<$narrator>();
            }

            #[test]
            fn a_battle_is_played_from_a_forum() {
                crate::forum::a_battle_is_played_from_a_forum::<$narrator>();
            }

            #[test]
            fn every_roll_can_be_entered() {
                crate::suite::every_roll_can_be_entered::<$narrator>();
            }

            #[test]
            fn no_orders_are_legal_in_every_phase() {
                crate::deadlines::no_orders_are_legal_in_every_phase::<$narrator>();
            }

            #[test]
            fn an_abandoned_battle_ends_and_verifies() {
                crate::deadlines::an_abandoned_battle_ends_and_verifies::<$narrator>();
            }

            #[test]
            fn a_draft_is_played_as_far_as_it_is_legal() {
                crate::deadlines::a_draft_is_played_as_far_as_it_is_legal::<$narrator>();
            }

            #[test]
            fn everything_is_told_in_both_languages() {
                crate::suite::everything_is_told_in_both_languages::<$narrator>();
            }

            #[test]
            fn advice_is_legal_reasoned_and_alike_in_twin_battles() {
                crate::advice::is_legal_reasoned_and_alike_in_twin_battles::<$narrator>();
            }

            #[test]
            fn advice_needs_permission_and_owes_nothing_to_the_seed() {
                crate::advice::needs_permission_and_owes_nothing_to_the_seed::<$narrator>();
            }

            #[test]
            fn mangled_input_is_refused_without_a_panic() {
                crate::suite::mangled_input_is_refused_without_a_panic::<$narrator>();
            }

            #[test]
            fn the_defaults_differ_in_nothing() {
                crate::house::the_defaults_differ_in_nothing::<$narrator>();
            }

            #[test]
            fn each_setting_reads_back_as_the_one_difference() {
                crate::house::each_setting_reads_back_as_the_one_difference::<$narrator>();
            }

            #[test]
            fn a_number_is_refused_just_outside_its_range() {
                crate::house::a_number_is_refused_just_outside_its_range::<$narrator>();
            }

            #[test]
            fn every_change_is_told_in_both_languages() {
                crate::house::every_change_is_told_in_both_languages::<$narrator>();
            }

            #[test]
            fn the_lab_counts_the_same_on_any_threads() {
                crate::lab::counts_the_same_on_any_threads::<$narrator>();
            }

            #[test]
            fn the_lab_reports_in_both_languages() {
                crate::lab::reports_in_both_languages::<$narrator>();
            }

            #[test]
            fn the_lab_can_turn_every_knob() {
                crate::lab::can_turn_every_knob::<$narrator>();
            }

            #[test]
            fn the_catalogs_are_whole() {
                crate::wording::the_catalogs_are_whole::<$narrator>();
            }
        }
    };
}

conforms!(sengoku, gunbai_sengoku_report::SengokuNarrator);
conforms!(d20, gunbai_d20_report::D20Narrator);
conforms!(ring, gunbai_ring_report::RingNarrator);
