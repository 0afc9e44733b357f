//! Model files of formats 1 and 2, turned into today's as they are read.

use super::archive::Archive;
use crate::support::Result;
use serde_json::Value;

/// The features of a rule's one tensor, in order.
const FEATURES: &str = "size replies prime even is_one wins forces_one allows_win allows_force \
                        opponent_mobility comeback";

pub fn model(header: &mut Value, archive: &mut Archive) -> Result<()> {
    if header["format"].as_u64() >= Some(3) {
        return Ok(());
    }
    network(header);
    header["total_games"] = header["games"].clone();
    if header["kind"] == "network" && header["head"].is_null() {
        header["head"] = "policy-and-value".into();
    } else if header["kind"] == "rule" {
        let weights: Vec<f64> = archive.get("weights", &[FEATURES.split(' ').count()])?;
        for (feature, weight) in FEATURES.split(' ').zip(weights) {
            archive.put_list(&format!("weights.{feature}"), [weight]);
        }
    }
    Ok(())
}

/// These formats speak of triangles only where a graph network has them.
pub fn network(keys: &mut Value) {
    if keys["network"] == "graph" && keys["triangles"].is_null() {
        keys["triangles"] = false.into();
    }
}
