"""A kubeconfig file, and an API client for it that keeps to the lab's own namespaces."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import yaml

from graders import documents
from graders.api import Json, Refusal
from graders.messages import Problem
from graders.text import decode
from labapp.labs.backends.cluster_api import ClusterApi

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
                if "/" in (found.get("exec") or {}).get("command", ""):  # kubectl looks for a bare name on the PATH
                    found["exec"]["command"] = str(path.resolve().parent / found["exec"]["command"])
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


class NamespacedApi(ClusterApi):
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
