"""What the benchmarks share."""

import statistics
from collections.abc import Sequence
from pathlib import Path

import click

ROOT = Path(__file__).parents[1]

against = click.option(
    "--against",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="A checkout of an earlier release, to measure in turn with this one. It runs on this Python.",
)


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def spread(figures: Sequence[float], digits: int = 1) -> str:
    """The median and the range."""
    return f"{statistics.median(figures):.{digits}f} ({min(figures):.{digits}f} to {max(figures):.{digits}f})"


def compare(title: str, ours: Sequence[float], theirs: Sequence[float], most: float, digits: int = 1) -> None:
    ratio = statistics.median(ours) / statistics.median(theirs)
    figures = f"{spread(ours, digits)} against {spread(theirs, digits)}"
    click.echo(f"{title}: {figures}, ratio {ratio:.2f}, target {most}: {verdict(ratio <= most)}")
