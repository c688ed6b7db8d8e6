"""The ingress controller: keeps one nginx on the hub configured for the cluster's Ingresses."""

import base64
import contextlib
import hashlib
import os
import signal
import ssl
import subprocess
import time
from functools import partial
from pathlib import Path

from labapp.runtime.guest import kube, webhook
from labapp.runtime.guest.kube import Json
from labapp.runtime.protocol import GRADER_USER, wire
from labapp.runtime.protocol.addons import INGRESS, INGRESS_CONTROLLER, INGRESS_PORT, INGRESS_WEBHOOK_PORT

from . import ingress_rules
from .controller import Controller, Objects
from .ingress_rules import is_canary, paths
from .nginx_config import DEFAULT_CERTIFICATE, HOME, Backend, render

NETWORKING = "/apis/networking.k8s.io/v1"
INGRESSES, CLASSES = f"{NETWORKING}/ingresses", f"{NETWORKING}/ingressclasses"
WATCHED = [INGRESSES, CLASSES, "/api/v1/services", "/api/v1/secrets", "/apis/discovery.k8s.io/v1/endpointslices"]
CONFIG = f"{HOME}/nginx.conf"
NGINX = ["nginx", "-q", "-e", "stderr", "-c"]


class Nginx:
    def __init__(self) -> None:
        self._master: subprocess.Popen[bytes] | None = None
        self.config = ""
        os.makedirs(HOME, exist_ok=True)
        with contextlib.suppress(FileNotFoundError):  # an nginx whose controller was killed still holds the ports
            subprocess.run(["pkill", "-KILL", "--session", Path(f"{HOME}/session").read_text(), "nginx"])
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", DEFAULT_CERTIFICATE]
        request = ["openssl", "req", "-x509", *key, "-subj", "/CN=Ingress default certificate"]
        certificate = subprocess.run(request, capture_output=True, check=True).stdout
        with open(DEFAULT_CERTIFICATE, "ab") as file:
            file.write(certificate)

    @staticmethod
    def objection(config: str) -> str:
        Path(f"{CONFIG}.trial").write_text(config)
        ran = subprocess.run([*NGINX, f"{CONFIG}.trial", "-t"], capture_output=True, text=True)
        return ran.stderr.partition("\n")[0].rpartition("] ")[2] if ran.returncode else ""

    def use(self, config: str) -> None:
        """Returns when only workers with this configuration take connections."""
        Path(CONFIG).write_text(config)
        old = self._workers()
        if self._master is None:
            self._master = subprocess.Popen([*NGINX, CONFIG], start_new_session=True)
            Path(f"{HOME}/session").write_text(str(self._master.pid))
            wire.background(self._end_with, self._master)
        else:
            self._master.send_signal(signal.SIGHUP)
        deadline = time.monotonic() + 60
        while (not (workers := self._workers()) or workers & old) and time.monotonic() < deadline:
            time.sleep(0.02)
        self.config = config

    def _workers(self) -> set[str]:
        """Those that take connections. One that is finishing its requests says so in its title."""
        if self._master is None:
            return set()
        command = ["pgrep", "-P", str(self._master.pid), "-f", "worker process *$"]
        return set(subprocess.run(command, capture_output=True, text=True).stdout.split())

    @staticmethod
    def _end_with(master: "subprocess.Popen[bytes]") -> None:
        os._exit(master.wait() or 1)


def _ours(ingresses: list[Json], classes: list[Json]) -> list[Json]:
    names = {each["metadata"]["name"] for each in classes if each["spec"]["controller"] == INGRESS_CONTROLLER}
    return [ingress for ingress in ingresses if _class_of(ingress) in names]


def _listed(path: str) -> list[Json]:
    return kube.call("GET", path)["items"] or []


def _refusal(request: Json) -> str:
    """From what the API holds now, as the watches may be behind."""
    ingress, classes = request["object"], _listed(CLASSES)
    if not _ours([ingress], classes):
        return ""
    # The grader tries a saved manifest in its own namespace, and the learner may have applied it too.
    by_grader = request["dryRun"] and request["userInfo"]["username"] == GRADER_USER
    return ingress_rules.refusal(ingress, [] if by_grader else _ours(_listed(INGRESSES), classes))


def _warnings(ingress: Json) -> list[str]:
    return found if (found := list(ingress_rules.ignored(ingress))) and _ours([ingress], _listed(CLASSES)) else []


def _report(ingress: Json, ours: list[Json]) -> None:
    for text in ingress_rules.ignored(ingress):
        _warn(ingress, "Ignored", text)
    main = {
        (host, path, entry["pathType"]) for each in ours if not is_canary(each) for host, path, entry in paths(each)
    }
    for host, path, entry in paths(ingress) if is_canary(ingress) else ():
        if (host, path, entry["pathType"]) not in main:
            _warn(
                ingress,
                "Ignored",
                f"a canary needs another Ingress with the same host, path and path type: {host}{path}",
            )


def configure(nginx: Nginx, objects: Objects) -> None:
    ours = _ours(objects["ingresses"], objects["ingressclasses"])
    name_server = Path("/etc/resolv.conf").read_text().partition("nameserver")[2].split()[0]
    backends, certificates = partial(_backend, objects), _certificates(objects["secrets"])
    config_for = partial(render, backends=backends, certificates=certificates, name_server=name_server)
    if (config := config_for(ours)) != nginx.config and nginx.objection(config):
        usable: list[Json] = []
        for ingress in sorted(ours, key=is_canary):  # one bad expression must not take the others down
            if objection := nginx.objection(config_for([*usable, ingress])):
                _warn(ingress, "Rejected", f"nginx refuses this Ingress: {objection.partition(f' in {CONFIG}')[0]}")
            else:
                usable.append(ingress)
        config = config_for(ours := usable)
    for ingress in ours:
        _report(ingress, ours)
    if config != nginx.config:
        nginx.use(config)
    for ingress in objects["ingresses"]:
        addresses = [{"ip": INGRESS}] if ingress in ours else None
        shown = ingress["status"].get("loadBalancer", {}).get("ingress")
        if shown != addresses and shown in (None, [{"ip": INGRESS}]):
            path = "{}/namespaces/{namespace}/ingresses/{name}/status".format(NETWORKING, **ingress["metadata"])
            kube.call("PATCH", path, {"status": {"loadBalancer": {"ingress": addresses}}}, tolerate=404)


def _class_of(ingress: Json) -> str | None:
    legacy: str | None = ingress["metadata"].get("annotations", {}).get("kubernetes.io/ingress.class")
    return ingress["spec"].get("ingressClassName") or legacy


def _backend(objects: Objects, namespace: str, backend: Json) -> Backend:
    name, wanted = backend.get("service", {}).get("name"), backend.get("service", {}).get("port", {})
    services = [
        each
        for each in objects["services"]
        if (each["metadata"]["namespace"], each["metadata"]["name"]) == (namespace, name)
    ]
    for service in services:
        if other := service["spec"].get("externalName"):
            named = (
                port["targetPort"]
                for port in service["spec"].get("ports", ())
                if port.get("name", "") == wanted.get("name") or port["port"] == wanted.get("number")
            )
            number = next(named, wanted.get("number"))
            return f"{other.rstrip('.')}:{number}" if isinstance(number, int) else ()
    port_names = [
        port.get("name", "")
        for service in services
        for port in service["spec"].get("ports", ())
        if port["port"] == wanted.get("number") or port.get("name", "") == wanted.get("name")
    ]
    addresses = (
        f"{endpoint['addresses'][0]}:{port['port']}"
        for group in objects["endpointslices"]
        if group["metadata"]["namespace"] == namespace and group["addressType"] == "IPv4"
        if group["metadata"].get("labels", {}).get("kubernetes.io/service-name") == name
        for port in group.get("ports") or ()
        if port.get("name", "") in port_names and port.get("port")
        for endpoint in group.get("endpoints") or ()
        if endpoint.get("conditions", {}).get("ready", True)
    )
    return tuple(sorted(addresses))


def _certificates(secrets: list[Json]) -> dict[tuple[str, str], str]:
    """A file is named for its contents, so a renewed certificate changes the configuration."""
    found = {}
    for secret in (secret for secret in secrets if {"tls.crt", "tls.key"} <= set(secret.get("data", {}))):
        bundle = b"\n".join(base64.b64decode(secret["data"][key]) for key in ("tls.crt", "tls.key"))
        path = Path(HOME, f"{hashlib.sha256(bundle).hexdigest()[:16]}.pem")
        if not path.exists():
            path.write_bytes(bundle)
        with contextlib.suppress(ssl.SSLError):
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(path, password="")
            found[secret["metadata"]["namespace"], secret["metadata"]["name"]] = str(path)
    return found


def _warn(ingress: Json, reason: str, text: str) -> None:
    kube.warn("networking.k8s.io/v1", "Ingress", ingress, reason, text)


def main() -> None:
    webhook.serve_admission(INGRESS_WEBHOOK_PORT, _refusal, _warnings)
    Controller(WATCHED, partial(configure, Nginx())).run(INGRESS_PORT)
