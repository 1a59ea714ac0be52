//! Lets friends on the same network reach the board that the game hosts.

use std::net::{IpAddr, Ipv4Addr};

use crate::online::leaderboard::server::BrowserGame;
use crate::profile::ServerSetting;
use crate::worlds::menus::{DialogWorld, WaitingWorld};
use crate::worlds::{Context, Transition};

pub(in crate::worlds) fn ask_to_open_network() -> DialogWorld {
    let message = "Anyone on your network will be able to see the board that this computer \
                   hosts, post to it and publish on it, until you close it or quit the game.";
    DialogWorld::message("OPEN TO MY NETWORK", message).asking("Open", None, |ctx, _| {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let address = home_address(interfaces.iter().map(if_addrs::Interface::ip))
            .ok_or("This computer is not on a private network. Connect it, and try again.")?;
        Ok(Transition::replace(ctx.open_network(address)))
    })
}

/// A home router gives out 192.168 or 10 addresses. Those in 172.16 usually belong to containers.
fn home_address(addresses: impl Iterator<Item = IpAddr>) -> Option<Ipv4Addr> {
    let private = addresses.filter_map(|address| match address {
        IpAddr::V4(address) if address.is_private() => Some(address),
        _ => None,
    });
    private.min_by_key(|address| [192, 10, 172].iter().position(|&it| it == address.octets()[0]))
}

impl Context {
    pub(in crate::worlds) fn open_network(&mut self, address: Ipv4Addr) -> WaitingWorld<()> {
        self.profile.scores.share_hosted_board(Some(address));
        self.profile.choose_server(Some(ServerSetting::ThisComputer));
        let started = self.profile.scores.request(async |_| Ok(()));
        WaitingWorld::new(started, "CANNOT OPEN", |ctx, ()| {
            Transition::replace(network_address(ctx))
        })
    }
}

pub(in crate::worlds) fn network_address(ctx: &Context) -> DialogWorld {
    let message = if BrowserGame::installed_folder().is_some() {
        "Friends on your network can open this address in a browser, and play there."
    } else {
        "Friends on your network can see the boards here, and type this as their game's server."
    };
    let address = ctx.profile.scores.address().unwrap_or_default();
    DialogWorld::message("OPEN TO MY NETWORK", message).with_link(address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_private_address_is_opened_and_a_home_network_comes_first() {
        let choose = |list: &str| {
            home_address(list.split(' ').map(|it| it.parse().unwrap())).map(|it| it.to_string())
        };
        assert_eq!(choose("127.0.0.1 ::1 203.0.113.9"), None);
        assert_eq!(choose("172.17.0.1 203.0.113.9 10.0.0.4").as_deref(), Some("10.0.0.4"));
        assert_eq!(choose("10.8.0.2 192.168.1.5").as_deref(), Some("192.168.1.5"));
    }
}
