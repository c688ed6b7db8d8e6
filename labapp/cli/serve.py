"""`labapp serve`."""

import contextlib
import errno
import gc
import os
import socket
import sys
import threading
from pathlib import Path

import click
import uvicorn

from graders.content.errors import BadContent
from graders.messages import LabFault, Problem
from labapp import telemetry
from labapp.catalog.catalog import Catalog
from labapp.catalog.pack_check import PackCheck
from labapp.db import Database
from labapp.db.shared import session_key
from labapp.labs.backends.local import delegation
from labapp.labs.interface import Backend, Needs
from labapp.setting_names import misspelt
from labapp.settings import Settings
from labapp.site import Site
from labapp.web.host_origin import WILDCARDS, is_loopback

from . import backends
from .link import ADDRESS

MAX_MESSAGE = 1 << 20


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8080, show_default=True, type=click.IntRange(0, 65535), help="0 takes any free port.")
@click.option("--allow-inexact-caps", is_flag=True, help="Serve beyond this machine though labs get no cgroup.")
@backends.options
def command(host: str, port: int, allow_inexact_caps: bool, kubeconfig: Path | None, yes: bool) -> None:
    """Migrate the database, serve the site, and print a sign-in link."""
    settings, host = Settings.from_env(), host.strip("[]") or "0.0.0.0"
    for warning in misspelt(os.environ):
        click.echo(warning, err=True)
    if not is_loopback(host) or settings.public_url:
        _require_shareable(settings, kubeconfig, allow_inexact_caps)
    telemetry.start_logging(settings.json_log)
    with settings.sole_use(), _listen(host, port) as listener:
        (db := Database(settings)).migrate()
        backend = backends.choose(settings, kubeconfig, yes, session_key(db, settings))
        packs = PackCheck(settings)
        site = Site(settings, db, backend, catalog := packs.read_catalog())
        labs_work = _prepare(backend)
        site.start()
        if labs_work:
            site.labs.controller.spares.start()
        address = settings.public_url or _address(host, listener.getsockname()[1])
        (settings.data_path("server") / ADDRESS).write_text(address)
        link = address + site.links.to_sign_in(site.accounts.first_admin())
        click.echo(f"\nCKAD Lab is ready. Open this link to sign in; it works once:\n\n    {link}\n")
        click.echo(f"Ctrl-C stops the server. A lab waits {settings.lease_seconds // 60} minutes for it to come back.")
        config = uvicorn.Config(
            site.asgi(host),
            log_config=None,
            access_log=False,  # it would hold sign-in links
            server_header=False,
            ws_max_size=MAX_MESSAGE,
            timeout_graceful_shutdown=3,
        )
        (warming := threading.Thread(target=_warm_up, args=(catalog, packs), daemon=True)).start()
        status = _run(config, listener)
    if warming.is_alive():  # Python's own exit aborts the process if that thread is inside a compiled library
        os._exit(status)
    sys.exit(status)


def _warm_up(catalog: Catalog, packs: PackCheck) -> None:
    with contextlib.suppress(BadContent):  # the check will come to it
        catalog.warm()
    packs.check_the_rest(catalog)
    gc.freeze()  # all that is loaded by now stays, and walking it again would pause every terminal


def _come_first() -> None:
    """Without cgroups the kernel shares the CPU equally among sessions, and each container of each lab is one."""
    if os.getsid(0) == os.getpid():  # a shell's session is not ours to change
        with contextlib.suppress(OSError):  # it takes root
            Path("/proc/self/autogroup").write_text("-15")


def _run(config: uvicorn.Config, listener: socket.socket) -> int:
    """The exit status."""
    _come_first()
    sys.setswitchinterval(0.001)  # a keystroke's echo waits so long behind each busy page, at each of its steps
    try:
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
    except SystemExit as stop:
        return int(stop.code or 0)
    finally:  # the thread of a page that was cut off never ends, and Python would wait for it
        (last_resort := threading.Timer(3, os._exit, [0])).daemon = True
        last_resort.start()
    return 0


def _require_shareable(settings: Settings, kubeconfig: Path | None, allow_inexact_caps: bool) -> None:
    if kubeconfig:
        raise Problem("With --kubeconfig the terminal is your own shell, so the site is served only on loopback.")
    if not (allow_inexact_caps or settings.pod_template or delegation.detect(settings)):
        raise Problem(
            "This host delegates no cgroup v2, so a lab's use of memory and CPU cannot be capped exactly.\n"
            "See labapp doctor or, to serve other machines all the same, add --allow-inexact-caps."
        )


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Problem(f"Port {port} is in use. Choose another with --port.") from error
        raise Problem(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def _address(host: str, port: int) -> str:
    name = "127.0.0.1" if host in WILDCARDS else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def _prepare(backend: Backend) -> bool:
    """Lessons need no lab, so a host that cannot have labs is still served."""
    try:
        if obstacle := backend.refusal(Needs()):
            raise LabFault(obstacle)
        backend.prepare()
    except LabFault as fault:
        click.echo(f"Labs will not start: {fault}\nLessons still open. For more, run labapp doctor.", err=True)
        return False
    return True
