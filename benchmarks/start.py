"""Cold start and memory of a one-node lab beside a bare cluster, its idle CPU, and how fast checks answer.

    python -m benchmarks.start [--rounds N] BASELINE_COMMAND...

The baseline command must boot a cluster and end by printing {"ready_s": ..., "anon_mib": ...}. Run as root:
the memory of a lab's processes cannot be read otherwise.
"""

import json
import os
import re
import secrets
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import click
import psutil

from graders.grading import grade
from labapp.catalog.catalog import Catalog
from labapp.catalog.throwaway import throwaway_lab
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.backends.local.lab import LocalLab
from labapp.labs.interface import LabSpec
from labapp.settings import Settings

from .common import ROOT, compare, verdict

START_RATIO, MEMORY_RATIO, TRY_RATIO, IDLE_PERCENT, CHECK_MS = 0.65, 0.75, 0.75, 2.5, 300
IDLE_SECONDS = 120
"""Go collects garbage every two minutes, so this takes in one collection by each program."""

TMPFS = """
for root in / /run/lab/nodes/*/root/; do stat -f -c '%b %f %S' "$root"run; done
stat -f -c '%b %f %S' /dev /dev/shm
"""

# Each leaves only checks of objects and files to run: what would wait on pods is blocked by a failure.
CHECKED = {
    "objects": ("probes-three-ways", "for pod in web-http web-tcp; do kubectl run $pod --image=nginx; done"),
    "objects and a manifest": ("startup-budget", "sed -i 's/Threshold: 3 /Threshold: 35 /' startup-300.yaml"),
    "a misspelt manifest": ("startup-budget", "sed -i s/periodSeconds/periodSecond/ startup-300.yaml"),
    "answer files": ("logs-previous", "kubectl logs billing -p | grep FATAL > crashed-on.txt"),
}


def processes(lab: LocalLab) -> list[psutil.Process]:
    supervisor = psutil.Process(lab.folder.read("pid"))
    return [supervisor, *supervisor.children(recursive=True)]


def anon_mib(lab: LocalLab) -> float:
    total = 0
    for process in processes(lab):
        try:
            rollup = Path(f"/proc/{process.pid}/smaps_rollup").read_text()
        except (FileNotFoundError, ProcessLookupError):
            continue
        total += sum(map(int, re.findall(r"Pss_Anon: +(\d+)", rollup)))
    return total / 1024


def cpu_seconds(lab: LocalLab) -> float:
    return sum(sum(process.cpu_times()[:4]) for process in processes(lab))


def measure_lab(backend: LocalBackend, settle: bool) -> dict[str, float]:
    began = time.monotonic()
    lab = backend.start(LabSpec(secrets.token_hex(8), tied=True))
    try:
        figures = {"ready_s": time.monotonic() - began, "anon_mib": anon_mib(lab)}
        rows = [[int(word) for word in line.split()] for line in lab.run(TMPFS).stdout.splitlines()]
        figures["tmpfs_kib"] = sum((blocks - free) * size for blocks, free, size in rows) / 1024
        if settle:
            time.sleep(10)  # the controllers' first round is still part of the boot
            before = cpu_seconds(lab)
            time.sleep(IDLE_SECONDS)
            figures["idle_cpu_percent"] = 100 * (cpu_seconds(lab) - before) / IDLE_SECONDS
            figures["idle_anon_mib"] = anon_mib(lab)
        return figures
    finally:
        lab.destroy()


def measure_baseline(command: tuple[str, ...]) -> dict[str, float]:
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return dict(json.loads(output.splitlines()[-1]))


def measure_try(data: str) -> float:
    script = b"kubectl wait node/worker-1 --for=condition=Ready"
    began, env = time.monotonic(), {**os.environ, "LABAPP_DATA_DIR": data}
    subprocess.run([ROOT / "lab", "try", "--script", "-"], input=script, env=env, capture_output=True, check=True)
    return time.monotonic() - began


def measure_checks(backend: LocalBackend, name: str, script: str) -> list[float]:
    exercise, times = Catalog().source(name).draw(0), []
    with throwaway_lab(backend, exercise) as (lab, baseline):
        lab.agent.run(script)
        for _ in range(20):
            began = time.monotonic()
            result = grade(exercise, lab, baseline=baseline)[0]
            times.append(1000 * (time.monotonic() - began))
            assert result.outcome == "failed", result
    return times


@click.command(help=__doc__, context_settings={"allow_interspersed_args": False})
@click.option("--rounds", default=11)
@click.argument("baseline", nargs=-1, required=True)
def main(rounds: int, baseline: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as data:
        backend = LocalBackend(Settings.from_env({**os.environ, "LABAPP_DATA_DIR": data}))
        backend.prepare()
        measure_baseline(baseline)  # a first round, not counted, brings both sets of programs into the page cache
        idle = measure_lab(backend, settle=True)
        measure_try(data)
        turns = [
            (measure_lab(backend, settle=False), measure_baseline(baseline), measure_try(data)) for _ in range(rounds)
        ]
        ours, bare, tries = zip(*turns, strict=True)
        for title, key, most in (("Seconds until ready", "ready_s", START_RATIO), ("MiB", "anon_mib", MEMORY_RATIO)):
            compare(title, [each[key] for each in ours], [each[key] for each in bare], most)
        compare("Seconds for all of ./lab try", tries, [each["ready_s"] for each in bare], TRY_RATIO)
        click.echo(f"tmpfs_kib: {max(each['tmpfs_kib'] for each in ours):.0f}")
        percent = idle["idle_cpu_percent"]
        figures = f"{idle['idle_anon_mib']:.0f} MiB, {percent:.1f}% of a core"
        click.echo(f"idle for {IDLE_SECONDS} s: {figures}, target {IDLE_PERCENT}: {verdict(percent <= IDLE_PERCENT)}")
        for title, (name, script) in CHECKED.items():
            times = measure_checks(backend, name, script)
            figures = f"first {times[0]:.0f} ms, median {statistics.median(times):.0f}, slowest {max(times):.0f}"
            click.echo(f"grading {title}: {figures}, target {CHECK_MS}: {verdict(max(times) < CHECK_MS)}")


if __name__ == "__main__":
    main()
