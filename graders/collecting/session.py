"""One grading of a lab: the pods and objects that it makes there, and deletes afterwards."""

import contextlib
import secrets
import shlex
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from types import TracebackType
from typing import Self

from graders.api import Json, Refusal
from graders.cluster import Cluster, Completed, until
from graders.damage import Damage
from graders.messages import LabFault, say

GRADER_LABEL = "labapp/grader"
CLIENT_IMAGE = "curlimages/curl:8.16.0"
LIFETIME = 600
MAX_OUTPUT = 20_000
PROMPT_SECONDS = 5


def is_graders(item: Json) -> bool:
    return GRADER_LABEL in (item["metadata"].get("labels") or {})


class NotStarted(LabFault):
    def __init__(self, cause: str) -> None:
        super().__init__(say("The grader's own pod did not start: {cause}.", cause=cause))
        self.cause = cause


class GradingSession:
    def __init__(
        self, cluster: Cluster, scratch: str, damage: Callable[[], Damage] = Damage, api_broken: bool = False
    ) -> None:
        self.cluster, self.api, self._scratch = cluster, cluster.api, scratch
        self._damage, self.api_broken = damage, api_broken
        self.baseline: Mapping[str, list[Json]] = {}
        """The exercise's part of its lab's baseline."""
        self._has_scratch = False
        self._made: list[str] = []
        self._clients: dict[str, Json] = {}
        self._starting: dict[str, threading.Lock] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        for path in self._made:
            with contextlib.suppress(LabFault, Refusal):  # a pod also ends by itself
                self.api.delete(path, gracePeriodSeconds="0")

    @property
    def damage(self) -> Damage:
        return self._damage()

    def scratch(self) -> str:
        if not self._has_scratch:
            self.cluster.own_namespace(self._scratch)
            self._has_scratch = True
        return self._scratch

    def create(self, path: str, body: Json) -> None:
        self._made.append(f"{path}/{self.api.post(path, body)['metadata']['name']}")

    def start_pod(self, namespace: str, spec: Json, labels: Mapping[str, str] | None = None) -> Json:
        """Start a pod of the grader's, and return it once it runs."""
        if self.damage.no_nodes or self.damage.has("Node", spec.get("nodeName", "")):
            raise LabFault(say("The grader's own pod has no node to run on."))
        name, pods = f"grader-{secrets.token_hex(4)}", f"/api/v1/namespaces/{namespace}/pods"
        brief = {"activeDeadlineSeconds": LIFETIME * self.cluster.patience, "terminationGracePeriodSeconds": 0}
        anywhere = {"tolerations": [{"operator": "Exists"}]}  # the learner may have cordoned every node
        self._made.append(f"{pods}/{name}")
        metadata = {"name": name, "labels": {**(labels or {}), GRADER_LABEL: "true"}}
        self.api.post(pods, {"metadata": metadata, "spec": spec | brief | anywhere})
        for _ in until(45 * self.cluster.patience, 0.1):
            pod = self.api.get(f"{pods}/{name}")
            states = [container["state"] for container in pod["status"].get("containerStatuses", [])]
            if states and all("running" in state for state in states) and pod["status"].get("podIP"):
                return pod
            if pod["status"]["phase"] in ("Failed", "Succeeded"):
                break
        reasons = (state["waiting"]["reason"] for state in states if "waiting" in state)
        raise NotStarted(next(reasons, pod["status"]["phase"]))

    def client(self, namespace: str) -> Json:
        """A pod with curl, in which a bare Service name means one in `namespace`."""
        spec = _client_spec() | {"dnsConfig": {"searches": [f"{namespace}.svc.cluster.local"]}}
        return self._once(namespace, lambda: self.start_pod(self.scratch(), spec))

    def stand_in(self, namespace: str, labels: Mapping[str, str]) -> Json:
        """A pod with curl that has these labels. It is never Ready, so a Service that selects it sends it nothing."""

        def start() -> Json:
            self.cluster.settle()
            spec = _client_spec() | {"readinessGates": [{"conditionType": GRADER_LABEL}]}
            return self.start_pod(namespace, spec, labels)

        return self._once(f"{namespace} {sorted(labels.items())}", start)

    def _once(self, key: str, start: Callable[[], Json]) -> Json:
        with self._starting.setdefault(key, threading.Lock()):
            if key not in self._clients:
                self._clients[key] = start()
            return self._clients[key]

    def exec(self, pod: Json, argv: Sequence[str], container: str = "", seconds: int = 10) -> Completed:
        """A command that runs out of time exits with 124, unless the lab is too busy to run any command in time."""
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(self._exec, pod, argv, container, seconds)
            slow = wait([running], seconds * self.cluster.patience / 2).not_done
            busy = slow and not self._answers_promptly()
        if (ran := running.result()).status == 124 and busy:
            raise LabFault(say("The lab is too busy to run the grader's command in time. Check again."))
        return ran

    def _answers_promptly(self) -> bool:
        """In a pod of the grader's, which no limit of the learner's slows down."""
        try:
            return self._exec(self.client(self._scratch), ["true"], "", PROMPT_SECONDS).status != 124
        except (LabFault, Refusal):
            return False

    def _exec(self, pod: Json, argv: Sequence[str], container: str, seconds: int) -> Completed:
        where = ["-n", pod["metadata"]["namespace"], pod["metadata"]["name"]]
        words = ["kubectl", "exec", *where, "-c", container or pod["spec"]["containers"][0]["name"], "--", *argv]
        ran = self.cluster.run(shlex.join(["timeout", str(seconds * self.cluster.patience), *words]), seconds + 10)
        if ran.status == 124:  # kubectl may have spent the time waiting for a busy API, which this would raise
            self.api.find("/api/v1/namespaces/{namespace}/pods/{name}".format_map(pod["metadata"]))
        own, ending, _ = ran.stderr.rpartition("command terminated with exit code")
        if ran.status in (0, 124) or ending:
            return Completed(ran.status, ran.stdout, own if ending else ran.stderr)
        if "OCI runtime exec failed" in ran.stderr:  # the image has no such program
            return Completed(127, "", ran.stderr.rpartition("process: ")[2])
        raise LabFault(say("The grader could not run a command in a pod: {cause}", cause=ran.stderr.strip()[-300:]))


def _client_spec() -> Json:
    locked_down = {
        "runAsNonRoot": True,
        "runAsUser": 100,
        "allowPrivilegeEscalation": False,
        "capabilities": {"drop": ["ALL"]},
        "seccompProfile": {"type": "RuntimeDefault"},
    }
    container = {"name": "client", "image": CLIENT_IMAGE, "command": ["sleep", "86400"], "securityContext": locked_down}
    return {"containers": [container], "automountServiceAccountToken": False}
