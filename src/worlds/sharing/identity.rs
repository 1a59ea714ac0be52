//! The dialogs about the player's name and key.

use crate::content::Problems;
use crate::online::leaderboard::Name;
use crate::profile::{PlayerKey, ScoreId};
use crate::worlds::Transition;
use crate::worlds::menus::{DialogWorld, WaitingWorld};
use crate::worlds::widgets::TextField;

const MAX_CODE_LENGTH: usize = 60;

fn parse_name(typed: &str) -> Result<Name, String> {
    typed.parse().map_err(|error| format!("That is not valid: {error}."))
}

/// Sends a stored score again, under a name that the player types.
pub(in crate::worlds) fn ask_to_resend(id: ScoreId, name: &str) -> DialogWorld {
    let dialog = DialogWorld::message("ANOTHER NAME", "Type a name to send this score under.");
    dialog.asking("Send", Some(TextField::for_name(name)), move |ctx, typed| {
        ctx.profile.name_score(parse_name(typed)?, &id);
        Ok(Transition::Pop)
    })
}

pub(in crate::worlds) fn ask_for_new_name(key: PlayerKey, old: Name) -> DialogWorld {
    let message = format!("Your runs on this server move to the new name, and {old} is freed.");
    let field = Some(TextField::for_name(old.as_str()));
    DialogWorld::message("CHANGE YOUR NAME", message).asking("Change", field, move |ctx, typed| {
        let (key, old, new) = (key.clone(), old.clone(), parse_name(typed)?);
        let renamed = ctx
            .profile
            .scores
            .request(async move |client| client.rename(&key, &old, &new).await.map(|()| new));
        Ok(Transition::replace(WaitingWorld::new(renamed, "NOT CHANGED", |ctx, new: Name| {
            ctx.profile.change_settings(|settings| settings.name = new.to_string());
            Transition::replace(DialogWorld::message("NAME CHANGED", format!("You are now {new}.")))
        })))
    })
}

pub(in crate::worlds) fn recovery_code(key: &PlayerKey) -> DialogWorld {
    let message = "Enter this code on another computer or browser to play there under your \
                   names. Keep it secret: whoever has it can post as you.";
    DialogWorld::message("RECOVERY CODE", message).with_text_to_copy(key.recovery_code())
}

pub(in crate::worlds) fn ask_for_recovery_code() -> DialogWorld {
    let message = "Type or paste the code that your other game shows. New runs here will belong \
                   to that player. To come back to this one, note its code first.";
    let field = Some(TextField::new("", |text| text.len() <= MAX_CODE_LENGTH));
    DialogWorld::message("RECOVERY CODE", message).asking("Use it", field, |ctx, typed| {
        let key =
            PlayerKey::from_recovery_code(typed).map_err(|error| format!("Sorry: {error}."))?;
        ctx.use_key(key).map_err(|problem| Problems::from(problem).short_message())?;
        let message = "You can now post under that player's names.";
        Ok(Transition::replace(DialogWorld::message("CODE ACCEPTED", message)))
    })
}
