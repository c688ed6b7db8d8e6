"""What a browser does on the site, without the cost of one."""

import contextlib
import html
import http.client
import json
import re
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from websockets.sync.client import ClientConnection, connect

PROMPT = b"\x1b[0m$ "
TIMEOUT = 300
FORM = "application/x-www-form-urlencoded"


@dataclass(frozen=True)
class Reply:
    status: int
    text: str
    location: str

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.text)
        return html.unescape(found[1]) if found else ""


class Terminal:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket

    def press(self, keys: str, until: bytes) -> bytes:
        """Returns what is shown, up to and including `until`."""
        self._socket.send(keys.encode())
        shown = b""
        while until not in shown:
            message = self._socket.recv(TIMEOUT, decode=False)
            self._socket.send(json.dumps({"shown": len(message) - 1}))
            shown = shown[-65536:] + message[1:]
        return shown

    def run(self, command: str) -> str:
        return self.press(f"{command}\r", PROMPT).decode(errors="replace")


class Visitor:
    def __init__(self, sign_in_link: str) -> None:
        link = urlsplit(sign_in_link)
        self._host, self._headers, self._own = link.netloc, {"Origin": f"http://{link.netloc}"}, threading.local()
        self._connections: list[http.client.HTTPConnection] = []
        self.ask("GET", link.path)
        self._headers["X-CSRFToken"] = self.ask("GET", "/join").find(r'csrf-token" content="([^"]+)')

    def close(self) -> None:
        for connection in self._connections:
            connection.close()

    def ask(self, method: str, path: str, body: str | None = None, kind: str = "") -> Reply:
        if not hasattr(self._own, "connection"):
            self._own.connection = http.client.HTTPConnection(self._host, timeout=TIMEOUT)
            self._connections.append(self._own.connection)
        connection, headers = self._own.connection, {**self._headers, "Content-Type": kind}
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
        except ConnectionError:  # the server closes a connection that has been idle, and a browser opens another
            connection.close()
            connection.request(method, path, body, headers)
            response = connection.getresponse()
        if cookie := response.getheader("Set-Cookie"):
            self._headers["Cookie"] = cookie.partition(";")[0]
        return Reply(response.status, response.read().decode(), response.getheader("Location", ""))

    def submit(self, path: str, replies: list[str]) -> Reply:
        return self.ask("POST", path, urlencode({"reply": replies}, doseq=True), FORM)

    def read(self, exercise: str, name: str) -> dict[str, str]:
        return dict(json.loads(self.ask("GET", f"/exercises/{exercise}/file?path={name}").text))

    def save(self, exercise: str, name: str, text: str) -> Reply:
        body = json.dumps({"text": text, "version": self.read(exercise, name)["version"]})
        return self.ask("PUT", f"/exercises/{exercise}/file?path={name}", body, "application/json")

    def start(self, exercise: str) -> Reply:
        """Returns the pane once it has a terminal, asking as often as the page does."""
        self.ask("POST", f"/exercises/{exercise}/lab/start")
        pane = self.ask("GET", f"/exercises/{exercise}/lab")
        while "data-terminals" not in pane.text:
            if 'role="status"' not in pane.text:
                raise RuntimeError(" ".join(re.sub("<[^>]+>", " ", pane.text).split()))
            time.sleep(0.25)
            if (reply := self.ask("GET", pane.find(r'hx-get="([^"]+)'))).status != 204:
                pane = reply
        return pane

    def stop(self, exercise: str) -> None:
        """The pane names the lab, as it does to a learner who agrees to lose it."""
        lab = self.ask("GET", f"/exercises/{exercise}/lab").find(r"confirmed&#34;: &#34;(\w+)")
        self.ask("POST", f"/exercises/{exercise}/lab/stop", f"confirmed={lab}", FORM)

    def await_set_up(self, exercise: str) -> None:
        while self.ask("GET", f"/exercises/{exercise}/lab/set-up").status == 204:
            time.sleep(1)

    def check(self, exercise: str) -> Reply:
        reply = self.ask("POST", f"/exercises/{exercise}/attempts")
        while "attempts/latest" in reply.text:
            time.sleep(0.4)
            reply = self.ask("GET", f"/exercises/{exercise}/attempts/latest")
        return reply

    @contextlib.contextmanager
    def terminal(self, exercise: str, number: int = 1) -> Iterator[Terminal]:
        """At its prompt."""
        url = f"ws://{self._host}/exercises/{exercise}/terminals/{number}?rows=40&columns=200"
        with connect(url, additional_headers=self._headers, proxy=None, close_timeout=1) as socket:
            (terminal := Terminal(socket)).press("", PROMPT)
            yield terminal
