//! Small facts that both the report and the map tell.

use gunbai_core::{Message, Side, msg};
use gunbai_sengoku::View;
use gunbai_sengoku::character::{CharacterId, Post};
use gunbai_sengoku::geometry::Cell;
use gunbai_sengoku::setup::Briefing;
use gunbai_sengoku::unit::{Place, Status, Unit};

/// Those of a side's characters that the viewer knows to be at a post.
pub fn posted(view: &View<'_>, side: Side, post: Post) -> impl Iterator<Item = CharacterId> {
    view.characters(side).filter(move |(.., posting)| posting.post == post).map(|(id, ..)| id)
}

/// The first and second lines of a side's zone, as `D2–D7`.
pub fn zone_lines(briefing: &Briefing, side: Side) -> [String; 2] {
    let rows = &briefing.zone_rows;
    briefing.camps[side].lines.map(|x| format!("{}–{}", Cell { x, y: *rows.start() }, Cell { x, y: *rows.end() }))
}

/// Cavalry without its horses (§M6).
pub fn is_on_foot(unit: &Unit) -> bool {
    unit.stats.gallop > 0 && !unit.is(Status::Mounted)
}

/// A unit's cell, or where else it is.
pub fn whereabouts(place: Place) -> Message {
    match place {
        Place::Field(cell) => msg!("as-named", name = cell),
        _ => Message::new(format!("state-{}", place.id())),
    }
}
