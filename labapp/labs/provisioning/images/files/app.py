"""The training app: a web server that misbehaves on request. Its settings are in docs/labs.md."""

import http.client
import itertools
import json
import mmap
import os
import signal
import socket
import sys
import threading
import time
import urllib.parse
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MIB = 1 << 20
STARTED = time.monotonic()
SETTINGS = dict(os.environ)
CONTROLS = ("READY", "LIVE", "ERROR_RATE", "LATENCY_MS", "DEPENDENCY_URL")
REQUESTS = itertools.count(1)
POD = socket.gethostname()
VERSION = SETTINGS.get("APP_VERSION", "v1")


def number(name: str, default: float = 0) -> float:
    return float(SETTINGS.get(name) or default)


def log(level: str, message: str, **fields: object) -> None:
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    if SETTINGS.get("LOG_FORMAT") == "json":
        line = json.dumps({"time": now, "level": level, "msg": message, **fields})
    else:
        line = " ".join([now, level, message, *(f"{name}={value}" for name, value in fields.items())])
    os.write(1, f"{line}\n".encode())


def dependency_answers() -> bool:
    url = urllib.parse.urlsplit(SETTINGS.get("DEPENDENCY_URL", ""))
    if not url.netloc:
        return True
    connection = http.client.HTTPConnection(url.netloc, timeout=0.5)
    try:
        connection.request("GET", url.path or "/")
        return connection.getresponse().status < 400
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()


def live() -> bool:
    return SETTINGS.get("LIVE") != "false" and time.monotonic() - STARTED < number("HANG_AFTER", float("inf"))


def ready() -> bool:
    return live() and SETTINGS.get("READY") != "false" and dependency_answers()


def fails() -> bool:
    """Errors are spread evenly and not drawn, so that a small sample of them cannot mislead a check."""
    count, rate = next(REQUESTS), number("ERROR_RATE")
    return int(count * rate) > int((count - 1) * rate)


def serve_grpc() -> None:
    sys.path.append(os.path.dirname(__file__))
    services = {"": live, "liveness": live, "readiness": ready}
    __import__("grpc_health").serve(int(number("GRPC_PORT")), lambda name: services.get(name, lambda: None)())


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        url = urllib.parse.urlsplit(self.path)
        status = self.status_of(url.path, dict(urllib.parse.parse_qsl(url.query)))
        body = json.dumps({"version": VERSION, "pod": POD, "status": status}).encode() + b"\n"
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)
        if not self.headers.get("User-Agent", "").startswith("kube-probe"):
            fields = {"method": self.command, "host": self.headers.get("Host"), "path": url.path, "status": status}
            log("ERROR" if status >= 500 else "INFO", "request", **fields)

    do_HEAD = do_POST = do_PUT = do_DELETE = do_GET

    def status_of(self, path: str, query: dict[str, str]) -> int:
        if path == "/healthz":
            return 200 if live() else 500
        if path == "/readyz":
            return 200 if ready() else 503
        if path == "/control":
            changes = {name.upper(): value for name, value in query.items()}
            if not set(changes) <= set(CONTROLS):
                return 400
            SETTINGS.update(changes)
            return 200
        if path != "/" and not path.startswith("/api/"):
            return 404
        time.sleep(number("LATENCY_MS") / 1000)
        if not dependency_answers():
            log("ERROR", "dependency failed", url=SETTINGS["DEPENDENCY_URL"])
            return 500
        return 200 if live() and not fails() else 500

    def log_message(self, format: str, *args: object) -> None:
        """Requests are logged by `do_GET`."""


class Server(ThreadingHTTPServer):
    daemon_threads = False  # so that closing waits for requests in flight
    request_queue_size = 128

    def server_bind(self) -> None:
        """Bind without the inherited reverse lookup, which would make start time depend on DNS."""
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self.socket.bind(self.server_address)


def use(kind: str, take_one_mib: Callable[[], object]) -> None:
    rate = number(f"{kind}_MIB_PER_SECOND", float("inf"))
    for _ in range(int(number(f"{kind}_MIB"))):
        take_one_mib()
        time.sleep(1 / rate)


def use_memory() -> None:
    held: list[mmap.mmap] = []
    use("MEMORY", lambda: held.append(mmap.mmap(-1, MIB, mmap.MAP_PRIVATE | mmap.MAP_POPULATE)))
    threading.Event().wait()


def use_disk() -> None:
    try:
        with open(SETTINGS.get("DISK_PATH", "/tmp/app.data"), "ab", buffering=0) as file:
            use("DISK", lambda: file.write(bytes(MIB)))
    except OSError as error:
        log("ERROR", "write failed", error=error.strerror)


def use_cpu() -> None:
    while True:
        began, worked = time.monotonic(), time.thread_time() + number("CPU_MILLICORES") / 10_000
        while time.thread_time() < worked:
            pass
        time.sleep(max(began + 0.1 - time.monotonic(), 0))


def crash() -> None:
    time.sleep(number("CRASH_AFTER"))
    log("FATAL", SETTINGS.get("CRASH_MESSAGE", "giving up"))
    if message := SETTINGS.get("TERMINATION_MESSAGE"):
        with open("/dev/termination-log", "w") as file:
            file.write(message)
    os._exit(int(number("EXIT_CODE", 1)))


def heartbeat() -> None:
    while True:
        time.sleep(number("LOG_EVERY"))
        log("INFO", SETTINGS.get("LOG_MESSAGE", "heartbeat"))


def on_sigterm(*_: object) -> None:
    mode = SETTINGS.get("SHUTDOWN", "graceful")
    log("INFO", "received SIGTERM", shutdown=mode)
    if mode == "abrupt":
        os._exit(143)
    if mode == "graceful":
        signal.signal(signal.SIGALRM, lambda *_: sys.exit(0))
        signal.setitimer(signal.ITIMER_REAL, number("SHUTDOWN_DELAY") + 0.001)


def main() -> None:
    signal.signal(signal.SIGTERM, on_sigterm)
    log("INFO", "starting", version=VERSION)
    for line in SETTINGS.get("LOG_LINES", "").splitlines():
        log("INFO", line)
    jobs = {"MEMORY_MIB": use_memory, "DISK_MIB": use_disk, "CRASH_AFTER": crash, "LOG_EVERY": heartbeat}
    for setting, job in {**jobs, "CPU_MILLICORES": use_cpu}.items():
        if SETTINGS.get(setting):
            threading.Thread(target=job, daemon=True).start()
    time.sleep(number("START_DELAY"))
    if SETTINGS.get("GRPC_PORT"):
        threading.Thread(target=serve_grpc, daemon=True).start()
    with Server(("", int(number("PORT", 8080))), Handler) as server:
        log("INFO", "listening", port=server.server_address[1], took=f"{time.monotonic() - STARTED:.0f}s")
        server.serve_forever()


if __name__ == "__main__":
    main()
