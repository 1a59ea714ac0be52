//! Closes in, winds up, and spits a fireball at the hero. The Fygar.

use super::agent::{Body, Deed, Intent, Mind, Pose, Senses};
use super::stride;
use crate::base::{Dice, Direction, Length, Timer, px};
use crate::sim::Mobility;

/// In the arena it holds its fire beyond this, so that no shot comes from off the screen.
const SIGHT: Length = px(128);

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Spitter {
    Prowling(Timer),
    WindingUp(Timer),
}

impl Spitter {
    /// Moves by `prowl` between volleys, and stands facing the hero to wind each one up.
    #[inline(always)]
    pub fn cycle(
        &mut self,
        senses: &Senses<'_>,
        dice: &mut Dice,
        volley: Deed,
        prowl: impl FnOnce(&mut Dice) -> Body,
    ) -> Intent {
        let facing_him = Intent::from(Body { facing: side_of_hero(senses), ..senses.body });
        match self {
            Self::Prowling(timer) => {
                let sees_him =
                    !senses.in_arena || senses.hero.is_within(SIGHT, senses.body.centre());
                if !(timer.tick() && sees_him) {
                    return prowl(dice).into();
                }
                *self = Self::WindingUp(Timer::new(senses.kind.wind_up));
                if senses.kind.large { facing_him.and(Deed::Roar) } else { facing_him }
            }
            Self::WindingUp(timer) => {
                if !timer.tick() {
                    return facing_him;
                }
                *self = Self::Prowling(senses.rest(dice));
                facing_him.and(volley)
            }
        }
    }
}

pub(super) fn side_of_hero(senses: &Senses<'_>) -> Direction {
    if senses.to_hero().x > Length::ZERO { Direction::Right } else { Direction::Left }
}

impl Mind for Spitter {
    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        self.cycle(senses, dice, Deed::Spit, |dice| Body {
            facing: side_of_hero(senses),
            ..stride::roam(senses, Mobility::Walk, senses.speed, dice)
        })
    }

    fn pose(&self) -> Pose {
        match self {
            Self::Prowling(_) => Pose::Moving,
            Self::WindingUp(_) => Pose::WindingUp,
        }
    }
}
