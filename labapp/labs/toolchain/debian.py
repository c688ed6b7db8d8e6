"""Packages of the host's distribution, downloaded by apt into a private state: no root, nothing installed."""

import os
import subprocess
from pathlib import Path

from .cache import Report, SetupError

# containerd 2 dropped `disable_cgroup`. Third-party sources lay packages out differently.
PREFERENCES = """\
Package: containerd
Pin: version 1.*
Pin-Priority: 1001

Package: *
Pin: release a=*-backports
Pin-Priority: 100

Package: *
Pin: release o=Debian
Pin-Priority: 500

Package: *
Pin: release o=Ubuntu
Pin-Priority: 500

Package: *
Pin: release o=*
Pin-Priority: 1
"""

CONFIG = """\
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear DPkg::Post-Invoke;
#clear APT::Default-Release;
Dir::State "{state}";
Dir::State::status "{state}/status";
Dir::Cache "{state}";
Dir::Etc::preferences "{state}/preferences";
Dir::Etc::preferencesparts "{state}/none";
Acquire::Languages "none";
Acquire::Retries "3";
APT::Install-Recommends "false";
APT::Status-Fd "1";
"""


def download(names: list[str], state: Path, report: Report) -> list[Path]:
    """The packages and all they depend on. apt verifies each, and resumes after an interruption."""
    for folder in ("lists/partial", "archives/partial", "none"):
        (state / folder).mkdir(parents=True, exist_ok=True)
    (state / "status").touch()
    (state / "preferences").write_text(PREFERENCES)
    sandbox = 'APT::Sandbox::User "root";\n' if os.geteuid() == 0 else ""  # apt's own user cannot enter the cache
    (state / "apt.conf").write_text(CONFIG.format(state=state) + sandbox)

    # One dead third-party source fails an update that is otherwise good, so the download has the last word.
    update_errors = _apt(state, ["update"], lambda share: report(share * 0.1))[1]
    _apt(state, ["autoclean"], lambda share: None)
    status, errors = _apt(state, ["install", "--download-only", *names], lambda share: report(0.1 + share * 0.9))
    if status != 0:
        details = "\n".join((update_errors + errors)[-8:])
        raise SetupError(f"apt could not download the lab's packages. Check the network and try again.\n{details}")
    return sorted((state / "archives").glob("*.deb"))


def _apt(state: Path, arguments: list[str], report: Report) -> tuple[int, list[str]]:
    command = ["apt-get", "-qq", "-y", "-c", str(state / "apt.conf"), *arguments]
    errors = []
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as apt:
        for line in apt.stdout or ():
            if line.startswith("dlstatus:"):
                report(float(line.split(":")[2].replace(",", ".")) / 100)
            elif line.startswith(("E:", "W:")):
                errors.append(line.strip())
    return apt.returncode, errors


def unpack(package: Path, root: Path) -> None:
    """Unpack without running the package's scripts, and without set-id bits."""
    with subprocess.Popen(["dpkg-deb", "--fsys-tarfile", package], stdout=subprocess.PIPE) as source:
        skipped = [f"--exclude=./usr/share/{name}" for name in ("man", "info", "locale", "lintian")]
        tar = ["tar", "-x", "--keep-directory-symlink", "--no-same-owner", "--no-same-permissions", *skipped]
        result = subprocess.run([*tar, "-C", root], stdin=source.stdout, capture_output=True, text=True)
    if source.returncode or result.returncode:
        raise SetupError(f"Could not unpack {package.name}: {result.stderr.strip()}")
