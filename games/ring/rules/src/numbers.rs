//! The numbers of the rules, which a scenario's house rules may change.

gunbai_core::numbers! {
    #[serde(default)]
    Numbers {
        hope_dice: u8 = 1, 0..=5, D6;
        inspired_dice: u8 = 2, 0..=5, D6;
        leader_tn: u8 = 20, 10..=40, N1;
        advantage_dice: u8 = 1, 0..=5, N2;
        forward_attack: u8 = 1, 0..=5, Z1;
        forward_exposure: u8 = 1, 0..=5, Z1;
        defensive_cover: u8 = 1, 0..=5, Z3;
        defensive_hindrance: u8 = 1, 0..=5, Z3;
        rearward_odds: u8 = 2, 1..=24, Z5;
        rearward_screen: u8 = 2, 0..=5, Z5;
        most_on_one: u8 = 3, 1..=9, Z7;
        heavy_blow: u8 = 2, 0..=9, Z8;
        pierce: u8 = 2, 0..=9, Z8;
        fend_off: u8 = 2, 0..=9, Z8;
        piercing_from: u8 = 10, 1..=20, Z9;
        might: u8 = 2, 1..=9, Z10;
        rally_dice: u8 = 1, 0..=5, Z11;
        closing_for_opening: u8 = 1, 0..=5, Q2;
        closing_for_checks: u8 = 1, 0..=5, Q2;
        closing_for_losses: u8 = 3, 0..=9, Q2;
        decisive_losses: u8 = 2, 1..=25, Q3;
        clear_margin: u8 = 2, 1..=9, Q3;
        crushing_margin: u8 = 3, 1..=9, Q3;
    }
}
