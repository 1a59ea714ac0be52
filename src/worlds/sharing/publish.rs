//! Publishes a wave file or a pack from its menu, and shows its link.

use crate::base::{Key, PadButton};
use crate::content::{Problem, Problems};
use crate::online::leaderboard::{Client, PublishReceipt};
use crate::profile::ServerSetting;
use crate::worlds::menus::{DialogWorld, WaitingWorld};
use crate::worlds::widgets::Shortcut;
use crate::worlds::{Context, Transition};

pub(in crate::worlds) const PUBLISH: Shortcut =
    Shortcut::Fixed([Key::Char('u'), Key::Function(7)], [PadButton::X, PadButton::Ls]);

const FAILURE: &str = "NOT PUBLISHED";

pub(in crate::worlds) fn ask_to_publish(
    ctx: &Context,
    name: String,
    file: Result<Vec<u8>, Problem>,
) -> DialogWorld {
    let file = match file {
        Ok(file) => file,
        Err(problem) => {
            return DialogWorld::message(FAILURE, Problems::from(problem).short_message());
        }
    };
    let scores = &ctx.profile.scores;
    let (Some(key), Some(server)) = (ctx.profile.key().cloned(), scores.server()) else {
        let message = match scores.server() {
            None => "There is no server yet. Choose or host one under High scores.",
            Some(_) => "A guest cannot publish, because a file belongs to its player's key.",
        };
        return DialogWorld::message(FAILURE, message);
    };
    let place = match server {
        ServerSetting::ThisComputer => "the board that you host".into(),
        ServerSetting::At(_) => scores.address().unwrap_or_default(),
    };
    let message = format!(
        "Send {name} to {place}? Anyone who can reach it will be able to play and download it."
    );
    DialogWorld::message("PUBLISH", message).asking("Publish", None, move |ctx, _| {
        let (name, file, key) = (name.clone(), file.clone(), key.clone());
        let publish = async move |client: &Client| client.publish(&name, &file, &key).await;
        let receipt = ctx.profile.scores.request(publish);
        Ok(Transition::replace(WaitingWorld::new(receipt, FAILURE, show_link)))
    })
}

fn show_link(ctx: &mut Context, PublishReceipt { url, version, .. }: PublishReceipt) -> Transition {
    let advice = if ctx.profile.scores.is_private() {
        "Only this computer can reach it. For a link to send, choose Open to my network under \
         High scores, More."
    } else {
        "Send this link to your friends, or let them scan it."
    };
    let message = format!("Version {version} is ready. {advice}");
    Transition::replace(DialogWorld::message("PUBLISHED", message).with_link(url))
}
