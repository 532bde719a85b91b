//! Enums whose variants have a stable spelling in files, flags and message keys.

use crate::{Fault, msg, text};

/// An enum with one stable id for each variant. Declare one with [`keywords!`](crate::keywords).
pub trait Keyword: Copy + 'static {
    const ALL: &'static [Self];

    fn id(self) -> &'static str;

    /// Its place in [`Keyword::ALL`].
    fn ordinal(self) -> usize;

    /// Finds the variant in any letter case, with `_` or `-` between its words.
    fn from_id(id: &str) -> Option<Self> {
        let id = text::fold(id).trim().replace('_', "-");
        Self::ALL.iter().copied().find(|variant| variant.id().replace('_', "-").eq_ignore_ascii_case(&id))
    }

    fn ids() -> Vec<&'static str> {
        Self::ALL.iter().map(|variant| variant.id()).collect()
    }

    /// As [`Keyword::from_id`], with a fault that suggests the nearest id.
    fn read(id: &str) -> Result<Self, Fault> {
        Self::from_id(id).ok_or_else(|| unknown_word(id, &Self::ids()))
    }
}

/// The fault for a word that is none of `known`.
pub fn unknown_word(word: &str, known: &[impl AsRef<str>]) -> Fault {
    Fault::unreadable(msg!("unknown-word", word = word)).hint(text::suggestion(word, known))
}

/// Declares an enum that implements [`Keyword`] and is stored by its ids.
///
/// ```
/// use gunbai_core::{Keyword, keywords};
/// keywords! { pub enum Season { Winter = "winter", LateSummer = "late-summer" } }
/// assert_eq!(Season::from_id("Late_Summer"), Some(Season::LateSummer));
/// ```
#[macro_export]
macro_rules! keywords {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$inner:meta])* $variant:ident = $id:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        $vis enum $name { $($(#[$inner])* #[serde(rename = $id)] $variant),+ }

        impl $crate::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),+ }
            }

            fn ordinal(self) -> usize {
                self as usize
            }
        }
    };
}

/// Declares a [`Keyword`] each of whose variants comes from one of the calling crate's [`rules!`](crate::rules).
#[macro_export]
#[allow(clippy::crate_in_macro_def)]
macro_rules! with_rules {
    ($(#[$meta:meta])* $name:ident { $($(#[$inner:meta])* $rule:ident $variant:ident $id:literal,)+ }) => {
        $crate::keywords! { $(#[$meta])* pub enum $name { $($(#[$inner])* $variant = $id),+ } }

        impl $name {
            pub const fn rule(self) -> crate::Rule {
                match self { $(Self::$variant => crate::Rule::$rule),+ }
            }
        }
    };
}

/// Declares `Rule`, the numbered rules of a rule set, in the order of its reference.
#[macro_export]
macro_rules! rules {
    ($($id:ident)+) => {
        /// A numbered rule. The letter is its chapter.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub enum Rule { $($id),+ }

        impl $crate::Keyword for Rule {
            const ALL: &'static [Self] = &[$(Self::$id),+];

            fn id(self) -> &'static str {
                match self { $(Self::$id => stringify!($id)),+ }
            }

            fn ordinal(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for Rule {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "§{}", $crate::Keyword::id(*self))
            }
        }
    };
}
