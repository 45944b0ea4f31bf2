//! The loop's part in receiving mail.

use anyhow::Result;
use jiff::Timestamp;
use tokio::sync::oneshot;

use super::Daemon;
use super::intake::{FullRead, Incoming};
use crate::club::{Input, Response};
use crate::letter::Mail;
use crate::model::{Fate, Ignored, ServicePart};

impl Daemon {
    pub(super) fn take_in(
        &mut self,
        mails: Vec<Incoming>,
        junk: bool,
        answer: oneshot::Sender<Vec<Fate>>,
    ) -> Result<()> {
        // With no answer the intake leaves the mails where they are, and comes back.
        if !self.has_room()? {
            return Ok(());
        }
        let mut fates = Vec::new();
        let suspects = self.suspects.clone();
        for Incoming { mail, arrived, mark } in mails {
            fates.push(suspects.while_in_hand(&mark, || self.take_in_one(mail, arrived, junk))?);
        }
        self.writer.store.sync()?;
        let _ = answer.send(fates);
        self.compact_if_due()
    }

    fn take_in_one(&mut self, mail: Mail, arrived: Timestamp, junk: bool) -> Result<Fate> {
        self.health.mails_in.inc();
        let was_read = !matches!(mail, Mail::Ignored { why: Ignored::Unreadable, .. });
        if was_read
            && let Some(Response::Fate(fate)) = self.submit(Input::Mail { mail: mail.clone(), arrived, junk })?
        {
            return Ok(fate);
        }
        self.health.set_aside.inc();
        tracing::error!(%arrived, "a mail could not be handled, and is set aside");
        self.submit(Input::SetAside { mail, arrived })?;
        Ok(Fate::SetAside)
    }

    pub(super) fn inbox_read(&mut self, read: FullRead) -> Result<()> {
        self.health.last_read.set(Timestamp::now().as_second());
        self.health.recover(ServicePart::Inbox);
        self.health.set(ServicePart::Fetching, read.unfetched);
        self.intake_ended = self.once;
        if self.has_room()? {
            super::bookmarks::save(&mut self.writer.store, &read.bookmarks)?;
            if let Some(up_to) = read.up_to {
                self.submit(Input::InboxRead(up_to))?;
            }
        }
        Ok(())
    }

    /// Intake stops before the disk is full, so that the store can still record what is sent.
    fn has_room(&mut self) -> Result<bool> {
        let free = self.writer.store.free_megabytes()?;
        if free >= self.writer.config.limits.free_megabytes {
            self.health.recover(ServicePart::Disk);
            return Ok(true);
        }
        self.health.fail(
            ServicePart::Disk,
            format!("the disk is nearly full ({free} MB free), so no mail is taken in; make room"),
        );
        Ok(false)
    }
}
