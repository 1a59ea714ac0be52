//! What every view uses: the `Frame`, drawing helpers, text layout and the synthesiser.

mod cue;
#[cfg(feature = "interactive")]
mod fixed_timestep;
mod frame;
mod game_view;
mod lantern;
#[cfg(feature = "interactive")]
mod letterbox;
mod list_layout;
mod overlays;
mod particles;
mod pen;
#[cfg(feature = "interactive")]
mod shaders;
mod shapes;
#[cfg(native)]
mod software_renderer;
#[cfg(feature = "interactive")]
mod sound_mixer;
#[cfg(feature = "interactive")]
mod synth;
mod text;
mod text_field;
mod view_options;

pub(crate) use cue::{Cue, Tune};
#[cfg(feature = "interactive")]
pub(crate) use fixed_timestep::FixedTimestep;
pub(crate) use frame::{Darkness, FIELD, Frame, HUD_HEIGHT, Light, Quad, SCREEN, colour};
pub(crate) use game_view::{GameView, RunEnd};
pub(crate) use lantern::Lantern;
#[cfg(feature = "interactive")]
pub(crate) use letterbox::Letterbox;
pub(crate) use list_layout::ListLayout;
pub(crate) use overlays::{BAND_COLUMNS, BAND_LINES, draw_band, draw_band_at, draw_error};
pub(crate) use overlays::{dim, draw_hint, draw_menu_hint, draw_result, draw_stats};
pub(crate) use particles::{DIAGONALS, Particle, Particles};
pub(crate) use pen::{Pen, variant};
#[cfg(feature = "interactive")]
pub(crate) use shaders::MAX_LIGHTS;
#[cfg(native)]
pub(crate) use software_renderer::paint;
#[cfg(feature = "interactive")]
pub(crate) use sound_mixer::{Playback, SoundMixer};
#[cfg(feature = "interactive")]
pub(crate) use synth::{SAMPLE_RATE, Synth};
pub(crate) use text::{Font, ellipsize, wrap};
pub(crate) use text_field::TextFieldView;
pub(crate) use view_options::ViewOptions;
