//! JSON, read as leniently as the game reads it.

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str(text).or_else(|strict| {
        // The game lets a repeated key win, and takes 1.0 for 1. So does this, but it knows no lines.
        let mut value = serde_json::from_str(text)?;
        make_whole(&mut value);
        serde_json::from_value(value).map_err(|lenient| {
            let is_same_fault = strict.to_string().starts_with(&lenient.to_string());
            if is_same_fault { strict } else { lenient }.into()
        })
    })
}

fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(entries) => entries.values_mut().for_each(make_whole),
        _ => {
            if let Some(whole) = value.as_f64().filter(|&number| f64::from(number as i32) == number)
            {
                *value = Value::from(whole as i32);
            }
        }
    }
}
