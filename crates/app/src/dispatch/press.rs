//! Buttons, and what pressing one asks for.

use gunbai_core::{Seat, json};
use serde::{Deserialize, Serialize};

/// A seat in one of the host's battles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(i64, Seat)", into = "(i64, Seat)")]
pub struct SeatKey {
    pub battle: i64,
    pub seat: Seat,
}

impl From<(i64, Seat)> for SeatKey {
    fn from((battle, seat): (i64, Seat)) -> SeatKey {
        SeatKey { battle, seat }
    }
}

impl From<SeatKey> for (i64, Seat) {
    fn from(key: SeatKey) -> (i64, Seat) {
        (key.battle, key.seat)
    }
}

/// It comes back from the user's device, so it grants nothing: its seat is looked for among the chat's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Press {
    Recap(SeatKey),
    /// The next messages are for this seat.
    Choose(SeatKey),
    Advise(SeatKey),
    Roll(SeatKey, usize),
    /// These name a draft by its id.
    Confirm(u32),
    Cancel(u32),
    Answer(u32, usize),
    Redirect(u32),
    Direct(u32, SeatKey),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    /// What a press sends back: at most 64 bytes.
    pub data: String,
}

impl Button {
    pub(crate) fn new(label: String, press: &Press) -> Button {
        Button { label, data: json::write(press) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_press_fits_telegrams_limit_and_reads_back() {
        let press = Press::Direct(u32::MAX, SeatKey { battle: i64::MAX, seat: Seat::REFEREE });
        let data = Button::new(String::new(), &press).data;
        assert!(data.len() <= 64, "{data}");
        assert_eq!(serde_json::from_str::<Press>(&data).unwrap(), press);
    }
}
