//! Draws a `Frame` at its logical size, in a few draw calls.

use std::f32::consts::FRAC_PI_2;

use crevice::std140::AsStd140;
use ggez::glam::{Mat4, Quat, vec2};
use ggez::graphics::{
    BlendComponent, BlendFactor, BlendMode, BlendOperation, Canvas, Color, DrawParam, Image,
    ImageFormat, InstanceArray, Rect, Sampler, Shader, ShaderBuilder, ShaderParams,
    ShaderParamsBuilder,
};
use ggez::mint::Vector4;
use ggez::{Context, GameResult};

use crate::content::art::{Atlas, Picture, PixelRect};
use crate::render::{Frame, Letterbox, Light, MAX_LIGHTS, Quad, SCREEN};

/// ggez's own `BlendMode::LIGHTEN` has a factor that wgpu rejects.
const MAX_BLEND: BlendComponent = BlendComponent {
    src_factor: BlendFactor::One,
    dst_factor: BlendFactor::One,
    operation: BlendOperation::Max,
};

/// Laid out as `Light` in `light.wgsl`.
#[derive(AsStd140)]
struct LightUniforms {
    position: Vector4<f32>,
    colour: Vector4<f32>,
    cone: Vector4<f32>,
}

impl From<&Light> for LightUniforms {
    fn from(light: &Light) -> Self {
        let [position, colour, cone] = light.uniforms().map(Vector4::from);
        Self { position, colour, cone }
    }
}

struct SpriteShaders {
    plain: Shader,
    recolouring: Shader,
}

/// An image of the screen's size, and the quads that are drawn on it.
struct RenderTarget {
    image: Image,
    /// The quads before the first one that is recoloured. They cover most of the screen.
    plain: InstanceArray,
    rest: InstanceArray,
}

impl RenderTarget {
    fn new(context: &Context, atlas: &Image, screen: PixelRect) -> Self {
        let image = Image::new_canvas_image(context, screen.width as u32, screen.height as u32, 1);
        let batch = || InstanceArray::new(context, atlas.clone());
        Self { image, plain: batch(), rest: batch() }
    }

    fn canvas(&self, context: &Context, clear: Color) -> Canvas {
        let mut canvas = Canvas::from_image(context, self.image.clone(), clear);
        canvas.set_sampler(Sampler::nearest_clamp());
        canvas
    }

    fn finish(
        &mut self,
        context: &mut Context,
        mut canvas: Canvas,
        quads: &[Quad],
        shaders: &SpriteShaders,
    ) -> GameResult {
        let atlas = self.plain.image();
        let (plain, rest) = quads.split_at(quads.iter().take_while(|it| it.ramp.is_none()).count());
        canvas.set_blend_mode(BlendMode::ALPHA);
        for (batch, quads, shader) in
            [(&mut self.plain, plain, &shaders.plain), (&mut self.rest, rest, &shaders.recolouring)]
        {
            if !quads.is_empty() {
                batch.set(quads.iter().map(|quad| draw_param(quad, &atlas)));
                canvas.set_shader(shader);
                canvas.draw(batch, DrawParam::new());
            }
        }
        canvas.finish(context)
    }
}

fn draw_param(quad: &Quad, atlas: &Image) -> DrawParam {
    let (from, to) = (quad.region, quad.place);
    let mut source = uv_rect(atlas, from);
    source.y += quad.ramp_offset();
    let from_size = vec2(from.width as f32, from.height as f32);
    let to_size = vec2(to.width as f32, to.height as f32);
    let sign = |is_mirrored: bool| if is_mirrored { -1.0 } else { 1.0 };
    let scale =
        (to_size / from_size * vec2(sign(quad.mirrored.0), sign(quad.mirrored.1))).extend(1.0);
    let centre = (vec2(to.x as f32, to.y as f32) + to_size / 2.0).extend(0.0);
    let turn = Quat::from_rotation_z(f32::from(quad.quarter_turns) * FRAC_PI_2);
    let to_centre = Mat4::from_translation(from_size.extend(0.0) / -2.0);
    let [red, green, blue, alpha] = quad.tint;
    DrawParam::new()
        .src(source)
        .color(Color::from_rgba(red, green, blue, alpha))
        .transform(Mat4::from_scale_rotation_translation(scale, turn, centre) * to_centre)
}

pub(super) fn uv_rect(atlas: &Image, rect: PixelRect) -> Rect {
    atlas.uv_rect(rect.x as u32, rect.y as u32, rect.width as u32, rect.height as u32)
}

pub(super) fn atlas_texture(context: &Context, atlas: &Atlas) -> Image {
    let Picture { width, height, pixels } = atlas.texture();
    let format = ImageFormat::Rgba8UnormSrgb;
    Image::from_pixels(context, pixels.as_flattened(), format, width as u32, height as u32)
}

pub(super) struct Renderer {
    /// The logical size of the latest frame.
    pub size: PixelRect,
    screen: RenderTarget,
    /// In the dark, the scene as it would look lit, and what casts shadows in it.
    unlit: RenderTarget,
    blockers: RenderTarget,
    sprite_shaders: SpriteShaders,
    light_shader: Shader,
    scale_shader: Shader,
    /// A set for each light, so that none is overwritten while a frame is being drawn.
    lights: Vec<ShaderParams<LightUniforms>>,
}

impl Renderer {
    pub fn new(context: &mut Context, atlas: &Atlas) -> GameResult<Self> {
        let atlas = atlas_texture(context, atlas);
        let shader = |code| ShaderBuilder::new().fragment_code(code).build(&*context);
        Ok(Self {
            size: SCREEN,
            screen: RenderTarget::new(context, &atlas, SCREEN),
            unlit: RenderTarget::new(context, &atlas, SCREEN),
            blockers: RenderTarget::new(context, &atlas, SCREEN),
            sprite_shaders: SpriteShaders {
                plain: shader(include_str!("plain_sprite.wgsl"))?,
                recolouring: shader(include_str!("../../render/shaders/sprite.wgsl"))?,
            },
            light_shader: shader(include_str!("../../render/shaders/light.wgsl"))?,
            scale_shader: shader(include_str!("scale.wgsl"))?,
            lights: Vec::new(),
        })
    }

    /// Draws a frame in the window.
    pub fn present(&mut self, context: &mut Context, frame: &Frame) -> GameResult {
        self.render(context, frame)?;
        // `drawable_size` would wait for an answer from the X server.
        let window = (context.gfx.frame().width() as f32, context.gfx.frame().height() as f32);
        let Letterbox { scale, corner } = Letterbox::of(self.size, window);
        let has_bars = window != (self.size.width as f32 * scale, self.size.height as f32 * scale);
        let mut canvas = Canvas::from_frame(context, has_bars.then_some(Color::BLACK));
        canvas.set_shader(&self.scale_shader);
        let sampler = if scale < 1.0 { Sampler::linear_clamp } else { Sampler::nearest_clamp };
        canvas.set_sampler(sampler());
        // The screen is opaque, and blending would read every pixel of the window.
        canvas.set_blend_mode(BlendMode::REPLACE);
        canvas.draw(&self.screen.image, DrawParam::new().dest(corner).scale([scale, scale]));
        canvas.finish(context)
    }

    pub fn render(&mut self, context: &mut Context, frame: &Frame) -> GameResult {
        if std::mem::replace(&mut self.size, frame.screen) != frame.screen {
            for target in [&mut self.screen, &mut self.unlit, &mut self.blockers] {
                *target = RenderTarget::new(context, &target.plain.image(), frame.screen);
            }
            self.lights.clear();
        }
        let mut canvas = self.screen.canvas(context, Color::BLACK);
        let (dark_quads, lit_quads) = frame.dark_and_lit_quads();
        if let Some(darkness) = &frame.darkness {
            let transparent = Color::from_rgba(0, 0, 0, 0);
            for (target, quads) in
                [(&mut self.unlit, dark_quads), (&mut self.blockers, &darkness.blockers)]
            {
                let canvas = target.canvas(context, transparent);
                target.finish(context, canvas, quads, &self.sprite_shaders)?;
            }
            self.draw_lights(context, &mut canvas, &darkness.lights);
        }
        self.screen.finish(context, canvas, lit_quads, &self.sprite_shaders)
    }

    /// Each light draws only the square that it reaches, and each pixel takes the brightest.
    fn draw_lights(&mut self, context: &mut Context, canvas: &mut Canvas, lights: &[Light]) {
        canvas.set_shader(&self.light_shader);
        canvas.set_blend_mode(BlendMode { color: MAX_BLEND, alpha: MAX_BLEND });
        for (index, light) in lights.iter().take(MAX_LIGHTS).enumerate() {
            let uniforms = LightUniforms::from(light);
            if let Some(params) = self.lights.get_mut(index) {
                params.set_uniforms(context, &uniforms);
            } else {
                let mask = [&self.blockers.image];
                let builder = ShaderParamsBuilder::new(&uniforms).images(&mask, &[], false);
                self.lights.push(builder.build(context));
            }
            canvas.set_shader_params(&self.lights[index]);
            let [x, y, width, height] = light.bounds();
            let scale = [width / self.size.width as f32, height / self.size.height as f32];
            canvas.draw(&self.unlit.image, DrawParam::new().dest([x, y]).scale(scale));
        }
    }

    /// The pixels of the last frame, once the GPU has been given it.
    pub fn read_back(&self, context: &Context) -> GameResult<Picture> {
        let image = &self.screen.image;
        let is_bgra =
            matches!(image.format(), ImageFormat::Bgra8Unorm | ImageFormat::Bgra8UnormSrgb);
        let bytes = image.to_pixels(context)?;
        let pixels = bytes.as_chunks().0.iter().map(|&[first, green, third, _]| {
            if is_bgra { [third, green, first, u8::MAX] } else { [first, green, third, u8::MAX] }
        });
        Ok(Picture { width: self.size.width, height: self.size.height, pixels: pixels.collect() })
    }
}
