"""What `labapp doctor` says of hosts that this one is not."""

import dataclasses
import os
import platform
import socket
import subprocess
from types import SimpleNamespace

import psutil
import pytest

from labapp.labs.provisioning import host_checks
from labapp.labs.provisioning.host_checks import kernel, packages, permissions, storage
from tests.support import labapp

RELEASE = "6.12.0-1-test"
OPTIONS = kernel.NEEDED | {name: module for each in kernel.OPTIONAL.values() for name, module in each.items()}


@pytest.fixture
def root(tmp_path, monkeypatch):
    """Of a kernel that has every feature, as a module where it can be one."""
    monkeypatch.setattr(kernel, "ROOT", tmp_path)
    monkeypatch.setattr(platform, "release", lambda: RELEASE)
    modules = [f"kernel/{module}.ko.xz" for module in OPTIONS.values() if module]
    config = "".join(f"CONFIG_{name}={'m' if module else 'y'}\n" for name, module in OPTIONS.items())
    write(tmp_path, {f"lib/modules/{RELEASE}/{name}": "" for name in modules})
    write(
        tmp_path, {f"lib/modules/{RELEASE}/modules.dep": ":\n".join([*modules, ""]), f"boot/config-{RELEASE}": config}
    )
    return tmp_path


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def faults(findings):
    return [(finding.fatal, str(finding.explained())) for finding in findings if not finding.ok]


@pytest.mark.parametrize(
    ("machine", "release", "ok", "words"),
    [
        ("armv7l", "6.6.0", False, "this machine is armv7l"),
        ("aarch64", "6.6.0", True, "not been tried on arm64"),
        ("x86_64", "4.18.0-553.el8", False, "Install a newer kernel"),
        ("x86_64", "4.4.0-19041-Microsoft", False, "wsl --set-version"),
        ("x86_64", "5.10.16.3-microsoft-standard-WSL2", False, "wsl --update"),
        ("x86_64", "6.6.87.2-microsoft-standard-WSL2", True, "not been tried on WSL 2"),
    ],
)
def test_the_machine_and_the_kernels_version(monkeypatch, machine, release, ok, words):
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(platform, "release", lambda: release)
    assert (kernel.system().ok, words in str(kernel.system().text)) == (ok, True)


def test_a_feature_that_the_kernel_was_built_without_is_named(root):
    assert faults(kernel.features()) == []
    config = root / f"boot/config-{RELEASE}"
    config.write_text(config.read_text().replace("CONFIG_BRIDGE=m", "# CONFIG_BRIDGE is not set"))
    [(fatal, text)] = faults(kernel.features())
    assert (fatal, "CONFIG_BRIDGE" in text, "podman's containers have no network" in text) == (False, True, True)
    config.write_text(config.read_text().replace("CONFIG_NFT_NUMGEN=m", ""))
    assert faults(kernel.features())[0] == (
        True,
        "This kernel was built without CONFIG_NFT_NUMGEN. Install your distribution's standard kernel.",
    )
    config.unlink()
    [(fatal, text)] = faults(kernel.features())
    assert (fatal, text.startswith("Not checked"), "nf_tables" in text) == (False, True, True)


@pytest.mark.parametrize("cause", ["not installed", "upgraded", "locked"])
def test_a_module_that_cannot_be_loaded_is_named_unless_it_is_loaded_already(root, cause):
    if cause == "not installed":
        (root / f"lib/modules/{RELEASE}/kernel/veth.ko.xz").unlink()
    elif cause == "upgraded":
        (root / f"lib/modules/{RELEASE}").rename(root / "lib/modules/6.13.0")
    else:
        write(root, {"proc/sys/kernel/modules_disabled": "1\n"})
    assert "cannot be loaded: veth" in faults(kernel.features())[0][1]
    write(root, {f"sys/module/{module}/refcnt": "" for module in OPTIONS.values()})
    assert faults(kernel.features()) == []


@pytest.mark.parametrize(("instances", "labs", "found"), [(128, 4, []), (128, 30, [False]), (16, 1, [True])])
def test_inotify_limits_are_held_against_the_number_of_labs(root, settings, instances, labs, found):
    write(root / "proc/sys/fs/inotify", {"max_user_instances": str(instances), "max_user_watches": "65536"})
    said = faults([kernel.inotify(dataclasses.replace(settings, max_labs=labs))])
    assert [fatal for fatal, text in said if f"max_user_instances={32 * (labs + 4)} |" in text] == found


@pytest.mark.parametrize(
    ("kind", "flags", "words"), [("nfs4", 0, "is on nfs4"), ("9p", 0, "is on 9p"), ("ext4", os.ST_NOEXEC, "noexec")]
)
def test_a_home_that_cannot_hold_labs(settings, monkeypatch, kind, flags, words):
    mounts = [SimpleNamespace(mountpoint=at, fstype=of) for at, of in (("/", "ext4"), (str(settings.data_dir), kind))]
    disk = os.statvfs(settings.data_dir)
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    monkeypatch.setattr(os, "statvfs", lambda _: os.statvfs_result((*disk[:8], flags, disk[9])))
    monkeypatch.setattr(os, "getuid", lambda: 1000)
    fatal, text = faults(storage.folders(settings))[-1]
    assert (fatal, words in text, "Point LABAPP_DATA_DIR at" in text) == (True, True, True)


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "install uidmap'"),
        ("dnf", "sudo dnf -y install shadow-utils"),
        ("pacman", "sudo pacman -S --needed --noconfirm shadow"),
        ("zypper", "sudo zypper --non-interactive install shadow"),
    ],
)
def test_newuidmap_is_offered_with_the_hosts_package_manager(tmp_path, monkeypatch, manager, command):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "getuid", lambda: 1000)
    assert packages.install_command("newuidmap") == ""
    (tmp_path / manager).touch(0o755)
    assert permissions.user_ids().remedy.endswith(command)


def test_ubuntus_restriction_gets_a_profile_and_is_not_lifted(root, settings, monkeypatch):
    write(root, {"proc/sys/kernel/apparmor_restrict_unprivileged_userns": "1\n"})
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: SimpleNamespace(returncode=1, stderr="Permission denied"))
    text = str(host_checks.obstacle(dataclasses.replace(settings, use_cgroups=False)))
    assert ("apparmor_parser --replace /etc/apparmor.d/ckad-lab" in text, "sysctl" in text) == (True, False)


def test_doctor_fails_a_host_whose_mirrors_are_out_of_reach(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        mirror = f"http://127.0.0.1:{closed.getsockname()[1]}"
        env = {"LABAPP_CACHE_DIR": str(tmp_path), "LABAPP_DEBIAN_MIRROR": mirror, "LABAPP_CONDA_MIRROR": mirror}
        ran = labapp("doctor", data_dir=tmp_path, env=env | {"no_proxy": "127.0.0.1"})
    debian, conda = (line for line in ran.stdout.splitlines() if line.startswith("FAIL"))
    assert (ran.returncode, "Connection refused" in debian, "Lessons still open" in ran.stdout) == (1, True, True)
    assert ("LABAPP_DEBIAN_MIRROR" in debian, "LABAPP_CONDA_MIRROR" in conda) == (True, True)


@pytest.mark.real
def test_doctor_says_that_labs_run_only_when_it_has_run_one(tmp_path):
    tried = labapp("doctor", data_dir=tmp_path)
    assert (tried.returncode, list(tmp_path.glob("labs/*"))) == (0, [])
    for words in ("Debian 13.", "containerd 1.", "Kubernetes 1.34", "reached a Service", "This host can run labs"):
        assert words in tried.stdout
    too_small = labapp("doctor", data_dir=tmp_path, env={"LABAPP_LAB_PROCESSES": "2"})
    assert (too_small.returncode, "FAIL  lab" in too_small.stdout) == (1, True)
