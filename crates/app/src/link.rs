//! Links: whoever holds one is whom it names.

use gunbai_core::seed::Bits;
use gunbai_core::{Seat, Viewer};
use serde::{Deserialize, Serialize};

/// A token is 128 bits in lower-case hexadecimal.
const TOKEN_LENGTH: usize = 32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Link {
    pub token: String,
    /// Nobody's, for the onlookers' link.
    pub seat: Option<Seat>,
    /// It shows no secrets, and can only be exchanged, once, for the seat. With no referee one player hands out
    /// the links, and must not be able to look through them afterwards.
    pub invitation: bool,
}

impl Link {
    pub fn viewer(&self) -> Viewer {
        self.seat.filter(|_| !self.invitation).map_or(Viewer::Public, Viewer::Seat)
    }
}

/// A token made of fresh random bits. Each `number` gives another.
pub fn token(entropy: Bits, number: usize) -> String {
    short(entropy.derive([&b"token"[..], &(number as u64).to_le_bytes()]))
}

/// For a host that needs one itself.
pub fn fresh_token(entropy: Bits) -> String {
    token(entropy, 0)
}

/// The first half of some bits, in the form of a token.
pub fn short(bits: Bits) -> String {
    bits.to_string().chars().take(TOKEN_LENGTH).collect()
}

pub fn is_token(text: &str) -> bool {
    text.len() == TOKEN_LENGTH && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}
