//! Writing SVG. It uses plain attributes only, so that browsers and the PNG renderer agree.

use std::fmt::{self, Write};

use unicode_width::UnicodeWidthChar;

use crate::sanitize::harmless;

pub const PAPER: &str = "#f7f2e6";
pub const PAPER_RGB: [u8; 3] = [0xf7, 0xf2, 0xe6];
pub const INK: &str = "#2b2620";
pub const FAINT: &str = "#6b6152";

/// Text made safe for XML and HTML, in an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    harmless(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// How a piece of text is set.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub size: f32,
    pub colour: &'static str,
    pub bold: bool,
    /// `start`, `middle` or `end`.
    pub anchor: &'static str,
}

impl Pen {
    pub const fn new(size: f32) -> Pen {
        Pen { size, colour: INK, bold: false, anchor: "start" }
    }

    #[must_use]
    pub const fn bold(self) -> Pen {
        Pen { bold: true, ..self }
    }

    #[must_use]
    pub const fn centred(self) -> Pen {
        Pen { anchor: "middle", ..self }
    }

    #[must_use]
    pub const fn right(self) -> Pen {
        Pen { anchor: "end", ..self }
    }

    #[must_use]
    pub const fn coloured(self, colour: &'static str) -> Pen {
        Pen { colour, ..self }
    }

    /// About how wide the text comes out in DejaVu Sans, erring wide.
    pub fn width(self, text: &str) -> f32 {
        let ems = text.chars().map(|letter| match letter {
            ' ' | '.' | ',' | ':' | ';' | '·' | 'i' | 'l' | 'j' | 'I' | '(' | ')' | 't' | 'f' | 'r' => 0.37,
            'm' | 'w' | 'M' | 'W' | 'ж' | 'ш' | 'щ' | 'ю' | 'ф' | 'Ж' | 'Ш' | 'Щ' | 'Ю' | '№' | '%' | '—' => {
                0.98
            }
            _ if letter.width() == Some(2) => 1.0,
            _ if letter.is_uppercase() => 0.74,
            _ => 0.63,
        });
        ems.sum::<f32>() * self.size * if self.bold { 1.12 } else { 1.0 }
    }

    /// The text in lines that fit, but for any word that is too long by itself.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut().filter(|line| self.width(&format!("{line} {word}")) <= room) {
                Some(line) => line.extend([" ", word]),
                None => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// The text, cut short with an ellipsis if it is wider than `room`.
    pub fn fit(self, text: &str, room: f32) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let cuts = text.char_indices().map(|(end, _)| format!("{}…", text[..end].trim_end()));
        cuts.take_while(|cut| self.width(cut) <= room).last().unwrap_or_default()
    }
}

/// A picture being drawn.
#[derive(Default)]
pub struct Svg(String);

impl Svg {
    /// Adds markup. Users' text goes through [`Svg::text`] or [`escape`], never straight in here.
    pub fn markup(&mut self, markup: fmt::Arguments<'_>) {
        let _ = writeln!(self.0, "{markup}");
    }

    /// Sets text with its baseline at `y`.
    pub fn text(&mut self, x: f32, y: f32, pen: Pen, text: &str) {
        let Pen { size, colour, anchor, .. } = pen;
        let weight = if pen.bold { r#" font-weight="bold""# } else { "" };
        let attributes = format!(r#"font-size="{size}" fill="{colour}" text-anchor="{anchor}"{weight}"#);
        self.markup(format_args!(r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{}</text>"#, escape(text)));
    }

    /// The whole picture on a sheet of paper, with a title for those who cannot see it.
    pub fn finish(self, width: f32, height: f32, title: &str) -> String {
        let paper = format!("<rect width=\"{width:.0}\" height=\"{height:.0}\" fill=\"{PAPER}\"/>\n");
        self.on(&paper, width, height, title)
    }

    /// The whole picture with no paper, to be laid over another.
    pub fn finish_clear(self, width: f32, height: f32) -> String {
        self.on("", width, height, "")
    }

    fn on(self, ground: &str, width: f32, height: f32, title: &str) -> String {
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width:.0} {height:.0}\" role=\"img\" font-family=\"DejaVu Sans, Verdana, sans-serif\">\n\
             <title>{}</title>\n{ground}{}</svg>",
            escape(title),
            self.0,
        )
    }
}

/// Adds formatted markup to an [`Svg`].
#[macro_export]
macro_rules! draw {
    ($svg:expr, $($markup:tt)+) => {
        $svg.markup(format_args!($($markup)+))
    };
}
