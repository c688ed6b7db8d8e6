"""Runs a canary plan: sets each weight, watches what the mesh sees, and promotes or rolls back."""

import contextlib
import http.client
import json
import math
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from graders.mesh.routing import full_name
from labapp.runtime.protocol import HUB, wire
from labapp.runtime.protocol.addons import MESH_ADMIN_PORT, MESH_GROUP

Json = dict[str, Any]

LEAST_REQUESTS = 20
LONGEST_EXTENSION = 120
SETTLE_SECONDS = 60


class RunError(Exception):
    """The plan could not be run at all."""


@dataclass(frozen=True)
class Figures:
    requests: int
    error_percent: float
    p95: float

    @classmethod
    def of(cls, requests: Sequence[Sequence[float]]) -> "Figures":
        times, count = sorted(milliseconds for _, milliseconds in requests), len(requests)
        errors = sum(status >= 500 for status, _ in requests)
        return cls(count, 100 * errors / max(count, 1), times[math.ceil(0.95 * count) - 1] if count else 0)

    def objection(self, stage: Mapping[str, float]) -> str | None:
        if self.requests < LEAST_REQUESTS:
            return f"only {self.requests} requests reached the canary, too few to judge it"
        if self.error_percent > stage["maxErrorPercent"]:
            return f"{self.error_percent:.1f}% errors is above the limit of {stage['maxErrorPercent']}%"
        if self.p95 > stage["maxP95Milliseconds"]:
            return f"a p95 of {self.p95:.0f} ms is above the limit of {stage['maxP95Milliseconds']} ms"
        return None

    def __str__(self) -> str:
        return f"{self.requests} requests, {self.error_percent:.1f}% errors, p95 {self.p95:.0f} ms"


def kubectl(*arguments: str, stdin: str = "") -> str:
    ran = subprocess.run(["kubectl", *arguments], input=stdin, capture_output=True, text=True)
    if ran.returncode:
        raise RunError(ran.stderr.strip())
    return ran.stdout


class Rollout:
    def __init__(self, plan: Json, namespace: str, tell: Callable[[str], None]) -> None:
        self._plan, self._namespace, self._tell = plan, namespace, tell
        self._service = full_name(plan["service"], namespace)
        self.stages: list[Json] = []

    def run(self, rate: float) -> str | None:
        """None if the canary was promoted; otherwise why it was rolled back. However it fails, it rolls back."""
        plan, target = self._plan, self._ask("/split")
        if not target.get("address"):
            raise RunError(f"there is no Service {plan['service']} with an HTTP port in namespace {self._namespace}")
        objection: str | None = "the run was interrupted"
        try:
            with self._load(target["address"], target["port"], rate):
                objection = next(filter(None, map(self._stage, plan["stages"])), None)
        finally:
            subset = plan["rollback"]["to"] if objection else plan["canary"]
            self._route({subset: 100}, "rollback" if objection else "promoted")
            self._tell(
                f"ROLLED BACK to {subset}: {objection}." if objection else f"PROMOTED: {subset} has all traffic."
            )
        return objection

    def _stage(self, stage: Json) -> str | None:
        stable, canary, weight = self._plan["stable"], self._plan["canary"], stage["weight"]
        self._route({stable: 100 - weight, canary: weight}, f"{weight}%")
        self._tell(f"{canary} has {weight}%. Watching for {stage['observeSeconds']} s.")
        began = time.time()

        def figures(subset: str) -> Figures:
            return Figures.of(self._ask("/requests", subset=subset, since=began)["requests"])

        time.sleep(stage["observeSeconds"])
        extended_until = time.monotonic() + LONGEST_EXTENSION
        while (seen := figures(canary)).requests < LEAST_REQUESTS and time.monotonic() < extended_until:
            time.sleep(0.25)
        beside = figures(stable)
        self._tell(f"  {canary}: {seen}" + (f"\n  {stable}: {beside}" if beside.requests else ""))
        self.stages.append({"weight": weight, "canary": vars(seen), "stable": vars(beside)})
        return seen.objection(stage)

    def _route(self, weights: dict[str, int], label: str) -> None:
        """Rules with a match are kept. The rule for everyone else is replaced."""
        name, scope = self._plan["service"], ("--namespace", self._namespace)
        found = kubectl("get", f"virtualservices.{MESH_GROUP}", name, *scope, "--ignore-not-found", "-o", "json")
        spec = json.loads(found or "{}").get("spec") or {"hosts": [name]}
        route = [
            {"destination": {"host": name, "subset": subset}, "weight": weight} for subset, weight in weights.items()
        ]
        spec["http"] = [*(rule for rule in spec.get("http", ()) if rule.get("match")), {"route": route}]
        manifest = {
            "apiVersion": f"{MESH_GROUP}/v1",
            "kind": "VirtualService",
            "metadata": {"name": name},
            "spec": spec,
        }
        kubectl("apply", *scope, "-f", "-", stdin=json.dumps(manifest))
        deadline, wanted = (
            time.monotonic() + SETTLE_SECONDS,
            {subset: weight for subset, weight in weights.items() if weight},
        )
        while self._ask("/split").get("shares") != wanted:
            if time.monotonic() > deadline:
                raise RunError(f"the mesh does not follow VirtualService {name}. Does another rule come before it?")
            time.sleep(0.05)
        self._ask("/mark", text=label)

    def _ask(self, path: str, **query: object) -> Json:
        try:
            with contextlib.closing(
                http.client.HTTPConnection(HUB, MESH_ADMIN_PORT, timeout=SETTLE_SECONDS)
            ) as connection:
                connection.request("GET", f"{path}?{urlencode({'service': self._service, **query})}")
                return dict(json.load(connection.getresponse()) or {})
        except (OSError, http.client.HTTPException) as error:
            raise RunError(f"the mesh does not answer: {error}") from error

    @contextlib.contextmanager
    def _load(self, address: str, port: int, rate: float) -> Iterator[None]:
        """Requests at a steady rate, however slowly they are answered."""
        done = threading.Event()

        def send() -> None:
            connection = http.client.HTTPConnection(address, port, timeout=30)
            with contextlib.closing(connection), contextlib.suppress(OSError, http.client.HTTPException):
                connection.request("GET", "/", headers={"Host": self._plan["service"]})
                connection.getresponse().read()

        def pace() -> None:
            while rate and not done.wait(1 / rate):
                wire.background(send)

        wire.background(pace)
        try:
            yield
        finally:
            done.set()
