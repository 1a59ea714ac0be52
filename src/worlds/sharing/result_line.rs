//! The line that a player pastes to friends after a daily challenge or a contest.

use crate::base::{Daily, clock, counted};
use crate::replay::{Board, Report, Run};
use crate::worlds::Context;
use crate::worlds::menus::DialogWorld;
use crate::worlds::scores::heading_of;

/// Whether friends can play the same seed.
pub(in crate::worlds) fn has_shared_seed(run: &Run) -> bool {
    run.setup.daily.is_some() || run.content.waves().is_some_and(|it| it.settings.seed.is_some())
}

pub(in crate::worlds) fn result_line(ctx: &Context) -> DialogWorld {
    let (run, scores) = (&ctx.session().run, &ctx.profile.scores);
    let board = Board::of(&run.content, &run.setup);
    let Report { score, points, ticks, .. } = run.report();
    let [one, many] = run.mode().cleared_units();
    let mut line = format!(
        "Eaglekeep {}. {}, {} in {}{}.",
        heading_of(&board, None),
        counted(score, one, many),
        counted(points.unwrap_or(0), "point", "points"),
        clock(ticks),
        if run.unranked().is_some() { " (unranked)" } else { "" },
    );
    let is_local =
        run.setup.daily.is_some_and(|it| run.setup.seed == Daily::local_seed(run.mode(), it.date));
    if !is_local
        && !scores.is_private()
        && let Some(address) = scores.address()
    {
        line += &format!(" {address}/boards/{}", board.id);
    }
    DialogWorld::message("SHARE", "Paste this to your friends.").with_text_to_copy(line)
}
