//! `/metrics` for Prometheus and `/health` for anything else, over just enough HTTP.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use prometheus_client::registry::Registry;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

use super::health::Health;
use crate::model::ServicePart;

pub(super) async fn serve(address: SocketAddr, health: Arc<Health>) -> Result<()> {
    let listener = TcpListener::bind(address).await.with_context(|| format!("metrics: cannot listen on {address}"))?;
    tokio::spawn(async move {
        loop {
            match listener.accept().await {
                Ok((stream, _)) => {
                    drop(tokio::spawn(tokio::time::timeout(Duration::from_secs(5), answer(stream, health.clone()))))
                }
                Err(_) => tokio::time::sleep(Duration::from_secs(1)).await,
            }
        }
    });
    Ok(())
}

fn registry(health: &Health) -> Registry {
    let mut registry = Registry::with_prefix("lagmail");
    registry.register("mails_in", "Mails read from the inbox", health.mails_in.clone());
    registry.register("mails_out", "Mails handed to the server", health.mails_out.clone());
    registry.register("mails_set_aside", "Incoming mails that could not be handled", health.set_aside.clone());
    registry.register("mails_refused", "Outgoing mails that were given up", health.refused.clone());
    for part in [ServicePart::Inbox, ServicePart::Outbox, ServicePart::Disk] {
        registry.register(format!("{part}_failures"), "Failures of this part", health.failures(part));
    }
    registry.register("outbox_depth", "Mails waiting to be sent", health.outbox_depth.clone());
    registry.register("outbox_age_seconds", "The age of the oldest waiting mail", health.outbox_age.clone());
    registry.register(
        "last_poll_timestamp_seconds",
        "When the inbox was last read completely",
        health.last_read.clone(),
    );
    registry.register("quota_spent", "1 while mail waits for the day's sending quota", health.quota_spent.clone());
    registry.register("backup_age_seconds", "The time since the last good backup", health.backup_age.clone());
    registry.register("stopped_games", "Running games whose records cannot be read", health.stopped_games.clone());
    registry.register("state_bytes", "The database's size on the disk", health.state_bytes.clone());
    registry
}

async fn answer(mut stream: TcpStream, health: Arc<Health>) -> Result<()> {
    let mut lines = BufReader::new((&mut stream).take(16 << 10)).lines();
    let request = lines.next_line().await?.unwrap_or_default();
    while lines.next_line().await?.is_some_and(|header| !header.is_empty()) {}
    const TEXT: &str = "text/plain; charset=utf-8";
    let (status, media_type, body) = match (request.split(' ').nth(1), health.troubles()) {
        (Some("/metrics"), _) => {
            let mut body = String::new();
            prometheus_client::encoding::text::encode(&mut body, &registry(&health))?;
            ("200 OK", "application/openmetrics-text; version=1.0.0; charset=utf-8", body)
        }
        (Some("/health"), troubles) if troubles.is_empty() => ("200 OK", TEXT, "ok\n".to_owned()),
        (Some("/health"), troubles) => ("503 Service Unavailable", TEXT, troubles.join("\n") + "\n"),
        _ => ("404 Not Found", TEXT, "try /metrics or /health\n".to_owned()),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\nConnection: close",
        body.len()
    );
    Ok(stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).await?)
}
