use crate::support::Lab;
use serde_json::{Value, json};

#[test]
fn a_class_file_is_reviewed_around_its_bad_lines() {
    let lab = Lab::new();
    lab.write("class.csv", "\u{feff}Class 7b, round 2\r\n# cards: 40\r\n\r\ntable 3: 38, 19, 1, 37\r\n# a remark\r\n22;11;35;;;\r\n\"Žan\";22;2;;\r\n;;;\r\n");
    let (out, message) = lab.exits(2, "review --file class.csv --json", "");
    let games: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(games.as_array().unwrap().len(), 3);
    assert_eq!(
        [&games[0]["line"], &games[0]["label"], &games[0]["rules"]["cards"]],
        [&json!(4), &json!("table 3"), &json!(40)]
    );
    assert_eq!(
        [&games[0]["moves"][0]["blunder"], &games[0]["moves"][0]["winning_moves"]],
        [&json!(true), &json!([22, 26])]
    );
    assert_eq!(games[0]["moves"][2]["blunder"], false, "a card taken when none wins is no blunder");
    assert!(games[1]["error"].is_string() && message.contains("line 6: move 3"));
    assert_eq!([&games[2]["label"], &games[2]["moves"][1]["card"]], [&json!("Žan"), &json!(2)]);
    let words = lab.run("review 14,7,49");
    assert!(words.contains("49 = 7 x 7") && words.contains("cards 1 to 100"));
}

#[test]
fn a_game_in_the_terminal() {
    let (out, _) = Lab::new().exits(0, "play --cards 40 --against human", "7\nhint\n22\nundo\n38\nwhat\n19\n1\n37\n");
    for words in [
        "must be even",
        "Winning cards: 22, 26",
        "Type the number",
        "The second player wins",
        "Blunder: 22, 26 would have won",
    ] {
        assert!(out.contains(words), "{words}");
    }
    assert!(!out.contains('\x1b'));
    assert!(Lab::new().run("play --seat second --against largest").contains("largest takes 100"));
}

#[test]
fn figures_are_described_and_can_be_translated() {
    let lab = Lab::new();
    for (kind, key) in [
        ("board --moves 22", "loses"),
        ("tree --depth 3", "cut"),
        ("pairs", "answer"),
        ("winners", "winning_openings"),
        ("graph", "paired"),
    ] {
        lab.run(&format!("figure {kind} --cards 40 --out f.svg --title 'Éé <&>' --label {key}=čšž"));
        let svg = lab.read("f.svg");
        let document = roxmltree::Document::parse(&svg).unwrap();
        let text = |tag: &str| {
            document
                .descendants()
                .filter(|node| node.has_tag_name(tag))
                .filter_map(|node| node.text())
                .collect::<String>()
        };
        assert!(text("title") == "Éé <&>" && !text("desc").is_empty() && text("text").contains("čšž"), "{kind}");
    }
}
