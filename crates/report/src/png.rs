//! SVG to PNG, with the font built in so that a picture is the same on every machine.

use std::io::Write;
use std::ops::Range;
use std::thread;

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
        let (tree, width, height) = (&tree, size.width(), size.height());
        // Two halves are drawn at once. Their number is fixed, so that the picture is the same on every machine.
        let halves = thread::scope(|scope| {
            let lower = thread::Builder::new().spawn_scoped(scope, move || draw_strip(tree, width, height / 2..height));
            Some([draw_strip(tree, width, 0..height / 2)?, lower.ok()?.join().ok()??])
        })?;
        encode(&halves, width, height).ok()
    };
    draw().ok_or_else(|| Fault::refused(msg!("picture-failed")))
}

fn draw_strip(tree: &Tree, width: u32, rows: Range<u32>) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(width, rows.end - rows.start)?;
    let placed = Transform::from_scale(SCALE, SCALE).post_translate(0.0, -(rows.start as f32));
    resvg::render(tree, placed, &mut pixmap.as_mut());
    Some(pixmap)
}

fn encode(strips: &[Pixmap], width: u32, height: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    // Every picture has an opaque ground, so there is no alpha to keep.
    encoder.set_color(png::ColorType::Rgb);
    // The usual compression takes longer than all the drawing.
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    let mut row = Vec::new();
    for pixels in strips.iter().flat_map(|strip| strip.pixels().chunks(width as usize)) {
        row.clear();
        row.extend(pixels.iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]));
        rows.write_all(row.as_flattened())?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(file)
}
