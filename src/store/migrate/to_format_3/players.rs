//! A player's settings had a field and a request each, and their booked leave went by club time.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{items, remove, rename};
use crate::store::Result;
use crate::store::builder::Builder;

/// Each setting, with its field and what that held by default.
const SETTINGS: [(&str, &str, bool); 5] = [
    ("announcements", "refuses_announcements", false),
    ("careful", "is_careful", false),
    ("invitations", "takes_invitations", true),
    ("private", "is_private", false),
    ("receipts", "refuses_receipts", false),
];

/// `offset` is wall time less club time.
pub(super) fn convert(player: &mut Value, offset: i64, new: &mut Builder) -> Result<()> {
    let mut changed = Vec::new();
    for (setting, field, default) in SETTINGS {
        if remove(player, field).is_some_and(|value| value != default) {
            changed.push(setting);
        }
    }
    player["changed_settings"] = json!(changed);

    let Some(mut booked @ Value::Object(_)) = remove(player, "booked_leave") else { return Ok(()) };
    if let Some(from) = booked["from"].as_i64().and_then(|club_time| Timestamp::from_second(club_time + offset).ok()) {
        booked["from"] = json!(from);
        let key = format!("wall-wake/{:012}/leave/{}", from.as_second(), player["id"]);
        new.put_json(&key, &json!({ "leave": player["id"] }).to_string())?;
    }
    player["booked_leave"] = json!([booked]);
    Ok(())
}

/// Requests stand at many depths: in tokens and questions, and in the mails that ask about them or answer them.
pub(super) fn rename_requests(value: &mut Value) {
    for list in ["pending", "confirm", "done"] {
        items(value, list).for_each(rename_request);
    }
    if let Some(request) = value.get_mut("request") {
        rename_request(request);
    }
    for place in ["problem", "refused"] {
        if value[place] == "join_while_playing" {
            value[place] = json!("merge_while_playing");
        }
    }
    match value {
        Value::Array(all) => all.iter_mut().for_each(rename_requests),
        Value::Object(fields) => fields.values_mut().for_each(rename_requests),
        _ => {}
    }
}

fn rename_request(request: &mut Value) {
    for (setting, ..) in SETTINGS {
        if let Some(wanted) = remove(request, setting) {
            request["set"] = json!([setting, wanted]);
        }
    }
    for (old, new) in [("join", "merge"), ("join_into", "merge_into"), ("enter", "join")] {
        rename(request, old, new);
    }
}
