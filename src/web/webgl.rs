//! The WebGL 2 objects that the renderer uses: programs, textures, render targets and a batch.

use web_sys::{
    WebGl2RenderingContext as Gl, WebGlFramebuffer, WebGlProgram, WebGlTexture,
    WebGlUniformLocation,
};

use crate::content::art::{Picture, PixelRect};
use crate::render::Quad;

/// WebGL refuses to create an object only when the context is lost.
const CONTEXT_LOST: &str = "The browser stopped the game's graphics. Reload the page.";

pub(super) struct Program {
    program: WebGlProgram,
    pixel_size: Option<WebGlUniformLocation>,
}

impl Program {
    /// Links a fragment shader with `quad.vert`.
    pub fn new(gl: &Gl, fragment_code: &str) -> Result<Self, String> {
        let program = gl.create_program().ok_or(CONTEXT_LOST)?;
        let vertex_code = include_str!("shaders/quad.vert");
        let mut log = String::new();
        for (kind, code) in [(Gl::VERTEX_SHADER, vertex_code), (Gl::FRAGMENT_SHADER, fragment_code)]
        {
            let shader = gl.create_shader(kind).ok_or(CONTEXT_LOST)?;
            gl.shader_source(&shader, code);
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
            log.extend(gl.get_shader_info_log(&shader));
        }
        gl.link_program(&program);
        if !gl.get_program_parameter(&program, Gl::LINK_STATUS).is_truthy() {
            log.extend(gl.get_program_info_log(&program));
            return Err(format!("This browser cannot compile the game's shaders. {log}"));
        }
        Ok(Self { pixel_size: gl.get_uniform_location(&program, "pixel_size"), program })
    }

    /// A sampler reads texture unit 0 unless this changes it.
    pub fn set_texture_unit(&self, gl: &Gl, sampler: &str, unit: i32) {
        gl.use_program(Some(&self.program));
        gl.uniform1i(gl.get_uniform_location(&self.program, sampler).as_ref(), unit);
    }

    /// Uses it for a target of this size. A negative height turns the picture over, as the canvas
    /// needs, because its first row is at the bottom.
    pub fn activate(&self, gl: &Gl, width: i32, height: i32) {
        gl.use_program(Some(&self.program));
        gl.uniform2f(self.pixel_size.as_ref(), 2.0 / width as f32, 2.0 / height as f32);
    }
}

/// An sRGB texture, so shaders and blending work with linear colours.
pub(super) struct Texture {
    gl: Gl,
    texture: WebGlTexture,
    pub size: PixelRect,
}

impl Texture {
    fn blank(gl: &Gl, size: PixelRect) -> Result<Self, String> {
        let texture = gl.create_texture().ok_or(CONTEXT_LOST)?;
        gl.bind_texture(Gl::TEXTURE_2D, Some(&texture));
        gl.tex_storage_2d(Gl::TEXTURE_2D, 1, Gl::SRGB8_ALPHA8, size.width, size.height);
        gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_MIN_FILTER, Gl::NEAREST as i32);
        Ok(Self { gl: gl.clone(), texture, size })
    }

    pub fn of(gl: &Gl, picture: &Picture) -> Result<Self, String> {
        let texture = Self::blank(gl, picture.whole())?;
        gl.tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_u8_array(
            Gl::TEXTURE_2D,
            0,
            0,
            0,
            picture.width,
            picture.height,
            Gl::RGBA,
            Gl::UNSIGNED_BYTE,
            Some(picture.pixels.as_flattened()),
        )
        .map_err(|error| format!("WebGL cannot load the game's art: {error:?}"))?;
        Ok(texture)
    }

    pub fn bind(&self, unit: i32) {
        self.gl.active_texture(Gl::TEXTURE0 + unit as u32);
        self.gl.bind_texture(Gl::TEXTURE_2D, Some(&self.texture));
    }
}

/// A texture to draw on. Its first row is the top of the picture, as in the WGSL shaders.
pub(super) struct RenderTarget {
    pub texture: Texture,
    framebuffer: WebGlFramebuffer,
}

impl RenderTarget {
    pub fn new(gl: &Gl, size: PixelRect) -> Result<Self, String> {
        let texture = Texture::blank(gl, size)?;
        let framebuffer = gl.create_framebuffer().ok_or(CONTEXT_LOST)?;
        gl.bind_framebuffer(Gl::FRAMEBUFFER, Some(&framebuffer));
        let (attachment, image) = (Gl::COLOR_ATTACHMENT0, Some(&texture.texture));
        gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, attachment, Gl::TEXTURE_2D, image, 0);
        Ok(Self { texture, framebuffer })
    }

    /// Directs drawing to it, and clears it to black with this alpha.
    pub fn begin(&self, alpha: f32) {
        let Texture { gl, size, .. } = &self.texture;
        begin(gl, Some(&self.framebuffer), (size.width, size.height), alpha);
    }

    pub fn read_back(&self) -> Picture {
        let Texture { gl, size: PixelRect { width, height, .. }, .. } = &self.texture;
        let mut picture = Picture::blank(*width, *height);
        gl.bind_framebuffer(Gl::FRAMEBUFFER, Some(&self.framebuffer));
        let (format, bytes) = (Gl::RGBA, Some(picture.pixels.as_flattened_mut()));
        let _ = gl.read_pixels_with_opt_u8_array(
            0,
            0,
            *width,
            *height,
            format,
            Gl::UNSIGNED_BYTE,
            bytes,
        );
        for pixel in &mut picture.pixels {
            pixel[3] = u8::MAX;
        }
        picture
    }
}

/// Directs drawing to the canvas, and clears it to black.
pub(super) fn begin_canvas(gl: &Gl) {
    begin(gl, None, (gl.drawing_buffer_width(), gl.drawing_buffer_height()), 1.0);
}

fn begin(gl: &Gl, target: Option<&WebGlFramebuffer>, (width, height): (i32, i32), alpha: f32) {
    gl.bind_framebuffer(Gl::FRAMEBUFFER, target);
    gl.viewport(0, 0, width, height);
    gl.clear_color(0.0, 0.0, 0.0, alpha);
    gl.clear(Gl::COLOR_BUFFER_BIT);
}

/// The bytes of x, y, u, v and the tint.
type Vertex = [[u8; 4]; 5];

/// Collects quads, and draws them with one call. It does not use instancing, which is very slow
/// where WebGL runs in software.
pub(super) struct Batch {
    gl: Gl,
    vertices: Vec<Vertex>,
}

impl Batch {
    /// A context has one batch, whose buffers stay bound.
    pub fn new(gl: &Gl) -> Result<Self, String> {
        for target in [Gl::ARRAY_BUFFER, Gl::UNIFORM_BUFFER] {
            let buffer = gl.create_buffer().ok_or(CONTEXT_LOST)?;
            gl.bind_buffer(target, Some(&buffer));
            if target == Gl::UNIFORM_BUFFER {
                gl.bind_buffer_base(target, 0, Some(&buffer));
            }
        }
        let stride = size_of::<Vertex>() as i32;
        gl.vertex_attrib_pointer_with_i32(0, 2, Gl::FLOAT, false, stride, 0);
        gl.vertex_attrib_pointer_with_i32(1, 2, Gl::FLOAT, false, stride, 8);
        gl.vertex_attrib_pointer_with_i32(2, 4, Gl::UNSIGNED_BYTE, true, stride, 16);
        for attribute in 0..3 {
            gl.enable_vertex_attrib_array(attribute);
        }
        Ok(Self { gl: gl.clone(), vertices: Vec::new() })
    }

    /// Fills the uniform block of the next draw's fragment shader.
    pub fn set_uniforms(&self, values: &[f32]) {
        let bytes: Vec<u8> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        self.gl.buffer_data_with_u8_array(Gl::UNIFORM_BUFFER, &bytes, Gl::STREAM_DRAW);
    }

    pub fn add_quad(&mut self, quad: &Quad, atlas: PixelRect) {
        let (from, to) = (quad.region, quad.place);
        let (half_width, half_height) = (to.width as f32 / 2.0, to.height as f32 / 2.0);
        self.add(quad.tint, |right, down| {
            let mut x = if right != quad.mirrored.0 { half_width } else { -half_width };
            let mut y = if down != quad.mirrored.1 { half_height } else { -half_height };
            for _ in 0..quad.quarter_turns {
                (x, y) = (-y, x);
            }
            let u = (from.x + i32::from(right) * from.width) as f32 / atlas.width as f32;
            let v = (from.y + i32::from(down) * from.height) as f32 / atlas.height as f32;
            [to.x as f32 + half_width + x, to.y as f32 + half_height + y, u, v + quad.ramp_offset()]
        });
    }

    /// The texture coordinates run from 0 to the size of `source`, in pixels.
    pub fn add_rectangle(&mut self, [x, y, width, height]: [f32; 4], source: PixelRect) {
        self.add([u8::MAX; 4], |right, down| {
            let (right, down) = (f32::from(right), f32::from(down));
            let (u, v) = (right * source.width as f32, down * source.height as f32);
            [x + right * width, y + down * height, u, v]
        });
    }

    /// `corner` gives x, y, u and v, from whether a corner is on the right and at the bottom.
    fn add(&mut self, tint: [u8; 4], corner: impl Fn(bool, bool) -> [f32; 4]) {
        let vertex = |right, down| {
            let [x, y, u, v] = corner(right, down);
            [x.to_le_bytes(), y.to_le_bytes(), u.to_le_bytes(), v.to_le_bytes(), tint]
        };
        let (top_left, top_right) = (vertex(false, false), vertex(true, false));
        let (bottom_left, bottom_right) = (vertex(false, true), vertex(true, true));
        let triangles = [top_left, bottom_left, top_right, top_right, bottom_left, bottom_right];
        self.vertices.extend_from_slice(&triangles);
    }

    /// Draws what was added, and empties the batch.
    pub fn draw(&mut self) {
        if self.vertices.is_empty() {
            return;
        }
        let bytes = self.vertices.as_flattened().as_flattened();
        self.gl.buffer_data_with_u8_array(Gl::ARRAY_BUFFER, bytes, Gl::STREAM_DRAW);
        self.gl.draw_arrays(Gl::TRIANGLES, 0, self.vertices.len() as i32);
        self.vertices.clear();
    }
}
