"""Runs commands one after another in a lab, and compares what they print with what they printed before."""

import re
import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from graders.content.scripts import with_patience
from labapp.labs.interface import Lab

SECONDS = 600
_GENERATED = "[bcdfghjklmnpqrstvwxz2456789]"  # the characters that Kubernetes puts in generated names
_CHANGING = re.compile(
    "|".join(
        (
            r"\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?( ?(Z|[+-]\d\d:?\d\d))?",
            r"((Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +)?(\d\d? )?\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d+",
            r"\d\d/\w{3}/\d{4}:\d\d:\d\d:\d\d|(\b[IWE]\d{4} )?\d\d:\d\d:\d\d(\.\d+)?( [A-Z]{3})?( +\d+\b)?",
            r"\b\d+\.\d+\.\d+\.\d+\b",
            r"\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b[0-9a-f]{12,}\b",
            rf"(?<=[-=]){_GENERATED}{{5,10}}\b|(?<=-)\d{{8}}\b",
            r"(?<=:)3[0-2]\d{3}(?=/)",
            r'(?<=resourceVersion: )"\d+"',
            r"(?<![\w=.])((\d+[dh])+(\d+m)?|(\d+m)?\d+(\.\d+)?m?s)\b( \(x\d+ over \w+\))?",
        )
    )
)
_MINUTES_OF_AGE = re.compile(r"(?<=  )\d+m\b")


@dataclass(frozen=True)
class Printed:
    text: str
    """Standard output and standard error together, as in a terminal."""
    failed: bool


def run(lab: Lab, scripts: Sequence[str]) -> list[Printed]:
    """In one shell, so that variables and the current folder carry over. If one ends that shell, the list is short."""
    mark = secrets.token_hex(8)
    steps = (f'failed=0\n{script}\nprintf "\\n{mark} %s\\n" $((failed || $?))' for script in scripts)
    program = "\n".join(["exec 2>&1 </dev/null", "trap 'failed=1' ERR", *steps])
    output = lab.agent.run(with_patience(program), timeout=SECONDS * lab.patience).stdout
    found = re.findall(rf"(?s)(.*?)\n{mark} (\d)\n", output)
    return [Printed(_tidied(text), failed == "1") for text, failed in found]


def _tidied(text: str) -> str:
    return "".join(f"{line.rstrip()}\n" for line in text.rstrip().splitlines())


def difference(captured: str, now: str, varies: bool = False) -> str | None:
    """Times, addresses, generated names and the order of lines do not count. With `varies`, nor do numbers."""
    before, after = ([_constant_part(line, text, varies) for line in text.splitlines()] for text in (captured, now))
    count = (lambda lines: Counter(set(lines))) if varies else Counter
    gone, new = count(before) - count(after), count(after) - count(before)
    causes = [f"it no longer prints {captured.splitlines()[before.index(line)]!r}" for line in list(gone)[:1]]
    causes += [f"it now prints {now.splitlines()[after.index(line)]!r}" for line in list(new)[:1]]
    return ", and ".join(causes) or None


def _constant_part(line: str, whole: str, varies: bool) -> str:
    line = _CHANGING.sub("*", _MINUTES_OF_AGE.sub("*", line) if re.search(r"\bAGE\b", whole) else line)
    return " ".join((re.sub(r"\d+(\.\d+)?", "*", line) if varies else line).split())
