//! SVG to PNG, with the font built in so that a picture is the same on every machine.

use std::ops::Range;
use std::thread;

use gunbai_core::{Fault, msg};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

/// Pixels to one unit of the drawing: sharp on a phone, and still small enough to post.
const SCALE: f32 = 1.5;
/// The picture is drawn in this many strips at once. The number is fixed, so that it is the same on every machine.
const STRIPS: u32 = 2;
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
        let strips = thread::scope(|scope| {
            let rows = move |strip: u32| height * strip / STRIPS..height * (strip + 1) / STRIPS;
            let start =
                |strip| thread::Builder::new().spawn_scoped(scope, move || draw_strip(tree, width, rows(strip)));
            let painters: Vec<_> = (0..STRIPS).map(start).collect();
            painters.into_iter().map(|painter| painter.ok()?.join().ok()?).collect::<Option<Vec<_>>>()
        })?;
        encode(&strips.concat(), width, height).ok()
    };
    draw().ok_or_else(|| Fault::refused(msg!("picture-failed")))
}

/// Red, green and blue. Every picture has an opaque ground, so there is no alpha to keep.
fn draw_strip(tree: &Tree, width: u32, rows: Range<u32>) -> Option<Vec<u8>> {
    let mut pixmap = Pixmap::new(width, rows.end - rows.start)?;
    let placed = Transform::from_scale(SCALE, SCALE).post_translate(0.0, -(rows.start as f32));
    resvg::render(tree, placed, &mut pixmap.as_mut());
    let pixels: Vec<[u8; 3]> = pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    Some(pixels.into_flattened())
}

fn encode(pixels: &[u8], width: u32, height: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    // The usual compression takes longer than all the drawing.
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}
