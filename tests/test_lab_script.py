"""What `./lab` says where it cannot go on. `test_hosts.py` runs it to the end."""

import shutil
import subprocess

import pytest

from tests.support import ROOT


def lab(tmp_path, *arguments, system="linux-gnu", programs=()):
    """In a checkout that has nothing set up, on a host that has only the basic programs and those that are named."""
    for name in ("lab", "pyproject.toml", "requirements/run.txt", "labapp/labs/provisioning/host_checks/packages.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    (path := tmp_path / "bin").mkdir()
    for name in ("cat", "chmod", "cksum", "dirname", "mkdir", "sh"):
        (path / name).symlink_to(shutil.which(name))
    for name in programs:
        (path / name).write_text(f'#!/bin/sh\necho "{name} $*"; exit 1\n')
        (path / name).chmod(0o755)
    command = [shutil.which("bash"), "-c", f'OSTYPE={system}; source "$0" "$@"', tmp_path / "lab", *arguments]
    return subprocess.run(command, env={"PATH": str(path)}, stdin=subprocess.DEVNULL, capture_output=True, text=True)


@pytest.mark.parametrize("system", ["darwin24", "msys", "cygwin"])
def test_macos_and_windows_are_sent_to_compose_before_anything_is_set_up(tmp_path, system):
    ran = lab(tmp_path, "serve", system=system)
    assert (ran.returncode, ran.stderr.endswith("docker compose up\n"), ran.stderr.count("\n")) == (3, True, 1)
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize(
    ("programs", "command"),
    [
        (["apt-get"], "--no-install-recommends install python3 python3-venv\n"),
        (["dnf"], "dnf -y install python3\n"),
        (["pacman"], "pacman -S --needed --noconfirm python\n"),
        (["zypper"], "zypper --non-interactive install python3\n"),
        ([], "Install it with your package manager."),
    ],
)
def test_a_host_with_no_python_is_offered_one_by_its_package_manager(tmp_path, programs, command):
    ran = lab(tmp_path, "serve", programs=programs)
    assert (ran.returncode, command in ran.stderr, ran.stdout) == (3, True, ""), ran.stderr
