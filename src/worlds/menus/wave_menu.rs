//! The menu of survival runs: the pack's wave files and the player's own, the kits, and the codex.

use std::collections::BTreeSet;

use super::kit_picker::KitPicker;
use super::{LoadErrorWorld, draw_landscape};
use crate::adventure::data::{SurvivalMaps, Tables, Wave, WaveKind, Waves};
use crate::base::{Action, Controls, Key, Mode, PadButton, Ticks, WorldId, counted};
use crate::content::art::PixelRect;
use crate::content::{ContentPath, MAX_FILE_MB, Pack, Problems, read_file};
use crate::render::{Cue, Font, ListLayout, Pen, SCREEN, colour};
use crate::worlds::codex::CodexWorld;
use crate::worlds::sharing::{PUBLISH, ask_to_publish};
use crate::worlds::widgets::{Buttons, Entry, List, Shortcut};
use crate::worlds::{Context, RunRequest, Transition, World};

const FILES: PixelRect = PixelRect { x: 8, y: 2, width: 240, height: 88 };
const DETAILS: PixelRect = PixelRect { x: 8, y: 138, width: 240, height: 72 };
const CODEX: Shortcut =
    Shortcut::Fixed([Key::Char('c'), Key::Function(8)], [PadButton::Y, PadButton::Rs]);

#[derive(Clone, Copy)]
enum Command {
    Play,
    Codex,
    Publish,
    Back,
}

struct WaveFile {
    path: ContentPath,
    /// What is in it, or what is wrong with it.
    summary: Result<String, String>,
}

pub(in crate::worlds) struct WaveMenu {
    list: List<WaveFile>,
    kits: KitPicker,
    user_folder: String,
    clock: Ticks,
}

impl WaveMenu {
    pub fn new(ctx: &Context) -> Self {
        let launcher = &ctx.launcher;
        let (pack, folder) = (&launcher.pack, launcher.home.waves());
        let own_files = pack.own_files(Waves::FOLDER);
        let mut packed = pack.by_stem(Waves::FOLDER, |_| true);
        let mut paths = Vec::from_iter(launcher.overrides.waves.clone());
        paths.extend(packed.remove(Waves::DEFAULT));
        let (own, built_in): (Vec<_>, Vec<_>) =
            packed.into_values().partition(|path| own_files.contains(path));
        paths.extend(own);
        let user_files = Pack::files_in(&folder);
        paths.extend(user_files.iter().map(|name| ContentPath::OnDisk(folder.join(name))));
        paths.extend(built_in);
        let mut seen = BTreeSet::new();
        paths.retain(|path| {
            matches!(path, ContentPath::InPack(_)) || seen.insert(path.path().to_owned())
        });
        let maps = SurvivalMaps::of(pack);
        let mut entries = Vec::new();
        for path in paths {
            let waves = maps.as_ref().map_err(Clone::clone).and_then(|maps| {
                Problems::collect_from(|problems| Waves::load(pack, &path, &maps.names(), problems))
            });
            let is_built_in = matches!(path, ContentPath::InPack(_)) && !own_files.contains(&path);
            if waves.is_err() && is_built_in && !entries.is_empty() {
                // It does not suit this pack's arena or tables.
                continue;
            }
            let title = waves.as_ref().ok().and_then(|(waves, _)| waves.settings.title.clone());
            let summary =
                waves.map(|(waves, _)| describe(&waves)).map_err(|error| error.short_message());
            let label = match &path {
                _ if let Some(title) = title => title,
                ContentPath::InPack(_) => capitalised(&path.stem()),
                ContentPath::OnDisk(file) => {
                    file.file_name().unwrap_or_default().display().to_string()
                }
            };
            let tint = if summary.is_ok() { colour::WHITE } else { colour::RED };
            entries.push(Entry { label, tint, value: WaveFile { path, summary } });
        }
        let list =
            List::of_entries(FILES.part(14, 25, FILES.width - 28, 4 * ListLayout::ROW), entries);
        let (codex, flag) = (ctx.profile.codex.get(), launcher.setup.kit.as_deref());
        let kits =
            maps.map(|it| KitPicker::new(&it.tables.relics, codex, flag)).unwrap_or_default();
        Self { list, kits, user_folder: folder.display().to_string(), clock: 0 }
    }

    fn buttons(&self) -> Buttons<Command> {
        let mut row = vec![
            (Shortcut::Action(Action::Confirm), "Play", Command::Play),
            (CODEX, "Codex", Command::Codex),
        ];
        if let WaveFile { path: ContentPath::OnDisk(_), summary: Ok(_) } = self.list.current() {
            row.push((PUBLISH, "Publish", Command::Publish));
        }
        row.push((Shortcut::Action(Action::Back), "Back", Command::Back));
        Buttons(vec![(DETAILS.y + DETAILS.height + 2, row)])
    }

    fn publish(&self, ctx: &mut Context) -> Transition {
        ctx.play_sound(Cue::MenuChoose);
        let path = self.list.current().path.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Transition::push(ask_to_publish(ctx, name, read_file(path, MAX_FILE_MB)))
    }

    fn play(&self, ctx: &mut Context) -> Option<Transition> {
        let file = self.list.current();
        let Some(kit) = self.kits.chosen().filter(|_| file.summary.is_ok()) else {
            ctx.cues = vec![Cue::Refuse];
            return None;
        };
        let (waves, kit) = (Some(file.path.clone()), Some(kit.to_owned()));
        ctx.profile.codex.change(|codex| codex.kit.clone_from(&kit));
        Some(ctx.launch(RunRequest { waves, kit, ..Mode::Survival.into() }))
    }
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn describe(waves: &Waves) -> String {
    let (settings, fights) = (&waves.settings, u64::from(waves.fights_per_lap()));
    let shops = waves.all().iter().filter(|wave| wave.kind == WaveKind::Shop).count() as u64;
    let sizes = || waves.all().iter().map(Wave::size);
    let mut sentences =
        Vec::from_iter(settings.author.as_ref().map(|author| format!("By {author}.")));
    sentences.push(format!(
        "{} and {}.",
        counted(fights, "fight", "fights"),
        counted(shops, "shop", "shops")
    ));
    sentences.extend(settings.closes.map(|time| format!("It closes at {time}.")));
    sentences.push(format!(
        "{} {}, and up to {} in one wave.",
        counted(sizes().sum::<u64>(), "monster", "monsters"),
        if settings.ends_in_win { "to win" } else { "a lap" },
        sizes().max().unwrap_or(0),
    ));
    sentences.extend((!settings.has_relics).then(|| "It has no relics.".into()));
    sentences.join(" ")
}

impl World for WaveMenu {
    fn id(&self) -> WorldId {
        WorldId::SurvivalMenu
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        self.kits.update(controls, &mut ctx.cues);
        let is_chosen = self.list.update(controls, &mut ctx.cues).is_some();
        match self.buttons().pressed(controls).or(is_chosen.then_some(Command::Play))? {
            Command::Play => self.play(ctx),
            Command::Publish => Some(self.publish(ctx)),
            Command::Codex => {
                ctx.play_sound(Cue::MenuChoose);
                Some(match Tables::of_survival(&ctx.launcher.pack) {
                    Ok(tables) => {
                        Transition::push(CodexWorld::new(tables, ctx.profile.codex.get()))
                    }
                    Err(problems) => Transition::push(LoadErrorWorld::new(&problems)),
                })
            }
            Command::Back => {
                ctx.play_sound(Cue::MenuBack);
                Some(Transition::Pop)
            }
        }
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        draw_landscape(self.clock, pen);
        pen.panel("panel_gold", FILES);
        pen.text_centred(Font::Bold, "CHOOSE A RUN", SCREEN.width / 2, FILES.y + 9, colour::RED);
        self.list.draw(pen);
        self.kits.draw(pen);
        self.buttons().draw(pen);
        pen.panel("panel", DETAILS);
        let text = DETAILS.part(9, 7, DETAILS.width - 18, 60);
        match &self.list.current().summary {
            Ok(summary) => pen.paragraph(summary, PixelRect { height: 30, ..text }, colour::WHITE),
            Err(error) => {
                pen.paragraph(error, text, colour::RED);
                return;
            }
        }
        let (advice, place) = if cfg!(web) {
            ("To add your own wave file,", "drop it on this page, or choose Files")
        } else {
            ("Put your own wave files in", &*self.user_folder)
        };
        pen.text(Font::Small, advice, text.x, text.y + 30, colour::GREY);
        pen.paragraph(place, text.part(0, 40, text.width, 20), colour::BLUE);
    }

    #[cfg(native)]
    fn on_files_changed(&mut self, ctx: &Context) {
        let fresh = Self { clock: self.clock, ..Self::new(ctx) };
        let old = std::mem::replace(self, fresh);
        self.list.move_to(|file| file.path == old.list.current().path);
        if let Some(kit) = old.kits.chosen() {
            self.kits.move_to(kit);
        }
    }
}
