"""What books and docs tell people to type, each with the result that an ordinary cluster gives.

A habit has a script, and a pattern for its output. Those marked `ci` run by default, the rest with --all.
The results come from those pages and from the programs' sources: no ordinary cluster was run beside the lab.
"""

import re
import secrets
from pathlib import Path

import pytest
import yaml

from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import LabSpec, Needs
from tests.support import PATIENCE

HERE = Path(__file__).parent
HELPERS = (HERE / "helpers.sh").read_text()
HABITS = {
    f"{file.stem}: {name}": habit
    for file in sorted(HERE.glob("*.yaml"))
    for name, habit in yaml.safe_load(file.read_text()).items()
}


@pytest.fixture(scope="module")
def lab(settings):
    started = LocalBackend(settings).start(LabSpec(secrets.token_hex(8), Needs(nodes=2), tied=True))
    yield started
    started.destroy()


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[] if habit.get("ci") else pytest.mark.slow) for name, habit in HABITS.items()]
)
def test_habit(lab, namespace, name):
    ran = lab.agent.run(HELPERS + HABITS[name]["run"], timeout=400 * PATIENCE)
    assert re.search(HABITS[name]["gives"], ran.stdout, re.DOTALL | re.MULTILINE), ran.stdout[-3000:]
