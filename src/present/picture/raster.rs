//! Renders a picture's SVG as a PNG that is small enough for mail.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use super::quantise::IndexedImage;
use super::text::FONT;

/// Twice the width at which a mail shows it, for high-density screens.
const PNG_WIDTH: u32 = 1120;

pub fn png(svg: &str) -> Vec<u8> {
    let resolvers = Resolvers { font: &BuiltInFont, ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers).expect("the templates' SVG is well formed");
    let scale = PNG_WIDTH as f32 / tree.size().width();
    let height = (tree.size().height() * scale) as u32;
    let mut pixmap = Pixmap::new(PNG_WIDTH, height).expect("a picture has a bounded height above zero");
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    encode(&IndexedImage::from_rgba(pixmap.data().as_chunks().0), height).expect("there is one index for each pixel")
}

fn encode(image: &IndexedImage, height: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, PNG_WIDTH, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(image.palette.as_flattened());
    // PNG filters store differences between pixels. For palette indices that only makes compression worse.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&image.pixels)?;
    writer.finish()?;
    Ok(file)
}

struct BuiltInFont;

impl FontResolver for BuiltInFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(FONT, 0))
    }
}
