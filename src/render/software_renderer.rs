//! Paints quads into a picture with no graphics card.

use super::Quad;
use crate::content::art::{Atlas, Picture, Rgba};

pub(crate) fn paint(picture: &mut Picture, atlas: &Atlas, quad: &Quad) {
    let (region, place) = (quad.region, quad.place);
    for (x, y) in (0..place.height).flat_map(|y| (0..place.width).map(move |x| (x, y))) {
        let source_offset = |at: i32, from: i32, to: i32, is_mirrored: bool| {
            (if is_mirrored { from - 1 - at } else { at }) * to / from
        };
        let colour = atlas.pixel(
            region.x + source_offset(x, place.width, region.width, quad.mirrored.0),
            region.y + source_offset(y, place.height, region.height, quad.mirrored.1),
            quad.ramp,
        );
        // In half pixels from the centre, which the quad rotates about.
        let from_centre = (2 * x + 1 - place.width, 2 * y + 1 - place.height);
        let (right, down) = (0..quad.quarter_turns).fold(from_centre, |(x, y), _| (-y, x));
        let x = place.x + (place.width + right).div_euclid(2);
        let y = place.y + (place.height + down).div_euclid(2);
        if picture.whole().contains((x, y)) {
            let tinted =
                std::array::from_fn(|channel| multiply(colour[channel], quad.tint[channel]));
            picture.set(x, y, blend(tinted, picture.get(x, y)));
        }
    }
}

fn multiply(value: u8, factor: u8) -> u8 {
    (u16::from(value) * u16::from(factor) / 255) as u8
}

fn blend(top: Rgba, under: Rgba) -> Rgba {
    let mixed =
        |channel: usize| multiply(top[channel], top[3]) + multiply(under[channel], 255 - top[3]);
    [mixed(0), mixed(1), mixed(2), 255]
}
