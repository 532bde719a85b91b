//! Reports and maps of Sengoku.
