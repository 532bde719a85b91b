//! A turn as a run of captioned pictures, for a host to make a GIF of.

use crate::draw;
use crate::svg::{INK, PAPER, Pen, Svg};

const MOST_FRAMES: usize = 60;
/// A caption is laid out at this width, and scaled to the picture's.
const CAPTION_WIDTH: f32 = 720.0;
const MARGIN: f32 = 18.0;
const LINE: f32 = 24.0;
const MOST_LINES: usize = 4;
const PEN: Pen = Pen::new(18.0).coloured(PAPER);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// SVG, laid over the backdrop.
    pub picture: String,
    pub caption: String,
    /// How long it stays, in hundredths of a second.
    pub delay: u16,
}

impl Frame {
    /// It stays long enough for a quick reader.
    pub fn new(picture: String, caption: String) -> Frame {
        Frame { picture, delay: (70 + 2 * caption.chars().count()).min(400) as u16, caption }
    }

    /// The last of a turn, which stays for long enough to take in.
    pub fn finale(picture: String, caption: String) -> Frame {
        Frame { picture, caption, delay: 600 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Animation {
    /// SVG of what never changes, which is then drawn only once.
    pub backdrop: Option<String>,
    pub frames: Vec<Frame>,
}

impl Animation {
    /// Of too many frames it keeps some evenly, the last among them.
    pub fn new(backdrop: Option<String>, frames: Vec<Frame>) -> Animation {
        let step = frames.len().div_ceil(MOST_FRAMES).max(1);
        let mut frames: Vec<Frame> = frames.into_iter().rev().step_by(step).collect();
        frames.reverse();
        Animation { backdrop, frames }
    }

    /// One picture with no caption.
    pub fn still(picture: String) -> Animation {
        Animation::new(None, vec![Frame::new(picture, String::new())])
    }

    /// SVG of the strip under each frame, all of one size. There are none if no frame has a caption.
    pub fn captions(&self) -> Vec<String> {
        let room = CAPTION_WIDTH - 2.0 * MARGIN;
        let captions: Vec<Vec<String>> = self.frames.iter().map(|frame| PEN.wrap(&frame.caption, room)).collect();
        let count = captions.iter().map(Vec::len).max().unwrap_or(0).min(MOST_LINES);
        let height = LINE * count as f32 + MARGIN;
        let strip = |(mut lines, number): (Vec<String>, u16)| {
            let mut svg = Svg::default();
            draw!(svg, r#"<rect width="{CAPTION_WIDTH}" height="{height}" fill="{INK}"/>"#);
            let progress = CAPTION_WIDTH * f32::from(number) / self.frames.len() as f32;
            draw!(svg, r##"<rect width="{progress:.0}" height="4" fill="#e0b040"/>"##);
            let last = lines.split_off(lines.len().min(MOST_LINES - 1)).join(" ");
            for (line, row) in lines.iter().chain([&last]).zip(1u8..) {
                svg.text(MARGIN, 4.0 + LINE * f32::from(row), PEN, &PEN.fit(line, room));
            }
            svg.finish(CAPTION_WIDTH, height, "")
        };
        captions.into_iter().filter(|_| count > 0).zip(1..).map(strip).collect()
    }
}
