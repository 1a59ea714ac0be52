//! Times whole frames in a real window: the game's, and those of a bare ggez loop.

use std::time::{Duration, Instant};

use ggez::graphics::{Canvas, Color, DrawParam, Image, InstanceArray, Sampler};
use ggez::winit::event_loop::EventLoop;
use ggez::{Context, GameResult};

use super::ShellError;
use super::display::{Purpose, connect};
use super::letterbox::Letterbox;
use super::renderer::{Renderer, texture_of};
use crate::content::art::Atlas;
use crate::render::Frame;

pub(crate) struct Stopwatch {
    renderer: Renderer,
    bare_batch: InstanceArray,
    /// Reading it back waits for the GPU to finish all that it has been given.
    fence: Image,
    context: Context,
    _events: EventLoop<()>,
}

impl Stopwatch {
    pub fn open(atlas: &Atlas) -> Result<Self, ShellError> {
        let (mut context, events) = connect(Purpose::Timing)?;
        Ok(Self {
            renderer: Renderer::new(&mut context, atlas)?,
            bare_batch: InstanceArray::new(&context, texture_of(&context, atlas)),
            fence: Image::new_canvas_image(&context, 1, 1, 1),
            context,
            _events: events,
        })
    }

    /// Making a frame and showing it.
    pub fn game(&mut self, make: impl FnOnce() -> Frame) -> Result<Duration, ShellError> {
        self.time(|this| this.renderer.present(&mut this.context, &make()))
    }

    /// The least that ggez could do with the same sprites: one batch, straight to the window.
    pub fn bare(&mut self, frame: &Frame) -> Result<Duration, ShellError> {
        let (atlas, size) = (self.bare_batch.image(), self.context.gfx.drawable_size());
        let Letterbox { scale, .. } = Letterbox::of(frame.screen, size);
        let sprites = Vec::from_iter(frame.quads.iter().map(|quad| {
            let (from, to) = (quad.patch, quad.place);
            let source =
                atlas.uv_rect(from.x as u32, from.y as u32, from.width as u32, from.height as u32);
            DrawParam::new()
                .src(source)
                .dest([to.x, to.y].map(|at| at as f32 * scale))
                .scale([scale; 2])
        }));
        self.time(|this| {
            let mut canvas = Canvas::from_frame(&this.context, Color::BLACK);
            canvas.set_sampler(Sampler::nearest_clamp());
            this.bare_batch.set(sprites);
            canvas.draw(&this.bare_batch, DrawParam::new());
            canvas.finish(&mut this.context)
        })
    }

    fn time(&mut self, draw: impl FnOnce(&mut Self) -> GameResult) -> Result<Duration, ShellError> {
        let began = Instant::now();
        self.context.time.tick();
        self.context.gfx.begin_frame()?;
        draw(self)?;
        self.context.gfx.end_frame()?;
        self.fence.to_pixels(&self.context)?;
        Ok(began.elapsed())
    }
}
