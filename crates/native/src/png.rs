//! SVG to PNG.

pub(crate) mod fonts;

use std::collections::BTreeSet;
use std::io::Write;
use std::thread;

use gunbai_core::{Fault, msg};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

/// Pixels to one unit of the drawing: sharp on a phone, and still small enough to post.
const SCALE: f32 = 1.5;
const MOST_NAMED_SIGNS: usize = 12;

pub struct Png {
    pub bytes: Vec<u8>,
    /// Signs that no font has, and that are drawn as boxes.
    pub missing: BTreeSet<char>,
}

impl Png {
    /// The first few of the missing signs, for a message.
    pub fn missing_signs(&self) -> String {
        let named = self.missing.iter().take(MOST_NAMED_SIGNS).map(char::to_string);
        let more = (self.missing.len() > MOST_NAMED_SIGNS).then(|| "…".to_owned());
        named.chain(more).collect::<Vec<_>>().join(" ")
    }
}

pub fn render(svg: &str) -> Result<Png, Fault> {
    let draw = || {
        let tree = fonts::parse(svg)?;
        let size = tree.size().to_int_size().scale_by(SCALE)?;
        let width = size.width();
        let middle = size.height() / 2;
        // Both are allocated here. Memory that a passing thread had asked for would stay with the allocator.
        let mut upper = Pixmap::new(width, middle)?;
        let mut lower = Pixmap::new(width, size.height() - middle)?;
        // Two halves are drawn at once. Their number is fixed, so that the picture is the same on every machine.
        thread::scope(|scope| {
            let helper = thread::Builder::new().spawn_scoped(scope, || draw_strip(&tree, middle, &mut lower));
            draw_strip(&tree, 0, &mut upper);
            helper.ok()?.join().ok()
        })?;
        Some(Png { bytes: encode(&[upper, lower], width, size.height()).ok()?, missing: fonts::missing(tree.root()) })
    };
    draw().ok_or_else(|| Fault::refused(msg!("picture-failed")))
}

fn draw_strip(tree: &Tree, top: u32, strip: &mut Pixmap) {
    let placed = Transform::from_scale(SCALE, SCALE).post_translate(0.0, -(top as f32));
    resvg::render(tree, placed, &mut strip.as_mut());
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
