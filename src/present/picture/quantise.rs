//! Colour quantisation: reduces a picture to 256 colours, which makes its PNG several times smaller.
//!
//! Pictures consist of flat colours with anti-aliased edges. The most common colours are chosen first, so the flat
//! colours stay exact. A general-purpose quantiser would shift them.

use std::cmp::Reverse;

type Rgb = [u8; 3];

/// Colours that agree in the top six bits of each channel share a histogram bucket.
const BUCKETS: usize = 1 << 18;
/// A rare colour is left out of the palette if a chosen colour is within this squared distance.
const SIMILAR_DISTANCE: u32 = 150;
/// A bucket with this many pixels is a flat colour. It enters the palette even if a similar colour is there.
const MIN_FLAT_COLOUR_PIXELS: usize = 1500;

pub struct IndexedImage {
    pub palette: Vec<Rgb>,
    pub pixels: Vec<u8>,
}

/// Consecutive pixels of one colour.
#[derive(Clone, Copy, Default)]
struct Run {
    colour: Rgb,
    length: usize,
}

impl IndexedImage {
    /// The pixels must be opaque: alpha is ignored.
    pub fn from_rgba(pixels: &[[u8; 4]]) -> Self {
        let runs: Vec<_> = pixels
            .chunk_by(|a, b| a[0] == b[0] && a[1] == b[1] && a[2] == b[2])
            .map(|run| Run { colour: [run[0][0], run[0][1], run[0][2]], length: run.len() })
            .collect();
        let palette = choose_palette(&runs);
        let mut indices = vec![None; BUCKETS];
        let mut pixels = vec![0; pixels.len()];
        let mut done = 0;
        for Run { colour, length } in runs {
            let index = *indices[bucket(colour)].get_or_insert_with(|| nearest(&palette, colour));
            pixels[done..done + length].fill(index);
            done += length;
        }
        Self { palette, pixels }
    }
}

fn choose_palette(runs: &[Run]) -> Vec<Rgb> {
    // A bucket is represented by the colour of its longest run, which is its flat colour if it has one.
    let mut buckets = vec![(0, Run::default()); BUCKETS];
    for &run in runs {
        let (pixels, longest) = &mut buckets[bucket(run.colour)];
        *pixels += run.length;
        if run.length > longest.length {
            *longest = run;
        }
    }
    buckets.retain(|&(pixels, _)| pixels > 0);
    buckets.sort_by_key(|&(pixels, _)| Reverse(pixels));
    let mut palette = Vec::new();
    for (pixels, Run { colour, .. }) in buckets {
        if palette.len() < 256
            && (pixels >= MIN_FLAT_COLOUR_PIXELS
                || palette.iter().all(|&chosen| squared_distance(chosen, colour) > SIMILAR_DISTANCE))
        {
            palette.push(colour);
        }
    }
    palette
}

fn bucket([red, green, blue]: Rgb) -> usize {
    usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)
}

fn nearest(palette: &[Rgb], colour: Rgb) -> u8 {
    (0..=u8::MAX)
        .zip(palette)
        .min_by_key(|&(_, &chosen)| squared_distance(chosen, colour))
        .map_or(0, |(index, _)| index)
}

fn squared_distance(a: Rgb, b: Rgb) -> u32 {
    let (red, green, blue) = (a[0] as i32 - b[0] as i32, a[1] as i32 - b[1] as i32, a[2] as i32 - b[2] as i32);
    (red * red + green * green + blue * blue) as u32
}
