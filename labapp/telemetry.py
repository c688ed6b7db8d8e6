"""What the server tells its operator: log lines, and the figures that Prometheus collects."""

import json
import logging
from datetime import UTC, datetime

from prometheus_client import Counter, Histogram

_SLOW = (0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120, 300)
PAGES = Histogram("labapp_page_seconds", "Time taken to make a reply.", ["status"])
LAB_WAITS = Histogram("labapp_lab_wait_seconds", "Time from Start until a lab begins to boot.", buckets=_SLOW)
LAB_STARTS = Histogram("labapp_lab_start_seconds", "Time taken to boot a lab and set it up.", buckets=_SLOW)
FAILED_STARTS = Counter("labapp_lab_start_failures", "Labs that did not start.")
GRADINGS = Histogram("labapp_grading_seconds", "Time taken to grade an attempt.", ["outcome"], buckets=_SLOW)

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


def _fields(record: logging.LogRecord) -> dict[str, object]:
    """What was given as `extra`. A message is constant, and its values go there."""
    return {name: value for name, value in vars(record).items() if name not in _STANDARD}


class _Text(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        pairs = (f"{name}={json.dumps(value, default=str)}" for name, value in _fields(record).items())
        return " ".join([self.formatTime(record), record.levelname, record.message, *pairs])


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"time": time, "level": record.levelname, "message": record.getMessage(), **_fields(record)}
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def start_logging(as_json: bool) -> None:
    """A person at a terminal is told only of trouble. A collector gets each lab and each attempt too."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if as_json else _Text())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("labapp").setLevel(logging.INFO if as_json else logging.WARNING)
