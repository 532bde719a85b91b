//! The top of the picture: the battle, the turn, the weather, the score, and whose secret it is.

use gunbai_core::{Chapter, Side, Viewer};
use gunbai_report::svg::{FAINT, INK, Pen, Svg};
use gunbai_report::{Words, draw, say};
use gunbai_sengoku::geometry::{EAST, WEST};
use gunbai_sengoku::{Sengoku, View};

use super::palette::{Livery, WHITE};
use super::{MARGIN, PAGE};

/// The room for each side's name and score.
const PLATE: f32 = 142.0;
const SCORES: f32 = PAGE - MARGIN - 2.0 * PLATE - 6.0;

pub fn turn(words: &Words, chapter: &Chapter<'_, Sengoku>) -> String {
    match chapter.turn {
        0 => say!(words, "map-deployment"),
        turn => say!(words, "map-turn", turn, turns = chapter.after.briefing().turns),
    }
}

/// Returns its height.
pub fn draw(svg: &mut Svg, words: &Words, chapter: &Chapter<'_, Sengoku>) -> f32 {
    let view = &chapter.after;
    let title = words.name(&view.briefing().title);
    let room = SCORES - MARGIN - 12.0;
    let pens = [24.0, 21.0, 18.0].map(|size| Pen::new(size).bold());
    let pen = pens.into_iter().find(|pen| pen.width(title) <= room).unwrap_or(pens[2]);
    svg.text(MARGIN, 38.0, pen, &pen.fit(title, room));
    let pen = Pen::new(14.0).coloured(FAINT);
    svg.text(MARGIN, 62.0, pen, &pen.fit(&conditions(words, chapter).join(" · "), PAGE - 2.0 * MARGIN));
    for side in Side::BOTH {
        score(svg, words, view, side);
    }

    let Some(note) = note(words, view, chapter.lapsed) else { return 70.0 };
    let (pen, width) = (Pen::new(13.0).bold().centred().coloured(WHITE), PAGE - 2.0 * MARGIN);
    draw!(svg, r#"<rect x="{MARGIN}" y="73" width="{width}" height="23" rx="3" fill="{INK}"/>"#);
    svg.text(PAGE / 2.0, 89.0, pen, &pen.fit(&note, width - 16.0));
    100.0
}

fn conditions(words: &Words, chapter: &Chapter<'_, Sengoku>) -> Vec<String> {
    let mut parts = vec![turn(words, chapter), words.term("season", chapter.after.briefing().season)];
    // A turn ends by rolling the next one's weather, so its own is in the state that it began with.
    let (next, own) = (chapter.after.state().weather, chapter.before.state().weather.filter(|_| chapter.turn > 0));
    parts.extend(match (own, next) {
        (Some(own), Some(next)) if own != next => {
            Some(say!(words, "map-weather-turns", now = words.term("weather", own), next = words.term("weather", next)))
        }
        _ => own.or(next).map(|weather| words.term("weather", weather)),
    });
    parts
}

/// Two plates that point at each other, as the armies do.
fn score(svg: &mut Svg, words: &Words, view: &View<'_>, side: Side) {
    let Livery { colour, body, text, .. } = Livery::of(side);
    let (back, way) = match side {
        WEST => (SCORES, 1.0),
        EAST => (PAGE - MARGIN, -1.0),
    };
    let (shoulder, tip) = (back + way * (PLATE - 11.0), back + way * PLATE);
    draw!(
        svg,
        r#"<path d="M{back} 15H{shoulder}L{tip} 30 {shoulder} 45H{back}Z" fill="{body}" stroke="{colour}" stroke-width="1.8" stroke-linejoin="round"/>"#
    );
    let pen = Pen::new(13.0).bold().centred().coloured(text);
    svg.text(back + way * 52.0, 34.7, pen, &pen.fit(words.name(&view.briefing().camps[side].name), 96.0));
    svg.text(back + way * 117.0, 37.0, Pen { size: 19.0, ..pen }, &view.board().score(side).total().to_string());
}

/// The result once there is one, since then nothing is secret (§X3). Until then, a warning not to post the map.
fn note(words: &Words, view: &View<'_>, lapsed: bool) -> Option<String> {
    let name = |side: Side| Pen::new(13.0).bold().fit(words.name(&view.briefing().camps[side].name), 240.0);
    if let Some(verdict) = view.state().verdict {
        let won = verdict.winner.map(|side| say!(words, "map-victory", side = name(side)));
        return Some(won.unwrap_or_else(|| say!(words, "map-draw")));
    }
    match view.side() {
        _ if lapsed => None,
        Some(side) => Some(say!(words, "map-secret-seat", side = name(side))),
        None => (view.viewer() == Viewer::REFEREE).then(|| say!(words, "map-secret-referee")),
    }
}
