//! A steady tick allocates nothing.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use eaglekeep::{Content, Input, Mode, Outcome, Pack, Run, Setup};

thread_local!(static ALLOCATIONS: Cell<u32> = const { Cell::new(0) });

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call is passed on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn a_fight_that_has_settled_allocates_nothing() {
    for (mode, room) in [(Mode::Dungeon, "3-5".parse().ok()), (Mode::Survival, None)] {
        let mut setup = Setup::default();
        (setup.invincible, setup.room, setup.wave) = (true, room, room.is_none().then_some(20));
        let mut run = Run::start(&Content::load(&Pack::built_in(), mode).unwrap(), setup).unwrap();
        // To just past a checkpoint, which is the one thing that a run records of standing still.
        (0..6001).for_each(|_| run.step(Input::default()));
        let before = ALLOCATIONS.get();
        (0..590).for_each(|_| run.step(Input::default()));
        assert_eq!(ALLOCATIONS.get(), before, "{mode}");
        assert!(
            run.outcome() == Outcome::Running
                && run.report().enemies.len() > 5
                && ALLOCATIONS.get() > before
        );
    }
}
