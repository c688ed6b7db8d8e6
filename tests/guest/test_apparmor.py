"""Run inside the virtual machine only.

Debian's kernel lacks Ubuntu's switch that keeps user namespaces from programs with no profile. It does honour the
`userns` rule, so a profile that allows all but that stands in for the switch.
"""

import os
import subprocess
import sys

import pytest

from labapp.labs.backends.supervised import launcher
from labapp.labs.provisioning.host_checks import permissions
from tests.support import run

pytestmark = pytest.mark.real

RESTRICTED = """
abi <abi/4.0>,
profile restricted flags=(attach_disconnected) {
  /{,**} mrwlk, /** pix,
  capability, network, unix, signal, ptrace, dbus, mqueue, mount, umount, pivot_root,
  deny userns,
}
"""


def restricted(*command):
    return subprocess.run(["aa-exec", "-p", "restricted", "--", *command], capture_output=True, text=True)


def test_the_profile_allows_labs_their_namespaces_and_no_other_program():
    run("sudo", "apparmor_parser", "--replace", input=RESTRICTED)
    before = restricted(sys.executable, "-m", "labapp", "doctor")
    assert (before.returncode, "FAIL  namespaces" in before.stdout) == (1, True), before
    try:
        run("sudo", "sh", "-c", permissions.apparmor_command())
        after = restricted(sys.executable, "-m", "labapp", "doctor")
        assert "A lab started, and a pod in it reached a Service" in after.stdout, after
        # aa-exec's own choice of profile overrides an attached one, so `env` runs the launcher.
        assert restricted("env", launcher(), "cat", "/proc/self/attr/current").stdout == "ckad-lab (unconfined)\n"
        assert restricted("unshare", "--user", "true").returncode == 1
        assert not any(os.access(path, os.W_OK) for path in (launcher(), *launcher().parents))
        assert subprocess.run(["sudo", "-u", "nobody", "test", "-x", launcher()]).returncode == 1
    finally:
        run("sudo", "rm", "-f", launcher())
