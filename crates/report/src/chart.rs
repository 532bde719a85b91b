//! How a battle went, turn by turn.

use gunbai_core::{BySide, Side};

use crate::figures::plain;
use crate::svg::{FAINT, PAPER, Pen, Svg};
use crate::{Table, Words, draw, say};

const WIDTH: f32 = 480.0;
const MARGIN: f32 = 18.0;
/// Where the lines begin and end. Their first and last values stand beyond.
const LEFT: f32 = 54.0;
const RIGHT: f32 = WIDTH - 54.0;
const PLOT_HEIGHT: f32 = 120.0;
/// With more turns than this, only some are labelled and listed.
const MOST_TURNS: usize = 12;

/// One thing that both sides have more or less of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub title: String,
    /// After each turn, from turn 0.
    pub values: Vec<BySide<i32>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    pub sides: BySide<String>,
    pub colours: BySide<&'static str>,
    pub series: Vec<Series>,
    /// The game calls its turns rounds.
    pub has_rounds: bool,
}

impl Scoreboard {
    /// The turns that are labelled, the last among them.
    fn marked_turns(&self) -> Vec<usize> {
        let turns = self.series.first().map_or(0, |series| series.values.len());
        let mut marked: Vec<usize> = (0..turns).rev().step_by(turns.div_ceil(MOST_TURNS).max(1)).collect();
        marked.reverse();
        marked
    }

    /// For the formats that have no pictures. A cell holds the first side's value, then the second's.
    pub fn table(&self, words: &Words) -> Table {
        let cell = |values: &BySide<i32>| values.0.map(plain).join(" : ");
        let row = |turn: usize| {
            [turn.to_string()].into_iter().chain(self.series.iter().map(|series| cell(&series.values[turn]))).collect()
        };
        let titles = self.series.iter().map(|series| series.title.clone());
        Table {
            header: [say!(words, "chart-turn", rounds = self.has_rounds)].into_iter().chain(titles).collect(),
            rows: self.marked_turns().into_iter().map(row).collect(),
        }
    }

    pub fn svg(&self, words: &Words) -> String {
        let mut svg = Svg::default();
        for side in Side::BOTH {
            let left = MARGIN + f32::from(side as u8) * (WIDTH / 2.0 - MARGIN);
            let pen = Pen::new(14.0).bold().coloured(self.colours[side]);
            self.line(&mut svg, side, &[(left + 4.0, 25.0), (left + 28.0, 25.0)]);
            svg.text(left + 40.0, 30.0, pen, &pen.fit(&self.sides[side], WIDTH / 2.0 - MARGIN - 46.0));
        }
        let bottom = self.series.iter().fold(44.0, |top, series| self.plot(&mut svg, series, top));
        svg.text(
            WIDTH / 2.0,
            bottom + 4.0,
            Pen::new(12.0).centred().coloured(FAINT),
            &say!(words, "chart-turn", rounds = self.has_rounds),
        );
        svg.finish(WIDTH, bottom + 18.0, &say!(words, "chart-title"))
    }

    /// Draws from `top` down, and returns where it ends.
    fn plot(&self, svg: &mut Svg, series: &Series, top: f32) -> f32 {
        svg.text(MARGIN, top + 20.0, Pen::new(12.0).bold().coloured(FAINT), &series.title.to_uppercase());
        let floor = top + 40.0 + PLOT_HEIGHT;
        let all = || series.values.iter().flat_map(|values| values.0);
        let least = all().min().unwrap_or(0).min(0);
        let most = all().max().unwrap_or(0).max(least + 1);
        let last = series.values.len().saturating_sub(1);
        let x = |turn: usize| LEFT + (RIGHT - LEFT) * turn as f32 / last.max(1) as f32;
        let y = |value: i32| floor - PLOT_HEIGHT * (value - least) as f32 / (most - least) as f32;

        for turn in self.marked_turns() {
            draw!(svg, r#"<path d="M{:.1} {floor}v-{PLOT_HEIGHT}" stroke="{FAINT}" stroke-opacity=".18"/>"#, x(turn));
            svg.text(x(turn), floor + 20.0, Pen::new(12.0).centred().coloured(FAINT), &turn.to_string());
        }
        draw!(svg, r#"<path d="M{LEFT} {:.1}H{RIGHT}" stroke="{FAINT}" stroke-opacity=".6"/>"#, y(0));
        for side in Side::BOTH {
            let points: Vec<_> = (0..).zip(&series.values).map(|(turn, values)| (x(turn), y(values[side]))).collect();
            self.line(svg, side, &points);
            let pen = Pen::new(14.0).bold().coloured(self.colours[side]);
            for (turn, pen, left) in [(0, pen.right(), LEFT - 10.0), (last, pen, x(last) + 10.0)] {
                let Some(values) = series.values.get(turn) else { continue };
                // Two numbers that would touch are moved apart.
                let overlap = (16.0 - (y(values[side]) - y(values[side.enemy()])).abs()).max(0.0);
                let is_upper = values.leader().unwrap_or(Side::First) == side;
                let shift = if is_upper { -overlap } else { overlap } / 2.0;
                svg.text(left, y(values[side]) + 5.0 + shift, pen, &plain(values[side]));
            }
        }
        floor + 34.0
    }

    /// The second side's is dashed, so that the two differ without colour, and both show where they coincide.
    fn line(&self, svg: &mut Svg, side: Side, points: &[(f32, f32)]) {
        let colour = self.colours[side];
        let (dashes, radius, fill) = if side == Side::First { ("none", 5.0, colour) } else { ("7 5", 3.0, PAPER) };
        let path: Vec<String> = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        let stroke = format!(r#"stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}""#);
        draw!(svg, r#"<polyline points="{}" fill="none" {stroke}/>"#, path.join(" "));
        for (x, y) in points.iter().filter(|_| points.len() <= MOST_TURNS) {
            draw!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{fill}" stroke="{colour}"/>"#);
        }
    }
}
