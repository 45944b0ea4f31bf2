//! A private Dovecot and Postfix on loopback, which cannot relay. They need root.

use std::fs::{self, File};
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{Certificate, SmtpConnection, TlsParameters};
use lettre::transport::smtp::extension::ClientId;
use rustix::process::{Pid, Signal, kill_process_group};
use tempfile::TempDir;

use super::{SERVICE, eventually, files, output};

pub const PASSWORD: &str = "correct-horse-battery";
const OAUTH_KEY: &str = "0123456789abcdef";

#[derive(Clone, Copy)]
pub enum Server {
    Dovecot,
    Postfix,
}

pub struct Rig {
    folder: TempDir,
    players: Vec<String>,
    /// IMAP with STARTTLS and with TLS, then SMTP likewise.
    pub ports: [u16; 4],
    servers: [Option<Child>; 2],
    client: Option<SmtpConnection>,
}

/// A free port below the range that the system hands to outgoing connections, so that it stays free across a restart.
pub fn free_port() -> u16 {
    static GIVEN: Mutex<Vec<u16>> = Mutex::new(Vec::new());
    let mut given = GIVEN.lock().unwrap();
    let is_free = |port: &u16| !given.contains(port) && TcpListener::bind(("127.0.0.1", *port)).is_ok();
    let port = std::iter::repeat_with(|| fastrand::u16(12_000..32_000)).find(is_free).unwrap();
    given.push(port);
    port
}

impl Rig {
    pub fn new() -> Rig {
        Rig::with_players(["alice", "bob", "carol", "mod"].map(String::from).to_vec())
    }

    pub fn with_players(players: Vec<String>) -> Rig {
        // A short path, for the sockets in it.
        let folder = tempfile::Builder::new().prefix("rig").tempdir_in("/tmp").unwrap();
        let mut rig =
            Rig { folder, players, ports: [(); 4].map(|()| free_port()), servers: [None, None], client: None };
        let certificate = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
        rig.shell(&format!(
            "chmod 755 . && mkdir -p postfix queue/pid keys/default/HS256
            install -d -o nobody mail && install -d -o postfix data
            for queue in incoming active deferred defer bounce trace corrupt hold flush private public; do install -d -m 700 -o postfix queue/$queue; done
            printf {OAUTH_KEY} | base64 -w0 > keys/default/HS256/default
            {certificate} -subj /CN=authority -keyout ca.key -out ca.pem
            {certificate} -subj /CN=localhost -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca.key \
                -addext subjectAltName=DNS:localhost,IP:127.0.0.1 -addext basicConstraints=CA:FALSE"
        ));
        let addresses = || rig.players.iter().map(|name| format!("{name}@chess.test")).chain([SERVICE.to_owned()]);
        rig.write(
            "passwd",
            &addresses().map(|address| format!("{address}:{{PLAIN}}{PASSWORD}::::::\n")).collect::<String>(),
        );
        // Postfix takes mail for this one, but Dovecot knows no such user, so it bounces.
        rig.write(
            "mailboxes",
            &addresses().chain(["gone@chess.test".into()]).map(|address| address + " ok\n").collect::<String>(),
        );
        rig.write("oauth2.conf", "introspection_mode = local\nlocal_validation_key_dict = fs:posix:prefix={dir}/keys/\nusername_attribute = sub\n");
        rig.write("postfix/master.cf", include_str!("master.cf"));
        rig.start(Server::Dovecot, "");
        rig.start(Server::Postfix, "");
        rig
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn shell(&self, script: &str) -> String {
        output(Command::new("sh").args(["-ec", script]).current_dir(self.folder.path())).unwrap()
    }

    fn write(&self, name: &str, template: &str) {
        let ports = ["{imap}", "{imaps}", "{smtp}", "{smtps}"].into_iter().zip(self.ports);
        let text = ports.fold(template.replace("{dir}", self.folder.path().to_str().unwrap()), |text, (word, port)| {
            text.replace(word, &port.to_string())
        });
        fs::write(self.path(name), text).unwrap();
        // Postfix waits for a file that is this fresh to settle.
        File::open(self.path(name)).unwrap().set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    }

    /// Starts a server, or starts it again, with `extra` added to its config. Ports and mail outlast it.
    pub fn start(&mut self, server: Server, extra: &str) {
        self.stop(server);
        let (mut command, port) = match server {
            Server::Dovecot => {
                self.write("dovecot.conf", &format!("{}{extra}\n", include_str!("dovecot.conf")));
                let mut command = Command::new("/usr/sbin/dovecot");
                command.arg("-Fc").arg(self.path("dovecot.conf"));
                (command, self.ports[0])
            }
            Server::Postfix => {
                self.write("postfix/main.cf", &format!("{}{extra}\n", include_str!("main.cf")));
                let mut command = Command::new("/usr/lib/postfix/sbin/master");
                command.args(["-d", "-c"]).arg(self.path("postfix"));
                (command, self.ports[2])
            }
        };
        command.stdin(Stdio::null()).stdout(Stdio::null()).process_group(0);
        self.servers[server as usize] = Some(command.spawn().unwrap());
        let greets = |mut socket: TcpStream| {
            socket.set_read_timeout(Some(Duration::from_secs(5))).and_then(|()| socket.read_exact(&mut [0; 3])).ok()
        };
        eventually("a server's greeting", || TcpStream::connect(("127.0.0.1", port)).ok().and_then(greets));
    }

    /// Signals the process group that `start` made.
    pub fn signal(&self, server: Server, signal: Signal) {
        if let Some(child) = &self.servers[server as usize] {
            let _ = kill_process_group(Pid::from_child(child), signal);
        }
    }

    /// Kills a server and its sessions, as a crash would.
    pub fn stop(&mut self, server: Server) {
        self.signal(server, Signal::KILL);
        if let Some(mut child) = self.servers[server as usize].take() {
            child.wait().unwrap();
            self.client = None;
            let _ = fs::remove_file(self.path(["run/master.pid", "queue/pid/master.pid"][server as usize]));
            for port in &self.ports[2 * server as usize..][..2] {
                eventually("a port to close", || TcpStream::connect(("127.0.0.1", *port)).err());
            }
        }
    }

    /// The `[imap]` and `[smtp]` tables, with implicit TLS.
    pub fn config(&self) -> String {
        let table = |name: &str, port: u16| {
            let (login, authority) =
                (format!("user = \"{SERVICE}\"\npassword_file = \"password\""), self.path("ca.pem"));
            format!(
                "[{name}]\nhost = \"127.0.0.1\"\nport = {port}\nsecurity = \"tls\"\n{login}\nca_file = {authority:?}\n"
            )
        };
        table("imap", self.ports[1]) + &table("smtp", self.ports[3])
    }

    /// Sends a mail to the service, as a player's client would.
    pub fn submit(&mut self, raw: &str) {
        let connect = || {
            let authority = Certificate::from_pem(&fs::read(self.folder.path().join("ca.pem")).unwrap()).unwrap();
            let tls =
                TlsParameters::builder("localhost".into()).add_root_certificate(authority).build_rustls().unwrap();
            let mut client =
                SmtpConnection::connect(("127.0.0.1", self.ports[3]), None, &ClientId::default(), Some(&tls), None)
                    .unwrap();
            client.auth(&[Mechanism::Plain], &Credentials::new(SERVICE.into(), PASSWORD.into())).unwrap();
            client
        };
        let envelope =
            lettre::address::Envelope::new("alice@chess.test".parse().ok(), vec![SERVICE.parse().unwrap()]).unwrap();
        self.client.get_or_insert_with(connect).send(&envelope, raw.replace('\n', "\r\n").as_bytes()).unwrap();
    }

    /// Whether Postfix has nothing left to deliver.
    pub fn is_idle(&self) -> bool {
        self.shell("find queue/incoming queue/active queue/deferred -type f || echo changing").is_empty()
    }

    pub fn players_maildirs(&self) -> Vec<PathBuf> {
        self.players.iter().map(|name| self.path(&format!("mail/{name}/Maildir"))).collect()
    }

    /// The Maildir of one of the service's folders; the empty name is its inbox.
    pub fn maildir(&self, folder: &str) -> PathBuf {
        self.path(&format!("mail/arbiter/Maildir/.{folder}"))
    }

    pub fn count(&self, folder: &str) -> usize {
        ["new", "cur"].iter().map(|part| files(&self.maildir(folder).join(part)).len()).sum()
    }

    /// Runs a command of `doveadm` on the service's mailbox, as a person in webmail might.
    pub fn doveadm(&self, command: &str, arguments: &str) -> String {
        self.shell(&format!("doveadm -c dovecot.conf {command} -u {SERVICE} {arguments}"))
    }

    /// A script that prints a bearer token which is good for that many seconds: a JWT that Dovecot checks by itself.
    pub fn token_script(seconds: i64) -> String {
        format!(
            r#"encode() {{ basenc --base64url -w0 | tr -d =; }}
            now=$(date +%s)
            claims=$(printf '{{"sub":"{SERVICE}","iat":%d,"exp":%d}}' $((now - 3600)) $((now + {seconds})) | encode)
            body=$(printf '{{"alg":"HS256","typ":"JWT"}}' | encode).$claims
            echo "$body.$(printf %s "$body" | openssl dgst -sha256 -hmac {OAUTH_KEY} -binary | encode)""#
        )
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        self.stop(Server::Postfix);
        self.stop(Server::Dovecot);
    }
}
