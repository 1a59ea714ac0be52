//! The whole state of the dungeon, the dark, survival or the Depths: the scene and the mode's own state.

use super::{
    DungeonState, Event, Hero, HeroState, Place, RelicOffer, RoomTransition, Rules, Scene,
    SurvivalState, WavePhase, cheats, state_checks,
};
use crate::adventure::data::{AdventureData, Maps};
use crate::base::{
    EnemyReport, Fingerprint, Input, Item, Mode, Order, Outcome, Setup, Simulation, Ticks, Unranked,
};

#[derive(Clone, Debug)]
pub(crate) enum ModeState {
    Dungeon(DungeonState),
    Survival(SurvivalState),
}

#[derive(Clone, Debug)]
pub(crate) struct Adventure {
    pub rules: Rules,
    pub scene: Scene,
    pub mode_state: ModeState,
    pub ticks: Ticks,
    unranked_by: Option<Unranked>,
}

impl Adventure {
    pub fn new(adventure: &AdventureData, mode: Mode, setup: &Setup) -> Self {
        let rules = Rules::new(adventure, mode, setup);
        let hero = Hero::new(&rules, setup);
        let (mode_state, scene) = match &adventure.maps {
            Maps::Quest(quest) => {
                let (dungeon, scene) = DungeonState::begin(quest.clone(), &rules, setup, hero);
                (ModeState::Dungeon(dungeon), scene)
            }
            Maps::Depths(depths) => {
                let quest = depths.generate(&rules.tables, setup.seed);
                let (dungeon, scene) = DungeonState::begin(quest, &rules, setup, hero);
                (ModeState::Dungeon(dungeon), scene)
            }
            Maps::Survival(arena) => {
                let (survival, scene) = SurvivalState::begin(arena.clone(), &rules, setup, hero);
                (ModeState::Survival(survival), scene)
            }
        };
        Self { rules, scene, mode_state, ticks: 0, unranked_by: None }
    }

    fn apply_order(&mut self, order: Order, input: &mut Input) {
        let is_dark = self.is_dark();
        let (can_revive, scene, rules) = (self.can_revive(), &mut self.scene, &self.rules);
        let mut unranked_by = None;
        match (order, &mut self.mode_state) {
            (Order::Select(item), _) => scene.hero.inventory.select(item),
            (Order::Revive, ModeState::Dungeon(dungeon)) if can_revive => {
                dungeon.revive(scene, rules)
            }
            (Order::Jump(room), ModeState::Dungeon(dungeon))
                if dungeon.map.rooms.contains_key(&room) =>
            {
                dungeon.jump(scene, rules, room);
                unranked_by = Some(Unranked::Jump);
            }
            (Order::Cheat(cheat), ModeState::Dungeon(_)) => {
                cheats::apply(cheat, &mut scene.hero, rules);
                scene.events.push(Event::Cheated);
                unranked_by = Some(Unranked::Cheat);
            }
            (Order::Debug(key), _) if cheats::debug_key(key, scene, rules, input) => {
                unranked_by = Some(Unranked::DebugKey);
            }
            (Order::Peek, _) if is_dark => unranked_by = Some(Unranked::DebugKey),
            _ => {}
        }
        self.unranked_by = self.unranked_by.or(unranked_by);
    }

    pub fn dungeon(&self) -> Option<&DungeonState> {
        match &self.mode_state {
            ModeState::Dungeon(dungeon) => Some(dungeon),
            ModeState::Survival(_) => None,
        }
    }

    pub fn survival(&self) -> Option<&SurvivalState> {
        match &self.mode_state {
            ModeState::Survival(survival) => Some(survival),
            ModeState::Dungeon(_) => None,
        }
    }

    /// The relics that the player is choosing from.
    pub fn offer(&self) -> Option<&RelicOffer> {
        match &self.mode_state {
            ModeState::Survival(SurvivalState { phase: WavePhase::Choosing(offer), .. })
            | ModeState::Dungeon(DungeonState {
                transition: RoomTransition::Choosing(offer),
                ..
            }) => Some(offer),
            _ => None,
        }
    }

    /// How many offers the player has paid to change.
    pub fn rerolls(&self) -> u16 {
        match &self.mode_state {
            ModeState::Survival(survival) => survival.rerolls,
            ModeState::Dungeon(dungeon) => dungeon.rerolls,
        }
    }

    /// Whether the hero sees only by lantern here.
    pub fn is_dark(&self) -> bool {
        self.rules.is_dark()
            || self.scene.stage.room.notes.dark
            || self.survival().is_some_and(SurvivalState::is_dark)
    }

    /// Whether a sword key that is still held should press the button in the next tick. Pressing it
    /// any earlier would turn a tap into two swings.
    pub fn repeats_held_sword(&self) -> bool {
        let (hero, rules) = (&self.scene.hero, &self.rules);
        let is_ready = match hero.state {
            HeroState::Swinging { age, .. } => age + 1 >= hero.swing_ticks(rules),
            _ => hero.is_free(),
        };
        is_ready
            && rules.survival().is_some()
            && self.offer().is_none()
            && self.scene.good_in_reach(rules).is_none()
    }

    /// Survival's points. Content from release 0.1.0 has none, and its boards rank by kills.
    pub fn points(&self) -> u32 {
        if self.rules.survival().is_some() { self.scene.tally.points } else { self.scene.kills }
    }

    pub fn is_party(&self) -> bool {
        self.scene.hero.party_cheat || self.survival().is_some_and(SurvivalState::is_party)
    }
}

impl Simulation for Adventure {
    fn step(&mut self, mut input: Input) {
        self.scene.events.clear();
        if let Some(order) = input.order {
            self.apply_order(order, &mut input);
        }
        match &mut self.mode_state {
            ModeState::Dungeon(dungeon) => dungeon.step(&mut self.scene, &self.rules, input),
            ModeState::Survival(survival) => survival.step(&mut self.scene, &self.rules, input),
        }
        self.ticks += 1;
    }

    fn outcome(&self) -> Outcome {
        let hero = &self.scene.hero;
        let is_won = match &self.mode_state {
            ModeState::Dungeon(it) => hero.inventory.has(Item::Triforce) && it.is_last_floor(),
            ModeState::Survival(survival) => survival.is_finished,
        };
        if is_won {
            Outcome::Won
        } else if hero.health == 0 {
            Outcome::Lost
        } else {
            Outcome::Running
        }
    }

    /// Fights cleared in survival, floors in the Depths, and kills in the dungeon.
    fn score(&self) -> u32 {
        match &self.mode_state {
            ModeState::Survival(survival) => survival.fights_cleared,
            ModeState::Dungeon(it) if self.rules.scores_floors() => {
                it.floors_cleared(&self.scene.hero)
            }
            ModeState::Dungeon(_) => self.scene.kills,
        }
    }

    fn kills(&self) -> u32 {
        self.scene.kills
    }

    fn chapter(&self) -> u32 {
        match self.scene.stage.place {
            Place::Room(id) => {
                let floor = self.dungeon().map_or(0, |dungeon| dungeon.floor as u32);
                floor << 27 ^ u32::from(id.row) << 16 ^ u32::from(id.column)
            }
            _ => self.survival().map_or(0, SurvivalState::number),
        }
    }

    fn default_hearts(&self) -> u8 {
        self.rules.default_hearts()
    }

    fn set_invincible(&mut self, invincible: bool) {
        self.rules.invincible = invincible;
    }

    fn work(&self) -> u64 {
        let scene = &self.scene;
        let objects = scene.enemies.len() + scene.shots.len() + scene.pickups.len();
        (objects + scene.hazards.len() + scene.hero.build.relics().len()) as u64
    }

    fn fingerprint(&self, hash: &mut Fingerprint) {
        state_checks::fingerprint(self, hash);
    }

    fn enemy_reports(&self) -> Vec<EnemyReport> {
        let enemy_table = &self.rules.tables.enemies;
        let enemies = self.scene.enemies.iter().map(|enemy| {
            let (x, y) = enemy.corner(&enemy_table[enemy.kind]).to_pixels();
            EnemyReport { kind: enemy_table.name(enemy.kind).into(), x, y, health: enemy.health }
        });
        enemies.collect()
    }

    #[cfg(native)]
    fn broken_invariant(&self) -> Option<&'static str> {
        state_checks::broken_invariant(self)
    }

    fn unranked_by(&self) -> Option<Unranked> {
        self.unranked_by
    }

    fn can_revive(&self) -> bool {
        self.outcome() == Outcome::Lost && self.rules.allows_revival()
    }
}
