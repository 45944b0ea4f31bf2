//! Chromium as a phone of 360 by 640 pixels, driven through its debugging pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Running, eventually};

pub struct Phone {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    session: Value,
    calls: u64,
    /// Each address that a page has asked for, and each error that it has met.
    pub requests: Vec<String>,
    pub errors: Vec<String>,
    _browser: Running,
    _profile: TempDir,
}

impl Phone {
    pub fn new() -> Phone {
        let profile = tempfile::tempdir().unwrap();
        let mut browser = Command::new("sh");
        // Chromium reads its orders from descriptor 3, and answers on 4.
        browser.args(["-c", "exec chromium \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1", "sh"]);
        browser.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]);
        browser.args(["--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe"]);
        browser.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        browser.arg(format!("--user-data-dir={}", profile.path().display()));
        let mut child = browser.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut phone = Phone {
            input: child.stdin.take().unwrap(),
            output: BufReader::new(child.stdout.take().unwrap()),
            session: Value::Null,
            calls: 0,
            requests: Vec::new(),
            errors: Vec::new(),
            _browser: Running(child),
            _profile: profile,
        };
        let tab = phone.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attached = phone.call("Target.attachToTarget", json!({ "targetId": tab["targetId"], "flatten": true }));
        phone.session = attached["sessionId"].clone();
        let screen = json!({ "width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": true });
        phone.call("Emulation.setDeviceMetricsOverride", screen);
        phone.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
        for domain in ["Network", "Log", "Runtime"] {
            phone.call(&format!("{domain}.enable"), json!({}));
        }
        phone
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": params });
        if !self.session.is_null() {
            call["sessionId"] = self.session.clone();
        }
        write!(self.input, "{call}\0").unwrap();
        loop {
            let mut bytes = Vec::new();
            self.output.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "the browser has gone");
            let message: Value = serde_json::from_slice(&bytes).unwrap();
            match message["method"].as_str() {
                Some("Network.requestWillBeSent") => {
                    self.requests.extend(message["params"]["request"]["url"].as_str().map(String::from))
                }
                Some("Log.entryAdded" | "Runtime.exceptionThrown") => self.errors.push(message.to_string()),
                _ if message["id"] == self.calls => {
                    assert!(message["error"].is_null(), "{method}: {message}");
                    return message["result"].clone();
                }
                _ => {}
            }
        }
    }

    pub fn evaluate(&mut self, expression: &str) -> Value {
        self.call("Runtime.evaluate", json!({ "expression": expression, "returnByValue": true }))["result"]["value"]
            .take()
    }

    /// A property of the element with that id.
    pub fn read(&mut self, id: &str, property: &str) -> String {
        let value = self.evaluate(&format!("String(document.getElementById({id:?}).{property})"));
        value.as_str().unwrap_or_else(|| panic!("there is no {id}")).to_owned()
    }

    /// Opens the file that a link's address stands for, with the link's fragment.
    pub fn open(&mut self, file: &Path, link: &str) {
        let fragment = link.split_once('#').unwrap().1;
        for url in ["about:blank".to_owned(), format!("file://{}#{fragment}", file.display())] {
            self.call("Page.navigate", json!({ "url": url }));
            let is_loaded = format!(
                "location.protocol == {:?} && document.readyState == 'complete'",
                url.split_inclusive(':').next().unwrap()
            );
            eventually("the page", || (self.evaluate(&is_loaded) == true).then_some(()));
        }
    }

    /// The middle of an element, once it has been scrolled into sight.
    fn middle(&mut self, id: &str) -> Value {
        self.evaluate(&format!("document.getElementById({id:?}).scrollIntoView({{ block: 'center' }})"));
        self.middle_as_it_stands(id)
    }

    fn middle_as_it_stands(&mut self, id: &str) -> Value {
        let bounds = format!("document.getElementById({id:?}).getBoundingClientRect()");
        let middle =
            self.evaluate(&format!("(box => ({{ x: box.x + box.width / 2, y: box.y + box.height / 2 }}))({bounds})"));
        assert!(middle.is_object(), "there is no {id}");
        middle
    }

    fn touch(&mut self, kind: &str, points: &[Value]) {
        self.call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
    }

    /// Taps the elements with these ids, one after the other.
    pub fn tap(&mut self, ids: &str) {
        for id in ids.split(' ') {
            let middle = self.middle(id);
            self.evaluate(
                "window.isClicked = false, addEventListener('click', () => isClicked = true, { once: true })",
            );
            self.touch("touchStart", &[middle]);
            self.touch("touchEnd", &[]);
            eventually(&format!("a click on {id}"), || (self.evaluate("isClicked") == true).then_some(()));
        }
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        let [start, end] = [self.middle(from), self.middle_as_it_stands(to)];
        self.touch("touchStart", &[start]);
        self.touch("touchMove", &[end]);
        self.touch("touchEnd", &[]);
    }

    pub fn reload(&mut self) {
        self.evaluate("window.isOld = true");
        self.call("Page.reload", json!({}));
        let is_loaded = "!window.isOld && document.readyState == 'complete'";
        eventually("the page", || (self.evaluate(is_loaded) == true).then_some(()));
    }

    pub fn press(&mut self, keys: &str) {
        for key in keys.split(' ') {
            let (code, text) = match key {
                "Enter" => (13, "\r"),
                "Tab" => (9, ""),
                _ => (0, ""),
            };
            for kind in ["keyDown", "keyUp"] {
                let event = json!({ "type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text });
                self.call("Input.dispatchKeyEvent", event);
            }
        }
    }
}
