"""The samples that greet."""

import datetime
import itertools
import os
import time

from .server import HOST, Request, log, serve


def hello_app(version: str) -> None:
    def answer(request: Request) -> str:
        log(f"Serving request: {request.route}")
        return f"Hello, world!\nVersion: {version}\nHostname: {HOST}\n"

    port = os.environ.get("PORT") or "8080"
    log(f"Server listening on port {port}")
    serve(port, answer)


def bootcamp(version: int) -> None:
    started, count = time.monotonic(), itertools.count(1)

    def now() -> str:
        return datetime.datetime.now(datetime.UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")

    def answer(request: Request) -> str:
        figures = f"Total Requests: {next(count)} | App Uptime: {time.monotonic() - started:.3f} seconds"
        print(f"Running On: {HOST} | {figures} | Log Time: {now()}", flush=True)
        return f"Hello Kubernetes bootcamp! | Running on: {HOST} | v={version}\n"

    print(f"Kubernetes Bootcamp App Started At: {now()} | Running On:  {HOST} \n", flush=True)
    serve(8080, answer)


def node_hello() -> None:
    serve(8080, lambda request: "Hello Kubernetes!")


def proxy() -> None:
    """The docs use it only as a port for TCP probes."""

    def answer(request: Request) -> str:
        request.status = 500
        return "This stands in for a proxy server, and forwards nothing.\n"

    serve(8080, answer)
