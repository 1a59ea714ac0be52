//! Draws a `Frame` with WebGL 2 at its logical size, and scales that to the canvas.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlContextAttributes};

use super::webgl::{Batch, Program, RenderTarget, Texture, begin_canvas};
use crate::content::art::{Atlas, Picture, PixelRect};
use crate::render::{Darkness, Frame, Letterbox, MAX_LIGHTS, Quad, SCREEN};

const NO_WEBGL: &str = "Eaglekeep needs WebGL 2, which this browser lacks or has turned off. \
    Turn on graphics acceleration in the browser's settings, or try another browser.";

const SPRITE_SHADER: &str = include_str!(concat!(env!("OUT_DIR"), "/sprite.frag"));
const LIGHT_SHADER: &str = include_str!(concat!(env!("OUT_DIR"), "/light.frag"));
/// naga's name for `blockers` in `light.wgsl`.
const BLOCKERS_SAMPLER: &str = "_group_3_binding_1_fs";
const BLOCKERS_UNIT: i32 = 1;

pub(super) struct Renderer {
    canvas: HtmlCanvasElement,
    gl: Gl,
    /// Kept so that it can be loaded again after the context is lost.
    atlas: Picture,
    /// The logical size of the latest frame.
    size: PixelRect,
    resources: Resources,
    /// Set when the context is lost, or the atlas has changed.
    needs_rebuild: Rc<Cell<bool>>,
}

impl Renderer {
    pub fn new(canvas: &HtmlCanvasElement, atlas: &Atlas) -> Result<Self, String> {
        let options = WebGlContextAttributes::new();
        options.set_alpha(false);
        options.set_antialias(false);
        options.set_depth(false);
        let context = canvas.get_context_with_context_options("webgl2", &options);
        let gl: Gl = context.ok().flatten().ok_or(NO_WEBGL)?.unchecked_into();

        let needs_rebuild = Rc::new(Cell::new(false));
        let flag = needs_rebuild.clone();
        let on_lost = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // Without this the browser never restores the context.
            event.prevent_default();
            flag.set(true);
        });
        let on_lost = on_lost.into_js_value();
        let _ =
            canvas.add_event_listener_with_callback("webglcontextlost", on_lost.unchecked_ref());

        let atlas = atlas.texture();
        let resources = Resources::new(&gl, &atlas, SCREEN)?;
        Ok(Self { canvas: canvas.clone(), gl, atlas, size: SCREEN, resources, needs_rebuild })
    }

    pub fn set_atlas(&mut self, atlas: &Atlas) {
        self.atlas = atlas.texture();
        self.needs_rebuild.set(true);
    }

    /// Draws nothing while the context is lost.
    pub fn draw(&mut self, frame: &Frame) {
        self.size = frame.screen;
        if self.gl.is_context_lost() {
            return;
        }
        if let Err(error) = self.prepare() {
            web_sys::console::error_1(&error.into());
            return;
        }
        self.resources.render(frame);
        self.resources.present(self.letterbox(), self.canvas_size());
    }

    fn prepare(&mut self) -> Result<(), String> {
        if self.needs_rebuild.get() {
            self.resources = Resources::new(&self.gl, &self.atlas, self.size)?;
            self.needs_rebuild.set(false);
        }
        self.resources.resize(self.size)
    }

    /// The logical pixel under a pixel of the canvas.
    pub fn pixel_at(&self, x: f32, y: f32) -> (i32, i32) {
        self.letterbox().pixel_at(x, y)
    }

    /// The last frame at its logical size. It is black while the context is lost.
    pub fn screenshot(&self) -> Picture {
        self.resources.screen.read_back()
    }

    fn canvas_size(&self) -> (i32, i32) {
        (self.canvas.width() as i32, self.canvas.height() as i32)
    }

    fn letterbox(&self) -> Letterbox {
        let (width, height) = self.canvas_size();
        Letterbox::filling(self.size, (width as f32, height as f32))
    }
}

/// Everything that is lost with the context. The browser frees each object after it is dropped.
struct Resources {
    gl: Gl,
    batch: Batch,
    atlas: Texture,
    screen: RenderTarget,
    /// In the dark, the scene as it would look lit, and what casts shadows in it.
    unlit: RenderTarget,
    blockers: RenderTarget,
    sprite_program: Program,
    light_program: Program,
    scale_program: Program,
}

impl Resources {
    fn new(gl: &Gl, atlas: &Picture, size: PixelRect) -> Result<Self, String> {
        let light_program = Program::new(gl, LIGHT_SHADER)?;
        light_program.set_texture_unit(gl, BLOCKERS_SAMPLER, BLOCKERS_UNIT);
        gl.disable(Gl::DITHER);
        gl.enable(Gl::BLEND);
        gl.blend_func_separate(
            Gl::SRC_ALPHA,
            Gl::ONE_MINUS_SRC_ALPHA,
            Gl::ONE_MINUS_DST_ALPHA,
            Gl::ONE,
        );
        Ok(Self {
            gl: gl.clone(),
            batch: Batch::new(gl)?,
            atlas: Texture::of(gl, atlas)?,
            screen: RenderTarget::new(gl, size)?,
            unlit: RenderTarget::new(gl, size)?,
            blockers: RenderTarget::new(gl, size)?,
            sprite_program: Program::new(gl, SPRITE_SHADER)?,
            light_program,
            scale_program: Program::new(gl, include_str!("shaders/scale.frag"))?,
        })
    }

    fn resize(&mut self, size: PixelRect) -> Result<(), String> {
        for target in [&mut self.screen, &mut self.unlit, &mut self.blockers] {
            if target.texture.size != size {
                *target = RenderTarget::new(&self.gl, size)?;
            }
        }
        Ok(())
    }

    fn render(&mut self, frame: &Frame) {
        let (dark_quads, lit_quads) = frame.dark_and_lit_quads();
        if let Some(darkness) = &frame.darkness {
            self.unlit.begin(0.0);
            self.draw_quads(dark_quads);
            self.blockers.begin(0.0);
            self.draw_quads(&darkness.blockers);
        }
        self.screen.begin(1.0);
        if let Some(darkness) = &frame.darkness {
            self.draw_lights(darkness);
        }
        self.draw_quads(lit_quads);
    }

    fn draw_quads(&mut self, quads: &[Quad]) {
        let size = self.screen.texture.size;
        self.sprite_program.activate(&self.gl, size.width, size.height);
        self.atlas.bind(0);
        for quad in quads {
            self.batch.add_quad(quad, self.atlas.size);
        }
        self.batch.draw();
    }

    /// Each light draws only the square that it reaches, and each pixel takes the brightest.
    fn draw_lights(&mut self, darkness: &Darkness) {
        let size = self.screen.texture.size;
        self.light_program.activate(&self.gl, size.width, size.height);
        self.blockers.texture.bind(BLOCKERS_UNIT);
        self.unlit.texture.bind(0);
        self.gl.blend_equation(Gl::MAX);
        for light in darkness.lights.iter().take(MAX_LIGHTS) {
            self.batch.set_uniforms(light.uniforms().as_flattened());
            self.batch.add_rectangle(light.bounds(), size);
            self.batch.draw();
        }
        self.gl.blend_equation(Gl::FUNC_ADD);
    }

    fn present(&mut self, letterbox: Letterbox, (width, height): (i32, i32)) {
        let Letterbox { scale, corner: [x, y] } = letterbox;
        let size = self.screen.texture.size;
        begin_canvas(&self.gl);
        self.scale_program.activate(&self.gl, width, -height);
        self.screen.texture.bind(0);
        let place = [x, y, size.width as f32 * scale, size.height as f32 * scale];
        self.batch.add_rectangle(place, size);
        self.batch.draw();
    }
}
