//! Uses the attacks in its row, one after another, and changes phase as it loses health. Every
//! boss is one, and so are the enemies that charge, burrow, lob, summon, heal or teleport.

use super::spitter::side_of_hero;
use super::{Agent, EnemyAction, Intent, Senses};
use crate::adventure::data::{Attack, AttackId, AttackMove, EnemyKind};
use crate::adventure::rules::Mobility;
use crate::adventure::rules::enemies::{Body, Pose, movement};
use crate::base::{CellPos, Point, Rng, Timer};

/// A teleport ends this many pixels from the hero.
const TELEPORT_DISTANCE: [u16; 2] = [52, 76];
const TELEPORT_TRIES: usize = 8;
/// A boss stands still this long when a new phase begins.
const PHASE_PAUSE_TICKS: u16 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum AttackStage {
    Stalking,
    WindingUp,
    Charging,
    /// In the air, underground or teleporting. Its body stays where it left until it arrives.
    Travelling,
    Firing,
    Recovering,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::adventure::rules::enemies) struct Attacker {
    stage: AttackStage,
    timer: Timer,
    phase: u8,
    /// How many attacks it has begun in this phase.
    turn: u8,
    attack: AttackId,
    volleys_fired: u8,
    /// Where its corner will be when its move ends.
    target: Point,
}

/// An attack in progress, for the view to warn of and the bot to avoid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AttackState<'a> {
    pub attack: &'a Attack,
    pub stage: AttackStage,
    /// Until the stage ends.
    pub ticks_left: u16,
    /// Where the enemy's centre will be after a charge, or after travelling.
    pub target: Point,
    /// The number of its next volley, from zero.
    pub volley: u8,
}

impl From<&Attacker> for &'static str {
    fn from(attacker: &Attacker) -> Self {
        attacker.stage.into()
    }
}

impl Agent for Attacker {
    fn new(rest: Timer) -> Self {
        Self {
            stage: AttackStage::Stalking,
            timer: rest,
            phase: 0,
            turn: 0,
            attack: AttackId::default(),
            volleys_fired: 0,
            target: Point::ZERO,
        }
    }

    #[inline(never)]
    fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
        let is_over = self.timer.tick();
        let attack = senses.kind.attack(self.attack);
        match self.stage {
            AttackStage::Stalking => self.stalk(is_over, senses, rng),
            AttackStage::Charging => self.charge(is_over, attack, senses),
            _ if !is_over => senses.stay(),
            AttackStage::WindingUp => self.begin_move(attack, senses, rng),
            AttackStage::Travelling => {
                let body =
                    Body { position: self.target, goal: self.target.cell_pos(), ..senses.body };
                self.fire(attack, body)
            }
            AttackStage::Firing => self.fire(attack, senses.body),
            AttackStage::Recovering => {
                let phase = senses.kind.phases.get(usize::from(self.phase));
                let rest = phase.map_or(senses.kind.rest, |phase| phase.rest);
                self.enter(AttackStage::Stalking, rng.between(rest));
                senses.stay()
            }
        }
    }

    fn pose(&self) -> Pose {
        match self.stage {
            AttackStage::Stalking | AttackStage::Charging => Pose::Moving,
            AttackStage::WindingUp | AttackStage::Firing => Pose::WindingUp,
            AttackStage::Travelling => Pose::Hidden,
            AttackStage::Recovering => Pose::Resting,
        }
    }
}

impl Attacker {
    pub fn attack_state<'a>(&self, kind: &'a EnemyKind) -> Option<AttackState<'a>> {
        let (stage, ticks_left) = (self.stage, self.timer.left());
        let (attack, target) = (kind.attack(self.attack), self.target + Point::HALF_TILE);
        (stage != AttackStage::Stalking).then_some(AttackState {
            attack,
            stage,
            ticks_left,
            target,
            volley: self.volleys_fired,
        })
    }

    fn enter(&mut self, stage: AttackStage, ticks: u16) {
        self.stage = stage;
        self.timer = Timer::new(ticks);
    }

    fn stalk(&mut self, is_rested: bool, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
        let (kind, body) = (senses.kind, Body { facing: side_of_hero(senses), ..senses.body });
        let next_phase = kind.phases.get(usize::from(self.phase) + 1);
        if next_phase.is_some_and(|phase| senses.health_percent() <= phase.from_percent.get()) {
            self.phase += 1;
            self.turn = 0;
            self.timer = Timer::new(PHASE_PAUSE_TICKS);
            return Intent::from(body).and(EnemyAction::ChangePhase);
        }
        if is_rested {
            let id = kind.attack_in_turn(self.phase, self.turn);
            let attack = kind.attack(id);
            if senses.hero.is_within(attack.within, body.centre()) {
                self.attack = id;
                self.turn = self.turn.wrapping_add(1);
                self.volleys_fired = 0;
                self.target = body.position;
                if attack.movement == Some(AttackMove::Charge) {
                    let length = attack.speed * i32::from(attack.move_ticks.get());
                    self.target += senses.to_hero().with_length(length);
                }
                self.enter(AttackStage::WindingUp, attack.wind_up);
                return Intent::from(body).and(EnemyAction::Warn);
            }
        }
        if body.has_arrived() && senses.hero.is_within(kind.keeps_away, body.centre()) {
            return body.into();
        }
        let walked = movement::roam(senses, Mobility::Walk, senses.speed, rng);
        Body { facing: body.facing, ..walked }.into()
    }

    fn begin_move(&mut self, attack: &Attack, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
        let landing = match attack.movement {
            None => return self.fire(attack, senses.body),
            Some(AttackMove::Charge) => {
                self.enter(AttackStage::Charging, attack.move_ticks.get());
                return senses.stay().and(EnemyAction::Charge);
            }
            Some(AttackMove::Leap | AttackMove::Burrow) => {
                let hero = senses.hero.cell_pos();
                let around = CellPos::span(hero.offset(-1, -1), hero.offset(1, 1));
                around.filter(|&pos| senses.can_stand_in(pos)).min_by_key(|pos| pos.steps_to(hero))
            }
            Some(AttackMove::Teleport) => teleport_cell(senses, rng),
        };
        self.target = landing.unwrap_or(senses.body.goal).corner();
        self.enter(AttackStage::Travelling, attack.move_ticks.get());
        senses.stay()
    }

    /// A charge ends early at anything solid.
    fn charge(&mut self, is_over: bool, attack: &Attack, senses: &Senses<'_>) -> Intent {
        let position = senses.body.position.toward(self.target, attack.speed);
        let goal = (position + Point::HALF_TILE).cell_pos();
        let has_room = senses.can_stand_in(goal) || !senses.can_stand_in(senses.body.goal);
        if !has_room || !senses.stage.fits(Mobility::Walk, position) {
            return self.fire(attack, senses.body);
        }
        let body = Body { position, goal, ..senses.body };
        if is_over { self.fire(attack, body) } else { body.into() }
    }

    fn fire(&mut self, attack: &Attack, body: Body) -> Intent {
        let volley = EnemyAction::Volley { attack: self.attack, number: self.volleys_fired };
        self.volleys_fired += 1;
        if u16::from(self.volleys_fired) < attack.volleys.get() {
            self.enter(AttackStage::Firing, attack.volley_ticks);
        } else {
            self.enter(AttackStage::Recovering, attack.recover);
        }
        Intent::from(body).and(volley)
    }
}

/// A cell near the hero that the hero can walk to.
fn teleport_cell(senses: &Senses<'_>, rng: &mut Rng) -> Option<CellPos> {
    let field = senses.chase_field.or(senses.drift_field)?;
    for _ in 0..TELEPORT_TRIES {
        let offset = Point::pixels(rng.between(TELEPORT_DISTANCE).into(), 0);
        let pos = (senses.hero + offset.turned(rng.below(360) as i32)).cell_pos();
        if senses.can_stand_in(pos) && field.steps_from(pos).is_some() {
            return Some(pos);
        }
    }
    None
}
