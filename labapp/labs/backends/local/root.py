"""Lays out the files of a lab's root, and of each node's, before the supervisor mounts the rest."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

from graders.content.scripts import PATIENT_TOOLS
from labapp.labs.backends.supervised import GUEST, SHELL_FILES, SOURCE_ROOT
from labapp.labs.interface import Needs
from labapp.labs.provisioning import addons as install
from labapp.labs.provisioning import mesh
from labapp.labs.provisioning.toolchain.system import MERGED
from labapp.runtime.protocol import KUBERNETES_CONFIG, WORKSPACE, addons
from labapp.settings import Settings

from . import control_plane, network, nodes
from .network import Node
from .pki import Authority

COPIED = (
    *("labapp/__init__.py", "labapp/runtime/__init__.py", "labapp/runtime/guest", "labapp/runtime/protocol"),
    *(f"graders/{name}" for name in ("__init__.py", "documents.py", "meaning.py", "messages.py", "text.py", "mesh")),
)
"""The guest, and all that import-linter lets it import."""
PATH = "/opt/lab/bin:/usr/local/bin:/usr/sbin:/usr/bin"
WAITING_TOOLS = "/opt/lab/terminal"
FOLDERS = ("dev", "mnt", "opt/lab", "proc", "root", "run", "srv/volumes", "sys", "usr", "var/lib", "var/log")
FROM_PACKAGES = (
    *("bash_completion.d", "debian_version", "nanorc", "os-release"),
    *("protocols", "services", "ssl", "vim", "wgetrc"),
)


def lay_out(root: Path, system: Path, authority: Authority, needs: Needs, cgroups: bool, settings: Settings) -> None:
    members = network.nodes(needs.nodes)
    hosts = "".join(f"{node.address} {node.name}\n" for node in members)
    common = {
        "/etc/hosts": f"127.0.0.1 localhost\n{network.HUB} lab\n{hosts}",
        "/etc/resolv.conf": f"nameserver {addons.DNS}\nsearch svc.cluster.local\noptions ndots:2\n",
        "/etc/passwd": f"root:x:0:0:root:{WORKSPACE}:/bin/bash\nnobody:x:65534:65534::/:/bin/false\n",
        "/etc/group": "root:x:0:\nnogroup:x:65534:\n",
    }
    admin = authority.kubeconfig(network.API_URL, "learner", control_plane.MASTERS)
    own = {f"{KUBERNETES_CONFIG}/{name}": text for name, text in control_plane.files(authority).items()}
    own |= {"/root/.kube/config": admin, "/etc/lab/plan.json": json.dumps(_plan(members, needs, cgroups, settings))}
    _make_root(root, system, common | own | install.files(list(nodes.MIRRORED)))
    for folder in ("opt/lab/images", WORKSPACE.lstrip("/")):
        (root / folder).mkdir(parents=True)
    _copy_programs(root / "opt/lab", "mesh" in needs.addons)
    (patient := root / PATIENT_TOOLS.lstrip("/")).mkdir()
    for name in ("kubectl", "k", "helm", "timeout"):
        (patient / name).symlink_to("../bin/with-patience")
    (waiting := root / WAITING_TOOLS.lstrip("/")).mkdir()
    for name in ("kubectl", "k", "helm", "ssh"):
        (waiting / name).symlink_to("../bin/when-ready")
    for node in members:
        own = nodes.files(node, authority, cgroups, needs, settings)
        _make_root(
            root / "var/lib/nodes" / node.name, system, common | own | {"/etc/machine-id": f"{node.number:032x}\n"}
        )


def _copy_programs(target: Path, meshed: bool) -> None:
    """The rest of the product, and above all its solutions, stays outside the lab."""
    no_bytecode = shutil.ignore_patterns("__pycache__")
    for name in COPIED:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        if (SOURCE_ROOT / name).is_dir():
            shutil.copytree(SOURCE_ROOT / name, target / name, ignore=no_bytecode)
        else:
            shutil.copy(SOURCE_ROOT / name, target / name)
    for folder in ("bin", "mesh/bin") if meshed else ("bin",):
        shutil.copytree(GUEST / folder, target / "bin", dirs_exist_ok=True)
    for program in (target / "bin").iterdir():
        program.chmod(0o755)


def _make_root(root: Path, system: Path, files: Mapping[str, str]) -> None:
    for folder in (*FOLDERS, "etc", "tmp", "var/tmp"):
        (root / folder).mkdir(parents=True, exist_ok=True)
        (root / folder).chmod(0o1777 if folder.endswith("tmp") else 0o755)
    root.chmod(0o755)
    for name in MERGED:
        (root / name).symlink_to(f"usr/{name}")
    (root / "var/run").symlink_to("/run")
    (root / "etc/mtab").symlink_to("/proc/self/mounts")
    for source in (system / "etc" / name for name in FROM_PACKAGES):
        if source.is_dir():
            shutil.copytree(source, root / "etc" / source.name, symlinks=True)
        elif source.exists():
            shutil.copy(source, root / "etc")
    shutil.copy(SHELL_FILES / "vimrc", root / "etc/vim/vimrc.local")
    with (root / "etc/nanorc").open("a") as nanorc:
        nanorc.write("set tabsize 2\nset tabstospaces\n")
    for name, text in files.items():
        path = root / name.lstrip("/")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o600 if "kube" in name else 0o644)


def _plan(members: list[Node], needs: Needs, cgroups: bool, settings: Settings) -> dict[str, object]:
    stages: dict[str, list[object]] = {}
    meshes = [control_plane.Program("mesh", "helpers", mesh.COMMAND, {}, 0)] if "mesh" in needs.addons else []
    programs = (*control_plane.programs(), *meshes, *(program for node in members for program in nodes.programs(node)))
    for program in programs:
        own_env = program.env | (control_plane.CROWDED_GO_ENV if needs.crowded else {})
        stages.setdefault(program.stage, []).append({"name": program.name, "argv": program.argv, "env": own_env})
    # The workspace is the home folder, so tools are told to keep their own clutter elsewhere.
    shell_env = {
        "HOME": WORKSPACE,
        "USER": "root",
        "SHELL": "/bin/bash",
        "EDITOR": "vim",
        "KUBECONFIG": "/root/.kube/config",
        "KUBECACHEDIR": "/root/.kube/cache",
        "BUILDAH_ISOLATION": "chroot",
        "XDG_CACHE_HOME": "/root/.cache",
        "XDG_CONFIG_HOME": "/root/.config",
        "XDG_DATA_HOME": "/root/.local/share",
    }
    sizes = str(needs.node_memory_mib), str(needs.node_disk_mib or 0)
    env = {"PATH": PATH, "LANG": "C.UTF-8", "HOME": "/root", "PODMAN_IGNORE_CGROUPSV1_WARNING": "1"}
    return {
        "env": env,
        "shell_env": shell_env,
        "terminal_env": {"PATH": f"{WAITING_TOOLS}:{PATH}"},
        "workspace": WORKSPACE,
        "rcfile": "/opt/lab/labapp/runtime/guest/shell/bashrc",
        "hub": [network.HUB, addons.INGRESS, addons.REGISTRY, addons.CHARTS, addons.DNS],
        "addons": install.plan(),
        "nodes": [
            {
                "name": node.name,
                "arguments": [node.address, node.pods, network.HUB, network.SERVICES, *sizes],
            }
            for node in members
        ],
        "stages": stages,
        "timer_slack_ms": {program.name: program.timer_slack_ms for program in programs},
        "history": {
            "node_memory": needs.node_memory_mib << 20,
            "thresholds": nodes.kubelet_config(needs, cgroups, settings)["evictionHard"],
        },
        "watch_limits": not cgroups,
    }
