//! Test vectors for the dice, worked out with Python's `blake3` from the recipe in `docs/dice.md`.

use gunbai_core::seed::{Bits, Contribution, practice_seed, step_key, throw};
use gunbai_core::{Keep, Roll, Seat};

#[test]
fn seeds_keys_and_faces_follow_the_published_recipe() {
    let seed = practice_seed(7);
    assert_eq!(seed.to_string(), "7308baba3a4fcaff0af4badedd92ed00cbd56fed74b8fb49eac4de099fc32099");
    let key = step_key(
        &seed,
        "resolve 2",
        &[Contribution { seat: Seat(1), salt: Bits([9; 32]), decision: "\"rest\"".into() }],
    );
    assert_eq!(key.to_string(), "aa90d29067dea857ae696489ea86962a8436f1368abd689961d4eb6556bfeab8");
    let faces = |index, sides| {
        let roll = Roll { by: Seat(0), why: "any", subject: None, count: 8, sides, keep: Keep::All };
        throw(&key, index, roll).faces().to_vec()
    };
    assert_eq!(faces(0, 6), [3, 1, 4, 6, 4, 2, 4, 5]);
    assert_eq!(faces(1, 20), [15, 15, 16, 1, 18, 12, 11, 4]);
    // A d129 throws away nearly half of the bytes.
    assert_eq!(faces(2, 129), [59, 99, 37, 69, 35, 65, 70, 11]);
}
