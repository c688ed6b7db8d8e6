"""The server's start with 1,000 exercises installed: the built-in ones, and copies of them in a pack.

python -m benchmarks.many_exercises
"""

import itertools
import json
import shutil
import tempfile
import time
from pathlib import Path

import click

from labapp.catalog.catalog import Catalog

from .common import spread, verdict
from .school import school
from .visitor import Visitor

EXERCISES, TARGET_SECONDS = 1000, 5


def fill(pack: Path) -> None:
    built_in, names = list(Catalog().exercises.values()), dict[str, list[str]]()
    for number, entry in zip(range(EXERCISES - len(built_in)), itertools.cycle(built_in)):
        names.setdefault(entry.course.id, []).append(name := f"copy-{number}")
        shutil.copytree(entry.source.folder, pack / "exercises" / entry.course.id / name)
    for course, exercises in names.items():
        (pack / "exercises" / course / "course.yaml").write_text(json.dumps({"format": 1, "exercises": exercises}))


@click.command(help=__doc__)
def main() -> None:
    with tempfile.TemporaryDirectory() as pack:
        fill(Path(pack))
        links, pages = [], []
        for _ in range(5):
            with school(spares=1, LABAPP_PACKS=pack) as site:
                began = time.monotonic()
                assert Visitor(site.admins_link).ask("GET", "/").status == 200
                links.append(site.start_seconds)
                pages.append(site.start_seconds + time.monotonic() - began)
    figures = f"the link after {spread(links)} s, the home page after {spread(pages)} s"
    click.echo(f"A first start: {figures}, target {TARGET_SECONDS}: {verdict(max(links) <= TARGET_SECONDS)}")


if __name__ == "__main__":
    main()
