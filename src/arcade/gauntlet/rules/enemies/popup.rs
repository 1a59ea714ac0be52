//! The pop-up, which stands still and can be hurt only while it is open to shoot.

use super::{Behaviour, EnemyAction, Senses};
use crate::arcade::gauntlet::data::GauntletTable;
use crate::base::{Rng, Timer};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Popup {
    Closed(Timer),
    Open { closing: Timer, volley: Timer },
}

impl Popup {
    pub(super) fn closed(table: &GauntletTable, rng: &mut Rng) -> Self {
        Self::Closed(Timer::new(rng.between(table.popup.closed_ticks.get())))
    }
}

impl Behaviour for Popup {
    fn think(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> EnemyAction {
        let stats = &senses.table.popup;
        let reload = Timer::new(stats.volley_ticks);
        match self {
            Self::Closed(opening) => {
                if opening.tick() {
                    let closing = Timer::new(rng.between(stats.open_ticks.get()));
                    *self = Self::Open { closing, volley: reload };
                }
            }
            Self::Open { closing, volley } => {
                if closing.tick() {
                    *self = Self::closed(senses.table, rng);
                } else if volley.tick() {
                    *volley = reload;
                    return EnemyAction { volley: true, ..EnemyAction::default() };
                }
            }
        }
        EnemyAction::default()
    }
}
