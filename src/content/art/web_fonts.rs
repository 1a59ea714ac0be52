//! Bakes the pixel fonts into TrueType files, so that web pages can show real text in them.

use std::error::Error;

use write_fonts::FontBuilder;
use write_fonts::read::tables::glyf::CurvePoint;
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::glyf::{Contour, GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::tables::name::{Name, NameRecord};
use write_fonts::tables::os2::{Os2, SelectionFlags};
use write_fonts::tables::post::Post;
use write_fonts::types::{GlyphId, NameId, Version16Dot16};

use super::{Atlas, Glyphs};
use crate::content::{Pack, Problem};

const FOLDER: &str = "src/online/leaderboard/server/web";
/// Font units to a pixel. An em is eight pixels, so sizes that are multiples of eight are sharp.
const PIXEL: i16 = 128;
/// How far the tallest accent and the lowest comma reach from the baseline.
const TOP: i16 = 10 * PIXEL;
const BOTTOM: i16 = -3 * PIXEL;

/// Each font's path in the repository, and its bytes.
pub(crate) fn bake_web_fonts(pack: &Pack) -> Result<Vec<(String, Vec<u8>)>, Problem> {
    let atlas = Atlas::load(pack)?;
    let mut files = Vec::new();
    let fonts = [("font", Glyphs::bold(&atlas)), ("font_small", Glyphs::small(&atlas))];
    for (family, glyphs) in fonts {
        let path = format!("{FOLDER}/{family}.ttf");
        let font = true_type(family, &atlas, glyphs);
        files.push((path.clone(), font.map_err(|error| Problem::in_file(path, error))?));
    }
    Ok(files)
}

fn true_type(family: &str, atlas: &Atlas, glyphs: Glyphs) -> Result<Vec<u8>, Box<dyn Error>> {
    let advance = glyphs.get(' ').region.width as i16 * PIXEL;
    let (mut outlines, mut metrics, mut max_contours) = (GlyfLocaBuilder::new(), Vec::new(), 0);
    // Glyph 0 is the one that a browser draws for a missing character.
    for character in [char::REPLACEMENT_CHARACTER].into_iter().chain(Glyphs::characters()) {
        let outline = outline(&glyphs.get(character).pixels(atlas));
        outlines.add_glyph(&outline)?;
        metrics.push(LongMetric::new(advance as u16, outline.bbox.x_min));
        max_contours = max_contours.max(outline.contours.len() as u16);
    }
    let (glyf, loca, loca_format) = outlines.build();
    let num_glyphs = metrics.len() as u16;
    let head = Head {
        units_per_em: 8 * PIXEL as u16,
        y_min: BOTTOM,
        x_max: advance,
        y_max: TOP,
        index_to_loc_format: loca_format as i16,
        ..Head::default()
    };
    let hhea = Hhea {
        ascender: TOP.into(),
        descender: BOTTOM.into(),
        advance_width_max: (advance as u16).into(),
        x_max_extent: advance.into(),
        caret_slope_rise: 1,
        number_of_h_metrics: num_glyphs,
        ..Hhea::default()
    };
    let maxp = Maxp {
        num_glyphs,
        max_points: Some(4 * max_contours),
        max_contours: Some(max_contours),
        max_composite_points: Some(0),
        max_composite_contours: Some(0),
        max_zones: Some(1),
        max_twilight_points: Some(0),
        max_storage: Some(0),
        max_function_defs: Some(0),
        max_instruction_defs: Some(0),
        max_stack_elements: Some(0),
        max_size_of_instructions: Some(0),
        max_component_elements: Some(0),
        max_component_depth: Some(0),
    };
    let os2 = Os2 {
        x_avg_char_width: advance,
        fs_selection: SelectionFlags::REGULAR,
        us_first_char_index: ' ' as u16,
        us_last_char_index: Glyphs::characters().max().unwrap_or(' ') as u16,
        s_typo_ascender: TOP,
        s_typo_descender: BOTTOM,
        us_win_ascent: TOP as u16,
        us_win_descent: BOTTOM.unsigned_abs(),
        ..Os2::default()
    };
    let post = Post {
        version: Version16Dot16::VERSION_3_0,
        underline_position: (-PIXEL).into(),
        underline_thickness: PIXEL.into(),
        is_fixed_pitch: 1,
        ..Post::default()
    };
    // Each record is for Windows, in Unicode and US English, which is what browsers read.
    let names = [NameId::FAMILY_NAME, NameId::FULL_NAME, NameId::POSTSCRIPT_NAME]
        .map(|id| NameRecord::new(3, 1, 0x409, id, family.to_owned().into()));
    let cmap = Cmap::from_mappings(Glyphs::characters().zip((1..).map(GlyphId::new)))?;

    let mut font = FontBuilder::new();
    font.add_table(&head)?.add_table(&hhea)?.add_table(&maxp)?.add_table(&os2)?.add_table(&post)?;
    font.add_table(&Name::new(names.into()))?.add_table(&cmap)?;
    font.add_table(&Hmtx::new(metrics, Vec::new()))?.add_table(&glyf)?.add_table(&loca)?;
    Ok(font.build())
}

/// A clockwise rectangle for each horizontal run of pixels.
fn outline(pixels: &[(i32, i32)]) -> SimpleGlyph {
    let mut glyph = SimpleGlyph::default();
    for run in pixels.chunk_by(|&(x, y), &next| next == (x + 1, y)) {
        let (left, bottom) = (run[0].0 as i16 * PIXEL, run[0].1 as i16 * PIXEL);
        let (right, top) = (left + run.len() as i16 * PIXEL, bottom + PIXEL);
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        let points = corners.map(|(x, y)| CurvePoint::on_curve(x, y));
        glyph.contours.push(Contour::from(points.to_vec()));
    }
    glyph.recompute_bounding_box();
    glyph
}
