//! Mail to the moderator.

use super::send_to_address;
use crate::club::context::{Context, Stored};
use crate::club::tables::ALERTS;
use crate::model::{Alert, ClubNotice, ServicePart, Urgency};

pub(in crate::club) fn alert(cx: &mut Context, alert: Alert) -> Stored {
    let Some(moderator) = &cx.config.moderator else { return Ok(()) };
    let is_about_quota = matches!(alert, Alert::Trouble { part: ServicePart::Quota, .. });
    let urgency = if is_about_quota { Urgency::Alarm } else { Urgency::Ordinary };
    send_to_address(cx, moderator, urgency, ClubNotice::Alert(alert))
}

/// Trouble is mailed once, until it has been mended.
pub(in crate::club) fn report_trouble(cx: &mut Context, part: ServicePart, cause: Option<String>) -> Stored {
    match (cause, cx.db.has(ALERTS, part)?) {
        (Some(cause), false) => {
            cx.db.put(ALERTS, part, &())?;
            alert(cx, Alert::Trouble { part, cause })?;
        }
        (None, true) => cx.db.delete(ALERTS, part),
        _ => {}
    }
    Ok(())
}
