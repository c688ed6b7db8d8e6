"""An etcd that already holds what every lab would otherwise create as it boots: roles, namespaces and Services.

It is made once, by the real programs, under keys that are then thrown away. It holds no key, token or certificate.
"""

import contextlib
import http.client
import os
import secrets
import socket
import ssl
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from graders.api import Api, Json, Refusal
from graders.bounded_api import BoundedApi
from graders.cluster import until
from graders.messages import LabFault
from labapp.labs.provisioning import addons
from labapp.labs.provisioning.toolchain import system
from labapp.labs.provisioning.toolchain.cache import Entry, SetupError, progress
from labapp.runtime.protocol import API_PORT, KUBERNETES_CONFIG, LOOPBACK
from labapp.settings import Settings

from . import control_plane, dns
from .pki import Authority, kubeconfig

CONTROLLERS = "serviceaccount-controller,clusterrole-aggregation-controller"
CERTIFICATE_OPTIONS = ("client-ca-file", "requestheader-")
"""The API server publishes these authorities in a ConfigMap, and never takes an old one out."""


def objects() -> list[tuple[str, Json]]:
    """What it holds besides Kubernetes' own."""
    return [*control_plane.objects(), *addons.objects()]


def _for_looking_at() -> list[tuple[str, Json]]:
    """People expect to find these. Nothing breaks without them, so a lab does not miss them."""
    return [dns.config_map(), *addons.ingress_service()]


def entry(settings: Settings) -> Entry:
    inputs = (
        objects(),
        _for_looking_at(),
        control_plane.etcd_options(),
        control_plane.api_server_options(),
        system.entry(settings).path.name,
    )
    return Entry.named(settings.cache_dir, "etcd", Path(__file__), extra=repr(inputs))


def ensure(settings: Settings) -> Path:
    """An etcd data folder."""
    return entry(settings).ensure(partial(_build, tree=system.ensure(settings), patience=settings.patience))


def _build(data: Path, tree: Path, patience: int) -> None:
    """On the host and not in a lab, as no lab can start while a container image is being built."""
    with progress("Preparing etcd"), tempfile.TemporaryDirectory() as name:
        folder, port, token = Path(name), _free_port(), secrets.token_hex(16)
        for file, text in _files(port, token).items():
            (folder / file).write_text(text)
        tls = ssl.create_default_context(cafile=folder / "ca.crt")
        api = BoundedApi(partial(_Connection, port, tls, token), timeout=15 * patience)
        run, wait = partial(_running, tree, folder), partial(_await, folder, patience)
        with (
            run("etcd", control_plane.etcd_options() | {"data-dir": data}),
            run("kube-apiserver", _api_server_options(port)),
            contextlib.closing(api),
        ):
            wait(lambda: api.exchange("GET", "/readyz", None, {})[0] == 200)
            for path, body in (*objects(), *_for_looking_at()):
                api.post(path, body)
                if "status" in body:
                    api.request("PATCH", f"{path}/{body['metadata']['name']}/status", {"status": body["status"]})
            with run("kube-controller-manager", control_plane.controller_options() | {"controllers": CONTROLLERS}):
                wait(lambda: _settled(api))
            port_in_labs = {"name": "https", "port": 443, "targetPort": API_PORT}
            api.request("PATCH", "/api/v1/namespaces/default/services/kubernetes", {"spec": {"ports": [port_in_labs]}})
            api.delete("/apis/coordination.k8s.io/v1/namespaces/kube-system/leases")  # it is named after this host
    _make_copyable(data)


def _make_copyable(data: Path) -> None:
    for path in data.rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)
        if path.suffix == ".wal":  # etcd reserves 64 MB for it, which each lab would have to copy
            os.truncate(path, (len(path.read_bytes().rstrip(b"\0")) // 4096 + 2) * 4096)


class _Connection(http.client.HTTPSConnection):
    def __init__(self, port: int, tls: ssl.SSLContext, token: str) -> None:
        super().__init__(LOOPBACK, port, context=tls)
        self._token = token

    def endheaders(self, *arguments: Any, **options: Any) -> None:
        self.putheader("Authorization", f"Bearer {self._token}")
        super().endheaders(*arguments, **options)


def _files(port: int, token: str) -> dict[str, str]:
    cluster = {"server": f"https://{LOOPBACK}:{port}", "certificate-authority": "ca.crt"}
    return control_plane.files(Authority("kubernetes")) | {
        "tokens": f"{token},labapp,1,{control_plane.MASTERS}",
        "controller-manager.conf": kubeconfig(cluster, "labapp", {"token": token}),
    }


def _api_server_options(port: int) -> dict[str, object]:
    usual = control_plane.api_server_options()
    return {name: value for name, value in usual.items() if not name.startswith(CERTIFICATE_OPTIONS)} | {
        "bind-address": LOOPBACK,
        "secure-port": port,
        "etcd-servers": f"unix://{control_plane.ETCD}",
        "token-auth-file": "tokens",
        "endpoint-reconciler-type": "none",  # a lab's API server would not correct the port
        "permit-port-sharing": False,
    }


def _settled(api: Api) -> bool:
    roles = "/apis/rbac.authorization.k8s.io/v1/clusterroles"
    accounts, namespaces = api.items("/api/v1/serviceaccounts"), api.items("/api/v1/namespaces")
    return len(accounts) == len(namespaces) and bool(api.get(f"{roles}/admin")["rules"])


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


@contextlib.contextmanager
def _running(tree: Path, folder: Path, program: str, options: dict[str, object]) -> Iterator[None]:
    words = [flag.replace(KUBERNETES_CONFIG, str(folder)) for flag in control_plane.flags(options)]
    ends_with_us = [*system.loader_command(tree), str(tree / "usr/bin/setpriv"), "--pdeathsig=KILL"]
    command = [*ends_with_us, str(tree / "usr/local/bin" / program), *words]
    with (
        (folder / "log").open("ab") as log,
        subprocess.Popen(command, cwd=folder, env={}, stdout=log, stderr=log) as process,
    ):
        try:
            yield
        finally:
            process.terminate() if program == "etcd" else process.kill()


def _await(folder: Path, patience: int, holds: Callable[[], object]) -> None:
    for _ in until(60 * patience, 0.1):
        with contextlib.suppress(LabFault, Refusal):
            if holds():
                return
    raise SetupError(f"etcd could not be prepared: {(folder / 'log').read_text(errors='replace')[-600:]}")
