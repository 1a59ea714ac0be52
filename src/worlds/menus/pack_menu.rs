//! The list of packs in the player's folder. Choosing one makes every mode play on it.

use std::path::PathBuf;

use super::draw_landscape;
use crate::base::{Action, Controls, Ticks, WorldId};
use crate::content::art::PixelRect;
use crate::content::{Manifest, Pack, Problems, entries};
use crate::render::{Cue, Font, ListLayout, Pen, SCREEN, colour};
use crate::worlds::sharing::{PUBLISH, ask_to_publish};
use crate::worlds::widgets::{Buttons, Entry, List, Shortcut};
use crate::worlds::{Context, Transition, World};

const PACKS: PixelRect = PixelRect { x: 8, y: 10, width: 240, height: 112 };
const DETAILS: PixelRect = PixelRect { x: 8, y: 126, width: 240, height: 80 };

#[derive(Clone, Copy)]
enum Command {
    Choose,
    Publish,
    Back,
}

/// A pack and what to say about it, or what is wrong with it.
type ListedPack = Result<(Pack, String), String>;

pub(in crate::worlds) struct PackMenu {
    list: List<ListedPack>,
    folder: PathBuf,
    clock: Ticks,
}

impl PackMenu {
    pub fn new(ctx: &Context) -> Self {
        let (folder, in_use) = (ctx.launcher.home.packs(), ctx.launcher.pack.root());
        let paths: Vec<_> = entries(&folder).iter().map(|name| folder.join(name)).collect();
        let mut listed = vec![entry_of(Pack::built_in())];
        if in_use.is_some_and(|root| !paths.iter().any(|path| path == root)) {
            listed.push(entry_of(ctx.launcher.pack.clone()));
        }
        for path in paths {
            listed.push(Pack::open(&path).map_or_else(
                |problems| {
                    let label = path.file_name().unwrap_or_default().display().to_string();
                    Entry { label, tint: colour::RED, value: Err(problems.short_message()) }
                },
                entry_of,
            ));
        }
        let mut list =
            List::of_entries(PACKS.part(14, 25, PACKS.width - 28, 6 * ListLayout::ROW), listed);
        list.move_to(|listed| listed.as_ref().is_ok_and(|(pack, _)| pack.root() == in_use));
        Self { list, folder, clock: 0 }
    }

    fn buttons(&self) -> Buttons<Command> {
        let mut row = vec![(Shortcut::Action(Action::Confirm), "Use", Command::Choose)];
        if self.list.current().as_ref().is_ok_and(|(pack, _)| pack.root().is_some()) {
            row.push((PUBLISH, "Publish", Command::Publish));
        }
        row.push((Shortcut::Action(Action::Back), "Back", Command::Back));
        Buttons(vec![(SCREEN.height - 13, row)])
    }
}

fn entry_of(pack: Pack) -> Entry<ListedPack> {
    let Some(label) = pack.title() else {
        let value = Ok((pack, "The game's own rooms, waves and rules.".into()));
        return Entry { label: "No pack".into(), tint: colour::WHITE, value };
    };
    match Problems::collect_from(|problems| Manifest::load(&pack, problems)) {
        Ok((Manifest { author, .. }, _)) => {
            let by = author.map_or(String::new(), |author| format!(", by {author}"));
            let text = format!("{label}{by}. It has its own saves and scores.");
            Entry { label, tint: colour::WHITE, value: Ok((pack, text)) }
        }
        Err(problems) => Entry { label, tint: colour::RED, value: Err(problems.short_message()) },
    }
}

impl World for PackMenu {
    fn id(&self) -> WorldId {
        WorldId::PackMenu
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        let is_chosen = self.list.update(controls, &mut ctx.cues).is_some();
        match (
            self.buttons().pressed(controls).or(is_chosen.then_some(Command::Choose))?,
            self.list.current(),
        ) {
            (Command::Back, _) => {
                ctx.play_sound(Cue::MenuBack);
                Some(Transition::Pop)
            }
            (Command::Choose, Ok((pack, _))) => Some(ctx.open_pack(pack.clone())),
            (Command::Publish, Ok((pack, _))) => {
                ctx.play_sound(Cue::MenuChoose);
                // The folder may be given as `.`, which has no name of its own.
                let root = pack.root()?;
                let root = root.canonicalize().unwrap_or(root.into());
                let name = format!("{}.zip", root.file_stem().unwrap_or_default().display());
                Some(Transition::push(ask_to_publish(ctx, name, pack.to_zip())))
            }
            (_, Err(_)) => {
                ctx.cues = vec![Cue::Refuse];
                None
            }
        }
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        draw_landscape(self.clock, pen);
        pen.panel("panel_gold", PACKS);
        pen.text_centred(Font::Bold, "CHOOSE A PACK", SCREEN.width / 2, PACKS.y + 9, colour::RED);
        self.list.draw(pen);
        self.buttons().draw(pen);
        pen.panel("panel", DETAILS);
        let text = DETAILS.part(9, 8, DETAILS.width - 18, 70);
        match self.list.current() {
            Ok((_, summary)) => {
                pen.paragraph(summary, PixelRect { height: 30, ..text }, colour::WHITE)
            }
            Err(error) => {
                pen.paragraph(error, PixelRect { height: 60, ..text }, colour::RED);
                return;
            }
        }
        let (advice, place) = if cfg!(web) {
            ("To add a pack's zip,", "drop it on this page, or choose Files".into())
        } else {
            ("Drop a pack here, or put it in", self.folder.display().to_string())
        };
        pen.text(Font::Small, advice, text.x, text.y + 34, colour::GREY);
        pen.paragraph(&place, text.part(0, 44, text.width, 20), colour::BLUE);
    }
}
