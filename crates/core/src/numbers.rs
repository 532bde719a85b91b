//! The numbers of a game's rules that a scenario's house rules may change.

use std::ops::RangeInclusive;

/// One number of a struct that [`numbers!`](crate::numbers!) declares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<Rule: 'static> {
    pub key: &'static str,
    /// Its own rule, then any other that quotes it. A number in a line of a table has that line's.
    pub rules: &'static [Rule],
    pub range: RangeInclusive<i64>,
    pub value: i64,
}

/// Declares a struct of numbers, each with its rules, its default and the range that a house rule may set it in.
#[macro_export]
#[allow(clippy::crate_in_macro_def)]
macro_rules! numbers {
    ($(#[$meta:meta])* $name:ident {
        $($(#[$doc:meta])* $field:ident: $kind:ty = $default:expr, $range:expr $(, $rule:ident)*;)+
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        pub struct $name { $($(#[$doc])* pub $field: $kind),+ }

        impl Default for $name {
            fn default() -> Self {
                $name { $($field: $default),+ }
            }
        }

        impl $name {
            pub fn entries(&self) -> Vec<$crate::numbers::Entry<crate::Rule>> {
                vec![$($crate::numbers::Entry {
                    key: stringify!($field),
                    rules: &[$(crate::Rule::$rule),*],
                    range: $range,
                    value: self.$field.into(),
                }),+]
            }

            pub(crate) fn amend(&mut self, house: &$crate::toml_file::Table<'_>) {
                $(house.change(stringify!($field), $range, &mut self.$field);)+
            }
        }
    };
}
