//! The schema of experiment files, for editors.

use super::edit::walk;
use super::keys::Config;
use crate::learn::FITTED_KEYS;
use crate::support::settings::schema_of;
use serde_json::{Value, json};

/// The JSON Schema of experiment files, as text.
pub fn experiment_schema() -> String {
    let mut schema = schema_of::<Config>();
    walk(&mut schema, loosen);
    walk(&mut schema["properties"]["train"], hide_fitted_defaults);
    let spec = &mut schema["properties"]["agents"]["additionalProperties"];
    *spec = json!({ "anyOf": [{ "type": "string" }, spec.take()] });
    schema["properties"]["$schema"] =
        json!({ "description": "Where an editor finds this schema.", "type": "string" });
    schema["additionalProperties"] = false.into();
    format!("{schema:#}")
}

/// Tells an editor what the reader forgives: a tag that is left out, and one word in place of a list.
fn loosen(schema: &mut Value) {
    let Value::Object(keys) = schema else { return };
    keys.retain(|key, _| !key.starts_with("x-"));
    if keys.get("items").is_some_and(is_word) {
        keys.remove("type");
    }
    if let Some(variants) = keys.remove("oneOf") {
        keys.insert("anyOf".into(), variants);
    }
    if let Some(Value::Array(required)) = keys.get_mut("required") {
        required.retain(|key| key != "network");
    }
}

/// No one value is the default of these keys.
fn hide_fitted_defaults(schema: &mut Value) {
    for key in FITTED_KEYS.split(' ') {
        if let Some(Value::Object(fitted)) = schema.get_mut(key) {
            fitted.shift_remove("default");
        }
    }
}

fn is_word(schema: &Value) -> bool {
    schema["type"] == "string" || schema["oneOf"][0]["type"] == "string"
}
