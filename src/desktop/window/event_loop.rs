//! The real window: events in, ticks at a steady rate, and frames out.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use ggez::Context;
use ggez::event::process_window_event;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::dpi::PhysicalSize;
use ggez::winit::event::{ElementState, MouseButton, Touch, TouchPhase, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::{Icon, WindowId};
use gilrs::{EventType, Gilrs};

use super::display::{DRAWS_ONLY_WHEN_VISIBLE, Purpose, connect};
use super::exit::catch_graphics_panic;
use super::fitting::Fitting;
use super::fixed_timestep::FixedTimestep;
use super::gamepads::Gamepads;
use super::keyboard::Keyboard;
use super::letterbox::Letterbox;
use super::renderer::Renderer;
use super::speakers::Speakers;
use super::{ExitHooks, ShellError, exit};
use crate::content::Soundtrack;
use crate::content::art::{Atlas, Picture};
use crate::render::Frame;
use crate::worlds::GameStateAgent;

/// Vsync does not always hold the loop back, so a shorter frame sleeps off the rest.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// While no frames are drawn, the game is still updated this often.
const HIDDEN_FRAME: Duration = Duration::from_millis(50);

/// Halfway between 4:3 and 16:9.
const WIDE: f32 = 1.55;

/// Runs the game in a window until the player quits.
pub(crate) fn open(
    agent: Rc<RefCell<GameStateAgent>>,
    soundtrack: Soundtrack,
    hooks: ExitHooks,
) -> Result<(), ShellError> {
    let (mut context, events) = connect(Purpose::Play)?;
    exit::install(hooks.on_forced_exit);
    #[cfg(target_os = "linux")]
    {
        super::x11::exit_when_the_server_is_lost();
        agent.borrow_mut().controls.legend.layout = super::x11::layout().unwrap_or_default();
    }
    let atlas = agent.borrow().atlas.clone();
    context.gfx.window().set_window_icon(icon(&atlas));
    let mut window = Window {
        agent,
        is_interrupted: hooks.is_interrupted,
        renderer: Renderer::new(&mut context, &atlas)?,
        has_new_atlas: false,
        speakers: Speakers::open(soundtrack),
        keyboard: Keyboard::default(),
        gilrs: Gilrs::new().inspect_err(|error| eprintln!("Gamepads will not work: {error}")).ok(),
        gamepads: Gamepads::default(),
        fitting: Fitting::default(),
        metronome: FixedTimestep::new(),
        frame_began: Instant::now(),
        size: context.gfx.drawable_size(),
        is_occluded: DRAWS_ONLY_WHEN_VISIBLE,
        has_focus: None,
        mouse: None,
        failure: None,
        has_quit: false,
        context,
    };
    // Once it can be seen it can be resized, and the first fitting would undo that.
    let frame = window.agent.borrow().frame();
    window.fit(&frame);
    window.context.gfx.window().set_visible(true);
    let ended = events.run_app(&mut window);
    // Releasing the graphics can fail or block once the display is gone, and the run is not saved yet.
    std::mem::forget(window.context);
    match window.failure {
        Some((error, _)) => Err(error),
        None => ended.map_err(|error| ShellError::Graphics(error.to_string())),
    }
}

fn icon(atlas: &Atlas) -> Option<Icon> {
    let patch = atlas.sprite("icon").frame(0);
    let mut picture = Picture::blank(patch.width, patch.height);
    picture.paste(&atlas.picture, patch, 0, 0);
    Icon::from_rgba(picture.pixels.into_flattened(), patch.width as u32, patch.height as u32).ok()
}

struct Window {
    /// It is never borrowed during a call to the display, because any of those can force an exit.
    agent: Rc<RefCell<GameStateAgent>>,
    is_interrupted: fn() -> bool,
    context: Context,
    renderer: Renderer,
    has_new_atlas: bool,
    speakers: Speakers,
    keyboard: Keyboard,
    /// None where the system has no way to find gamepads.
    gilrs: Option<Gilrs>,
    gamepads: Gamepads,
    fitting: Fitting,
    metronome: FixedTimestep,
    frame_began: Instant,
    /// In physical pixels. A minimised window can be 0 by 0.
    size: (f32, f32),
    is_occluded: bool,
    /// None until it is first given focus.
    has_focus: Option<bool>,
    /// Where it was last reported, since the window last changed under it.
    mouse: Option<(f32, f32)>,
    /// Why and when drawing failed.
    failure: Option<(ShellError, Instant)>,
    /// Whether the game ended the event loop itself.
    has_quit: bool,
}

impl Window {
    fn can_draw(&self) -> bool {
        !self.is_occluded && self.size.0 > 0.0 && self.size.1 > 0.0 && self.failure.is_none()
    }

    fn update(&mut self) {
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(self.frame_began.elapsed()));
        let began = std::mem::replace(&mut self.frame_began, Instant::now());
        let mut agent = self.agent.borrow_mut();
        agent.is_wide = self.size.0 > WIDE * self.size.1;
        agent.frame_time = Some(self.context.time.average_delta());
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
            if agent.wants_to_quit() {
                break;
            }
            for cue in agent.tick() {
                self.speakers.play(cue, agent.ctx.profile.settings());
            }
        }
        if let Some(soundtrack) = agent.new_soundtrack.take() {
            self.has_new_atlas = true;
            self.speakers.replace(soundtrack);
        }
        self.speakers.keep_playing(agent.tune(), agent.ctx.profile.settings());
    }

    fn draw(&mut self, frame: &Frame) -> Result<(), ShellError> {
        if std::mem::take(&mut self.has_new_atlas) {
            let atlas = self.agent.borrow().atlas.clone();
            self.renderer = Renderer::new(&mut self.context, &atlas)?;
        }
        self.fit(frame);
        self.context.time.tick();
        self.context.gfx.begin_frame()?;
        self.renderer.present(&mut self.context, frame)?;
        Ok(self.context.gfx.end_frame()?)
    }

    fn try_graphics(&mut self, work: impl FnOnce(&mut Self) -> Result<(), ShellError>) {
        if self.failure.is_none()
            && let Err(error) = catch_graphics_panic(|| work(self))
        {
            self.failure = Some((error, Instant::now()));
        }
    }

    /// Sizes the window to suit a frame.
    fn fit(&mut self, frame: &Frame) {
        let agent = self.agent.borrow();
        let (settings, is_at_title) =
            (agent.ctx.profile.settings().clone(), agent.world_id() == crate::base::WorldId::Menu);
        drop(agent);
        let window = self.context.gfx.window();
        if let Some(size) = self.fitting.keep(window, &settings, frame.screen, is_at_title) {
            self.resize(size);
        }
    }

    fn resize(&mut self, size: PhysicalSize<u32>) {
        (self.size, self.mouse) = (size.into(), None);
        if size.width > 0 && size.height > 0 {
            let mut id = self.context.gfx.window().id();
            process_window_event(&mut self.context, &mut id, &mut WindowEvent::Resized(size));
        }
    }

    fn move_mouse(&mut self, position: (f32, f32)) {
        // A window that opens or grows under a resting mouse is told where that is, which must not
        // take a menu's cursor.
        if self.mouse.replace(position).is_some_and(|before| before != position) {
            self.agent.borrow_mut().controls.point(self.pixel_at(position));
        }
    }

    fn click(&mut self, position: (f32, f32)) {
        self.agent.borrow_mut().controls.click(self.pixel_at(position));
    }

    fn pixel_at(&self, (x, y): (f32, f32)) -> (i32, i32) {
        Letterbox::of(self.renderer.size, self.size).pixel_at(x, y)
    }

    fn set_focus(&mut self, gained: bool) {
        // A new window is told that it has no focus before it is given any.
        let had_focus = self.has_focus == Some(true);
        self.has_focus = Some(gained).filter(|_| gained || self.has_focus.is_some());
        if had_focus && !gained {
            self.keyboard.lose_focus();
            self.agent.borrow_mut().lose_focus();
        }
    }
}

impl ApplicationHandler for Window {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        match event {
            // Wayland sends none of these to a hidden window.
            WindowEvent::RedrawRequested if self.can_draw() => {
                self.update();
                let frame = self.agent.borrow().frame();
                self.try_graphics(|window| window.draw(&frame));
            }
            WindowEvent::Resized(size) => self.try_graphics(|window| {
                window.resize(size);
                Ok(())
            }),
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::Focused(gained) => self.set_focus(gained),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.agent.borrow_mut().quit(),
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                let mut agent = self.agent.borrow_mut();
                let is_typing = agent.is_typing();
                self.keyboard.take(&event, is_synthetic, is_typing, &mut agent.controls);
            }
            WindowEvent::CursorMoved { position, .. } => {
                process_window_event(&mut self.context, &mut id, &mut event);
                self.move_mouse(position.into());
            }
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => {
                let position = self.context.mouse.position();
                self.click((position.x, position.y));
            }
            WindowEvent::Touch(Touch { phase: TouchPhase::Started, location, .. }) => {
                self.click(location.into());
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.frame_began.elapsed() >= HIDDEN_FRAME {
            self.update();
        }
        // Drawing also fails when the display has gone, which the event loop notices a moment later.
        let has_failed =
            self.failure.as_ref().is_some_and(|(_, at)| self.frame_began > *at + HIDDEN_FRAME);
        if has_failed || (self.is_interrupted)() || self.agent.borrow().wants_to_quit() {
            self.has_quit = true;
            events.exit();
        } else if self.can_draw() {
            self.context.gfx.window().request_redraw();
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.frame_began + HIDDEN_FRAME));
    }

    /// After Cmd+Q the event loop never returns. A lost Wayland compositor ends here too.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if !self.has_quit {
            exit::force();
        }
    }
}
