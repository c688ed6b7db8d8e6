import dataclasses
import shutil

import pytest

from graders.content import lint
from graders.messages import Problem
from labapp.catalog import pack_check
from labapp.catalog.pack_check import PackCheck
from tests.support import ROOT


@pytest.fixture
def with_pack(settings, tmp_path):
    """Three exercises, of which the last has no solutions."""
    for name in "abc":
        shutil.copytree(ROOT / "exercises/probes/startup-budget", tmp_path / "pack/exercises/probes" / name)
    (tmp_path / "pack/exercises/probes/course.yaml").write_text("{format: 1, exercises: [a, b, c]}")
    shutil.rmtree(tmp_path / "pack/exercises/probes/c/solutions")
    return dataclasses.replace(settings, data_dir=tmp_path / "data", packs=(tmp_path / "pack",))


def test_what_does_not_fit_before_the_start_is_checked_afterwards_and_only_once(with_pack, monkeypatch, caplog):
    monkeypatch.setattr(pack_check, "MOST_BEFORE_SERVING", 1)
    (first := PackCheck(with_pack)).check_the_rest(catalog := first.read_catalog())
    assert ([name for name in "abc" if name in catalog.exercises], "c is left out" in caplog.text) == (["a", "b"], True)

    checked, flaws = [], lint.flaws
    monkeypatch.setattr(lint, "flaws", lambda source: checked.append(source.id) or flaws(source))
    with pytest.raises(Problem, match="Fix these"):
        PackCheck(with_pack).read_catalog()
    assert checked == ["c"]


def test_a_changed_exercise_is_checked_again(with_pack):
    shutil.copytree((course := with_pack.packs[0] / "exercises/probes") / "a/solutions", course / "c/solutions")
    PackCheck(with_pack).read_catalog()
    (course / "a/task.en.md").write_text("")
    with pytest.raises(Problem, match=r"a/task\.en\.md"):
        PackCheck(with_pack).read_catalog()
