"""How long an exam's lab takes to be ready, with all its tasks set up.

python -m benchmarks.exam [--seeds N]
"""

import os
import secrets
import statistics
import tempfile
import time

import click

from labapp.catalog.catalog import Catalog
from labapp.exams import paper, tasks
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import LabSpec
from labapp.settings import Settings

from .start import anon_mib, verdict

TARGET_SECONDS = 30


def measure(backend: LocalBackend, catalog: Catalog, seed: int) -> float:
    began = time.monotonic()
    drawn = paper.draw([entry.sample for entry in catalog.exercises.values()], seed)
    dealt = paper.deal(drawn, {name: catalog.source(name) for name in drawn}, seed, backend.cgroups)
    lab = backend.start(LabSpec(secrets.token_hex(8), tasks.needs_of(dealt), tied=True))
    try:
        tasks.set_up(dealt, lab)
        seconds, pods = time.monotonic() - began, len(lab.api.items("/api/v1/pods"))
        click.echo(f"seed {seed}: {len(dealt)} tasks, {pods} pods, {anon_mib(lab):.0f} MiB, ready in {seconds:.1f} s")
        return seconds
    finally:
        lab.destroy()


@click.command(help=__doc__)
@click.option("--seeds", default=10)
def main(seeds: int) -> None:
    with tempfile.TemporaryDirectory() as data:
        backend, catalog = LocalBackend(Settings.from_env({**os.environ, "LABAPP_DATA_DIR": data})), Catalog()
        backend.prepare()
        times = [measure(backend, catalog, seed) for seed in range(1, seeds + 1)]
    figures = f"median {statistics.median(times):.1f} s, slowest {max(times):.1f} s"
    click.echo(f"{figures}, target {TARGET_SECONDS}: {verdict(max(times) < TARGET_SECONDS)}")


if __name__ == "__main__":
    main()
