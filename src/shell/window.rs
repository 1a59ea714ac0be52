//! The real window: events in, ticks at a steady rate, and frames out.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use ggez::event::{ErrorOrigin, EventHandler};
use ggez::input::keyboard::KeyInput;
use ggez::winit::event::MouseButton;
use ggez::winit::keyboard::NamedKey;
use ggez::winit::window::Icon;
use ggez::{Context, GameError, GameResult};
use gilrs::{EventType, Gilrs};

use super::display::{Purpose, ShellError, connect};
use super::fitting::Fitting;
use super::gamepads::Gamepads;
use super::keyboard::key_at;
use super::letterbox::Letterbox;
use super::metronome::Metronome;
use super::renderer::Renderer;
use super::speakers::Speakers;
use crate::content::Soundtrack;
use crate::content::art::{Atlas, Picture};
use crate::view::Frame;
use crate::worlds::GameStateAgent;

/// Vsync does not always hold the loop back, so a shorter frame sleeps off the rest.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);

/// Halfway between 4:3 and 16:9.
const WIDE: f32 = 1.55;

/// Runs the game in a window until the player quits.
pub(crate) fn open(
    agent: Rc<RefCell<GameStateAgent>>,
    soundtrack: Soundtrack,
) -> Result<(), ShellError> {
    let (mut context, events) = connect(Purpose::Play)?;
    let atlas = agent.borrow().atlas.clone();
    context.gfx.window().set_window_icon(icon(&atlas));
    let speakers = Speakers::open(soundtrack);
    if speakers.is_none() {
        eprintln!("There is no sound device, so the game is silent.");
    }
    let failure = Rc::new(RefCell::new(None));
    let mut window = Window {
        agent,
        renderer: Renderer::new(&mut context, &atlas)?,
        speakers,
        gilrs: Gilrs::new().inspect_err(|error| eprintln!("Gamepads will not work: {error}")).ok(),
        gamepads: Gamepads::default(),
        fitting: Fitting::default(),
        metronome: Metronome::new(),
        frame_began: Instant::now(),
        has_focus: None,
        mouse: None,
        failure: failure.clone(),
    };
    // Once it can be seen it can be resized, and the first fitting would undo that.
    window.fitted_frame(&context);
    context.gfx.window().set_visible(true);
    ggez::event::run(context, events, window)?;
    failure.take().map_or(Ok(()), Err)
}

fn icon(atlas: &Atlas) -> Option<Icon> {
    let patch = atlas.sprite("icon").frame(0);
    let mut picture = Picture::blank(patch.width, patch.height);
    picture.paste(&atlas.picture, patch, 0, 0);
    Icon::from_rgba(picture.pixels.into_flattened(), patch.width as u32, patch.height as u32).ok()
}

/// ggez takes ownership of this and reports no errors, hence the shared cells.
struct Window {
    agent: Rc<RefCell<GameStateAgent>>,
    renderer: Renderer,
    speakers: Option<Speakers>,
    /// None where the system has no way to find gamepads.
    gilrs: Option<Gilrs>,
    gamepads: Gamepads,
    fitting: Fitting,
    metronome: Metronome,
    frame_began: Instant,
    /// None until it is first given focus.
    has_focus: Option<bool>,
    /// Where it was last reported, since the window last changed under it.
    mouse: Option<(f32, f32)>,
    failure: Rc<RefCell<Option<ShellError>>>,
}

impl Window {
    /// The present frame, with the window made to suit it.
    fn fitted_frame(&mut self, context: &Context) -> Frame {
        let agent = self.agent.borrow();
        let frame = agent.frame();
        self.fitting.keep(context, agent.player.settings(), frame.screen, agent.is_at_title());
        frame
    }

    fn pixel_at(&self, context: &Context, x: f32, y: f32) -> (i32, i32) {
        Letterbox::of(self.renderer.size, context.gfx.drawable_size()).pixel_at(x, y)
    }
}

impl EventHandler for Window {
    fn update(&mut self, context: &mut Context) -> GameResult {
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(self.frame_began.elapsed()));
        let began = std::mem::replace(&mut self.frame_began, Instant::now());
        let mut agent = self.agent.borrow_mut();
        let (width, height) = context.gfx.drawable_size();
        agent.is_wide = width > WIDE * height;
        agent.time_frame(context.time.average_delta());
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            self.gamepads.take(event.id.into(), event.event, &mut agent.controls);
            if self.has_focus == Some(false) {
                // They are playing something else.
                agent.controls.forget_pads();
            } else if event.event == EventType::Disconnected
                && self.gamepads.is_in_use(event.id.into())
            {
                agent.lose_gamepad();
            }
        }
        for _ in 0..self.metronome.ticks_in(self.frame_began - began, agent.speed()) {
            for cue in Vec::from_iter(agent.tick()) {
                self.speakers
                    .iter_mut()
                    .for_each(|speakers| speakers.play(cue, agent.player.settings()));
            }
            if agent.wants_to_quit() {
                context.request_quit();
                break;
            }
        }
        if let Some(soundtrack) = agent.take_new_soundtrack() {
            self.renderer = Renderer::new(context, &agent.atlas)?;
            if let Some(speakers) = &mut self.speakers {
                speakers.replace(soundtrack);
            }
        }
        self.speakers
            .iter_mut()
            .for_each(|speakers| speakers.keep_playing(agent.tune(), agent.player.settings()));
        Ok(())
    }

    fn draw(&mut self, context: &mut Context) -> GameResult {
        let frame = self.fitted_frame(context);
        self.renderer.present(context, &frame)
    }

    fn key_down_event(&mut self, _: &mut Context, input: KeyInput, repeated: bool) -> GameResult {
        let controls = &mut self.agent.borrow_mut().controls;
        if let Some(key) = key_at(input.event.physical_key).filter(|_| !repeated) {
            controls.press(key);
        }
        if input.event.logical_key == NamedKey::Backspace {
            controls.erase();
        } else if let Some(text) = &input.event.text {
            controls.type_text(text);
        }
        Ok(())
    }

    fn key_up_event(&mut self, _: &mut Context, input: KeyInput) -> GameResult {
        let released = key_at(input.event.physical_key);
        self.agent.borrow_mut().controls.release_unless(|key| Some(key) != released);
        Ok(())
    }

    fn mouse_motion_event(
        &mut self,
        context: &mut Context,
        x: f32,
        y: f32,
        _: f32,
        _: f32,
    ) -> GameResult {
        // A window that opens or grows under a resting mouse is told where that is, which must not
        // take a menu's cursor.
        if self.mouse.replace((x, y)).is_some_and(|before| before != (x, y)) {
            self.agent.borrow_mut().controls.point(self.pixel_at(context, x, y));
        }
        Ok(())
    }

    fn resize_event(&mut self, _: &mut Context, _: f32, _: f32) -> GameResult {
        self.mouse = None;
        Ok(())
    }

    fn mouse_button_down_event(
        &mut self,
        context: &mut Context,
        button: MouseButton,
        x: f32,
        y: f32,
    ) -> GameResult {
        if button == MouseButton::Left {
            self.agent.borrow_mut().controls.click(self.pixel_at(context, x, y));
        }
        Ok(())
    }

    fn focus_event(&mut self, _: &mut Context, gained: bool) -> GameResult {
        // A new window is told that it has no focus before it is given any.
        let had_focus = self.has_focus == Some(true);
        self.has_focus = Some(gained).filter(|_| gained || self.has_focus.is_some());
        if had_focus && !gained {
            self.agent.borrow_mut().lose_focus();
        }
        Ok(())
    }

    fn on_error(&mut self, _: &mut Context, _: ErrorOrigin, error: GameError) -> bool {
        self.failure.replace(Some(error.into()));
        true
    }
}
