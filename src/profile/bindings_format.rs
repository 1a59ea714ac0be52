//! The bindings as the settings file has them: a list of keys and a button for each action.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serializer};
use toml::Spanned;

use crate::base::{Action, Bindings, Key, KeyColumn, KeySlot};
use crate::content::{Problems, Source, suggest};

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
struct ActionName(String);

impl TryFrom<String> for ActionName {
    type Error = String;
    fn try_from(name: String) -> Result<Self, String> {
        let names = || Action::all().map(Action::name);
        let known = names().find(|known| *known == name);
        known.map(|known| Self(known.into())).ok_or_else(|| suggest(&name, "an action", names()))
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a key in quotes, or a list like [\"z\", \"pad_a\"]")]
enum KeyNames {
    One(String),
    Many(Vec<String>),
}

/// What goes in each column.
#[derive(Deserialize)]
#[serde(try_from = "KeyNames")]
struct KeyColumns {
    columns: [Option<Key>; 3],
    /// A list is all of an action's keys, but a lone key leaves the other columns as they were.
    is_list: bool,
}

impl TryFrom<KeyNames> for KeyColumns {
    type Error = String;
    fn try_from(written: KeyNames) -> Result<Self, String> {
        let is_list = matches!(written, KeyNames::Many(_));
        let names = match written {
            KeyNames::One(name) => vec![name],
            KeyNames::Many(names) => names,
        };
        let mut keys = [None; 3];
        for name in names {
            let key = name.parse().map_err(|fix| format!("{name} is not a key; {fix}"))?;
            let mut free = KeyColumn::ALL.iter().zip(&mut keys).filter(|(_, held)| held.is_none());
            let (_, place) = (free.find(|(column, _)| column.takes(key)))
                .ok_or("an action has at most two keys and one gamepad button; remove one")?;
            *place = Some(key);
        }
        Ok(Self { columns: keys, is_list })
    }
}

pub fn serialize<S: Serializer>(bindings: &Bindings, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(Action::all().map(|action| {
        let keys =
            KeyColumn::ALL.into_iter().filter_map(|column| bindings.get(KeySlot(action, column)));
        (action.name(), keys.map(|key| key.to_string()).collect::<Vec<_>>())
    }))
}

/// An action that is left out keeps its default keys, and so does a slot that may not be empty. Where
/// the file has a clash, its changes are made one by one, and swap as they would in the options.
pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Bindings, D::Error> {
    let table = BTreeMap::<ActionName, KeyColumns>::deserialize(from)?;
    let written = |slot: KeySlot| {
        let keys = table.get(&ActionName(slot.0.name().into()))?;
        let (key, may_empty) = (keys.columns[slot.1 as usize], keys.is_list && !slot.is_required());
        (key != Bindings::DEFAULT.get(slot) && (key.is_some() || may_empty)).then_some((slot, key))
    };
    // The player's own keys win over the defaults of an action that the file does not know yet.
    let is_unstated = |slot: &KeySlot| {
        let keys = table.get(&ActionName(slot.0.name().into()));
        let has_key = keys.is_some_and(|keys| keys.columns[slot.1 as usize].is_some());
        slot.0.is_new_since_0_1_0() && !has_key && written(*slot).is_none()
    };
    let (mut literal, mut swapped) = (Bindings::DEFAULT, Bindings::DEFAULT);
    for (slot, key) in KeySlot::all().filter_map(written) {
        literal.set(slot, key);
    }
    for slot in KeySlot::all().filter(is_unstated) {
        literal.give_way(slot);
        swapped.set(slot, None);
    }
    for (slot, key) in KeySlot::all().filter_map(written) {
        // A change that would leave the player without a key is the one that is dropped.
        let _ = swapped.bind(slot, key);
    }
    for slot in KeySlot::all().filter(is_unstated) {
        swapped.set(slot, Bindings::DEFAULT.get(slot));
        swapped.give_way(slot);
    }
    Ok(if literal.conflict().is_none() { literal } else { swapped })
}

/// Names each key that the file gives to an action, but that another action needs.
pub(super) fn report_unbound(source: &Source, bindings: &Bindings, problems: &mut Problems) {
    #[derive(Deserialize)]
    struct File {
        controls: BTreeMap<String, Spanned<toml::Value>>,
    }
    let Ok(File { controls }) = toml::from_str(source.text()) else { return };
    for action in Action::all() {
        let Some(line) = controls.get(action.name()) else { continue };
        let Ok(KeyColumns { columns, .. }) = line.get_ref().clone().try_into() else { continue };
        for key in columns.into_iter().flatten() {
            let holders: Vec<_> = bindings.actions_of(key).map(Action::name).collect();
            if !holders.contains(&action.name()) {
                let holders = holders.join(" and ");
                let message =
                    format!("{key} is needed for {holders}; give one of them another key");
                problems.push(source.problem(line.span(), message));
            }
        }
    }
}
