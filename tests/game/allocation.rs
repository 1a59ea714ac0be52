//! A steady tick allocates nothing.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use eaglekeep::{Content, Input, Mode, Outcome, Pack, Run, Setup};

thread_local!(static ALLOCATIONS: Cell<u32> = const { Cell::new(0) });

struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

// SAFETY: every call is passed on to the system's allocator as it came.
unsafe impl GlobalAlloc for CountingAllocator {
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
    let room = "3-5".parse().ok();
    for (mode, room, wave) in [(Mode::Dungeon, room, None), (Mode::Survival, None, Some(22))] {
        let mut setup = Setup::default();
        setup.invincible = true;
        setup.room = room;
        setup.wave = wave;
        let mut run = Run::start(&Content::load(&Pack::built_in(), mode).unwrap(), setup).unwrap();
        // Stop just after a checkpoint, because recording the next one would allocate.
        crate::hold(&mut run, Input::default(), 6001);
        let before = ALLOCATIONS.get();
        crate::hold(&mut run, Input::default(), 590);
        assert_eq!(ALLOCATIONS.get(), before, "{mode}");
        assert!(run.outcome() == Outcome::Running && run.report().enemies.len() > 5);
        assert!(ALLOCATIONS.get() > before, "the report's allocations are counted");
    }
}
