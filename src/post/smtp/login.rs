//! Connecting and logging in to SMTP, on a socket of our own: lettre's timeout covers only the connect, and it cannot
//! read every reply.

use anyhow::{Context, Result, bail, ensure};
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::AsyncSmtpConnection;
use lettre::transport::smtp::extension::ClientId;
use secrecy::{ExposeSecret, SecretString};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;

use super::stream::{Socket, TidyStream};
use crate::config::{Credential, Security, Server};
use crate::model::Address;
use crate::post::tls;

const LONGEST_REPLY: usize = 64 << 10;
const NO_GREETING: &str = "the server sent no SMTP greeting; check `port` and `security`";

pub async fn log_in(server: &Server, from: &Address) -> Result<AsyncSmtpConnection> {
    let (credential, patience) = (server.credential.clone(), server.timeout);
    let secret = tokio::task::spawn_blocking(move || credential.fetch(patience)).await??;
    let exchange = async {
        let mut connection = connect(server, from.domain()).await?;
        authenticate(&mut connection, server, &secret).await?;
        Ok(connection)
    };
    let answered = tokio::time::timeout(patience, exchange).await;
    answered.with_context(|| format!("{}:{} does not answer; check `port` and `security`", server.host, server.port))?
}

async fn connect(server: &Server, own_domain: &str) -> Result<AsyncSmtpConnection> {
    let socket = TcpStream::connect((server.host.as_str(), server.port)).await;
    let mut socket =
        socket.with_context(|| format!("cannot reach {}:{}; check `host` and `port`", server.host, server.port))?;
    socket.set_nodelay(true)?;
    let peer = socket.peer_addr()?;
    let mut greeting = "";
    if server.security == Security::Starttls {
        ask_for_tls(&mut socket, own_domain).await?;
        greeting = "220 encrypted\r\n";
    }
    let socket: Box<dyn Socket> = if server.security == Security::None {
        Box::new(socket)
    } else {
        let (config, name) = tls::client(server)?;
        Box::new(TlsConnector::from(config).connect(name, socket).await.context(tls::ADVICE)?)
    };
    let stream = Box::new(TidyStream::new(socket, peer, greeting));
    AsyncSmtpConnection::connect_with_transport(stream, &ClientId::Domain(own_domain.to_owned()))
        .await
        .context(NO_GREETING)
}

/// lettre's own STARTTLS would put the encryption above our stream, which could then tidy no reply.
async fn ask_for_tls(socket: &mut TcpStream, own_domain: &str) -> Result<()> {
    ensure!(read_reply(socket).await.context(NO_GREETING)?.starts_with("220"), NO_GREETING);
    for (command, code) in [(format!("EHLO {own_domain}\r\n"), "250"), ("STARTTLS\r\n".to_owned(), "220")] {
        socket.write_all(command.as_bytes()).await?;
        ensure!(read_reply(socket).await?.starts_with(code), "the server refused STARTTLS; check `security`");
    }
    Ok(())
}

/// Reads byte by byte, so that nothing past the reply is taken off the socket. Returns the reply's last line.
async fn read_reply(socket: &mut TcpStream) -> Result<String> {
    let mut line = String::new();
    for _ in 0..LONGEST_REPLY {
        match socket.read_u8().await? {
            b'\n' if line.as_bytes().get(3) == Some(&b'-') => line.clear(),
            b'\n' => return Ok(line),
            byte => line.push(char::from(byte)),
        }
    }
    bail!("the server's reply has no end")
}

async fn authenticate(connection: &mut AsyncSmtpConnection, server: &Server, secret: &SecretString) -> Result<()> {
    let mechanisms: &[Mechanism] =
        if server.credential.is_oauth() { &[Mechanism::Xoauth2] } else { &[Mechanism::Plain, Mechanism::Login] };
    // A relay on this machine may take mail with no login.
    let offers_none = connection.server_info().get_auth_mechanism(mechanisms).is_none();
    if server.credential == Credential::NoLogin || server.security == Security::None && offers_none {
        return Ok(());
    }
    let credentials = Credentials::new(server.user.clone(), secret.expose_secret().to_owned());
    connection.auth(mechanisms, &credentials).await.with_context(|| server.credential.login_failure(secret))?;
    Ok(())
}
