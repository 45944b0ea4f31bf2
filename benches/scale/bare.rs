//! The yardstick: a loop on the same libraries that only fetches, commits with fsync, archives, and sends two prebuilt mails.

use std::fs::{self, File};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::thread::JoinHandle;

use lettre::address::Envelope;
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{AsyncSmtpConnection, Certificate, TlsParameters};
use lettre::transport::smtp::extension::ClientId;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

use crate::PLAYERS;
use crate::support::SERVICE;
use crate::support::rig::{PASSWORD, Rig};

pub struct BareLoop(TcpStream, JoinHandle<anyhow::Result<()>>);

struct Stream(rustls::StreamOwned<rustls::ClientConnection, TcpStream>);

impl std::io::Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(buffer)
    }
}

impl std::io::Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.0.flush()
    }
}

impl imap::extensions::idle::SetReadTimeout for Stream {
    fn set_read_timeout(&mut self, timeout: Option<std::time::Duration>) -> imap::Result<()> {
        Ok(self.0.sock.set_read_timeout(timeout)?)
    }
}

impl BareLoop {
    pub fn start(rig: &Rig, answers: [Vec<u8>; 2]) -> BareLoop {
        let socket = TcpStream::connect(("127.0.0.1", rig.ports[1])).unwrap();
        socket.set_nodelay(true).unwrap();
        let (handle, authority, smtp_port) =
            (socket.try_clone().unwrap(), fs::read(rig.path("ca.pem")).unwrap(), rig.ports[2]);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        BareLoop(handle, std::thread::spawn(move || runtime.block_on(run(socket, smtp_port, authority, answers))))
    }

    pub fn stop(self) {
        self.0.shutdown(Shutdown::Both).unwrap();
        self.1.join().unwrap().unwrap_err();
    }
}

async fn run(socket: TcpStream, smtp_port: u16, authority: Vec<u8>, answers: [Vec<u8>; 2]) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let (db, file) = (sled::open(&folder)?, File::open(folder.path().join("db"))?);

    let mut roots = rustls::RootCertStore::empty();
    roots.add(CertificateDer::from_pem_slice(&authority)?)?;
    #[allow(deprecated, reason = "as in the daemon")]
    let tls = rustls::ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
    let connection = rustls::ClientConnection::new(Arc::new(tls), "localhost".try_into()?)?;
    let mut client = imap::Client::new(Stream(rustls::StreamOwned::new(connection, socket)));
    client.read_greeting()?;
    let mut imap = client.login(SERVICE, PASSWORD).map_err(|(error, _)| error)?;
    imap.select("INBOX")?;

    let socket = tokio::net::TcpStream::connect(("127.0.0.1", smtp_port)).await?;
    socket.set_nodelay(true)?;
    let mut smtp = AsyncSmtpConnection::connect_with_transport(Box::new(socket), &ClientId::default()).await?;
    let tls = TlsParameters::builder("localhost".into()).add_root_certificate(Certificate::from_pem(&authority)?);
    smtp.starttls(tls.build_rustls()?, &ClientId::default()).await?;
    smtp.auth(&[Mechanism::Plain], &Credentials::new(SERVICE.into(), PASSWORD.into())).await?;

    let mut recipients = (0..PLAYERS).cycle().map(|n| format!("p{n}@chess.test"));
    loop {
        imap.noop()?;
        let uids: Vec<String> = imap.uid_search("ALL")?.iter().map(u32::to_string).collect();
        if uids.is_empty() {
            imap.idle().keepalive(false).wait_while(imap::extensions::idle::stop_on_any)?;
        }
        for batch in uids.chunks(100) {
            for mail in imap.uid_fetch(batch.join(","), "BODY.PEEK[]")?.iter() {
                db.insert(db.generate_id()?.to_be_bytes(), mail.body().unwrap_or_default())?;
            }
            db.flush()?;
            file.sync_all()?;
            imap.uid_mv(batch.join(","), "Archive")?;
            for (answer, to) in batch.iter().flat_map(|_| &answers).zip(&mut recipients) {
                smtp.send(&Envelope::new(Some(SERVICE.parse()?), vec![to.parse()?])?, answer).await?;
            }
        }
    }
}
