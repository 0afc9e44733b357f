//! Making a playable page. tests/browser plays it.

use crate::support::{Lab, ROOT};

fn with_models() -> Lab {
    let lab = Lab::new();
    for (name, fixture) in [
        ("dense", "dense"),
        ("a/own", "graph"),
        ("b/own", "rule"),
        ("copy", "graph"),
    ] {
        let path = format!("{ROOT}/tests/fixtures/v1/finished/models/{fixture}.safetensors");
        lab.write(&format!("{name}.safetensors"), std::fs::read(path).unwrap());
    }
    lab
}

#[test]
fn what_cannot_be_played_is_refused_with_its_reason_and_writes_nothing() {
    let lab = with_models();
    for (options, reason) in [
        ("--against exec:command=ls", "cannot start a program"),
        (
            "--against model:path=dense.safetensors",
            "fits only the board",
        ),
        (
            "--against model:path=b/own.safetensors,rounds=3",
            "has rounds",
        ),
        ("--against model:path=none.safetensors", "none.safetensors"),
        ("--against mtcs", "mcts"),
        ("--cards 1", "at least 2"),
        ("--moves 22,7", "move 2"),
        ("--cards 3 --opening composite", "no card may come first"),
    ] {
        lab.refuses(&format!("page --out game.html {options}"), &[reason]);
        assert!(!lab.path("game.html").exists());
    }
    lab.refuses("page --out game.png", &[".html"]);
}

#[test]
fn each_model_goes_in_once_and_each_agent_has_its_own_name() {
    let lab = with_models();
    let agents = [
        "a/own.safetensors",
        "b/own.safetensors",
        "copy.safetensors,sims=9",
    ];
    let agents = agents.map(|keys| format!("--against model:path={keys}"));
    let written = lab.json(&format!("page --out game.html {}", agents.join(" ")));
    let html = lab.read("game.html");
    assert_eq!(written["bytes"], html.len());
    assert_eq!(html.matches("class=\"model\"").count(), 2);
    assert!(html.contains("path=own.safetensors (2)") && !html.contains("a/own"));
}
