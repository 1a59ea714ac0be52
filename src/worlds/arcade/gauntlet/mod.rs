//! Placeholder.
use crate::view::Cue;
use crate::worlds::session::Session;
use crate::worlds::world::World;
pub(in crate::worlds) fn world_for(_: &Session, _: &mut Vec<Cue>) -> Box<dyn World<Session>> {
    Box::new(crate::worlds::play::Play::default())
}
