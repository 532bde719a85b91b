//! The Sengoku rule set.
