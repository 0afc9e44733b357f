//! The schema of experiment files, for editors.

use super::keys::Config;
use crate::learn::FITTED_KEYS;
use crate::support::settings::schema_of;
use serde_json::{Value, json};

/// The JSON Schema of experiment files, as text.
pub fn experiment_schema() -> String {
    let mut schema = schema_of::<Config>();
    loosen(&mut schema);
    hide_fitted_defaults(&mut schema["properties"]["train"]);
    let spec = &mut schema["properties"]["agents"]["additionalProperties"];
    *spec = json!({ "anyOf": [{ "type": "string" }, spec.take()] });
    schema["properties"]["$schema"] =
        json!({ "description": "Where an editor finds this schema.", "type": "string" });
    schema["additionalProperties"] = false.into();
    format!("{schema:#}")
}

/// Tells an editor what the reader forgives: a tag that is left out, and one word in place of a list.
fn loosen(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(loosen),
        Value::Object(keys) => {
            keys.retain(|key, _| !key.starts_with("x-"));
            if keys.get("items").is_some_and(is_word) {
                keys.remove("type");
            }
            keys.values_mut().for_each(loosen);
            if let Some(variants) = keys.remove("oneOf") {
                keys.insert("anyOf".into(), variants);
            }
            if let Some(Value::Array(required)) = keys.get_mut("required") {
                required.retain(|key| key != "network");
            }
        }
        _ => {}
    }
}

/// No one value is the default of these keys.
fn hide_fitted_defaults(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(hide_fitted_defaults),
        Value::Object(keys) => {
            for (key, inner) in keys {
                let is_fitted = FITTED_KEYS.split(' ').any(|fitted| fitted == key);
                if let Some(inner) = inner.as_object_mut().filter(|_| is_fitted) {
                    inner.shift_remove("default");
                }
                hide_fitted_defaults(inner);
            }
        }
        _ => {}
    }
}

fn is_word(schema: &Value) -> bool {
    schema["type"] == "string" || schema["oneOf"][0]["type"] == "string"
}
