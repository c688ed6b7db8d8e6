"""The pictures that have a time axis. Positions and sizes are percentages of the plot."""

from collections import Counter
from dataclasses import dataclass

from graders.meaning import quantity
from graders.text import clip
from labapp.runtime.protocol import BUCKET_SECONDS, HISTORY_SECONDS

from .history import History

STATES = ("ready", "unready", "gone")
MOMENTS = ("liveness", "readiness", "startup", "restart")
COLOURS = 4
MIB = 1 << 20


@dataclass(frozen=True)
class Box:
    kind: str
    left: float
    width: float
    top: float = 0
    height: float = 100


@dataclass(frozen=True)
class Lane:
    pod: str
    spans: list[Box]
    moments: list[tuple[str, float]]

    @property
    def counts(self) -> Counter[str]:
        return Counter(kind for kind, _ in self.moments)


def timeline(history: History) -> list[Lane]:
    lanes = []
    for pod in history.pods:
        marks = [(kind, history.across(at, HISTORY_SECONDS)) for at, kind in pod.marks]
        states = [mark for mark in marks if mark[0] in STATES]
        ends = [*(left for _, left in states[1:]), 100]
        spans = [Box(kind, left, end - left) for (kind, left), end in zip(states, ends, strict=False)]
        if spans := [span for span in spans if span.kind != "gone" and (span.width > 0 or span.left > 0)]:
            lanes.append(Lane(pod.name, spans, [mark for mark in marks if mark[0] in MOMENTS and mark[1] > 0]))
    return lanes


@dataclass(frozen=True)
class Series:
    version: str
    """Empty for requests that reached no pod."""
    failed: bool
    kind: str
    requests: int


@dataclass(frozen=True)
class Traffic:
    bars: list[Box]
    series: list[Series]
    peak: float
    """Requests a second, at the top of the plot."""
    stages: list[tuple[str, float]]


def traffic(history: History) -> Traffic:
    buckets = sorted(history.traffic.buckets, key=lambda bucket: (bucket[0], not bucket[1], bucket[1:3]))
    versions = sorted({"v1", *(version for _, version, _, _ in buckets if version)})
    totals, by_series, stacked = Counter[float](), Counter[tuple[str, bool]](), Counter[float]()
    for began, version, failed, count in buckets:
        totals[began] += int(count)
        by_series[version, failed] += int(count)
    most = max([1, *totals.values()])

    def kind(version: str, failed: bool) -> str:
        return f"version-{versions.index(version) % COLOURS}{' failed' * failed}" if version else "unrouted"

    bars = []
    for began, version, failed, count in buckets:
        stacked[began] += int(count)
        left, right = (history.across(began + part * BUCKET_SECONDS, HISTORY_SECONDS) for part in (0, 0.85))
        bars.append(
            Box(kind(version, failed), left, right - left, 100 - 100 * stacked[began] / most, 100 * count / most)
        )
    series = [Series(*key, kind(*key), count) for key, count in sorted(by_series.items())]
    stages = [
        (clip(text, 20), left) for at, text in history.traffic.marks if (left := history.across(at, HISTORY_SECONDS))
    ]
    return Traffic(bars, series, most / BUCKET_SECONDS, stages)


@dataclass(frozen=True)
class Gauge:
    node: str
    resource: str
    used_mib: float
    total_mib: float
    evicts_at_mib: float | None
    points: list[tuple[float, float]]
    """Along, and down from the top."""

    @property
    def pressed(self) -> bool:
        return self.evicts_at_mib is not None and self.used_mib > self.evicts_at_mib


def pressure(history: History) -> list[Gauge]:
    def gauge(node: str, resource: str, signal: str, total: float, samples: list[tuple[float, float]]) -> Gauge:
        level = history.thresholds.get(signal, "")
        free = quantity(level.removesuffix("%"))
        limit = None if free is None else (total - float(free) * (total / 100 if level.endswith("%") else 1)) / MIB
        points = [(history.across(at, HISTORY_SECONDS), max(100 - 100 * used / total, 0)) for at, used in samples]
        return Gauge(node, resource, samples[-1][1] / MIB, total / MIB, limit, points)

    gauges = []
    for node, rows in history.nodes.items():
        if rows and min(rows[-1][1], history.node_memory) >= MIB:
            disk = [(at, size - free) for at, size, free, _ in rows]
            memory = [(at, used) for at, _, _, used in rows]
            gauges.append(gauge(node, "disk", "nodefs.available", rows[-1][1], disk))
            gauges.append(gauge(node, "memory", "memory.available", history.node_memory, memory))
    return gauges
