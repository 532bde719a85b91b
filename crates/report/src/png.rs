//! SVG to PNG, with the font built in so that a picture is the same on every machine.

use gunbai_core::{Fault, msg};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

/// Pixels to one unit of the drawing: sharp on a phone, and still small enough to post.
const SCALE: f32 = 1.5;
const BOLD: FontKey = FontKey(1);

struct DejaVu;

impl FontResolver for DejaVu {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(if font.weight() >= 600 { BOLD } else { FontKey(0) })
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(if key == BOLD { dejavu::sans::bold() } else { dejavu::sans::regular() }, 0))
    }
}

pub fn render(svg: &str) -> Result<Vec<u8>, Fault> {
    let draw = || {
        let tree =
            Tree::from_str(svg, &Options::default(), &Resolvers { font: &DejaVu, ..Resolvers::default() }).ok()?;
        let size = tree.size().to_int_size().scale_by(SCALE)?;
        let mut pixmap = Pixmap::new(size.width(), size.height())?;
        resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixmap.as_mut());
        pixmap.encode_png().ok()
    };
    draw().ok_or_else(|| Fault::refused(msg!("picture-failed")))
}
