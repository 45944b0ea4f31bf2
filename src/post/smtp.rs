//! Sending over SMTP, on a socket of our own: lettre's pool lacks TCP_NODELAY, and its timeout covers only the connect.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context as TaskContext, Poll};

use anyhow::{Context, Result};
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{
    AsyncSmtpConnection, AsyncTokioStream, Certificate, CertificateStore, TlsParameters,
};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::ClientId;
use secrecy::ExposeSecret;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;

use super::{Unsent, tls};
use crate::config::{Security, Server};
use crate::model::Address;

#[derive(Default)]
pub(super) struct Client {
    open: Option<(Server, AsyncSmtpConnection)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Sender,
    Recipient,
    Content,
}

impl Client {
    pub async fn send(&mut self, server: &Server, from: &Address, to: &Address, mail: &[u8]) -> Result<(), Unsent> {
        if let Some((_, connection)) = self.open.take().filter(|(opened, _)| opened == server) {
            match self.transact(server, connection, from, to, mail).await {
                // The server may have closed a connection that was idle, or whose login has expired.
                Err((Stage::Sender, _)) => {}
                result => return result.map_err(|(_, unsent)| unsent),
            }
        }
        let connection = log_in(server, from).await.map_err(|error| Unsent::Trouble(format!("{error:#}")))?;
        self.transact(server, connection, from, to, mail).await.map_err(|(_, unsent)| unsent)
    }

    /// The connection is kept only after a success.
    async fn transact(
        &mut self,
        server: &Server,
        mut connection: AsyncSmtpConnection,
        from: &Address,
        to: &Address,
        mail: &[u8],
    ) -> Result<(), (Stage, Unsent)> {
        let parse = |address: &Address| {
            address.as_str().parse().map_err(|error| (Stage::Recipient, Unsent::Refused(format!("{error}"))))
        };
        let (from, to) = (parse(from)?, parse(to)?);
        let mut stage = Stage::Sender;
        let exchange = async {
            connection.command(Mail::new(Some(from), Vec::new())).await?;
            stage = Stage::Recipient;
            connection.command(Rcpt::new(to, Vec::new())).await?;
            stage = Stage::Content;
            connection.command(Data).await?;
            connection.message(mail).await
        };
        match timeout(server.timeout, exchange).await {
            Ok(Ok(_)) => {
                self.open = Some((server.clone(), connection));
                Ok(())
            }
            Ok(Err(error)) => Err((stage, classify(stage, error.status().map(u16::from), error.to_string()))),
            Err(_) => Err((stage, Unsent::Trouble("the server stopped answering".into()))),
        }
    }

    pub async fn hang_up(&mut self) {
        if let Some((_, mut connection)) = self.open.take() {
            let _ = timeout(std::time::Duration::from_secs(1), connection.quit()).await;
        }
    }
}

/// A refused login and a spent quota are as "permanent" as an unknown recipient, but must not empty the outbox.
/// So only a reply that plainly faults the recipient or the mail's size is final.
fn classify(stage: Stage, code: Option<u16>, reply: String) -> Unsent {
    let lower = reply.to_ascii_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    let about_mailbox =
        stage == Stage::Recipient && says(&[" 5.1.1 ", " 5.1.2 ", " 5.1.3 ", " 5.1.6 ", " 5.1.10 ", ".2.1 ", ".2.2 "]);
    // Gmail: "550 5.4.5 Daily user sending limit exceeded". Microsoft: "554 5.2.0 … SubmissionQuotaExceededException".
    let about_us = says(&[
        " 5.4.5 ",
        " 5.2.0 ",
        " 5.7.0 ",
        " 5.1.7 ",
        " 5.1.8 ",
        "quota",
        "rate limit",
        "sending limit",
        "sender address",
    ]);
    match code {
        Some(500..) if about_mailbox => Unsent::Refused(reply),
        Some(_) if about_mailbox => Unsent::Deferred(reply),
        None | Some(421 | 454 | 530 | 534 | 535) => Unsent::Trouble(reply),
        Some(_) if stage == Stage::Sender || about_us => Unsent::Trouble(reply),
        // Any other 5.7.x is a policy, which may well be about us and be lifted.
        Some(550..=554) if stage == Stage::Recipient && (says(&["relay"]) || !says(&[" 5.7."])) => {
            Unsent::Refused(reply)
        }
        Some(552) if stage == Stage::Content => Unsent::Refused(reply),
        Some(_) => Unsent::Deferred(reply),
    }
}

pub async fn log_in(server: &Server, from: &Address) -> Result<AsyncSmtpConnection> {
    let (credential, patience) = (server.credential.clone(), server.timeout);
    let secret = tokio::task::spawn_blocking(move || credential.fetch(patience)).await??;
    let place = format!("{}:{}", server.host, server.port);
    let exchange = async {
        let socket = TcpStream::connect((server.host.as_str(), server.port)).await;
        let socket = socket.with_context(|| format!("cannot reach {place}; check `host` and `port`"))?;
        socket.set_nodelay(true)?;
        let stream: Box<dyn AsyncTokioStream> = if server.security == Security::Tls {
            let (config, name) = tls::client(server)?;
            Box::new(Encrypted(TlsConnector::from(config).connect(name, socket).await.context(tls::ADVICE)?))
        } else {
            Box::new(socket)
        };
        let hello = ClientId::Domain(from.domain().to_owned());
        let connection = AsyncSmtpConnection::connect_with_transport(stream, &hello).await;
        let mut connection = connection.context("the server sent no SMTP greeting; check `port` and `security`")?;
        if server.security == Security::Starttls {
            let mut parameters = TlsParameters::builder(server.host.clone()).certificate_store(CertificateStore::None);
            for authority in tls::authorities(server)? {
                parameters = parameters.add_root_certificate(Certificate::from_der(authority.to_vec())?);
            }
            connection.starttls(parameters.build_rustls()?, &hello).await.context(tls::ADVICE)?;
        }
        let mechanisms: &[Mechanism] =
            if server.credential.is_oauth() { &[Mechanism::Xoauth2] } else { &[Mechanism::Plain, Mechanism::Login] };
        // A relay on this machine may take mail with no login.
        if server.security != Security::None || connection.server_info().get_auth_mechanism(mechanisms).is_some() {
            let credentials = Credentials::new(server.user.clone(), secret.expose_secret().to_owned());
            let login = connection.auth(mechanisms, &credentials).await;
            login.with_context(|| format!("the login failed; check `user` and `{}`", server.credential.key()))?;
        }
        Ok(connection)
    };
    timeout(patience, exchange)
        .await
        .with_context(|| format!("{place} does not answer; check `port` and `security`"))?
}

/// A TLS stream under the trait that lettre asks for.
#[derive(Debug)]
struct Encrypted(tokio_rustls::client::TlsStream<TcpStream>);

impl AsyncTokioStream for Encrypted {
    fn peer_addr(&self) -> io::Result<SocketAddr> {
        self.0.get_ref().0.peer_addr()
    }
}

impl AsyncRead for Encrypted {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut TaskContext, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(context, buffer)
    }
}

impl AsyncWrite for Encrypted {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut TaskContext, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.0).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut TaskContext) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut TaskContext) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_fault_of_the_recipient_or_the_mail_is_final() {
        let [trouble, deferred, refused] = [Unsent::Trouble, Unsent::Deferred, Unsent::Refused];
        for (stage, code, reply, expected) in [
            (Stage::Recipient, 550, "5.1.1 User unknown in virtual mailbox table", refused),
            (Stage::Recipient, 550, "No such user", refused),
            (Stage::Recipient, 552, "5.2.2 Mailbox over quota", refused),
            (Stage::Content, 552, "5.3.4 Message too big", refused),
            (Stage::Recipient, 452, "4.2.2 Mailbox over quota", deferred),
            (Stage::Recipient, 450, "4.7.1 Greylisted", deferred),
            (Stage::Recipient, 554, "5.7.1 Relay access denied", refused),
            (Stage::Recipient, 554, "5.7.1 Client host blocked", deferred),
            (Stage::Content, 554, "5.7.1 Rejected as spam", deferred),
            (Stage::Content, 550, "5.4.5 Daily user sending limit exceeded.", trouble),
            (Stage::Recipient, 550, "5.4.5 Daily user sending limit exceeded.", trouble),
            (Stage::Content, 554, "5.2.0 STOREDRV.Submission.Exception", trouble),
            (Stage::Recipient, 553, "5.7.1 Sender address rejected: not owned by user", trouble),
            (Stage::Recipient, 530, "Authentication required", trouble),
            (Stage::Sender, 550, "Go away", trouble),
        ] {
            let reply = format!("error ({code}): {reply}");
            assert_eq!(classify(stage, Some(code), reply.clone()), expected(reply));
        }
    }
}
