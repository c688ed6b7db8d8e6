"""The edges of export and import, on a small cache. `tests/test_hosts.py` moves a real one."""

import gzip
import os
import platform
import random
from functools import partial

import pytest
from click.testing import CliRunner

from labapp.cli import cache
from labapp.labs.provisioning.images import store
from labapp.labs.provisioning.images.recipes import BUILT_AT_FIRST, RECIPES
from labapp.labs.provisioning.toolchain import system, tools


def labapp_cache(folder, *arguments, stdin=None, **env):
    return CliRunner().invoke(cache.command, list(map(str, arguments)), stdin, {"LABAPP_CACHE_DIR": str(folder), **env})


def lay_out_images(folder, recipes):
    for part in ("blobs", "recipes"):
        (folder / part).mkdir()
        for name in recipes:
            (folder / part / f"{name}.json").write_text("{}")


@pytest.fixture
def exported(settings_with, tmp_path):
    settings = settings_with()
    program = tools.entry(settings).ensure(
        lambda folder: (folder / "etcd").write_bytes(random.Random(0).randbytes(9999))
    )
    root = system.entry(settings).ensure(lambda folder: os.link(program / "etcd", folder / "etcd"))
    (root / "nslookup").symlink_to("/usr/bin/busybox")
    store.entry(settings).ensure(partial(lay_out_images, recipes=RECIPES))
    assert labapp_cache(settings.cache_dir, "export", tmp_path / "cache.tar.gz").exit_code == 0
    return tmp_path / "cache.tar.gz"


def test_an_import_fills_the_cache_for_labs_to_read_and_can_be_repeated(exported, settings_with, tmp_path):
    settings, umask = settings_with(CACHE_DIR=tmp_path / "other"), os.umask(0o077)
    try:
        assert labapp_cache(settings.cache_dir, "import", exported).exit_code == 0
    finally:
        os.umask(umask)
    assert labapp_cache(settings.cache_dir, "import", "-", stdin=exported.read_bytes()).exit_code == 0
    root = system.ensure(settings)
    assert (root / "etcd").samefile(tools.ensure(settings) / "etcd")
    assert (os.readlink(root / "nslookup"), root.stat().st_mode & 0o777) == ("/usr/bin/busybox", 0o755)
    assert (store.ensure(settings) / "recipes/perl.json").read_text() == "{}"


def test_an_import_adds_the_images_that_a_cache_has_not_built_yet(exported, settings_with, tmp_path):
    settings = settings_with(CACHE_DIR=tmp_path / "other")
    images = store.entry(settings).ensure(partial(lay_out_images, recipes=BUILT_AT_FIRST))
    assert labapp_cache(settings.cache_dir, "import", exported).exit_code == 0
    assert [len(list((images / part).iterdir())) for part in ("blobs", "recipes")] == [len(RECIPES)] * 2


@pytest.mark.parametrize("damage", ["cut short", "no trailer", "one bit", "empty", "not gzip", "not ours"])
def test_a_damaged_file_adds_nothing(exported, tmp_path, damage):
    whole = exported.read_bytes()
    exported.write_bytes(
        {
            "cut short": whole[:5000],
            "no trailer": whole[:-4],
            "one bit": whole[:5000] + bytes([whole[5000] ^ 1]) + whole[5001:],
            "empty": b"",
            "not gzip": b"some text",
            "not ours": gzip.compress(bytes(10240)),
        }[damage]
    )
    refusal = labapp_cache(tmp_path / "other", "import", exported).exception
    assert ("cut short or damaged" in str(refusal), list((tmp_path / "other").iterdir())) == (True, [])


def test_a_file_for_other_labs_is_refused_with_the_difference(exported, tmp_path, monkeypatch):
    def refusal(**env):
        return str(labapp_cache(tmp_path / "other", "import", exported, **env).exception)

    assert "set LABAPP_KUBERNETES_VERSION=1.34.3" in refusal(LABAPP_KUBERNETES_VERSION="1.35.0")
    monkeypatch.setattr(system, "__file__", __file__)
    assert "another release of CKAD Lab" in refusal()
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    assert "is for x86_64, and this machine is aarch64" in refusal()
