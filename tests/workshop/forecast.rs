//! `eaglekeep forecast`.

use super::Sandbox;

#[test]
fn it_reports_each_line_of_the_file() {
    let sandbox = Sandbox::empty();
    sandbox.write("mine.csv", "D,gel:2\nS\nP,keese:2");
    let forecast = sandbox.json("forecast mine.csv --runs 3");
    let waves = forecast["waves"].as_array().unwrap();
    assert_eq!(waves.iter().map(|wave| &wave["type"]).collect::<Vec<_>>(), ["D", "S", "P"]);
    assert!(waves.iter().all(|wave| wave["cleared"] == 3 && wave["clear_share"] == 1.0));
    assert_eq!(waves[0]["rupees"], 50.0);
    assert_ne!(forecast["waves"], sandbox.json("forecast mine.csv --runs 3 --seed 50")["waves"]);

    let done = sandbox.assert("forecast mine.csv --runs 3").success().stderr("");
    let chart = String::from_utf8_lossy(&done.get_output().stdout);
    let shop = format!("2 S shop: {:.0} rupees in hand", waves[1]["rupees"].as_f64().unwrap());
    assert!(chart.contains("1 D 100% █") && chart.contains(&shop), "{chart}");
}

#[test]
fn it_refuses_a_broken_file_and_no_runs() {
    let sandbox = Sandbox::empty();
    let error = sandbox.write("mine.txt", "D,gel:2\nD,kees:1").error_of("forecast mine.txt");
    assert!(error.contains("mine.txt:2:3: kees: did you mean keese?"));
    sandbox.assert("forecast mine.txt --runs 0").code(2);
}
