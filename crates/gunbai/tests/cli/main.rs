//! The commands, run as a user runs them.

mod battle;
mod d20;
mod desk;
mod house;
mod ring;
mod rulings;
mod sengoku;
