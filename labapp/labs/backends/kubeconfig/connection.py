"""A kubeconfig file, and an API client for it that keeps to the lab's own namespaces."""

import http.client
import importlib
import re
import ssl
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import yaml

from graders import documents
from graders.api import Api, Json, Refusal
from graders.messages import LabFault, Problem, say
from graders.text import decode

PATHS = ("certificate-authority", "client-certificate", "client-key", "tokenFile")


@dataclass(frozen=True)
class Context:
    """A kubeconfig's current context, cut loose from the file, so that changing context there does not move a lab."""

    name: str
    cluster: Json
    user: Json

    @classmethod
    def read(cls, path: Path) -> "Context":
        try:
            config = documents.read(decode(path.read_bytes(), str(path)), str(path))[0].data

            def entry(kind: str, name: str) -> Json:
                found: Json = next(item[kind] for item in config[f"{kind}s"] if item["name"] == name)
                files = {key: str(path.resolve().parent / found[key]) for key in PATHS if key in found}
                return found | files

            context = entry("context", config["current-context"])
            user = entry("user", context["user"]) if context.get("user") else {}
            cluster = entry("cluster", context["cluster"])
            return cls(str(config["current-context"]), cluster | {"server": str(cluster["server"])}, user)
        except OSError as error:
            raise Problem(f"Cannot read {path}: {error.strerror}.") from error
        except (LookupError, TypeError, StopIteration) as error:
            raise Problem(f"{path} is not a kubeconfig with a complete current-context.") from error

    def kubeconfig(self, namespace: str) -> str:
        context = {"cluster": "cluster", "user": "user", "namespace": namespace}
        return yaml.safe_dump(
            {
                "apiVersion": "v1",
                "kind": "Config",
                "current-context": self.name,
                "contexts": [{"name": self.name, "context": context}],
                "clusters": [{"name": "cluster", "cluster": self.cluster}],
                "users": [{"name": "user", "user": self.user}],
            }
        )


class FencedApi(Api):
    """Whatever an exercise says, nothing outside the lab's namespaces is read or changed."""

    owns: Callable[[str], bool]

    def exchange(self, method: str, url: str, body: bytes | None, headers: Mapping[str, str]) -> tuple[int, bytes]:
        parts = urlsplit(url)
        inside = re.match(r"/(api/v1|apis/[^/]+/[^/]+)/namespaces/([^/]+)/", parts.path)
        harmless = re.fullmatch(
            r"/apis?|/openapi/.*|/apis/authorization.k8s.io/v1/subjectaccessreviews", parts.path
        ) or (method == "POST" and parse_qs(parts.query).get("dryRun") == ["All"])
        if not (harmless or (inside and self.owns(inside[2]))):
            raise Refusal(403, {"message": f"{parts.path} is outside the namespaces that this lab made"})
        return super().exchange(method, url, body, headers)


def connection_to(kubeconfig: Path | None) -> dict[str, Any]:
    """The arguments of an `Api`: with no file, for the cluster that this runs in.

    The official client knows every way to get credentials. It is slow to import.
    """
    client, config = (importlib.import_module(f"kubernetes.{part}") for part in ("client", "config"))

    settings = client.Configuration()
    try:
        if kubeconfig:
            config.load_kube_config(str(kubeconfig), client_configuration=settings, persist_config=False)
        else:
            config.load_incluster_config(client_configuration=settings)
        tls = ssl.create_default_context(cafile=settings.ssl_ca_cert)
        tls.verify_flags &= ~ssl.VERIFY_X509_STRICT  # many clusters' authorities predate these rules
        if not settings.verify_ssl:
            tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
        if settings.cert_file:
            tls.load_cert_chain(settings.cert_file, settings.key_file)
    except (config.ConfigException, OSError, ValueError) as error:
        raise LabFault(say("The cluster's credentials cannot be used: {cause}", cause=error)) from error
    server = urlsplit(settings.host)

    class Connection(http.client.HTTPConnection):
        default_port = 443 if server.scheme == "https" else 80

        def connect(self) -> None:
            super().connect()
            if server.scheme == "https":
                self.sock = tls.wrap_socket(self.sock, server_hostname=settings.tls_server_name or self.host)

    def headers() -> dict[str, str]:
        return {item["key"]: item["value"] for item in settings.auth_settings().values() if item["value"]}

    return {"connect": lambda: Connection(server.netloc), "headers": headers, "base_path": server.path.rstrip("/")}
