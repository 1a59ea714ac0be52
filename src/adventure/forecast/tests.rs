use std::cell::Cell;

use super::*;
use crate::adventure::rules::Event;
use crate::base::{Mode, Outcome};
use crate::content::Pack;
use crate::replay::{Bot, Content, Run};

fn survival(pack: Pack, waves: &str) -> Content {
    Content::load(&pack.with_file("waves/default.txt", waves), Mode::Survival).unwrap()
}

fn edited(table: &str, edit: impl Fn(&str) -> String) -> Pack {
    let path = format!("resources/data/{table}.toml");
    Pack::built_in().with_file(&path, &edit(Pack::built_in().text(&path).unwrap().text()))
}

/// A pack with an enemy that has too much health to be killed.
fn with_titan(speed: u8, contact: u8) -> Pack {
    edited("enemies", |kinds| {
        format!(
            "{kinds}\n[kinds.titan]\nbehaviour = 'walker'\nhealth = 65535\nheavy = true\n\
             contact = {contact}\nsurvival = {{ speed = {speed}, range = 16384 }}"
        )
    })
}

fn forecast(content: &Content, runs: u32, threads: usize) -> Forecast {
    let difficulty = Difficulty::Normal;
    let options = ForecastOptions { runs, seed: 7, difficulty, ..ForecastOptions::default() };
    let ended = Cell::new(0);
    let on_run = || ended.set(ended.get() + 1);
    let mut forecaster = Forecaster::new(content.adventure().unwrap(), options).unwrap();
    forecaster.play_all(threads, on_run);
    assert_eq!(ended.get(), runs);
    forecaster.forecast()
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let content = survival(Pack::built_in(), "D,gel:3\nS\nP,keese:4");
    let alone = forecast(&content, 4, 1);
    assert_eq!(alone, forecast(&content, 4, 3));
    assert!(alone.waves.iter().all(|wave| wave.cleared == 4), "{alone}");
}

#[test]
fn its_figures_are_those_of_an_ordinary_run_of_the_bot() {
    let sturdy = edited("modes", |modes| modes.replace("hearts = 6", "hearts = 20"));
    let content = survival(sturdy, "relics=off\nD,stalfos:9,fygar:6,keese:9\nS");
    let mut run = Run::begin(content.clone(), Setup { seed: 7, bot: true, ..Setup::default() });
    let mut bot = Bot::new(&run);
    let mut hurts = 0;
    while run.report().wave == Some(1) {
        run.step(bot.input(&run));
        hurts += run.adventure().scene.events.iter().filter(|&&e| e == Event::HeroHurt).count();
        assert_eq!(run.outcome(), Outcome::Running);
    }
    assert!(hurts > 0);
    let rules = &content.adventure().unwrap().tables.modes.survival;
    let fighting = run.adventure().ticks - u32::from(rules.banner_ticks + rules.shop_lull_ticks);

    let waves = forecast(&content, 1, 1).waves;
    assert_eq!(waves[0].damage, Some(hurts as f64), "each of these hits costs half a heart");
    assert!((waves[0].seconds.unwrap() - f64::from(fighting) / 60.0).abs() < 0.1);
    assert_eq!(waves[1].rupees, run.report().hero.map(|hero| hero.rupees.into()));
}

#[test]
fn an_impossible_wave_is_a_spike_and_later_waves_have_no_results() {
    let content = survival(with_titan(4, 40), "D,gel:2\nD,titan:4\nD,gel:1");
    let forecast = forecast(&content, 3, 2);
    assert_eq!(forecast.waves.iter().map(|wave| wave.cleared).collect::<Vec<_>>(), [3, 0, 0]);
    assert_eq!((forecast.waves[1].seconds, forecast.waves[2].damage), (None, None));
    let chart = forecast.to_string();
    assert!(chart.contains("Spike at wave 2: it ends 100% of the runs"), "{chart}");
    assert!(chart.contains("!   2 D   0%"), "{chart}");
    assert!(chart.contains("No run reached wave 3 of 3"), "{chart}");
}

#[test]
fn a_wave_that_never_ends_is_given_up_and_is_not_counted_as_a_death() {
    let content = survival(with_titan(0, 0), "D,titan:1\nD,gel:1");
    let forecast = forecast(&content, 1, 1);
    assert_eq!((forecast.waves[0].stalled, forecast.waves[1].reached), (1, 0));
    assert!(forecast.spikes.is_empty() && forecast.to_string().contains("given up in wave 1"));
}

/// The spikes among fights given as (runs that reach it, runs that clear it, hearts lost).
fn spikes(fights: &[(u32, u32, u64)]) -> Vec<u32> {
    let wave = Wave::default();
    let wave_forecast = |(&(reached, cleared, hearts), number): (&(u32, u32, u64), u32)| {
        let damage = 2 * hearts * u64::from(reached);
        let totals = WaveTotals { reached, cleared, damage, ..WaveTotals::default() };
        WaveForecast::new(number, &wave, Vec::new(), totals, 100)
    };
    let waves: Vec<_> = fights.iter().zip(1..).map(wave_forecast).collect();
    spike::find(&waves, 100).iter().map(|spike| spike.wave).collect()
}

#[test]
fn a_jump_is_a_spike_but_a_steady_climb_or_a_few_unlucky_runs_is_not() {
    assert_eq!(spikes(&[(100, 100, 1), (100, 100, 4), (100, 100, 1), (100, 100, 4)]), [2]);
    assert_eq!(spikes(&[(100, 98, 3), (98, 50, 4), (50, 45, 3)]), [2]);
    assert!(spikes(&[(100, 95, 1), (95, 76, 2), (76, 46, 3), (46, 18, 4)]).is_empty());
    assert_eq!(spikes(&[(100, 3, 5), (3, 3, 1), (3, 3, 1), (3, 3, 1), (3, 0, 6)]), [1]);
}
