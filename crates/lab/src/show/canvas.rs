//! What all charts share: a sheet as narrow as a phone, whose colours follow the reader's theme.

use gunbai_report::draw;
use gunbai_report::svg::{FAINT, INK, PAPER, Pen, Svg};

pub const WIDTH: f32 = 340.0;
pub const MARGIN: f32 = 10.0;

pub const BLUE: &str = "#2f5486";
pub const RED: &str = "#b0341c";
pub const RULE: &str = "#ddd2b8";
/// The hottest spot of a heat map. The ink can be read on it in both themes.
pub const HEAT: &str = "#ee8a4e";

const AT_NIGHT: [(&str, &str); 7] = [
    (PAPER, "#23262b"),
    (INK, "#f5eedd"),
    (FAINT, "#c4bca9"),
    (BLUE, "#9cc2f7"),
    (RED, "#fa9479"),
    (RULE, "#454951"),
    (HEAT, "#a8431f"),
];

pub const TEXT: Pen = Pen::new(12.5);
pub const SMALL: Pen = Pen::new(11.0).coloured(FAINT);

/// The colours are attributes, so a viewer that ignores the style still shows the chart, as by day.
pub fn finish(drawing: impl FnOnce(&mut Svg) -> f32, title: &str) -> String {
    let recolour = |(day, night): (&str, &str)| {
        format!(".chart [fill=\"{day}\"]{{fill:{night}}}.chart [stroke=\"{day}\"]{{stroke:{night}}}")
    };
    let mut svg = Svg::default();
    let night = AT_NIGHT.map(recolour).concat();
    draw!(svg, "<style>figure svg:has(.chart){{max-width:30rem}}@media(prefers-color-scheme:dark){{{night}}}</style>");
    draw!(svg, r#"<g class="chart"><rect width="100%" height="100%" fill="{PAPER}"/>"#);
    let height = drawing(&mut svg);
    draw!(svg, "</g>");
    // The sheet that every picture lies on would show as a pale rim at night.
    svg.finish(WIDTH, height, title).replacen(&format!(r#"fill="{PAPER}""#), r#"fill="none""#, 1)
}

/// Names with their colours, on as many lines as they need. It gives the height at which they end.
pub fn legend(svg: &mut Svg, top: f32, entries: &[(String, &str)]) -> f32 {
    let (mut x, mut y) = (MARGIN, top);
    for (name, colour) in entries {
        let name = TEXT.fit(name, WIDTH - 2.0 * MARGIN - 16.0);
        if x > MARGIN && x + 16.0 + TEXT.width(&name) > WIDTH - MARGIN {
            (x, y) = (MARGIN, y + 18.0);
        }
        draw!(svg, r#"<rect x="{x:.1}" y="{:.1}" width="11" height="11" rx="2" fill="{colour}"/>"#, y + 2.0);
        svg.text(x + 16.0, y + 12.0, TEXT, &name);
        x += 28.0 + TEXT.width(&name);
    }
    if entries.is_empty() { top } else { y + 22.0 }
}
