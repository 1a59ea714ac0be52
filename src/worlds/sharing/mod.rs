//! Playing with friends: other people's boards, publishing, the player's name and key, and hosting.

mod boards;
mod identity;
#[cfg(native)]
mod network;
mod publish;
mod result_line;

pub(super) use identity::{ask_for_new_name, ask_for_recovery_code, ask_to_resend, recovery_code};
#[cfg(native)]
pub(super) use network::{ask_to_open_network, network_address};
pub(super) use publish::{PUBLISH, ask_to_publish};
pub(super) use result_line::{has_shared_seed, result_line};
