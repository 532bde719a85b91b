//! Reports, maps and the rule reference of Sengoku.

pub mod map;
pub mod rule_tables;
pub mod scenes;

use gunbai_report::{Catalog, Scenario, catalog, scenarios};

pub const CATALOGS: &[Catalog] =
    &[catalog!("terms"), catalog!("faults"), catalog!("story"), catalog!("map"), catalog!("rules")];

pub const SCENARIOS: &[Scenario] =
    scenarios!["sengoku-first", "sengoku-meeting", "sengoku-river", "sengoku-manor", "sengoku-ambush"];
