"""How much a lab that is full of busy loops slows the start of another.

python -m benchmarks.fair_share [--rounds N]
"""

import os
import tempfile
import time

import click
import psutil

from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import Needs
from labapp.labs.tied import tied_lab
from labapp.settings import Settings

from .common import compare

MOST_TIMES_SLOWER = 2
LOADS = {
    "30 pods": """
kubectl create deployment busy --image=busybox --replicas=30 -- \\
  sh -c 'until [ -e /go ]; do sleep 1; done; while :; do :; done'
kubectl rollout status deployment/busy --timeout=300s
for root in /proc/[0-9]*/root; do [ -e $root/usr/bin/bash ] || touch $root/go 2>/dev/null; done; true
""",
    "100 shell loops": "for n in $(seq 100); do (while :; do :; done) >/dev/null 2>&1 & done",
    "20 sessions that start programs": """
for n in $(seq 20); do setsid sh -c 'while :; do /bin/true; done' >/dev/null 2>&1 & done
""",
}


def start_seconds(backend: LocalBackend) -> float:
    began = time.monotonic()
    with tied_lab(backend, Needs()):
        return time.monotonic() - began


@click.command(help=__doc__)
@click.option("--rounds", default=3)
def main(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as data:
        backend = LocalBackend(Settings.from_env({**os.environ, "LABAPP_DATA_DIR": data}))
        backend.prepare()
        for title, script in LOADS.items():
            with tied_lab(backend, Needs()) as busy:
                quiet = [start_seconds(backend) for _ in range(rounds)]
                if (ran := busy.run(script, 400)).status:
                    raise click.ClickException(ran.stderr)
                time.sleep(3)
                beside = [start_seconds(backend) for _ in range(rounds)]
                load = psutil.cpu_percent(1)
            compare(f"Seconds to start beside {title} (CPU {load:.0f}%)", beside, quiet, MOST_TIMES_SLOWER)


if __name__ == "__main__":
    main()
