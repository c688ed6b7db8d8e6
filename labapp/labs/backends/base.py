"""What labs do through their agent, however it is reached."""

import contextlib
import http.client
import ssl
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from graders.api import Api, Refusal
from graders.bounded_api import BoundedApi
from graders.cluster import Completed, until
from graders.messages import LabFault, Message, say
from labapp.labs.agent import Agent, Connect, WorkspaceClient
from labapp.labs.interface import LabStatus
from labapp.runtime.protocol import API_PORT, HUB, KUBERNETES_CONFIG

AUTHORITY, CLIENT = "ca.crt", "client.pem"


class BaseLab(ABC):
    grader_env: dict[str, str]

    def __init__(self, to_agent: Connect, to_files: Connect, patience: int) -> None:
        self.patience = patience
        self.agent, self.files = Agent(to_agent, patience), WorkspaceClient(to_files, 10 * patience)

    @property
    @abstractmethod
    def api(self) -> Api: ...

    @abstractmethod
    def status(self) -> LabStatus: ...

    def fault(self) -> Message | None:
        return self.status().notice

    def has_saved_cluster(self) -> bool:
        return False

    def run(self, script: str, timeout: float = 60) -> Completed:
        return self.agent.run(script, self.grader_env, timeout * self.patience)

    def await_namespace(self, name: str, claim: Callable[[], bool], interval: float) -> None:
        """Pods are refused until their namespace has its default account."""
        for _ in until(90 * self.patience, interval, back_off=True):
            if claim() and self.api.find(f"/api/v1/namespaces/{name}/serviceaccounts/default"):
                return
        raise LabFault(say("Namespace {name} could not be made.", name=name))

    def release_commands(self) -> None:  # noqa: B027
        """Only a private lab holds any."""

    def hang_up(self) -> None:
        if "api" in vars(self):
            self.api.close()


def tls_from(folder: Path) -> ssl.SSLContext:
    context = ssl.create_default_context(cafile=folder / AUTHORITY)
    context.load_cert_chain(folder / CLIENT)
    return context


class _Connection(http.client.HTTPConnection):
    """TLS to the API server, end to end, through the lab's agent."""

    def __init__(self, agent: Agent, context: ssl.SSLContext) -> None:
        super().__init__(HUB, API_PORT)
        self._agent, self._context = agent, context

    def connect(self) -> None:
        with self._agent.dial(self.host, self.port) as sock:
            self.sock = self._context.wrap_socket(sock, server_hostname=self.host)


class PrivateLab(BaseLab):
    """One with a whole cluster of its own."""

    grader_env = {"KUBECONFIG": f"{KUBERNETES_CONFIG}/grader.conf", "KUBERC": "off", "GOGC": "400"}  # noqa: RUF012

    @abstractmethod
    def _tls(self) -> ssl.SSLContext:
        """With the cluster's authority, and the grader's certificate."""

    @cached_property
    def api(self) -> Api:
        context = self._tls()
        return BoundedApi(lambda: _Connection(self.agent, context), timeout=15 * self.patience)

    def own_namespace(self, name: str) -> None:
        def claim() -> bool:
            if (found := self.api.find(f"/api/v1/namespaces/{name}")) is None:
                with contextlib.suppress(Refusal):  # another check made it first
                    found = self.api.post("/api/v1/namespaces", {"metadata": {"name": name}})
            return found is not None and not found["metadata"].get("deletionTimestamp")

        self.await_namespace(name, claim, interval=0.02)

    def settle(self) -> None:
        self.agent.ask("settle")

    def release_commands(self) -> None:
        self.agent.ask("release-commands")
