use super::*;

/// The hero is one tile left of the item, with 50 rupees.
fn shop(item: &'static str) -> Scenario {
    Scenario::survival("@....o", "@?.. ...X", &[item], "S\nD,gel:1")
}

fn rich(item: &'static str) -> Scenario {
    let mut s = shop(item);
    s.game.scene.hero.inventory.rupees.fill();
    s
}

fn step_on(s: &mut Scenario) -> &mut Scenario {
    s.put_hero(16, 0).wait(100)
}

fn held_things(s: &Scenario) -> (Vec<Item>, u16, u16) {
    (s.hero().inventory.items().collect(), s.bombs(), s.hero().health)
}

const PRICES: [(&str, u16); 18] = [
    ("bow", 10),
    ("arrows", 5),
    ("boomerang", 20),
    ("bombs", 25),
    ("white_sword", 100),
    ("magic_sword", 200),
    ("silver_arrow", 80),
    ("firebow", 150),
    ("bomb_launcher", 100),
    ("alchemy_coin", 80),
    ("world_boomerang", 50),
    ("laser", 50),
    ("bait", 40),
    ("clock", 150),
    ("star", 100),
    ("bomb_upgrade", 150),
    ("wallet_upgrade", 150),
    ("rupee_upgrade", 250),
];

fn with_rupees(item: &'static str, rupees: u16) -> Scenario {
    let mut s = rich(item).giving(if item == "silver_arrow" { &[Item::Bow] } else { &[] });
    assert!(s.game.scene.hero.inventory.rupees.spend(255 - rupees));
    s
}

#[test]
fn every_item_is_sold_for_its_price_and_not_for_a_rupee_less() {
    for (item, price) in PRICES {
        let mut short = with_rupees(item, price - 1);
        let before = held_things(&short);
        assert_eq!(held_things(step_on(&mut short)), before.clone(), "{item}");
        assert_eq!(short.rupees(), price - 1, "{item}");
        assert_eq!(short.count(Event::Refused(DenyReason::TooFewRupees)), 1, "{item}");

        let mut paid = with_rupees(item, price);
        assert_ne!(held_things(step_on(&mut paid)), before, "{item}");
        assert_eq!(paid.rupees(), 0, "{item}");
    }
}

#[test]
fn nothing_useless_is_charged_for() {
    use Item::*;
    let cases: [(&str, &[Item], DenyReason); 9] = [
        ("white_sword", &[MagicSword], DenyReason::OwnsBetter),
        ("bow", &[Firebow], DenyReason::OwnsBetter),
        ("arrows", &[Firebow], DenyReason::Owned),
        ("boomerang", &[Boomerang], DenyReason::Owned),
        ("bomb_upgrade", &[BombUpgrade], DenyReason::Owned),
        ("silver_arrow", &[], DenyReason::NoBow),
        ("bombs", &[Bombs], DenyReason::Full),
        ("star", &[Laser, Bait], DenyReason::Full),
        ("heart:5", &[], DenyReason::Unhurt),
    ];
    for (item, owned, reason) in cases {
        let mut s = rich(item).giving(owned);
        assert_eq!((step_on(&mut s).rupees(), s.count(Event::Refused(reason))), (255, 1), "{item}");
        assert_eq!(s.scene().pickups.len(), 1, "{item}");
    }
}

#[test]
fn standing_on_an_item_buys_it_once_and_it_restocks_when_the_hero_steps_off() {
    let mut s = rich("laser");
    assert_eq!(step_on(&mut s).rupees(), 205);
    assert_eq!(step_on(s.put_hero(0, 0).wait(1)).rupees(), 155);
    assert!(step_on(&mut rich("boomerang")).scene().pickups.is_empty(), "the rest sell once");
}

#[test]
fn a_price_on_the_map_beats_the_table_and_no_weapon_fetches_an_item_on_sale() {
    assert_eq!(step_on(&mut shop("firebow:7")).rupees(), 43);
    let mut s = shop("key:30").giving(&[Item::Boomerang]).facing(Right);
    assert_eq!((s.use_item().wait(60).swing().wait(60).keys(), s.rupees()), (0, 50));
}

#[test]
fn a_shop_lasts_until_the_hero_walks_out_and_keeps_what_was_sold() {
    let mut s = rich("boomerang");
    assert_eq!(step_on(&mut s).wait(3000).place(), "shop");
    assert_eq!((s.put_hero(48, 16).wait(1).place(), s.at()), ("arena".into(), (0, 0)));
    s.until(|s| !s.scene().enemies.is_empty());
    s.kill_all().until(|s| s.place() == "shop");
    assert!(s.scene().pickups.is_empty() && s.game.score() == 1);
}

#[test]
fn a_rupee_barrier_costs_20_opens_whole_and_stays_open() {
    let mut s = Scenario::arena("o...@$.$. .....$.$.", "D,gel:1\nS").invincible();
    assert_eq!(s.walk(Right, 10).wait(1).rupees(), 50, "a bump costs nothing");
    assert_eq!(s.walk(Right, 20).rupees(), 30);
    assert_eq!(s.scene().stage.terrain(CellPos::new(5, 1)), Terrain::Open);
    assert!(s.game.scene.hero.inventory.rupees.spend(11));
    assert_eq!(s.walk(Right, 90).rupees(), 19);
    assert_eq!((s.at().0, s.count(Event::Refused(DenyReason::TooFewRupees))), (96, 1));
    s.until(|s| !s.scene().enemies.is_empty());
    s.kill_all().until(|s| s.place() == "shop");
    assert_eq!(s.walk(Right, 10).place(), "arena");
    assert_eq!(s.scene().stage.terrain(CellPos::new(5, 0)), Terrain::Open);
}

#[test]
fn a_key_barrier_costs_a_key() {
    let mut s = Scenario::survival("@....o", "X.@=..", &[], "S\nD,gel:1");
    assert_eq!((s.walk(Right, 60).at().0, s.count(Event::Refused(DenyReason::NoKey))), (32, 1));
    let mut s = s.giving(&[Item::Key]);
    assert_eq!((s.wait(1).walk(Right, 90).at().0, s.keys()), (80, 0));
}
