//! The programs that drive a tank.

#[cfg(native)]
mod online;
mod solo;

#[cfg(native)]
pub(crate) use online::OnlineTankBot;
pub(crate) use solo::TanksBot;
