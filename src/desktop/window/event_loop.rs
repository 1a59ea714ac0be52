//! The window's event loop: it reads input, ticks the game at a steady rate, and draws frames.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use ggez::Context;
use ggez::event::process_window_event;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::dpi::PhysicalSize;
use ggez::winit::event::{MouseButton, Touch, TouchPhase, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::{Icon, WindowId};
use gilrs::{EventType, Gilrs};

use super::audio::AudioPlayer;
use super::auto_size::AutoSize;
use super::context::{DRAWS_ONLY_WHEN_VISIBLE, WindowUse, create_context};
use super::exit::catch_graphics_panic;
use super::keyboard::Keyboard;
use super::renderer::Renderer;
use super::{ExitHooks, WindowError, exit};
use crate::base::{Gamepads, WorldId};
use crate::content::Soundtrack;
use crate::content::art::Atlas;
use crate::render::{FixedTimestep, Frame, Letterbox};
use crate::worlds::GameStateAgent;

/// Vsync does not always limit the frame rate, so the loop sleeps after a shorter frame.
const MIN_FRAME_TIME: Duration = Duration::from_millis(4);
/// While no frames are drawn, the game is still updated this often.
const HIDDEN_FRAME_TIME: Duration = Duration::from_millis(50);

/// Runs the game in a window until the player quits.
pub(crate) fn open(
    agent: Rc<RefCell<GameStateAgent>>,
    soundtrack: Soundtrack,
    hooks: ExitHooks,
) -> Result<(), WindowError> {
    let (mut context, events) = create_context(WindowUse::Play)?;
    exit::install(hooks.on_forced_exit);
    #[cfg(target_os = "linux")]
    {
        super::x11::exit_when_the_server_is_lost();
        agent.borrow_mut().controls.key_labels.layout = super::x11::layout().unwrap_or_default();
    }
    let atlas = agent.borrow().atlas.clone();
    context.gfx.window().set_window_icon(icon(&atlas));
    let mut window = Window {
        agent,
        is_interrupted: hooks.is_interrupted,
        renderer: Renderer::new(&mut context, &atlas)?,
        has_new_atlas: false,
        audio: AudioPlayer::open(soundtrack),
        keyboard: Keyboard::default(),
        gilrs: Gilrs::new().inspect_err(|error| eprintln!("Gamepads will not work: {error}")).ok(),
        clipboard: None,
        gamepads: Gamepads::default(),
        auto_size: AutoSize::default(),
        timestep: FixedTimestep::new(),
        frame_start: Instant::now(),
        size: context.gfx.drawable_size(),
        is_occluded: DRAWS_ONLY_WHEN_VISIBLE,
        has_focus: None,
        mouse: None,
        error: None,
        has_quit: false,
        context,
    };
    // Size the window before showing it, or this could undo a resize by the player.
    let frame = window.agent.borrow().frame();
    window.fit_to_frame(&frame);
    window.context.gfx.window().set_visible(true);
    let result = events.run_app(&mut window);
    // Releasing the graphics can fail or block once the display is gone, and the run is not saved yet.
    std::mem::forget(window.context);
    match window.error {
        Some((error, _)) => Err(error),
        None => result.map_err(|error| WindowError::Graphics(error.to_string())),
    }
}

fn icon(atlas: &Atlas) -> Option<Icon> {
    let rect = atlas.sprite("icon").frame(0);
    let pixels = atlas.picture(rect).pixels;
    Icon::from_rgba(pixels.into_flattened(), rect.width as u32, rect.height as u32).ok()
}

struct Window {
    /// It is never borrowed during a call to the display, because any of those can force an exit.
    agent: Rc<RefCell<GameStateAgent>>,
    is_interrupted: fn() -> bool,
    context: Context,
    renderer: Renderer,
    has_new_atlas: bool,
    audio: AudioPlayer,
    keyboard: Keyboard,
    /// On Linux, copied text can be pasted only while this is kept.
    clipboard: Option<arboard::Clipboard>,
    /// None where the system has no way to find gamepads.
    gilrs: Option<Gilrs>,
    gamepads: Gamepads,
    auto_size: AutoSize,
    timestep: FixedTimestep,
    frame_start: Instant,
    /// In physical pixels. A minimised window can be 0 by 0.
    size: (f32, f32),
    is_occluded: bool,
    /// None until it is first given focus.
    has_focus: Option<bool>,
    /// The mouse's last reported position. A resize clears it.
    mouse: Option<(f32, f32)>,
    /// Why and when drawing failed.
    error: Option<(WindowError, Instant)>,
    /// Whether the game ended the event loop itself.
    has_quit: bool,
}

impl Window {
    fn can_draw(&self) -> bool {
        !self.is_occluded && self.size.0 > 0.0 && self.size.1 > 0.0 && self.error.is_none()
    }

    fn update(&mut self) {
        std::thread::sleep(MIN_FRAME_TIME.saturating_sub(self.frame_start.elapsed()));
        let start = std::mem::replace(&mut self.frame_start, Instant::now());
        let mut agent = self.agent.borrow_mut();
        agent.set_aspect(self.size.0 / self.size.1);
        agent.frame_time = Some(self.context.time.average_delta());
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            self.gamepads.handle_event(event.id.into(), event.event, &mut agent.controls);
            if self.has_focus == Some(false) {
                // The gamepad is being used in another window.
                agent.controls.forget_pads();
            } else if event.event == EventType::Disconnected
                && self.gamepads.is_in_use(event.id.into())
            {
                agent.lose_gamepad();
            }
        }
        for _ in 0..self.timestep.advance(self.frame_start - start, agent.speed()) {
            if agent.wants_to_quit() {
                break;
            }
            for cue in agent.tick() {
                self.audio.play_cue(cue, agent.ctx.profile.settings());
            }
        }
        if let Some(text) = agent.ctx.copied_text.take() {
            self.clipboard = arboard::Clipboard::new().ok();
            if self.clipboard.as_mut().is_none_or(|clipboard| clipboard.set_text(text).is_err()) {
                agent.show_message("This system has no clipboard");
            }
        }
        if let Some(soundtrack) = agent.new_soundtrack.take() {
            self.has_new_atlas = true;
            self.audio.set_soundtrack(soundtrack);
        }
        self.audio.update_music(agent.tune(), agent.ctx.profile.settings());
    }

    fn draw(&mut self, frame: &Frame) -> Result<(), WindowError> {
        if std::mem::take(&mut self.has_new_atlas) {
            let atlas = self.agent.borrow().atlas.clone();
            self.renderer = Renderer::new(&mut self.context, &atlas)?;
        }
        self.fit_to_frame(frame);
        self.context.time.tick();
        self.context.gfx.begin_frame()?;
        self.renderer.present(&mut self.context, frame)?;
        Ok(self.context.gfx.end_frame()?)
    }

    fn try_graphics(&mut self, work: impl FnOnce(&mut Self) -> Result<(), WindowError>) {
        if self.error.is_none()
            && let Err(error) = catch_graphics_panic(|| work(self))
        {
            self.error = Some((error, Instant::now()));
        }
    }

    fn fit_to_frame(&mut self, frame: &Frame) {
        let agent = self.agent.borrow();
        let settings = agent.ctx.profile.settings().clone();
        let is_at_title = agent.world_id() == WorldId::Menu;
        drop(agent);
        let window = self.context.gfx.window();
        if let Some(size) = self.auto_size.update(window, &settings, frame.screen, is_at_title) {
            self.resize(size);
        }
    }

    fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = size.into();
        self.mouse = None;
        if size.width > 0 && size.height > 0 {
            let mut id = self.context.gfx.window().id();
            process_window_event(&mut self.context, &mut id, &mut WindowEvent::Resized(size));
        }
    }

    fn move_mouse(&mut self, position: (f32, f32)) {
        // A window that opens or grows under a still mouse also gets its position. That must not
        // move a menu's cursor.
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
        if gained || had_focus {
            self.has_focus = Some(gained);
        }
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
            WindowEvent::DroppedFile(path) => self.agent.borrow_mut().open_dropped(&path),
            WindowEvent::Focused(gained) => self.set_focus(gained),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.agent.borrow_mut().quit(),
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                let mut agent = self.agent.borrow_mut();
                let is_typing = agent.is_typing();
                self.keyboard.handle_event(&event, is_synthetic, is_typing, &mut agent.controls);
            }
            WindowEvent::CursorMoved { position, .. } => {
                process_window_event(&mut self.context, &mut id, &mut event);
                self.move_mouse(position.into());
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. }
                if state.is_pressed() =>
            {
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
        if self.frame_start.elapsed() >= HIDDEN_FRAME_TIME {
            self.update();
        }
        // Drawing also fails when the display has gone, which the event loop notices a moment later.
        let has_failed =
            self.error.as_ref().is_some_and(|(_, at)| self.frame_start > *at + HIDDEN_FRAME_TIME);
        if has_failed || (self.is_interrupted)() || self.agent.borrow().wants_to_quit() {
            self.has_quit = true;
            events.exit();
        } else if self.can_draw() {
            self.context.gfx.window().request_redraw();
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.frame_start + HIDDEN_FRAME_TIME));
    }

    /// After Cmd+Q the event loop never returns. A lost Wayland compositor ends here too.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if !self.has_quit {
            exit::force();
        }
    }
}
