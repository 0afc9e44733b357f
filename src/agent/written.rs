//! Specs as people write them: `kind`, `kind:key=value,key=value` or `rule:LINES`.

use crate::heuristic::rule::Rule;
use crate::support::text::{folded, quoted};
use crate::support::{Error, Result, refuse};
use serde_json::{Map, Value};

/// The table that a written spec stands for, not yet checked.
pub fn spec_table(text: &str) -> Result<Value> {
    let (kind, keys) = text.split_once(':').unwrap_or((text, ""));
    let is_path = !text.contains('=') && text.contains('.');
    if is_path && text.ends_with(".safetensors") {
        refuse!("a model file is given as model:path=FILE");
    } else if Rule::parse(text).is_ok() {
        refuse!("a rule in words is given as rule:LINES; put rule: before it");
    } else if is_path && text.ends_with(".rule") && !text.contains('#') {
        refuse!("a rule file is given as rule:path=FILE");
    } else if is_path && (keys.is_empty() || folded(kind) == "exec") {
        refuse!(
            "a program is given as \"exec:command=python3 bot.py\", and a model as model:path=FILE"
        );
    }
    let mut table = Map::from_iter([("kind".into(), kind.trim().into())]);
    // A rule has signs and commas of its own, so it is all of the rest.
    let first = leading_key(keys).map(|(key, rest)| (folded(key), rest));
    let assignments = match (folded(kind.trim()).as_str(), first) {
        ("rule", Some((key, rest))) if key == "text" => vec![(key, rest.into())],
        ("rule", None) => vec![("text".into(), keys.into())],
        _ => assignments(keys)?,
    };
    for (key, value) in assignments {
        let value = if key == "command" {
            command_words(&value)?.into()
        } else {
            value.into()
        };
        if table.insert(key.clone(), value).is_some() {
            refuse!("duplicate key {key:?}; keep one");
        }
    }
    Ok(table.into())
}

fn assignments(text: &str) -> Result<Vec<(String, String)>> {
    let (mut pairs, mut rest) = (Vec::new(), text.trim_start_matches(is_gap));
    while !rest.is_empty() {
        let Some((key, after)) = leading_key(rest) else {
            refuse!(
                "expected key=value, as in mcts:sims=100, not {}; `juniper agents` lists the keys",
                quoted(rest.split(',').next().unwrap_or(rest))
            );
        };
        let key = folded(key);
        let (value, after) = if key == "command" {
            split_value(after, commas_outside_quotes(after))
        } else {
            quoted_value(after)
                .unwrap_or_else(|| split_value(after, after.match_indices(',').map(|(at, _)| at)))
        };
        pairs.push((key, value.into()));
        rest = after.trim_start_matches(is_gap);
    }
    Ok(pairs)
}

fn is_gap(letter: char) -> bool {
    letter == ',' || letter.is_whitespace()
}

/// The key of `key=...`, and all after the sign.
fn leading_key(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let length = text.find(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter))?;
    let (key, rest) = text.split_at(length);
    let rest = rest.trim_start().strip_prefix('=')?;
    key.starts_with(char::is_alphabetic).then_some((key, rest))
}

/// A value ends before the next key. Any other comma belongs to a path or a command, or is a decimal comma to be explained.
fn split_value(text: &str, mut commas: impl Iterator<Item = usize>) -> (&str, &str) {
    let end = commas.find(|&at| leading_key(&text[at + 1..]).is_some());
    let (value, rest) = text.split_at(end.unwrap_or(text.len()));
    (value.trim_start().trim_end_matches(is_gap), rest)
}

/// What stands between quotes that enclose a whole value. Any other quote is a letter, as in `Bob's.safetensors`.
fn quoted_value(text: &str) -> Option<(&str, &str)> {
    let inside = |quote| text.trim_start().strip_prefix(quote)?.split_once(quote);
    let (value, rest) = inside('\'').or_else(|| inside('"'))?;
    let rest = rest.trim_start();
    (rest.is_empty() || rest.starts_with(',')).then_some((value, rest))
}

/// Where a command has commas that a shell would see as neither quoted nor escaped.
fn commas_outside_quotes(command: &str) -> impl Iterator<Item = usize> {
    let (mut quote, mut is_escaped) = (None, false);
    command.char_indices().filter_map(move |(at, letter)| {
        match (quote, letter) {
            _ if is_escaped => is_escaped = false,
            (None | Some('"'), '\\') => is_escaped = !cfg!(windows),
            (None, '\'' | '"') => quote = Some(letter),
            (None, ',') => return Some(at),
            (Some(open), _) if open == letter => quote = None,
            _ => {}
        }
        None
    })
}

fn command_words(command: &str) -> Result<Vec<String>> {
    // On Windows a backslash is part of a path, and escapes nothing.
    let command = if cfg!(windows) {
        &command.replace('\\', "/")
    } else {
        command
    };
    shell_words::split(command).map_err(|cause| Error::input(format!("command: {cause}")))
}
