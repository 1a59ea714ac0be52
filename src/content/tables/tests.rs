use crate::adventure::data::Tables;
use crate::base::Item;
use crate::content::Pack;

fn tables(name: &str, text: &str) -> Result<Tables, String> {
    let pack = Pack::built_in().with_file(&format!("resources/data/{name}.toml"), text);
    Tables::of_survival(&pack).map_err(|problems| problems.to_string())
}

#[test]
fn two_lines_change_one_price_and_give_the_same_table_as_editing_the_whole_file() {
    let merged = tables("items", "[items.bow]\nprice = 11").unwrap();
    let edited = Pack::edited("resources/data/items.toml", &[("price = 10 ", "price = 11 ")]);
    assert_eq!(merged.canonical, Tables::of_survival(&edited).unwrap().canonical);
    assert_eq!([Item::Bow, Item::Star].map(|item| merged.items.price(item)), [Some(11), Some(100)]);
}

#[test]
fn a_table_that_was_complete_in_the_first_release_still_replaces_unless_it_asks_to_merge() {
    let whole = "[items]\nbow = { name = 'Bow', effect = 'Shoots', price = 1 }";
    assert_eq!(tables("items", whole).unwrap().items.price(Item::Star), None);
    let merged = tables("items", &format!("merge = true\n{whole}")).unwrap();
    assert_eq!(merged.items.price(Item::Star), Some(100));
    let bosses = |text| tables("bosses", text).unwrap().enemies.find("gorehorn").is_some();
    assert!(bosses("[kinds]") && !bosses("merge = false\n[kinds]"));
}

#[test]
fn an_enemy_that_is_like_another_takes_what_it_does_not_set() {
    let text = "[kinds.imp]\nlike = 'chief'\nspeed = 2\n[kinds.chief]\nlike = 'Goriya'\nhealth = 9\n\
                [kinds.boar]\nlike = 'tusker'";
    let loaded = tables("enemies", text).unwrap();
    let row = |name| &loaded.enemies[loaded.enemies.find(name).unwrap()];
    assert_eq!((row("imp").health, row("imp").rest), (9.try_into().ok(), row("goriya").rest));
    assert_eq!(row("imp").fallback_sprite.as_deref(), Some("goriya"));
    assert_eq!(
        (row("boar").attacks.len(), &row("boar").title),
        (row("tusker").attacks.len(), &None)
    );
    let stored = Tables::of_survival(&Pack::of_texts(loaded.canonical.clone())).unwrap();
    assert_eq!(stored.canonical, loaded.canonical);
}

#[test]
fn an_enemy_can_be_like_one_that_an_earlier_table_of_the_pack_only_changes() {
    let pack = Pack::built_in()
        .with_file("resources/data/enemies.toml", "[kinds.goriya]\nhealth = 9")
        .with_file("resources/data/survival_enemies.toml", "[kinds.imp]\nlike = 'goriya'");
    let loaded = Tables::of_survival(&pack).unwrap();
    let row = |name| &loaded.enemies[loaded.enemies.find(name).unwrap()];
    assert_eq!((row("imp").health, row("imp").rest), (9.try_into().ok(), row("goriya").rest));
}

#[test]
fn a_built_in_enemy_can_be_like_one_that_a_later_table_of_the_pack_only_changes() {
    let pack = Pack::built_in()
        .with_file("resources/data/enemies.toml", "[kinds.gel]\nlike = 'tusker'")
        .with_file("resources/data/survival_enemies.toml", "[kinds.tusker]\nhealth = 9");
    let loaded = Tables::of_survival(&pack).unwrap();
    let row = |name| &loaded.enemies[loaded.enemies.find(name).unwrap()];
    assert_eq!(row("gel").health, 9.try_into().ok());
    assert_eq!(row("gel").behaviour, row("tusker").behaviour);
}

#[test]
fn an_error_points_at_the_packs_own_line_in_a_designers_terms() {
    for (name, text, expected) in [
        ("items", "[items.bow]\nprice = -1", "2:9: this is a whole number from 0 to 65535"),
        ("items", "[items.bow]\nprise = 1", "2:1: prise: did you mean price?"),
        ("items", "[items.bwo]\nprice = 1", "bwo: did you mean bow?"),
        ("items", "[items.bow]\nrestocks = 1", "this is true or false"),
        ("enemies", "[kinds.gel]\nrest = 5", "2:8: this is a list of 2"),
        ("enemies", "[kinds.gel]\nspeed = 'fast'", "this is a number"),
        ("relics", "[relics.long_blade]\nevery = 2", "add `when`, or remove them"),
        ("enemies", "[kinds.imp]\nhealth = 1", "behaviour is missing; add it"),
        ("enemies", "[kinds.imp]\nlike = 'gorya'", "2:8: gorya: did you mean goriya?"),
        ("enemies", "[kinds.a]\nlike = 'b'\n[kinds.b]\nlike = 'a'", "cannot be like itself"),
    ] {
        let error = tables(name, text).unwrap_err();
        assert!(error.contains(expected), "{text}: {error}");
    }
}
