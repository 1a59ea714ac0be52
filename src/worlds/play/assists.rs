//! Applies the options that make a run easier.

use crate::adventure::data::AdventureData;
use crate::base::{Assist, Order, Setup};
use crate::profile::Settings;
use crate::replay::Content;
use crate::worlds::{Context, Session};

/// The assists that can be switched on in the middle of a run.
#[derive(Clone, Copy)]
pub(in crate::worlds) struct Assists {
    invincible: bool,
    other_speed: bool,
    wide_light: bool,
}

impl Assists {
    pub fn of(ctx: &Context) -> Self {
        let settings = ctx.profile.settings();
        Self {
            invincible: ctx.launcher.is_invincible(settings),
            other_speed: settings.speed.get() != Settings::DEFAULT_SPEED,
            wide_light: settings.wide_light,
        }
    }

    /// The assist that would make a run unranked, if any.
    pub fn unranking(self, content: &Content, setup: &Setup) -> Option<Assist> {
        let is_dark = || {
            content.mode.info().dark_levels.contains(&setup.level.unwrap_or(1))
                || content.adventure().is_some_and(AdventureData::has_darkness)
        };
        let assists = [
            (self.invincible, Assist::Invincible(true)),
            (self.other_speed, Assist::Speed),
            (self.wide_light && is_dark(), Assist::WideLight),
        ];
        assists.into_iter().find_map(|(is_on, assist)| is_on.then_some(assist))
    }

    /// An assist reaches the rules as an order, so that a replay shows when it was switched on.
    pub fn apply(self, session: &mut Session) {
        let run = &session.run;
        let assist = if run.is_invincible() != self.invincible {
            Some(Assist::Invincible(self.invincible))
        } else if run.unranked().is_none() {
            self.unranking(&run.content, &run.setup)
        } else {
            None
        };
        session.orders.retain(|order| !matches!(order, Order::Assist(_)));
        if let Some(assist) = assist {
            session.orders.push_front(Order::Assist(assist));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Mode;
    use crate::content::Pack;

    #[test]
    fn the_wider_light_applies_to_a_dungeon_with_a_dark_room() {
        let assists = Assists { invincible: false, other_speed: false, wide_light: true };
        let assist_in = |pack| {
            assists.unranking(&Content::load(&pack, Mode::Dungeon).unwrap(), &Setup::default())
        };
        let edits = [("[rooms.1-5]", "[rooms.1-5]\ndark = true")];
        assert!(assist_in(Pack::built_in()).is_none());
        let assist = assist_in(Pack::edited("maps/dungeon/rooms.toml", &edits));
        assert!(matches!(assist, Some(Assist::WideLight)));
    }
}
