import io
import os
import shutil
import tarfile

import pytest

from labapp.labs.provisioning.toolchain import conda, system, tools
from labapp.labs.provisioning.toolchain.cache import Entry, SetupError
from labapp.labs.provisioning.toolchain.prelink import prelink
from labapp.labs.provisioning.toolchain.unpack import unpack
from tests.support import run


def test_an_interrupted_build_leaves_only_its_downloads_and_a_finished_one_is_not_repeated(tmp_path):
    def interrupted(folder):
        (folder / "half").touch()
        entry.downloads.mkdir()
        raise KeyboardInterrupt

    entry = Entry.named(tmp_path, "thing")
    with pytest.raises(KeyboardInterrupt):
        entry.ensure(interrupted)
    assert (entry.path.exists(), entry.downloads.exists()) == (False, True)
    entry.ensure(lambda folder: (folder / "whole").touch())
    assert ([path.name for path in entry.ensure(interrupted).iterdir()], entry.downloads.exists()) == (["whole"], False)


def test_a_new_version_drops_old_ones_but_not_one_that_a_lab_runs_from(settings, lab, tmp_path):
    in_use = tmp_path / system.entry(settings).path.name
    for old in (in_use, tmp_path / "system-unused"):
        old.mkdir()
        os.utime(old, (0, 0))
    (tmp_path / "system-recent").mkdir()
    new = Entry.named(tmp_path, "system").ensure(lambda folder: None)
    assert {path for path in tmp_path.iterdir() if path.is_dir()} == {in_use, tmp_path / "system-recent", new}


def test_go_programs_are_relocated_once_and_no_other_file_is_touched(settings, tmp_path):
    programs = tools.ensure(settings) / "bin"
    with (programs / "kube-apiserver").open("rb") as program:
        assert program.read(18)[16:] == b"\2\0"
    assert run(programs / "kube-apiserver", "--version").startswith("Kubernetes v1.34")
    for original in (programs / "kustomize", programs / "runc", conda.LOCK):
        copy = shutil.copy(original, tmp_path / "copy")
        assert (prelink(copy), copy.read_bytes() == original.read_bytes()) == (False, True)


def unpacked(root, *members):
    """Each member is a name, a type, a mode and a link's target."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, *rest in members:
            info = tarfile.TarInfo(name)
            info.type, info.mode, info.linkname = rest
            archive.addfile(info, io.BytesIO())
    buffer.seek(0)
    root.mkdir()
    with tarfile.open(fileobj=buffer) as archive:
        unpack(archive, root)
    return root


def test_unpacking_keeps_links_and_drops_privileges(tmp_path):
    root = unpacked(
        tmp_path / "root",
        ("./usr/bin/su", tarfile.REGTYPE, 0o4750, ""),
        ("./bin", tarfile.SYMTYPE, 0o777, "usr/bin"),
        ("./bin/same", tarfile.LNKTYPE, 0o755, "./usr/bin/su"),
        ("./etc/mtab", tarfile.SYMTYPE, 0o777, "/proc/mounts"),
        ("./null", tarfile.CHRTYPE, 0o666, ""),
    )
    assert ((root / "usr/bin/same").stat().st_mode, (root / "usr/bin/su").stat().st_nlink) == (0o100755, 2)
    assert (os.readlink(root / "etc/mtab"), (root / "null").exists()) == ("/proc/mounts", False)


@pytest.mark.parametrize(
    "members",
    [
        [("../outside", tarfile.REGTYPE, 0o644, "")],
        [("up", tarfile.SYMTYPE, 0o777, ".."), ("up/outside", tarfile.REGTYPE, 0o644, "")],
        [("copy", tarfile.LNKTYPE, 0o644, "../outside")],
    ],
)
def test_unpacking_reaches_nothing_outside_its_folder(tmp_path, members):
    (tmp_path / "outside").write_text("mine")
    with pytest.raises(SetupError, match="outside its folder"):
        unpacked(tmp_path / "root", *members)
    assert (tmp_path / "outside").read_text() == "mine"
