//! Only work whose inputs changed is done again.

use crate::support::{BRIEF, Lab, files_in};

const TABLE: &str = "train.t = { method = 'q-learning', games = 100, snapshots = [50] }\n";

#[test]
fn grades_tournaments_and_hunts_change_without_retraining() {
    let lab = Lab::with(&format!("{BRIEF}{TABLE}agents.r = 'random'"));
    assert_eq!(lab.jobs_run("run e.toml"), 4);
    let first = lab.results("runs/e");
    for (index, (changes, jobs)) in [
        ("--set tournament.games=4", 3),
        ("--set tournament.games=6", 3),
        ("--set grade.hunt=20 --set grade.positions=30", 3),
    ]
    .into_iter()
    .enumerate()
    {
        assert_eq!(lab.jobs_run(&format!("run e.toml {changes}")), jobs);
        lab.run(&format!("run e.toml {changes} --out fresh{index}"));
        assert!(lab.results("runs/e") == lab.results(&format!("fresh{index}")));
    }
    assert_eq!(lab.jobs_run("run e.toml"), 0);
    assert!(lab.results("runs/e") == first);
    lab.refuses(
        "run e.toml --set grade.curve_games=4",
        &["during training", "--out"],
    );
}

#[test]
fn an_agent_that_is_redone_under_other_settings_leaves_its_models() {
    let lab = Lab::with(&format!("{BRIEF}{TABLE}agents.r = 'random'"));
    lab.run("run e.toml");
    let (first, changed) = (
        files_in(&lab.path("runs/e/models")),
        "run e.toml --set train.t.games=60",
    );
    lab.refuses(changed, &["train.t.games was 100", "--redo t"]);
    assert_eq!(lab.jobs_run(&format!("{changed} --redo t")), 3);
    let both = files_in(&lab.path("runs/e/models"));
    assert!(both.len() == 4 && both["t.safetensors"] != first["t.safetensors"]);
    assert!(
        first
            .values()
            .all(|model| both.values().any(|kept| kept == model))
    );
    assert_eq!(lab.jobs_run(&format!("{changed} --redo r")), 1);
    lab.refuses("run e.toml --redo tt", &["\"t\""]);
    lab.refuses("run e.toml --redo t --shard 1/2", &["without shards"]);
}

#[test]
fn a_training_that_diverged_goes_on_with_a_mended_rate() {
    let lab = Lab::with(&format!(
        "{BRIEF}train.z = {{ method = 'alphazero', games = 300, width = 8, sims = 4 }}"
    ));
    lab.exits(1, "run e.toml --set train.z.learning_rate=1e6", "");
    assert!(
        lab.run("report runs/e")
            .contains("failed: training diverged")
    );
    lab.run("run e.toml");
}

const CHAIN: &str = "repeats = 2\nsweep.train.a.games = [40, 60]\n\
    train.b = { method = 'q-learning', games = 30, from = { train = 'a' } }\n\
    train.a = { method = 'q-learning', opponent = 'perfect' }\n";

#[test]
fn each_repeat_and_variant_goes_on_from_its_own_model() {
    let lab = Lab::with(&(BRIEF.replace("scale", "x = 'train.a.games', scale") + CHAIN));
    assert!(lab.run("run e.toml").contains("b (solver-assisted)"));
    let (rows, models) = (
        lab.rows("runs/e/results.csv"),
        lab.rows("runs/e/models.csv"),
    );
    for (games, total) in [("40", "70"), ("60", "90")] {
        for repeat in ["1", "2"] {
            let is_own = |row: &&std::collections::HashMap<String, String>, agent: &str| {
                [&row["train.a.games"], &row["repeat"], &row["agent"]] == [games, repeat, agent]
            };
            let curve = |agent: &str| -> Vec<[&str; 2]> {
                let points = rows
                    .iter()
                    .filter(|row| is_own(row, agent) && row["final"] == "false");
                let points = points.filter(|row| row["metric"] == "value_error");
                points
                    .map(|row| [row["step"].as_str(), row["value"].as_str()])
                    .collect()
            };
            assert_eq!(curve("b").first(), curve("a").last());
            assert_eq!(curve("b").last().unwrap()[0], total);
            assert_eq!(
                models.iter().find(|row| is_own(row, "b")).unwrap()["step"],
                total
            );
        }
    }
    for stage in ["train", "play"] {
        for shard in [3, 2, 1] {
            lab.run(&format!(
                "run e.toml --out parts --stage {stage} --shard {shard}/3"
            ));
        }
    }
    lab.run("report parts --complete");
    assert!(lab.results("parts") == lab.results("runs/e"));
    lab.refuses("run e.toml --set train.a.from.train=b", &["circle"]);
    lab.refuses(
        "run e.toml --set train.b.from.train=c",
        &["train.b", "no agent \"c\""],
    );
    lab.refuses(
        "run e.toml --set train.b.method=alphazero",
        &["from", "table"],
    );
}

#[test]
fn a_training_that_goes_on_from_a_model_does_not_first_get_worse() {
    let keys = "method = 'alphazero', sims = 16, width = 64, batch = 32, learning_rate = 0.02";
    let lab = Lab::with(&format!(
        "rules.cards = 40\nchart = [{{ x = 'step', scale = 0.2 }}]\n\
         grade = {{ agents = [], curve_positions = 1500, curve_games = 1 }}\n\
         train.first = {{ {keys}, games = 3000 }}\n\
         train.short = {{ {keys}, games = 500, from.train = 'first' }}\n\
         train.long = {{ {keys}, games = 3000, from.train = 'first' }}"
    ));
    lab.run("run e.toml");
    let dip = |agent: &str| {
        let rows = lab.summary("runs/e", "accuracy");
        let curve = rows.iter().filter(|row| row["agent"] == agent);
        let curve: Vec<f64> = curve.map(|row| row["value"].parse().unwrap()).collect();
        curve[0] - curve.iter().copied().fold(1.0, f64::min)
    };
    let dips = ["short", "long"].map(dip);
    assert!(dips.iter().all(|&dip| dip < 0.015), "{dips:?}");
}

#[test]
fn a_training_may_be_named_after_its_opponent() {
    let lab = Lab::with("train.random = { method = 'q-learning', opponent = 'random' }");
    assert!(lab.run("run e.toml --dry-run").contains("train random"));
}
