"""A club of its own for one game, and what a rival reads in its mail."""

import email
import email.policy
import os
import re
import shutil
import subprocess
import tempfile
import time
from email.message import EmailMessage
from pathlib import Path

LAGMAIL = os.environ.get("LAGMAIL", "target/release/lagmail")
PATIENCE_SECONDS = 300


def text_of(mail: EmailMessage) -> str:
    body = mail.get_body(("plain",))
    assert body is not None
    return str(body.get_content()).replace("\r", "")


def position_in(text: str) -> str:
    found = re.search(r"(?m)^Position: (\S+)", text)
    assert found, text
    return found[1]


def moves_in(text: str) -> list[str]:
    """The moves of the English table in UCI's notation, up to the first that is hidden."""
    moves: list[str] = []
    for cells in re.findall(r"(?m)^\| \d+ +\|([^|\n]*)\|([^|\n]*)$", text):
        for cell in cells:
            if drop := re.search(r"[A-Z]@[a-z]\d+", cell):
                moves.append(drop[0])
            elif move := re.search(r"([a-z]\d+)[-x]([a-z]\d+)=?([A-Z]?)", cell):
                moves.append("".join(move.groups()).lower())
            else:
                return moves
    return moves


def spelt(move: str) -> str:
    """From UCI's notation to lagmail's."""
    found = re.fullmatch(r"([a-z]\d+)([a-z]\d+)([a-z]?)", move)
    if not found:
        return move
    return f"{found[1]}-{found[2]}" + (f"={found[3].upper()}" if found[3] else "")


class Club:
    def __init__(self, under: Path, config: str) -> None:
        self.folder, self.sent = Path(tempfile.mkdtemp(dir=under)), 0
        for name in ("in/tmp", "in/new", "in/cur", "out/new"):
            (self.folder / name).mkdir(parents=True)
        limits = "[limits]\nmails_per_minute = 10000\n"
        (self.folder / "c.toml").write_text(f'address = "arbiter@example.org"\n[maildir]\n{limits}{config}')
        command = [LAGMAIL, "run", "-c", str(self.folder / "c.toml")]
        self.daemon = subprocess.Popen(command, stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL)

    def ask(self, text: str, answered: EmailMessage | None) -> list[EmailMessage]:
        """Sends the text, and returns the mails that come, up to the next that waits for an answer or ends the game."""
        self.sent += 1
        mail = EmailMessage(email.policy.SMTP)
        mail["From"], mail["To"] = "rival@example.net", "arbiter@example.org"
        mail["Message-ID"] = f"<{self.sent}@example.net>"
        mail["Subject"] = f"Re: {answered['Subject']}" if answered else "Chess"
        mail.set_content(text)
        (self.folder / "in/tmp/m").write_bytes(bytes(mail))
        (self.folder / "in/tmp/m").rename(self.folder / f"in/new/{self.sent:06}")
        mails, deadline = [], time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            time.sleep(0.03)
            for path in sorted((self.folder / "out/new").iterdir()):
                got = email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
                path.unlink()
                mails.append(got)
                kind = got["X-Lagmail-Kind"]
                assert kind != "problem", text_of(got)
                if kind in ("confirm", "turn", "result") or kind == "receipt" and " accepted" not in text_of(got):
                    return mails
        raise TimeoutError(text)

    def close(self) -> float:
        """Returns the daemon's processor seconds."""
        self.daemon.terminate()
        usage = os.wait4(self.daemon.pid, 0)[2]
        shutil.rmtree(self.folder)
        return usage.ru_utime + usage.ru_stime
