//! Tests that press keys on the real agent.

mod codex;
mod daily;
mod data_loss;
mod depths;
mod flashing;
mod ghosts;
mod hot_reload;
mod keyboard_layouts;
mod navigation;
mod packs;
mod saves;
mod scores;
mod sharing;
mod storage_errors;
mod stored_0_1_0;
mod stored_0_2_0;
mod survival_end;
mod survival_moves;
mod text_layout;
