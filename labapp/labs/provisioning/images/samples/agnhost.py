"""The commands of Kubernetes' agnhost that its docs use."""

import importlib
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence

from .server import HOST, Request, end_on_signals, flags, log, serve

STARTED = time.monotonic()


def pause(words: Sequence[str]) -> None:
    print("Paused", flush=True)
    end_on_signals()
    signal.pause()


def liveness(words: Sequence[str]) -> None:
    def answer(request: Request) -> str:
        seconds = time.monotonic() - STARTED
        if request.route == "/started":
            return f"{seconds}s"
        if request.route != "/healthz":
            request.status = 404
            return "404 page not found\n"
        request.status = 500 if seconds > 10 else 200
        return f"error: {seconds}" if seconds > 10 else "ok"

    serve(8080, answer)


def serve_hostname(words: Sequence[str], ending: str = "") -> None:
    def answer(request: Request) -> str:
        log(f"HTTP request from {request.client}")
        return HOST + ending

    port = flags(words, port="9376", http="true", close="false").port
    log(f"Serving on port {port}.")
    serve(port, answer)


def netexec(words: Sequence[str]) -> None:
    options = flags(words, http_port="8080", udp_port="8081", delay_shutdown="0")
    log(f"Started HTTP server on port {options.http_port}")
    if options.udp_port != "-1":
        threading.Thread(target=_answer_datagrams, args=(int(options.udp_port),), daemon=True).start()
    serve(options.http_port, _netexec)


def _netexec(request: Request) -> str:
    log(f"{request.command} {request.path}")
    route, query = request.route, request.query
    if route == "/echo":
        request.status = int(query.get("code", 200))
        return query.get("msg", "")
    if route == "/redirect":
        request.status, request.reply_headers["Location"] = 307, " ".join(query.get("location", "").split())
        return ""
    if route == "/shell":
        ran = subprocess.run(
            query.get("cmd", ""), shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        return json.dumps(
            {"output": ran.stdout} | ({"error": f"exit status {ran.returncode}"} if ran.returncode else {})
        )
    if route in ("/exit", "/shutdown"):
        threading.Timer(0.1, os._exit, [int(query.get("code", 0))]).start()
        return ""
    seconds, fraction = divmod(time.time_ns(), 10**9)
    now = f"{time.strftime('%Y-%m-%d %H:%M:%S', time.gmtime(seconds))}.{fraction:09} +0000 UTC"
    fixed = {"/hostname": HOST, "/hostName": HOST, "/clientip": request.client, "/healthz": "", "/readyz": ""}
    return fixed.get(route, f"NOW: {now} m=+{time.monotonic() - STARTED:.9f}")


def _answer_datagrams(port: int) -> None:
    with socket.socket(type=socket.SOCK_DGRAM) as sock:
        sock.bind(("", port))
        log(f"Started UDP server on port  {port}")
        while True:
            data, client = sock.recvfrom(2048)
            word, _, rest = data.decode(errors="replace").strip().partition(" ")
            if reply := {"hostname": HOST, "echo": rest, "clientip": "{}:{}".format(*client)}.get(word.lower()):
                sock.sendto(reply.encode(), client)


def grpc_health_checking(words: Sequence[str]) -> None:
    end_on_signals()
    importlib.import_module("grpc_health").serve(int(flags(words, port="5000").port), lambda service: True)


COMMANDS: dict[str, Callable[[Sequence[str]], None]] = {
    command.__name__.replace("_", "-"): command
    for command in (pause, liveness, serve_hostname, netexec, grpc_health_checking)
}


def main() -> None:
    name, *words = sys.argv[1:] or [""]
    if name not in COMMANDS:
        sys.exit(f'Error: unknown command "{name}". This stand-in for agnhost has: {", ".join(COMMANDS)}')
    COMMANDS[name](words)
