//! Heat maps: over a field, as a grid, or as text.

use gunbai_report::svg::{INK, Pen, Svg, escape};
use gunbai_report::{Table, draw};

use super::canvas::{self, HEAT, MARGIN, RULE, SMALL, WIDTH};
use crate::studied::Backdrop;

const LABEL: Pen = Pen::new(10.5);
const WIDEST_LABEL: f32 = 140.0;

pub struct Spot {
    /// From 0 to 1, which is the hottest.
    pub warmth: f32,
    /// Empty where there is too little to write.
    pub text: String,
}

pub struct Grid {
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    /// Row by row.
    pub spots: Vec<Vec<Spot>>,
}

impl Grid {
    /// Each spot with its column and row.
    fn placed(&self) -> impl Iterator<Item = (f32, f32, &Spot)> {
        let rows = self.spots.iter().enumerate();
        rows.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, spot)| (x as f32, y as f32, spot)))
    }

    pub fn table(&self, numbered: bool) -> Table {
        let name = |(number, name): (usize, &String)| if numbered { number.to_string() } else { name.clone() };
        let cell = |spot: &Spot| match spot.text.is_empty() {
            true => "·".to_owned(),
            false => format!("{}{}", ["░", "▒", "▓", "█"][((spot.warmth * 4.0) as usize).min(3)], spot.text),
        };
        let row =
            |(name, spots): (&String, &Vec<Spot>)| [name.clone()].into_iter().chain(spots.iter().map(cell)).collect();
        Table {
            header: [String::new()].into_iter().chain((1..).zip(&self.columns).map(name)).collect(),
            rows: self.rows.iter().zip(&self.spots).map(row).collect(),
        }
    }

    /// Discs whose areas are the values, so that the ground shows between them.
    pub fn over(&self, &Backdrop { svg: ref field, margin, cell }: &Backdrop, title: &str) -> String {
        let mut svg = Svg::default();
        draw!(svg, "{field}");
        let size = cell * 0.36;
        for (x, y, spot) in self.placed().filter(|(.., spot)| spot.warmth > 0.0) {
            let (x, y, radius) =
                (margin + cell * (x + 0.5), margin + cell * (y + 0.5), cell * 0.56 * spot.warmth.sqrt());
            let paint = format!(r##"fill="#d93a16" fill-opacity="{:.2}" stroke="#7d1c08""##, 0.4 + 0.45 * spot.warmth);
            draw!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" {paint}/>"#);
            if spot.warmth >= 0.15 {
                let halo = r##"stroke="#fffdf7" stroke-width="6" stroke-linejoin="round" paint-order="stroke""##;
                draw!(svg, "<g {halo}>");
                svg.text(x, y + size * 0.36, Pen::new(size).bold().centred(), &spot.text);
                draw!(svg, "</g>");
            }
        }
        let length = |cells: usize| 2.0 * margin + cell * cells as f32;
        svg.finish(length(self.columns.len()), length(self.rows.len()), title)
    }

    pub fn chart(&self, title: &str) -> String {
        let room =
            |names: &[String]| names.iter().map(|name| LABEL.width(name)).fold(0.0, f32::max).min(WIDEST_LABEL) + 5.0;
        let (left, top) = (MARGIN / 2.0 + room(&self.rows), MARGIN + room(&self.columns));
        let width = (WIDTH - left - MARGIN / 2.0) / self.columns.len() as f32;
        let height = width.clamp(18.0, 34.0);
        let drawing = |svg: &mut Svg| {
            for (place, name) in self.rows.iter().enumerate() {
                let y = top + height * (place as f32 + 0.5) + 4.0;
                svg.text(left - 5.0, y, LABEL.right(), &LABEL.fit(name, WIDEST_LABEL));
            }
            for (place, name) in self.columns.iter().enumerate() {
                let (x, y) = (left + width * (place as f32 + 0.5) + 4.0, top - 5.0);
                let (name, size) = (escape(&LABEL.fit(name, WIDEST_LABEL)), LABEL.size);
                let turned = format!("translate({x:.1} {y:.1}) rotate(-90)");
                draw!(svg, r#"<text transform="{turned}" font-size="{size}" fill="{INK}">{name}</text>"#);
            }
            let pen = Pen { size: (width / 2.1).min(SMALL.size + 1.0), ..LABEL.centred() };
            for (x, y, Spot { warmth, text }) in self.placed() {
                let (x, y) = (left + width * x, top + height * y);
                let paint = format!(r#"fill="{HEAT}" fill-opacity="{warmth:.2}" stroke="{RULE}""#);
                draw!(svg, r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {paint}/>"#);
                svg.text(x + width / 2.0, y + height / 2.0 + pen.size * 0.36, pen, text);
            }
            top + height * self.rows.len() as f32 + MARGIN
        };
        canvas::finish(drawing, title)
    }
}
