//! A panel with a message. It may ask a question, take a line of text, or offer text to copy.

use super::draw_landscape;
use crate::base::{Action, Controls, Ticks, WorldId};
use crate::content::art::PixelRect;
use crate::render::{Cue, Font, Pen, SCREEN, colour, draw_hint};
use crate::worlds::widgets::{Buttons, FormCommand, QrCode, Shortcut, TextField};
use crate::worlds::{Context, Transition, World};

const PANEL: PixelRect = PixelRect { x: 8, y: 32, width: 240, height: 144 };
const PANEL_WITH_CODE: PixelRect = PixelRect { x: 8, y: 4, width: 240, height: 216 };

/// Takes the typed text, if there is a field. Its error is shown, and the dialog stays open.
type OnAccept = Box<dyn FnMut(&mut Context, &str) -> Result<Transition, String>>;

enum Body {
    Message,
    Question { accept: &'static str, field: Option<TextField>, on_accept: OnAccept },
    Copyable { text: String, code: Option<QrCode>, is_copied: bool },
}

pub(in crate::worlds) struct DialogWorld {
    title: &'static str,
    message: String,
    body: Body,
    error: Option<String>,
    clock: Ticks,
}

impl DialogWorld {
    pub fn message(title: &'static str, message: impl Into<String>) -> Self {
        Self { title, message: message.into(), body: Body::Message, error: None, clock: 0 }
    }

    /// Adds a button that accepts, and a field if there is one.
    pub fn asking(
        self,
        accept: &'static str,
        field: Option<TextField>,
        on_accept: impl FnMut(&mut Context, &str) -> Result<Transition, String> + 'static,
    ) -> Self {
        Self { body: Body::Question { accept, field, on_accept: Box::new(on_accept) }, ..self }
    }

    pub fn with_text_to_copy(self, text: String) -> Self {
        Self { body: Body::Copyable { text, code: None, is_copied: false }, ..self }
    }

    /// Adds a link to copy, and its QR code.
    pub fn with_link(self, text: String) -> Self {
        Self { body: Body::Copyable { code: QrCode::new(&text), text, is_copied: false }, ..self }
    }

    fn panel(&self) -> PixelRect {
        if let Body::Copyable { code: Some(_), .. } = self.body { PANEL_WITH_CODE } else { PANEL }
    }

    fn buttons(&self) -> Buttons<FormCommand> {
        let y = self.panel().y + self.panel().height - 19;
        let accept = |label| (Shortcut::Action(Action::Confirm), label, FormCommand::Accept);
        let back = |label| (Shortcut::Action(Action::Back), label, FormCommand::Cancel);
        let row = match &self.body {
            Body::Question { accept, field: Some(_), .. } => {
                return Buttons::for_form(y, accept, "Cancel");
            }
            Body::Question { accept: label, .. } => vec![accept(*label), back("Cancel")],
            Body::Copyable { is_copied: false, .. } => vec![accept("Copy"), back("Back")],
            Body::Copyable { .. } => vec![accept("Copied"), back("Back")],
            Body::Message => vec![accept("OK"), back("Back")],
        };
        Buttons(vec![(y, row)])
    }
}

impl World for DialogWorld {
    fn id(&self) -> WorldId {
        if let Body::Question { .. } = self.body { WorldId::Question } else { WorldId::Notice }
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        if let Body::Question { field: Some(field), .. } = &mut self.body {
            field.update(controls, &mut ctx.cues);
        }
        match (self.buttons().pressed(controls)?, &mut self.body) {
            (FormCommand::Cancel, _) | (_, Body::Message) => {
                ctx.play_sound(Cue::MenuBack);
                Some(Transition::Pop)
            }
            (FormCommand::Accept, Body::Copyable { text, is_copied, .. }) => {
                ctx.play_sound(Cue::MenuChoose);
                ctx.copied_text = Some(text.clone());
                *is_copied = true;
                None
            }
            (FormCommand::Accept, Body::Question { field, on_accept, .. }) => {
                match on_accept(ctx, field.as_ref().map_or("", TextField::text)) {
                    Ok(transition) => {
                        ctx.play_sound(Cue::MenuChoose);
                        Some(transition)
                    }
                    Err(error) => {
                        ctx.play_sound(Cue::Refuse);
                        self.error = Some(error);
                        None
                    }
                }
            }
        }
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        let panel = self.panel();
        let text_area = |y, height| panel.part(9, y, panel.width - 18, height);
        draw_landscape(self.clock, pen);
        pen.panel("panel_gold", panel);
        pen.text_centred(Font::Bold, self.title, SCREEN.width / 2, panel.y + 11, colour::RED);
        let height = match &self.body {
            Body::Message | Body::Question { field: None, .. } => 90,
            Body::Copyable { .. } => 40,
            Body::Question { .. } => 60,
        };
        match &self.error {
            Some(error) => pen.paragraph(error, text_area(27, height), colour::RED),
            None => pen.paragraph(&self.message, text_area(27, height), colour::WHITE),
        }
        match &self.body {
            Body::Question { field: Some(field), .. } => {
                field.typing().draw(text_area(92, 15), pen);
                if pen.options.key_labels.is_pad && !pen.options.key_labels.is_touch {
                    draw_hint(TextField::PAD_HELP, pen);
                }
            }
            Body::Copyable { text, code: Some(code), .. } => {
                code.draw(text_area(68, 105), pen);
                pen.paragraph(text, text_area(175, 20), colour::BLUE);
            }
            Body::Copyable { text, .. } => pen.paragraph(text, text_area(74, 50), colour::BLUE),
            _ => {}
        }
        self.buttons().draw(pen);
    }

    fn is_typing(&self) -> bool {
        matches!(self.body, Body::Question { field: Some(_), .. })
    }
}
