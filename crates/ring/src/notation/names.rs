//! Finds what a player means by a name, or a part of one, in any grammatical case.

use gunbai_core::Name;
use gunbai_core::notation::{Cursor, words};

/// Takes the longest run of words that belongs to any of the names, and gives the keys of all that it fits.
/// A name typed in full beats those that it is only a part of.
pub fn take<'n, K>(cursor: &mut Cursor<'_>, names: impl Iterator<Item = (K, &'n Name)>) -> Vec<K> {
    let fit = |name: &Name| name.spellings().map(|spelling| fit(cursor.clone(), &words(spelling))).into_iter().max();
    let fits: Vec<(K, Fit)> = names.filter_map(|(key, name)| Some((key, fit(name)?))).collect();
    let Some(best) = fits.iter().map(|&(_, fit)| fit).max().filter(|best| best.words > 0) else { return Vec::new() };
    for _ in 0..best.words {
        cursor.take();
    }
    fits.into_iter().filter(|&(_, fit)| fit == best).map(|(key, _)| key).collect()
}

/// Passes over a name if all of it comes next.
pub fn skip_whole(cursor: &mut Cursor<'_>, name: &Name) {
    let mut fits = name.spellings().map(|spelling| fit(cursor.clone(), &words(spelling))).into_iter();
    for _ in 0..fits.find(|fit| fit.whole).map_or(0, |fit| fit.words) {
        cursor.take();
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    words: usize,
    whole: bool,
}

fn fit(mut cursor: Cursor<'_>, name: &[String]) -> Fit {
    let mut left = name.iter();
    let mut taken = 0;
    while let Some(token) = cursor.take() {
        // A name is never begun by a number or by a word as slight as "of".
        let is_slight = token.text.chars().count() < 3 || token.number().is_some();
        if (taken == 0 && is_slight) || !left.any(|word| is_form_of(&token.text, word)) {
            break;
        }
        taken += 1;
        if cursor.sign(",") {
            break;
        }
    }
    Fit { words: taken, whole: taken == name.len() }
}

/// Whether two words differ only in a short ending: «тролль» and «троллей», "archer" and "archers".
fn is_form_of(typed: &str, word: &str) -> bool {
    let stem = typed.chars().zip(word.chars()).take_while(|(one, other)| one == other).count();
    let longest_ending = typed.chars().count().max(word.chars().count()) - stem;
    typed == word || (stem >= 3 && longest_ending <= 3 && longest_ending <= stem)
}
