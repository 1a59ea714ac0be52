//! The Depths: five floors that are made from a seed and from room templates.
//!
//! `plan` decides what each room is for, `layout` places the rooms and adds loops, and `furnish`
//! gives each a template, doors, enemies and a prize. A floor can be finished by construction:
//! each key and tool lies before what it opens, and every template has been proved by `check`.

mod furnish;
mod layout;
mod plan;
mod templates;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::tables::FLOORS;
use super::{Dungeon, Quest, QuestFile, Tables};
use crate::base::{Item, Rng};
use crate::content::{Pack, Problem, Problems, QuestEntry};
use furnish::Furnisher;
use layout::Layout;
pub(crate) use templates::Templates;
#[cfg(native)]
pub(crate) use templates::{RoomKind, Template};

/// The tools of the five floors. Each of the first three does what the one before it does, and more.
pub(crate) const TOOLS: [Item; FLOORS] =
    [Item::Boomerang, Item::Bow, Item::WorldBoomerang, Item::Torch, Item::Grapple];
/// Most tries fail only because two rooms want one place, and take a few microseconds.
const MAX_TRIES: u32 = 20_000;

#[derive(Debug)]
pub(crate) struct Depths {
    pub templates: Templates,
    /// The floors of seed 0. They stand in if a pack's templates cannot make another seed's.
    spare: Arc<Quest>,
}

impl Depths {
    pub fn load(pack: &Pack, tables: &Tables, problems: &mut Problems) -> Option<Self> {
        let templates = Templates::load(pack, problems)?;
        let message = "these templates cannot make five floors; put back those that were replaced";
        let spare = generate(&templates, tables, 0)
            .ok_or_else(|| Problem::in_file(Templates::FOLDER, message));
        Some(Self { spare: problems.ok_or_report(spare)?.into(), templates })
    }

    pub fn generate(&self, tables: &Tables, seed: u64) -> Arc<Quest> {
        generate(&self.templates, tables, seed).map_or_else(|| self.spare.clone(), Arc::new)
    }
}

fn generate(templates: &Templates, tables: &Tables, seed: u64) -> Option<Quest> {
    let (table, tools) = (tables.depths.as_ref()?, tool_order(seed));
    let (mut dungeons, mut entries, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
    for (index, floor) in table.floors.iter().enumerate() {
        let mut rng = Rng::stream(seed, "depths floor", index as u32);
        let furnisher =
            Furnisher { templates, tables, table, floor, tools: &tools[..=index], seen: &seen };
        let (dungeon, used) = generate_floor(&furnisher, &mut rng)?;
        seen.extend(used);
        dungeons.push(dungeon.into());
        let (folder, name) = (format!("floor-{}", index + 1), Some(floor.name.clone()));
        entries.push(QuestEntry { folder, name });
    }
    Some(Quest { file: Some(QuestFile { depths_rules: true, dungeons: entries }), dungeons })
}

/// Also returns the indexes of the templates that it used.
fn generate_floor(furnisher: &Furnisher<'_>, rng: &mut Rng) -> Option<(Dungeon, Vec<usize>)> {
    for _ in 0..MAX_TRIES {
        let rooms = plan::plan_floor(furnisher.tools, rng);
        if let Some(layout) = Layout::place(rooms, rng)
            && let Some(floor) = furnisher.furnish(&layout, rng)
        {
            return Some(floor);
        }
    }
    None
}

/// The torch's floor is dark, so it is never the first.
fn tool_order(seed: u64) -> Vec<Item> {
    let mut rng = Rng::stream(seed, "depths tools", 0);
    let mut tools = TOOLS[..3].to_vec();
    tools.insert(rng.below(4) as usize, Item::Grapple);
    tools.insert(1 + rng.below(4) as usize, Item::Torch);
    tools
}

#[cfg(test)]
mod tests;
