"""What has passed through the mesh: the access log, and the recent requests behind the runner and the picture."""

import os
import time
from collections import Counter, deque
from dataclasses import dataclass

from labapp.runtime.guest.kube import Json
from labapp.runtime.protocol import BUCKET_SECONDS, HISTORY_SECONDS


@dataclass(frozen=True, slots=True)
class Entry:
    began: float
    milliseconds: float
    service: str
    subset: str
    version: str
    status: int
    mirrored: bool


class Ledger:
    def __init__(self) -> None:
        self._entries: deque[Entry] = deque(maxlen=30_000)
        self._marks: deque[Json] = deque(maxlen=100)

    def note(self, entry: Entry, request_line: str, flag: str, source: str, pod: str) -> None:
        self._entries.append(entry)
        words = [
            time.strftime("%H:%M:%S", time.gmtime(entry.began)),
            f'{source} "{request_line}" {entry.status} {flag or "-"} {entry.milliseconds:.0f}ms',
            f"service={entry.service.partition('.')[0]} subset={entry.subset or '-'} pod={pod or '-'}",
            *(["mirrored"] if entry.mirrored else []),
        ]
        os.write(1, " ".join(words).encode() + b"\n")

    def mark(self, service: str, text: str) -> None:
        self._marks.append({"service": service, "at": time.time(), "text": text})

    def requests(self, service: str, subset: str, since: float) -> list[list[float]]:
        """The status and duration of each."""
        wanted = (e for e in self._entries.copy() if (e.service, e.subset, e.mirrored) == (service, subset, False))
        return [[entry.status, entry.milliseconds] for entry in wanted if entry.began >= since]

    def picture(self, namespace: str) -> Json:
        now = time.time()
        counts = Counter(
            (entry.began // BUCKET_SECONDS * BUCKET_SECONDS, entry.version, entry.status >= 500 or not entry.version)
            for entry in self._entries.copy()
            if entry.began > now - HISTORY_SECONDS and entry.service.split(".")[1] == namespace and not entry.mirrored
        )
        marks = [
            [mark["at"], mark["text"]] for mark in self._marks.copy() if mark["service"].split(".")[1] == namespace
        ]
        return {"buckets": [[*key, count] for key, count in sorted(counts.items())], "marks": marks}
