//! Sending over SMTP. This reports what the server said; whose fault a refusal is, the outbox's queue decides.

mod login;
mod stream;

use std::fmt::Display;
use std::time::Duration;

use lettre::transport::smtp::client::AsyncSmtpConnection;
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::response::Response;
use tokio::time::timeout;

use super::{Declined, Unsent};
use crate::config::Server;
use crate::model::Address;
use login::log_in;

/// A server may scan a mail for minutes before it answers, and RFC 5321 allows it ten. Giving up sooner would send
/// that mail again and again.
const END_OF_DATA_TIMEOUT: Duration = Duration::from_mins(10);

#[derive(Default)]
pub(super) struct Client {
    open: Option<(Server, AsyncSmtpConnection)>,
    /// The last recipient whose mail went, to compare a refused one with.
    last_accepted: Option<Address>,
}

impl Client {
    /// The connection is kept only after a success.
    pub async fn send(&mut self, server: &Server, from: &Address, to: &Address, mail: &[u8]) -> Result<(), Unsent> {
        let mut dialogue = self.begin(server, from).await?;
        if let Err(mut declined) = dialogue.recipient(to).await {
            if let Some(other) = &self.last_accepted
                && other != to
            {
                // The transaction is then abandoned, so the other recipient gets nothing.
                declined.takes_others =
                    dialogue.recipient(other).await.is_ok() && dialogue.recipient(to).await.is_err();
            }
            return Err(Unsent::Declined(declined));
        }
        dialogue.command(Data).await.map_err(Unsent::Declined)?;
        let patience = END_OF_DATA_TIMEOUT.max(server.timeout);
        answer(patience, dialogue.connection.message(mail)).await.map_err(Unsent::Declined)?;
        self.open = Some((server.clone(), dialogue.connection));
        self.last_accepted = Some(to.clone());
        Ok(())
    }

    /// Begins a transaction. Whatever fails this early fails for every recipient.
    async fn begin(&mut self, server: &Server, from: &Address) -> Result<Dialogue, Unsent> {
        if let Some((opened, connection)) = self.open.take()
            && opened == *server
        {
            let mut dialogue = Dialogue { connection, patience: server.timeout };
            // The server may have closed a connection that was idle, or whose login has expired.
            if dialogue.sender(from).await.is_ok() {
                return Ok(dialogue);
            }
        }
        let connection = log_in(server, from).await.map_err(|error| Unsent::Trouble(format!("{error:#}")))?;
        let mut dialogue = Dialogue { connection, patience: server.timeout };
        dialogue.sender(from).await.map_err(|declined| Unsent::Trouble(declined.reply))?;
        Ok(dialogue)
    }

    pub async fn hang_up(&mut self) {
        if let Some((_, mut connection)) = self.open.take() {
            let _ = timeout(Duration::from_secs(1), connection.quit()).await;
        }
    }
}

/// Logs in and names the sender, but no recipient.
pub async fn rehearse(server: &Server, from: &Address) -> Result<(), Unsent> {
    Client::default().begin(server, from).await.map(drop)
}

struct Dialogue {
    connection: AsyncSmtpConnection,
    patience: Duration,
}

impl Dialogue {
    async fn command(&mut self, command: impl Display) -> Result<(), Declined> {
        answer(self.patience, self.connection.command(command)).await
    }

    async fn sender(&mut self, from: &Address) -> Result<(), Declined> {
        self.command(Mail::new(Some(for_lettre(from)?), Vec::new())).await
    }

    async fn recipient(&mut self, to: &Address) -> Result<(), Declined> {
        self.command(Rcpt::new(for_lettre(to)?, Vec::new())).await
    }
}

fn for_lettre(address: &Address) -> Result<lettre::Address, Declined> {
    address.as_str().parse().map_err(|error| Declined {
        is_permanent: true,
        takes_others: true,
        reply: format!("{error}"),
    })
}

async fn answer(
    patience: Duration,
    exchange: impl Future<Output = Result<Response, lettre::transport::smtp::Error>>,
) -> Result<(), Declined> {
    let (is_permanent, reply) = match timeout(patience, exchange).await {
        Ok(Ok(_)) => return Ok(()),
        // 5.4.5 is the status of congestion, which Gmail gives for its daily limit, and which passes.
        Ok(Err(error)) => (error.is_permanent() && !error.to_string().contains("): 5.4.5 "), error.to_string()),
        Err(_) => (false, "the server stopped answering".to_owned()),
    };
    Err(Declined { is_permanent, takes_others: false, reply })
}
