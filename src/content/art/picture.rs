//! An RGBA image in memory, which can be read from and written to PNG.

use std::io::Cursor;

use super::{PixelRect, Rgba};
use crate::content::Problem;
#[cfg(native)]
use crate::content::{ContentPath, MAX_FILE_MB, Pack};

const MAX_SIDE: u32 = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<Rgba>,
}

impl Picture {
    pub fn blank(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![[0; 4]; (width * height) as usize] }
    }

    pub fn whole(&self) -> PixelRect {
        PixelRect { x: 0, y: 0, width: self.width, height: self.height }
    }

    pub fn get(&self, x: i32, y: i32) -> Rgba {
        self.pixels[(y * self.width + x) as usize]
    }

    /// Does nothing outside the picture.
    pub fn set(&mut self, x: i32, y: i32, colour: Rgba) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.pixels[(y * self.width + x) as usize] = colour;
        }
    }

    /// Copies a rectangle of another picture to (`left`, `top`), skipping transparent pixels.
    pub fn paste(&mut self, from: &Self, rect: PixelRect, left: i32, top: i32) {
        for y in 0..rect.height {
            for x in 0..rect.width {
                let colour = from.get(rect.x + x, rect.y + y);
                if colour[3] > 0 {
                    self.set(left + x, top + y, colour);
                }
            }
        }
    }

    #[cfg(native)]
    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        // Pixel art compresses best unfiltered, and every visitor of the browser game downloads it.
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(png::Filter::NoFilter);
        let pixels = self.pixels.as_flattened();
        let result = encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels));
        result.expect("a picture with pixels can be written to memory");
        bytes
    }

    #[cfg(native)]
    pub fn load(pack: &Pack, path: &ContentPath) -> Result<Self, Problem> {
        let (name, bytes) = pack.bytes(path, MAX_FILE_MB)?;
        Self::from_png(&name, &bytes)
    }

    pub fn from_png(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let damaged = |error| Problem::in_file(name, format!("{error}; save it again as a PNG"));
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (width, height) = reader.info().size();
        if width.max(height) > MAX_SIDE {
            let message = format!("a picture may be {MAX_SIDE} pixels a side; make it smaller");
            return Err(Problem::in_file(name, message));
        }
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        let pixels = samples.chunks_exact(frame.color_type.samples()).map(|pixel| match *pixel {
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue, alpha] => [red, green, blue, alpha],
            _ => [0; 4],
        });
        Ok(Self { width: width as i32, height: height as i32, pixels: pixels.collect() })
    }
}
