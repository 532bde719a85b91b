//! Bars, columns and curves.

use gunbai_report::draw;
use gunbai_report::svg::{FAINT, INK, Svg};

use super::canvas::{self, MARGIN, RULE, SMALL, TEXT, WIDTH};
use crate::statistics::Rate;

type Legend = [(String, &'static str)];

pub struct Bar {
    pub label: String,
    pub text: String,
    /// From 0 to 1, as are the ends of the interval.
    pub length: f64,
    pub interval: Option<[f64; 2]>,
    pub colour: &'static str,
}

/// Each bar lies under its label, which leaves a long name the whole width.
pub fn bars(title: &str, legend: &Legend, bars: &[Bar]) -> String {
    let room = WIDTH - 2.0 * MARGIN;
    let drawing = |svg: &mut Svg| {
        let mut y = canvas::legend(svg, MARGIN, legend);
        for Bar { label, text, length, interval, colour } in bars {
            svg.text(MARGIN, y + 12.0, TEXT, &TEXT.fit(label, room - TEXT.bold().width(text) - 8.0));
            svg.text(WIDTH - MARGIN, y + 12.0, TEXT.bold().right(), text);
            let top = y + 17.0;
            for (width, fill) in [(room, RULE), (room * *length as f32, colour)] {
                draw!(svg, r#"<rect x="{MARGIN}" y="{top}" width="{width:.1}" height="8" rx="2" fill="{fill}"/>"#);
            }
            if let Some([low, high]) = interval.map(|ends| ends.map(|end| MARGIN + room * end as f32)) {
                let whisker = format!("M{low:.1} {top}v14m0-3H{high:.1}m0 3v-14");
                draw!(svg, r#"<path d="{whisker}" fill="none" stroke="{INK}" stroke-width="1.3"/>"#);
                y += 8.0;
            }
            y += 30.0;
        }
        y + MARGIN / 2.0
    };
    canvas::finish(drawing, title)
}

/// The room between the axes, in which shares up to `most` are drawn.
struct Plot {
    top: f32,
    most: f64,
}

impl Plot {
    const LEFT: f32 = 44.0;
    const WIDTH: f32 = WIDTH - Plot::LEFT - MARGIN;
    const HEIGHT: f32 = 170.0;

    /// Rules a plot that is tall enough for `tallest`.
    fn rule(svg: &mut Svg, top: f32, tallest: f64) -> Plot {
        let step = [1, 2, 5, 10, 20].into_iter().find(|&step| f64::from(step * 4) >= tallest * 100.0).unwrap_or(25);
        let plot = Plot { top: top + 8.0, most: f64::from(step * 4) / 100.0 };
        for percent in (0..=4).map(|line| line * step) {
            let y = plot.y(f64::from(percent) / 100.0);
            draw!(svg, r#"<path d="M{} {y:.1}h{}" stroke="{RULE}"/>"#, Plot::LEFT, Plot::WIDTH);
            svg.text(Plot::LEFT - 4.0, y + 4.0, SMALL.right(), &format!("{percent}%"));
        }
        plot
    }

    fn y(&self, share: f64) -> f32 {
        self.top + Plot::HEIGHT * (1.0 - share / self.most) as f32
    }

    /// Writes labels under the plot, from left to right, and leaves out any that would touch the one before. It
    /// gives the height at which the chart ends.
    fn label<'a>(&self, svg: &mut Svg, labels: impl Iterator<Item = (f32, &'a str)>) -> f32 {
        let mut free = 0.0;
        for (x, label) in labels {
            let label = SMALL.fit(label, 90.0);
            let half = SMALL.width(&label) / 2.0;
            let x = x.min(WIDTH - half - 2.0);
            if x - half >= free {
                svg.text(x, self.y(0.0) + 15.0, SMALL.centred(), &label);
                free = x + half + 4.0;
            }
        }
        self.y(0.0) + 24.0
    }
}

/// A pair of columns for each label.
pub fn columns(title: &str, legend: &Legend, columns: &[(String, [f64; 2])]) -> String {
    let drawing = |svg: &mut Svg| {
        let top = canvas::legend(svg, MARGIN, legend);
        let plot = Plot::rule(svg, top, columns.iter().flat_map(|(_, shares)| *shares).fold(0.0, f64::max));
        let pitch = Plot::WIDTH / columns.len() as f32;
        let (middle, width) = (|place: usize| Plot::LEFT + pitch * (place as f32 + 0.5), (pitch * 0.4).min(24.0));
        for (place, (_, shares)) in columns.iter().enumerate() {
            for ((share, (_, colour)), x) in shares.iter().zip(legend).zip([middle(place) - width, middle(place)]) {
                let (y, height) = (plot.y(*share), plot.y(0.0) - plot.y(*share));
                draw!(svg, r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{colour}"/>"#);
            }
        }
        plot.label(svg, columns.iter().enumerate().map(|(place, (label, _))| (middle(place), label.as_str())))
    };
    canvas::finish(drawing, title)
}

/// One value of a sweep.
pub struct SweepPoint {
    pub label: String,
    /// The value, if it is a number.
    pub at: Option<f64>,
    pub wins: [Rate; 2],
    pub draws: Rate,
    /// It is the answer of a search.
    pub marked: bool,
}

/// Where each station stands from 0 to 1, and whether they are numbers that rise, so that lines may join them.
fn spacing(stations: &[SweepPoint]) -> (Vec<f64>, bool) {
    let numbers: Option<Vec<f64>> = stations.iter().map(|station| station.at).collect();
    match numbers.filter(|numbers| numbers.is_sorted_by(|one, next| one < next)).as_deref() {
        Some(all @ [first, .., last]) => {
            (all.iter().map(|at| 0.03 + 0.94 * (at - first) / (last - first)).collect(), true)
        }
        _ => ((0..stations.len()).map(|place| (place as f64 + 0.5) / stations.len() as f64).collect(), false),
    }
}

/// Each side's win rate within its interval, and the draws.
pub fn curves(title: &str, legend: &Legend, draws: &str, stations: &[SweepPoint]) -> String {
    let (places, joined) = spacing(stations);
    let xs: Vec<f32> = places.iter().map(|&place| Plot::LEFT + Plot::WIDTH * place as f32).collect();
    let drawing = |svg: &mut Svg| {
        let legend = [legend, &[(draws.to_owned(), FAINT)]].concat();
        let top = canvas::legend(svg, MARGIN, &legend);
        let plot = Plot::rule(svg, top, 1.0);
        for (x, _) in xs.iter().zip(stations).filter(|(_, station)| station.marked) {
            draw!(svg, r#"<path d="M{x:.1} {}v{}" stroke="{INK}" stroke-dasharray="3 3"/>"#, plot.top, Plot::HEIGHT);
        }
        for (curve, (_, colour)) in legend.iter().enumerate().rev() {
            let rates = stations.iter().map(|station| *station.wins.get(curve).unwrap_or(&station.draws));
            // Apart, so that one interval does not hide another.
            let aside = if joined { 0.0 } else { [-6.0, 6.0, 0.0][curve] };
            let points: Vec<(f32, Rate)> = xs.iter().map(|x| x + aside).zip(rates).collect();
            draw_curve(svg, &plot, &points, colour, joined);
        }
        plot.label(svg, xs.iter().zip(stations).map(|(&x, station)| (x, station.label.as_str())))
    };
    canvas::finish(drawing, title)
}

fn draw_curve(svg: &mut Svg, plot: &Plot, points: &[(f32, Rate)], colour: &str, joined: bool) {
    let at = |x: f32, share: f64| format!("{x:.1},{:.1} ", plot.y(share));
    if joined {
        let lows = points.iter().rev().map(|&(x, rate)| at(x, rate.low));
        let band: String = points.iter().map(|&(x, rate)| at(x, rate.high)).chain(lows).collect();
        let line: String = points.iter().map(|&(x, rate)| at(x, rate.share.unwrap_or(0.0))).collect();
        let dashes = if colour == FAINT { "4 3" } else { "none" };
        draw!(svg, r#"<polygon points="{band}" fill="{colour}" fill-opacity=".16"/>"#);
        let stroke = format!(r#"stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}""#);
        draw!(svg, r#"<polyline points="{line}" fill="none" {stroke}/>"#);
    }
    let radius = if points.len() > 30 { 1.5 } else { 3.0 };
    for &(x, rate) in points {
        if !joined {
            draw!(svg, r#"<path d="M{}L{}" stroke="{colour}" stroke-width="2"/>"#, at(x, rate.low), at(x, rate.high));
        }
        let y = plot.y(rate.share.unwrap_or(0.0));
        draw!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{colour}"/>"#);
    }
}
