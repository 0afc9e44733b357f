//! The HTML file, with its scripts, its WebAssembly and its models inside.

use super::options::PageOptions;
use crate::chart::draw::Theme;
use crate::game::Rules;
use crate::support::settings::to_json;
use crate::support::words::{Language, Words};
use crate::support::{Error, Result};
use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};

/// From bindings/web/build.sh.
const MODULE: &[u8] = include_bytes!("../built/module.wasm.gz");
const GLUE: &str = include_str!("../built/module.js");

const STYLE: &str = concat!(
    include_str!("../web/page.css"),
    include_str!("../web/board.css")
);
const WORKER: &str = include_str!("../web/worker.js");

const SCRIPTS: [(&str, &str); 8] = [
    ("main.js", include_str!("../web/main.js")),
    ("board.js", include_str!("../web/board.js")),
    ("controls.js", include_str!("../web/controls.js")),
    ("dom.js", include_str!("../web/dom.js")),
    ("memory.js", include_str!("../web/memory.js")),
    ("panels.js", include_str!("../web/panels.js")),
    ("share.js", include_str!("../web/share.js")),
    ("thinker.js", include_str!("../web/thinker.js")),
];

#[derive(Template)]
#[template(path = "game.html")]
struct File<'a> {
    words: &'a Words,
    title: &'a str,
    is_grey: bool,
    /// The code of each, and its own name for itself.
    languages: Vec<(&'static str, String)>,
    setup: String,
    imports: String,
    module: String,
    models: Vec<String>,
}

/// One HTML file in which to play the game, with the solver and the agents inside. It needs no network.
///
/// ```
/// use juniper_green::{PageOptions, Rules, page};
///
/// let mut options = PageOptions::default();
/// options.against = vec!["mcts:sims=200".into(), "perfect".into()];
/// assert!(page(&Rules::new(40), &options)?.starts_with("<!doctype html>"));
/// # Ok::<(), juniper_green::Error>(())
/// ```
pub fn page(rules: &Rules, options: &PageOptions) -> Result<String> {
    let (setup, models) = options.checked(rules)?;
    let words = &Words::new(options.language);
    let named = |language: Language| (language.code(), Words::new(language).say("web_own_name"));
    let file = File {
        words,
        title: &options
            .title
            .clone()
            .unwrap_or_else(|| words.say("board_title")),
        is_grey: options.theme == Theme::Grey,
        languages: Language::all().map(named).collect(),
        setup: to_json(&setup).to_string(),
        imports: import_map().to_string(),
        module: BASE64_STANDARD.encode(MODULE),
        models: models
            .iter()
            .map(|model| BASE64_STANDARD.encode(model))
            .collect(),
    };
    file.render()
        .map_err(|cause| Error::failed(format!("cannot write the page: {cause}")))
}

/// Lets the scripts import each other inside one file. A data URL has no folder, so they do it by bare names.
fn import_map() -> Value {
    let entry = |(name, script): (&str, &str)| {
        let script = BASE64_STANDARD.encode(script.replace("from \"./", "from \""));
        (
            name.into(),
            format!("data:text/javascript;base64,{script}").into(),
        )
    };
    json!({ "imports": Map::from_iter(SCRIPTS.map(entry)) })
}
