//! The programs that drive a tank.

mod online;
mod solo;

pub(crate) use online::OnlineTankBot;
pub(crate) use solo::TanksBot;
