//! The server from outside, through its routes.

mod input;
mod links;
mod play;
mod secrets;
mod sengoku;
mod site;
mod storage;
