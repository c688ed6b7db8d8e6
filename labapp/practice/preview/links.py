"""What a lab has that a browser could open."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from graders.api import Api, Refusal
from graders.messages import LabFault, say
from graders.text import clip
from labapp.labs.interface import Lab
from labapp.runtime.protocol.addons import APPS_DOMAIN, INGRESS_NAMESPACE

MOST = 60
THE_LABS_OWN = ("kube-system", INGRESS_NAMESPACE)


@dataclass(frozen=True)
class Link:
    kind: str
    name: str
    url: str

    @property
    def by_ingress(self) -> bool:
        return self.kind == "Ingress"


def find(lab: Lab) -> list[Link]:
    try:
        ports = _forwarded_ports(lab)
        forwarded = (Link("kubectl", f"localhost:{port}", f"http://localhost:{port}/") for port in ports)
        found = islice(chain(forwarded, _ingresses(lab.api), _services(lab.api)), MOST)
        return [Link(link.kind, clip(link.name), clip(link.url, 400)) for link in found]
    except (Refusal, LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise LabFault(say("The lab's answers make no sense. Reset it.")) from error


def _forwarded_ports(lab: Lab) -> list[int]:
    with contextlib.suppress(LabFault):  # a lab that an earlier release started cannot say
        return [int(port) for port in lab.agent.ask("forwarded-ports")["ports"][:MOST]]
    return []


def _services(api: Api) -> Iterator[Link]:
    for service in api.items("/api/v1/services", limit=str(2 * MOST)):
        name, namespace, spec = service["metadata"]["name"], service["metadata"]["namespace"], service["spec"]
        if (
            namespace in THE_LABS_OWN
            or (namespace, name) == ("default", "kubernetes")
            or spec.get("clusterIP", "None") == "None"
        ):
            continue
        for port in (port for port in spec["ports"] if port["protocol"] == "TCP"):
            scheme = (
                "https" if port["port"] == 443 or "https" in (port.get("name"), port.get("appProtocol")) else "http"
            )
            yield Link("Service", f"{namespace}/{name}", f"{scheme}://{name}.{namespace}:{port['port']}/")


def _ingresses(api: Api) -> Iterator[Link]:
    for ingress in api.items("/apis/networking.k8s.io/v1/ingresses", limit=str(MOST)):
        for rule in ingress["spec"].get("rules") or [{}]:
            host = rule.get("host", f"*.{APPS_DOMAIN}").replace("*", "www")
            for entry in rule.get("http", {}).get("paths") or [{}]:
                path = entry.get("path", "/").partition("(")[0]  # what comes before a regular expression's first group
                yield Link("Ingress", "{namespace}/{name}".format_map(ingress["metadata"]), f"http://{host}{path}")
