//! Times whole frames in a real window: the game's, and those of a bare ggez loop.

use std::time::{Duration, Instant};

use ggez::graphics::{Canvas, Color, DrawParam, Image, InstanceArray, Sampler};
use ggez::winit::event_loop::EventLoop;
use ggez::{Context, GameResult};

use super::WindowError;
use super::context::{WindowUse, create_context};
use super::renderer::{Renderer, atlas_texture, uv_rect};
use crate::content::art::Atlas;
use crate::render::{Frame, Letterbox, Quad};

pub(crate) struct FrameTimer {
    renderer: Renderer,
    bare_batch: InstanceArray,
    /// Reading it back waits for the GPU to finish all that it has been given.
    fence: Image,
    context: Context,
    _events: EventLoop<()>,
}

impl FrameTimer {
    pub fn open(atlas: &Atlas) -> Result<Self, WindowError> {
        let (mut context, events) = create_context(WindowUse::Timing)?;
        Ok(Self {
            renderer: Renderer::new(&mut context, atlas)?,
            bare_batch: InstanceArray::new(&context, atlas_texture(&context, atlas)),
            fence: Image::new_canvas_image(&context, 1, 1, 1),
            context,
            _events: events,
        })
    }

    /// Includes the time to build the frame.
    pub fn time_game(&mut self, build: impl FnOnce() -> Frame) -> Result<Duration, WindowError> {
        self.time(|this| this.renderer.present(&mut this.context, &build()))
    }

    /// The baseline, which draws the same sprites with ggez alone: one batch, straight to the window.
    pub fn time_bare(&mut self, frame: &Frame) -> Result<Duration, WindowError> {
        let (atlas, size) = (self.bare_batch.image(), self.context.gfx.drawable_size());
        let Letterbox { scale, .. } = Letterbox::of(frame.screen, size);
        let draw_param = |quad: &Quad| {
            let corner = [quad.place.x, quad.place.y].map(|at| at as f32 * scale);
            DrawParam::new().src(uv_rect(&atlas, quad.region)).dest(corner).scale([scale; 2])
        };
        let sprites: Vec<_> = frame.quads.iter().map(draw_param).collect();
        self.time(|this| {
            let mut canvas = Canvas::from_frame(&this.context, Color::BLACK);
            canvas.set_sampler(Sampler::nearest_clamp());
            this.bare_batch.set(sprites);
            canvas.draw(&this.bare_batch, DrawParam::new());
            canvas.finish(&mut this.context)
        })
    }

    fn time(
        &mut self,
        draw: impl FnOnce(&mut Self) -> GameResult,
    ) -> Result<Duration, WindowError> {
        let start = Instant::now();
        self.context.time.tick();
        self.context.gfx.begin_frame()?;
        draw(self)?;
        self.context.gfx.end_frame()?;
        self.fence.to_pixels(&self.context)?;
        Ok(start.elapsed())
    }
}
