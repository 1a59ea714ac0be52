//! The menu of survival runs: the pack's wave files, and then the player's own.

use super::draw_landscape;
use crate::adventure::data::{Tables, WaveKind, Waves};
use crate::base::{Controls, Mode, Ticks, WorldId, counted};
use crate::content::art::PixelRect;
use crate::content::{ContentPath, Pack, Problems};
use crate::render::{Cue, Font, ListLayout, Pen, SCREEN, colour, draw_menu_hint};
use crate::worlds::widgets::{Entry, List, back_pressed};
use crate::worlds::{Context, Launcher, RunRequest, Transition, World};

const FILES: PixelRect = PixelRect { x: 16, y: 6, width: 224, height: 104 };
const DETAILS: PixelRect = PixelRect { x: 8, y: 112, width: 240, height: 96 };

struct WaveFile {
    path: ContentPath,
    /// What is in it, or what is wrong with it.
    summary: Result<String, String>,
}

pub(in crate::worlds) struct WaveMenu {
    list: List<WaveFile>,
    user_folder: String,
    clock: Ticks,
}

impl WaveMenu {
    pub fn new(launcher: &Launcher) -> Self {
        let (pack, folder) = (&launcher.pack, launcher.home.waves());
        let mut packed = pack.by_stem(Waves::FOLDER, |_| true);
        let mut paths = Vec::from_iter(launcher.overrides.waves.clone());
        paths.extend(packed.remove(Waves::DEFAULT));
        paths.extend(packed.into_values());
        let user_files = Pack::files_in(&folder);
        paths.extend(user_files.iter().map(|name| ContentPath::OnDisk(folder.join(name))));
        let tables = Tables::of_survival(pack);
        let mut entries = Vec::new();
        for path in paths {
            let waves = tables.as_ref().map_err(Clone::clone).and_then(|tables| {
                Problems::collect_from(|problems| {
                    Waves::load(pack, &path, &tables.enemies, problems)
                })
            });
            let summary =
                waves.map(|(waves, _)| describe(&waves)).map_err(|error| error.short_message());
            let label = match &path {
                ContentPath::InPack(_) => capitalised(&path.stem()),
                ContentPath::OnDisk(file) => {
                    file.file_name().unwrap_or_default().display().to_string()
                }
            };
            let tint = if summary.is_ok() { colour::WHITE } else { colour::RED };
            entries.push(Entry { label, tint, value: WaveFile { path, summary } });
        }
        let list =
            List::of_entries(FILES.part(14, 26, FILES.width - 28, 5 * ListLayout::ROW), entries);
        Self { list, user_folder: folder.display().to_string(), clock: 0 }
    }
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn describe(waves: &Waves) -> String {
    let shops = waves.all().iter().filter(|wave| wave.kind == WaveKind::Shop).count() as u64;
    let sizes = || waves.all().iter().map(|wave| u64::from(wave.size()));
    format!(
        "{} and {}. {} a lap, and up to {} in one wave.",
        counted(waves.all().len() as u64 - shops, "fight", "fights"),
        counted(shops, "shop", "shops"),
        counted(sizes().sum::<u64>(), "monster", "monsters"),
        sizes().max().unwrap_or(0),
    )
}

impl World for WaveMenu {
    fn id(&self) -> WorldId {
        WorldId::SurvivalMenu
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        let cues = &mut ctx.cues;
        self.clock += 1;
        if back_pressed(controls, cues) {
            return Some(Transition::Pop);
        }
        let file = self.list.update(controls, cues)?;
        if file.summary.is_err() {
            *cues = vec![Cue::Refuse];
            return None;
        }
        Some(ctx.launch(RunRequest { waves: Some(file.path.clone()), ..Mode::Survival.into() }))
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        draw_landscape(self.clock, pen);
        pen.panel("panel_gold", FILES);
        pen.text_centred(Font::Bold, "CHOOSE A RUN", SCREEN.width / 2, FILES.y + 12, colour::RED);
        self.list.draw(pen);
        pen.panel("panel", DETAILS);
        let text = DETAILS.part(9, 9, DETAILS.width - 18, 40);
        match &self.list.current().summary {
            Ok(summary) => pen.paragraph(summary, text, colour::WHITE),
            Err(error) => pen.paragraph(error, text, colour::RED),
        }
        let (advice, place) = if cfg!(web) {
            ("To add your own wave file,", "drop it on this page, or choose Files")
        } else {
            ("Put your own wave files in", &*self.user_folder)
        };
        pen.text(Font::Small, advice, text.x, text.y + 42, colour::GREY);
        pen.paragraph(place, text.part(0, 52, text.width, 30), colour::BLUE);
        draw_menu_hint("plays", pen);
    }

    #[cfg(native)]
    fn on_files_changed(&mut self, ctx: &Context) {
        let chosen = self.list.current().path.clone();
        self.list = Self::new(&ctx.launcher).list;
        self.list.move_to(|file| file.path == chosen);
    }
}
