//! The choice of a relic after a fight. It uses the ordinary buttons: left and right move the
//! cursor, the sword takes, and the item button rerolls.

use crate::adventure::data::{RelicId, RelicTable};
use crate::adventure::rules::{Build, DenyReason, Event, Rules, Scene};
use crate::base::{Direction, Input, Rng, Timer};

const OFFER_SIZE: usize = 3;
/// Presses are ignored at first, so that a player who is still fighting does not take one unseen.
const LOCKED_TICKS: u16 = 30;

#[derive(Clone, Debug)]
pub(crate) struct RelicOffer {
    pub relics: Vec<RelicId>,
    pub cursor: usize,
    pub locked: Timer,
    /// A button acts only when it goes down.
    last_input: Input,
    rng: Rng,
}

impl RelicOffer {
    /// Returns `None` when the hero has every relic.
    pub(in crate::adventure::rules) fn new(
        build: &Build,
        rules: &Rules,
        mut rng: Rng,
    ) -> Option<Self> {
        let relics = draw(build, &[], &rules.tables.relics, &mut rng);
        let (locked, last_input) = (Timer::new(LOCKED_TICKS), Input::default());
        (!relics.is_empty()).then_some(Self { relics, cursor: 0, locked, last_input, rng })
    }

    /// The price rises with each reroll of the run.
    pub fn reroll_price(rerolls: u16, rules: &Rules) -> u16 {
        let [first, each] = rules.tables.relics.offers.reroll_price;
        first.saturating_add(each.saturating_mul(rerolls))
    }

    /// Returns whether a relic was taken.
    pub(in crate::adventure::rules) fn step(
        &mut self,
        input: Input,
        rerolls: &mut u16,
        scene: &mut Scene,
        rules: &Rules,
    ) -> bool {
        let last = std::mem::replace(&mut self.last_input, input);
        if self.locked.is_running() {
            self.locked.tick();
            return false;
        }
        if input.walk != last.walk {
            self.move_cursor(input.walk, scene);
        }
        if input.sword && !last.sword {
            let relic = self.relics[self.cursor];
            scene.events.push(Event::RelicTaken(relic));
            if let Some(bonus) = scene.hero.take_relic(relic, rules) {
                scene.events.push(Event::BonusEarned(bonus));
            }
            return true;
        }
        if input.item && !last.item {
            self.reroll(rerolls, scene, rules);
        }
        false
    }

    fn move_cursor(&mut self, walk: Option<Direction>, scene: &mut Scene) {
        let count = self.relics.len();
        self.cursor = match walk {
            Some(Direction::Left | Direction::Up) => (self.cursor + count - 1) % count,
            Some(Direction::Right | Direction::Down) => (self.cursor + 1) % count,
            None => return,
        };
        scene.events.push(Event::OfferCursorMoved);
    }

    fn reroll(&mut self, rerolls: &mut u16, scene: &mut Scene, rules: &Rules) {
        let mut rng = self.rng.clone();
        let others = draw(&scene.hero.build, &self.relics, &rules.tables.relics, &mut rng);
        if others.is_empty() {
            scene.events.push(Event::Refused(DenyReason::NoOtherRelics));
        } else if scene.hero.inventory.rupees.spend(Self::reroll_price(*rerolls, rules)) {
            *rerolls = rerolls.saturating_add(1);
            self.cursor = self.cursor.min(others.len() - 1);
            self.relics = others;
            self.rng = rng;
            scene.events.push(Event::Rerolled);
        } else {
            scene.events.push(Event::Refused(DenyReason::TooFewRupees));
        }
    }
}

/// Draws different relics that the hero lacks, leaning towards the families in the build.
fn draw(build: &Build, except: &[RelicId], table: &RelicTable, rng: &mut Rng) -> Vec<RelicId> {
    let mut pool = Vec::new();
    for (id, _, relic) in table.offerable() {
        let held = build.family_count(&relic.family, table) as u32;
        let lean = 100 + held * u32::from(table.offers.family_lean_percent);
        let weight = u32::from(table.offers.rarity_weights[relic.rarity as usize]) * lean;
        if weight > 0 && !build.has(id) && !except.contains(&id) {
            pool.push((id, weight));
        }
    }
    let mut drawn = Vec::new();
    while drawn.len() < OFFER_SIZE && !pool.is_empty() {
        let mut roll = rng.below(pool.iter().map(|(_, weight)| weight).sum());
        let mut index = 0;
        while roll >= pool[index].1 {
            roll -= pool[index].1;
            index += 1;
        }
        drawn.push(pool.remove(index).0);
    }
    drawn
}
