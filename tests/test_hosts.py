"""The README's first command, as an ordinary user, in a fresh root for each host. Making them needs root."""

import re
import shutil
import signal
import subprocess
import time

import pytest
from playwright.sync_api import expect

from tests import conda_forge, debian_roots
from tests.browser.actions import await_prompt, check, enter, open_lab, paste, screen
from tests.browser.conftest import browser, laptop  # noqa: F401
from tests.support import ROOT, Server, run

pytestmark = pytest.mark.slow

FIRST_COMMAND = re.search(r"```bash\n(.*?) +#", (ROOT / "README.md").read_text())[1]
SOLUTION = "exercises/probes/probes-three-ways/solutions/1-manifests.sh"
PODMAN = """printf 'FROM nginx\\nRUN echo built-$((6 * 7)) > /usr/share/nginx/html/index.html\\n' > Dockerfile
podman build -q -t site . && podman run -d -p 8081:80 site && curl --retry 30 --retry-all-errors -s localhost:8081
"""


def add_user(root, name, sudo):
    run(*debian_roots.inside(root, "useradd", "--create-home", name))
    if sudo:
        (root / "etc/sudoers.d" / name).write_text(f"{name} ALL=(ALL) NOPASSWD: ALL\n")
    debian_roots.copy_checkout(root / "home" / name / "checkout")
    run(*debian_roots.inside(root, "chown", "-R", f"{name}:", f"/home/{name}"))


def as_user(root, name, script, network=True):
    """Further arguments become the script's own."""
    user = ["setpriv", "--reuid", name, "--regid", name, "--init-groups", "env", f"HOME=/home/{name}", f"USER={name}"]
    shell = ["PATH=/usr/local/bin:/usr/bin", "bash", "-ec", f"cd ~/checkout; {script}", "-"]
    return debian_roots.inside(root, *user, *shell, network=network)


def debian(root, suite, *packages):
    """./lab must offer all else that it needs, a range of user ids too."""
    debian_roots.install(debian_roots.copy_of(suite, root), "sudo", *packages)
    add_user(root, "learner", sudo=True)
    (root / "etc/subgid").write_text("")


def without_apt(root):
    """As RHEL 9 is: Python 3.9, and nothing of Debian's but debootstrap. The user has no sudo."""
    debian_roots.install(debian_roots.copy_of("bookworm", root), "uidmap", "debootstrap")
    shutil.copytree(conda_forge.programs("python=3.9").parent, root / "opt/python", symlinks=True)
    (root / "usr/local/bin/python3").symlink_to("/opt/python/bin/python3")
    gone = "/etc/apt /var/lib/{apt,dpkg} /usr/share/keyrings /usr/bin/{apt*,dpkg*,gpg*,tar,xz*,wget,perl*}"
    run(*debian_roots.inside(root, "bash", "-c", f"rm -rf {gone}"))
    add_user(root, "learner", sudo=False)


HOSTS = {
    "Debian 12": lambda root: debian(root, "bookworm", "python3"),
    "Debian 13 with no Python": lambda root: debian(root, "trixie"),
    "Debian testing": lambda root: debian(root, "testing", "python3"),
    "no apt, and Python 3.9": without_apt,
}


@pytest.fixture
def root(tmp_path):
    yield tmp_path / "root"
    run("rm", "-rf", "--one-file-system", tmp_path / "root")


@pytest.mark.parametrize("host", HOSTS)
def test_the_first_command_leads_to_a_graded_exercise(browser, root, host):  # noqa: F811
    HOSTS[host](root)
    began, server = time.monotonic(), Server(root, program=as_user(root, "learner", f'{FIRST_COMMAND} "${{@:2}}"'))
    server.start()
    print(f"{host}: the link came after {time.monotonic() - began:.0f} s")
    try:
        with laptop(browser) as context:
            (page := context.new_page()).goto(server.link)
            open_lab(page, server, "probes-three-ways")
            paste(page, (ROOT / SOLUTION).read_text())
            enter(page, "", "pod/worker-exec created")
            check(page, "9 of 9 points")
            await_prompt(page)
            paste(page, PODMAN)
            enter(page, "", "built-42")
            enter(page, "clear; grep PRETTY /etc/os-release", "Debian GNU/Linux 13")
            expect(screen(page)).not_to_contain_text("No such file")
    finally:
        server.stop(signal.SIGKILL)


def test_a_host_with_no_mirror_is_told_so_and_then_needs_no_network_once_it_has_the_cache(root):
    """It follows the guide's own commands."""
    guide = (ROOT / "docs/installing.md").read_text().partition("## With no internet")[2]
    online, offline = re.findall(r"(?s)```bash\n(.*?)```", guide)[:2]
    without_apt(root)
    run(*as_user(root, "learner", online))
    (root / "usr/sbin/debootstrap").unlink()
    run(*debian_roots.inside(root, "useradd", "--create-home", "pupil"))
    moving = "mv /home/learner/checkout /home/pupil; rm -rf /home/learner; chown -hR pupil: /home/pupil"
    run(*debian_roots.inside(root, "sh", "-ec", moving))

    def pupil(script):
        return subprocess.run(as_user(root, "pupil", script, network=False), capture_output=True, text=True)

    refused = pupil(offline.replace("cache import cache.tar.gz", "try"))
    assert refused.stderr.splitlines()[-1].startswith("No Debian mirror is known: set LABAPP_DEBIAN_MIRROR")
    assert pupil(offline).returncode == 0
    solved = pupil(f"./lab doctor; ./lab try probes-three-ways --script {SOLUTION}")
    assert ("This host can run labs" in solved.stdout, "9 of 9 points" in solved.stdout) == (True, True), solved.stdout
