//! The dice as they fell: a line for each check, the Light side's on the left and the Dark side's on the right.

use gunbai_core::Side;
use gunbai_report::svg::{FAINT, INK, PAPER, Pen, Svg};
use gunbai_report::{draw, say};
use gunbai_ring::{Checked, EYE, Event, Feat, ICON, RUNE};

use super::{BLOOD, MARGIN, colours};
use crate::plot;
use crate::teller::Teller;
use crate::working::{kept_die, result};

const LINE: f32 = 50.0;
const FEAT: f32 = 30.0;
const SUCCESS: f32 = 25.0;
const PASSED: &str = "#35692a";

/// Draws from `top` down, and gives the `y` below.
pub fn draw(teller: Teller<'_>, svg: &mut Svg, events: &[Event], top: f32, width: f32) -> f32 {
    let room = (width - 4.0 * MARGIN) / 2.0;
    let mut bottom = top;
    for (side, x) in Side::BOTH.into_iter().zip([MARGIN, 3.0 * MARGIN + room]) {
        let mut y = top + 8.0;
        for (number, event) in plot::numbers(events).into_iter().zip(events) {
            let Some((number, check)) = number.zip(event.check().filter(|check| check.reckoning.side == side)) else {
                continue;
            };
            let deed = caption(teller, event, check);
            let result = result(teller.words, event, check);
            let verdict = Pen::new(13.0).bold().right().coloured(if check.cast.fall.passed() { PASSED } else { BLOOD });
            let pen = Pen::new(13.0).coloured(colours(side).0);
            svg.text(x, y + 13.0, pen, &pen.fit(&format!("{number}. {deed}"), room - verdict.width(&result)));
            svg.text(x + room, y + 13.0, verdict, &result);
            cast(svg, check, (x, y + 32.0), room);
            draw!(svg, r##"<path d="M{x} {}h{room}" stroke="#ddd5c3"/>"##, y + LINE - 2.0);
            y += LINE;
            bottom = bottom.max(y);
        }
    }
    bottom
}

/// What a check was for.
fn caption(teller: Teller<'_>, event: &Event, check: &Checked) -> String {
    let words = teller.words;
    match *event {
        Event::Attacked { unit, target, weapon, .. } => {
            format!("{} → {}, {}", teller.number(unit), teller.number(target), teller.weapon(unit, weapon))
        }
        Event::Pierced { unit, .. } => say!(words, "picture-armour", unit = teller.number(unit)),
        Event::Tasked { unit, task, .. } => format!("{}: {}", teller.number(unit), words.term("task", task)),
        Event::BrokeAway { unit, .. } => format!("{}: {}", teller.number(unit), say!(words, "deed-leave")),
        _ => say!(words, "picture-battle", leader = teller.leader(check.reckoning.side)),
    }
}

/// One check's dice, centred on `y`, and its total.
fn cast(svg: &mut Svg, checked: &Checked, (left, y): (f32, f32), room: f32) {
    let (cast, check, colour) = (checked.cast, checked.reckoning.check(), colours(checked.reckoning.side).0);
    let length = FEAT * cast.feat.faces().len() as f32 + SUCCESS * cast.success.faces().len() as f32 + 4.0;
    draw!(svg, r#"<g transform="translate({left} {y}) scale({:.2})">"#, ((room - 70.0) / length).min(1.0));

    let mut x = 0.0;
    for (place, &face) in cast.feat.faces().iter().enumerate() {
        feat_die(svg, x + FEAT / 2.0, face, if place == kept_die(checked) { colour } else { "#bdb4a2" });
        x += FEAT;
    }
    for &face in cast.success.faces() {
        success_die(svg, x + 4.0, face, check.counts(face) > 0);
        x += SUCCESS;
    }
    draw!(svg, "</g>");
    let is_by_total = cast.fall.feat != Feat::Best && !(cast.fall.feat == Feat::Worst && check.miserable);
    if is_by_total {
        let sum = format!("{} {} {}", cast.total, if cast.fall.passed() { '≥' } else { '<' }, check.tn);
        svg.text(left + room, y + 5.0, Pen::new(13.0).right().coloured(FAINT), &sum);
    }
}

fn feat_die(svg: &mut Svg, x: f32, face: u8, colour: &str) {
    draw!(svg, r#"<path d="M{x} -14l14 10l-5 16h-18l-5 -16z" fill="{colour}"/>"#);
    let stroke = format!(r#"fill="none" stroke="{PAPER}" stroke-width="1.8" stroke-linecap="round""#);
    match face {
        EYE => draw!(svg, r#"<path d="M{x} 0m-9 0q9 -10 18 0q-9 10 -18 0m9 -3v6" {stroke}/>"#),
        RUNE => draw!(svg, r#"<path d="M{x} 8m-3 0v-15m0 6l7 -6m-7 11l8 -7" {stroke}/>"#),
        _ => svg.text(x, 5.0, Pen::new(13.0).bold().centred().coloured(PAPER), &face.to_string()),
    }
}

/// An icon is gilded, and a face that counts for nothing is faded and struck out.
fn success_die(svg: &mut Svg, x: f32, face: u8, counts: bool) {
    let (fill, ink) = (if face == ICON { "#f2cf6b" } else { "#fffdf7" }, if counts { INK } else { "#a89f8d" });
    draw!(svg, r#"<rect x="{x}" y="-10" width="21" height="21" rx="4" fill="{fill}" stroke="{ink}"/>"#);
    svg.text(x + 10.5, 5.0, Pen::new(13.0).bold().centred().coloured(ink), &face.to_string());
    if !counts {
        draw!(svg, r#"<path d="M{x} 11m2 -2l17 -17" stroke="{ink}"/>"#);
    }
}
