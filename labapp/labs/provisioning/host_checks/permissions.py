"""Whether this user may make what a lab is made of: user ids, namespaces and cgroups."""

import getpass
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from graders.messages import say, verbatim
from labapp.labs.backends.local import delegation
from labapp.labs.backends.supervised import launcher, python_env, userns_module
from labapp.runtime.host.supervisor import ids
from labapp.settings import Settings

from .finding import Finding
from .kernel import sysctl, sysctl_command
from .packages import install_command

APPARMOR = Path(__file__).with_name("apparmor")
SUPERVISORS_TOOLS = ("chmod", "chown", "du", "find", "rm")


def programs() -> list[Finding]:
    if not (missing := [name for name in SUPERVISORS_TOOLS if not shutil.which(name, path=os.defpath)]):
        return []
    text = say("Labs need these programs in /usr/bin: {names}.", names=", ".join(missing))
    return [Finding("programs", False, text, as_root=install_command("coreutils"))]


def user_ids() -> Finding:
    if os.getuid() != 0 and not (shutil.which("newuidmap") and shutil.which("newgidmap")):
        text = say("newuidmap is missing. It gives a lab user ids that are not yours.")
        return Finding("user ids", False, text, as_root=install_command("newuidmap"))
    if None in (ids.lab_ids("uid"), ids.lab_ids("gid")):
        first = _first_free_id()
        span = f"{first}-{first + ids.COUNT - 1}"
        command = f"usermod --add-subuids {span} --add-subgids {span} {shlex.quote(getpass.getuser())}"
        return Finding("user ids", False, say("You have no subordinate ids for labs to run under."), as_root=command)
    return Finding("user ids", True, verbatim("Labs run under ids of their own."))


def _first_free_id() -> int:
    text = "\n".join(path.read_text() for path in map(Path, ("/etc/subuid", "/etc/subgid")) if path.exists())
    return max([100_000, *(int(first) + int(count) for first, count in re.findall(r":(\d+):(\d+)", text))])


def apparmor_command() -> str:
    """For root: installs a launcher that only this user's group may run, and the profile that attaches to it."""
    source, profile = shlex.quote(str(APPARMOR)), "/etc/apparmor.d/ckad-lab"
    return (
        f"install -D -o root -g {os.getgid()} -m 750 {source}/launcher {launcher()}"
        f" && install -m 644 {source}/profile {profile} && apparmor_parser --replace {profile}"
    )


def namespaces() -> Finding:
    """Settings only hint at what is allowed, so do what a lab does."""
    command = userns_module("labapp.runtime.host.supervisor.self_test")
    trial = subprocess.run(command, env=python_env(), capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if trial.returncode == 0:
        return Finding("namespaces", True, verbatim("User, mount, PID and network namespaces work."))
    text = say("This host does not let a lab make its namespaces: {cause}.", cause=trial.stderr.strip()[-300:])
    for name, opened in (("kernel.unprivileged_userns_clone", 1), ("user.max_user_namespaces", 15000)):
        if sysctl(name) == "0":
            return Finding("namespaces", False, text, sysctl_command({name: opened}))
    if sysctl("kernel.apparmor_restrict_unprivileged_userns") == "1":
        advice = say("AppArmor restricts them here. A profile can allow them for labs alone.")
        return Finding("namespaces", False, text.then(advice), as_root=apparmor_command())
    return Finding("namespaces", False, text.then(say("A container needs the options in docker-compose.yml.")))


def cgroups(settings: Settings) -> Finding:
    if delegation.detect(settings):
        return Finding(
            "cgroups",
            True,
            verbatim("cgroup v2 is delegated: caps and memory limits are exact, and labs share the CPU equally."),
        )
    text = verbatim(
        "No cgroup v2 is delegated. Labs run, but their memory is sampled and not capped exactly. "
        "A busy lab gives way to the others after about two seconds, but busy labs do not share the CPU equally."
    )
    return Finding("cgroups", False, text, delegation.remedy(settings), fatal=False)
