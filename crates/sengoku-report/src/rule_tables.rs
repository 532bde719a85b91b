//! The tables of the rule reference.

use gunbai_report::{Table, Words};
use gunbai_sengoku::Rule;

pub fn tables(_: &Words, _: Rule) -> Vec<Table> {
    Vec::new()
}
