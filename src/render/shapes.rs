//! Circles, slanted bands, bars and outlines, made of fills and silhouettes.

use super::{Pen, Quad, colour};
use crate::base::Point;
use crate::content::art::{PixelRect, Rgba};

impl Pen<'_> {
    pub fn disc(&mut self, centre: Point, radius: i32, tint: Rgba) {
        self.ring(centre, radius, radius, tint);
    }

    /// A ring whose outer edge is `radius` pixels from the centre.
    pub fn ring(&mut self, centre: Point, radius: i32, thickness: i32, tint: Rgba) {
        let (x, y) = centre.to_pixels();
        let half_width = |radius: i32, row: i32| {
            let squared = (radius as f32).powi(2) - (row as f32 + 0.5).powi(2);
            squared.max(0.0).sqrt().round() as i32
        };
        let hole = (radius - thickness).max(0);
        let rows = (-radius..radius).map(|row| (half_width(radius, row), half_width(hole, row)));
        for (top, height, (outer, inner)) in runs(y - radius, rows) {
            let span = |x, width| PixelRect { x, y: top, width, height };
            if inner == 0 {
                self.fill(span(x - outer, 2 * outer), tint);
            } else {
                self.fill(span(x - outer, outer - inner), tint);
                self.fill(span(x + inner, outer - inner), tint);
            }
        }
    }

    /// A straight band with square ends, at any angle.
    pub fn band(&mut self, from: Point, to: Point, width: i32, tint: Rgba) {
        let [(x0, y0), (x1, y1)] =
            [from, to].map(|point| point.to_pixels()).map(|(x, y)| (x as f32, y as f32));
        let length = (x1 - x0).hypot(y1 - y0);
        if length == 0.0 || width <= 0 {
            return;
        }
        let scale = width as f32 / 2.0 / length;
        let (right, down) = ((y0 - y1) * scale, (x1 - x0) * scale);
        let corners = [
            (x0 + right, y0 + down),
            (x1 + right, y1 + down),
            (x1 - right, y1 - down),
            (x0 - right, y0 - down),
        ];
        let top = (y0.min(y1) - down.abs()).floor() as i32;
        let bottom = (y0.max(y1) + down.abs()).ceil() as i32;
        let rows = (top..bottom).map(|row| span_at(&corners, row as f32 + 0.5));
        for (y, height, (left, right)) in runs(top, rows) {
            if right > left {
                self.fill(PixelRect { x: left, y, width: right - left, height }, tint);
            }
        }
    }

    /// A gauge with a dark border around `area`. `share` is from 0 to 1.
    pub fn gauge(&mut self, area: PixelRect, share: f32, tint: Rgba) {
        self.fill(area.part(-1, -1, area.width + 2, area.height + 2), colour::INK);
        self.fill(area, colour::SLATE);
        self.fill(area.left_share(share), tint);
    }

    /// Puts a one-pixel outline around everything that `draw` draws.
    pub fn outlined(&mut self, tint: Rgba, draw: impl FnOnce(&mut Self)) {
        let start = self.frame.quads.len();
        draw(self);
        let drawn = self.frame.quads.split_off(start);
        for quad in &drawn {
            for (right, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let place = quad.place.part(right, down, quad.place.width, quad.place.height);
                self.frame.quads.push_mut(Quad { place, ..*quad }).silhouette(tint);
            }
        }
        self.frame.quads.extend(drawn);
    }
}

impl PixelRect {
    /// The left part of it. Any share above zero is at least one pixel wide.
    pub fn left_share(self, share: f32) -> Self {
        Self { width: (self.width as f32 * share.clamp(0.0, 1.0)).ceil() as i32, ..self }
    }
}

/// Joins equal rows, so that each run is one quad. Gives each run's top, height and value.
fn runs<T: PartialEq>(top: i32, rows: impl Iterator<Item = T>) -> Vec<(i32, i32, T)> {
    let mut runs: Vec<(i32, i32, T)> = Vec::new();
    for (value, y) in rows.zip(top..) {
        match runs.last_mut() {
            Some((_, height, last)) if *last == value => *height += 1,
            _ => runs.push((y, 1, value)),
        }
    }
    runs
}

/// The left and right ends of a convex shape at height `y`.
fn span_at(corners: &[(f32, f32); 4], y: f32) -> (i32, i32) {
    let (mut left, mut right) = (f32::MAX, f32::MIN);
    for (index, &(x0, y0)) in corners.iter().enumerate() {
        let (x1, y1) = corners[(index + 1) % corners.len()];
        if (y0 <= y) != (y1 <= y) {
            let x = x0 + (x1 - x0) * (y - y0) / (y1 - y0);
            (left, right) = (left.min(x), right.max(x));
        }
    }
    if left > right { (0, 0) } else { (left.round() as i32, right.round() as i32) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::art::Atlas;
    use crate::render::Frame;

    /// How many times each of some pixels is covered.
    fn coverage<const N: usize>(
        pixels: [(i32, i32); N],
        draw: impl FnOnce(&mut Pen<'_>),
    ) -> [usize; N] {
        let mut frame = Frame::default();
        draw(&mut Pen::new(&mut frame, Atlas::built_in()));
        pixels.map(|pixel| frame.quads.iter().filter(|quad| quad.place.contains(pixel)).count())
    }

    #[test]
    fn a_ring_covers_its_rim_once_and_leaves_its_hole() {
        let pixels = [(0, 0), (17, 0), (19, 0), (20, 0), (0, -20), (13, 13), (15, 15)];
        let ring = coverage(pixels, |pen| pen.ring(Point::ZERO, 20, 2, colour::RED));
        assert_eq!(ring, [0, 0, 1, 0, 1, 1, 0]);
        let disc = coverage(pixels, |pen| pen.disc(Point::ZERO, 20, colour::RED));
        assert_eq!(disc, [1, 1, 1, 0, 1, 1, 0]);
    }

    #[test]
    fn a_band_covers_its_width_at_any_angle() {
        let band = |x, y| {
            let pixels = [(20, 0), (20, 4), (20, 5), (20, 20), (24, 18), (28, 18), (45, 45)];
            coverage(pixels, |pen| pen.band(Point::ZERO, Point::pixels(x, y), 10, colour::RED))
        };
        assert_eq!(band(40, 0), [1, 1, 0, 0, 0, 0, 0]);
        assert_eq!(band(40, 40), [0, 0, 0, 1, 1, 0, 0]);
        assert_eq!(band(0, 0), [0; 7]);
    }
}
