"""How long an exam's lab takes to be ready, with all its tasks set up.

python -m benchmarks.exam [--seeds N] [--against CHECKOUT]
"""

import os
import secrets
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from labapp.catalog.catalog import Catalog
from labapp.exams import paper, tasks
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import LabSpec

from .common import ROOT, against, compare, spread, verdict
from .start import anon_mib

TARGET_SECONDS, TARGET_RATIO = 30, 0.6


def measure(backend: LocalBackend, catalog: Catalog, seed: int) -> float:
    began = time.monotonic()
    drawn = paper.draw([entry.sample for entry in catalog.exam_tasks.values()], seed)
    dealt = paper.deal(drawn, {name: catalog.source(name) for name in drawn}, seed, backend.cgroups)
    lab = backend.start(LabSpec(secrets.token_hex(8), tasks.needs_of(dealt), tied=True))
    try:
        tasks.make_hosts(dealt, lab)
        tasks.set_up(dealt, lab)
        seconds, pods = time.monotonic() - began, len(lab.api.items("/api/v1/pods"))
        click.echo(f"seed {seed}: {len(dealt)} tasks, {pods} pods, {anon_mib(lab):.0f} MiB, ready in {seconds:.1f} s")
        return seconds
    finally:
        lab.destroy()


def measure_in(checkout: Path, seed: int) -> float:
    """Every release has `measure`."""
    program = f"""
from benchmarks.exam import Catalog, LocalBackend, measure
from labapp.settings import Settings
(backend := LocalBackend(Settings.from_env())).prepare()
(catalog := Catalog()).warm()
print(measure(backend, catalog, {seed}))
"""
    with tempfile.TemporaryDirectory() as data:
        env = {**os.environ, "LABAPP_DATA_DIR": data, "PYTHONPATH": str(checkout)}
        output = subprocess.check_output([sys.executable, "-c", program], cwd=checkout, env=env, text=True)
    *figures, seconds = output.splitlines()
    click.echo(f"{checkout.name}, {figures[-1]}")
    return float(seconds)


@click.command(help=__doc__)
@click.option("--seeds", default=10)
@against
def main(seeds: int, against: Path | None) -> None:
    checkouts = [ROOT, *filter(None, [against])]
    turns = [[measure_in(checkout, seed) for checkout in checkouts] for seed in range(1, seeds + 1)]
    ours, *theirs = zip(*turns, strict=True)
    click.echo(f"Seconds until ready: {spread(ours)}, target {TARGET_SECONDS}: {verdict(max(ours) < TARGET_SECONDS)}")
    for times in theirs:
        compare("Against the other checkout", ours, times, TARGET_RATIO)


if __name__ == "__main__":
    main()
