"""Lays out the files of a lab's root, and of each node's, before the supervisor mounts the rest."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

import yaml

from graders.content.scripts import PATIENT_TOOLS
from labapp.labs.backends.supervised import GUEST, SHELL_FILES, SOURCE_ROOT
from labapp.labs.interface import Needs
from labapp.labs.provisioning import addons as install
from labapp.labs.provisioning import mesh
from labapp.labs.provisioning.toolchain.system import MERGED
from labapp.runtime.protocol import CONTROL_PLANE_NODE, KUBERNETES_CONFIG, PROGRAMS, WORKSPACE, addons
from labapp.runtime.protocol.registry import name_of
from labapp.settings import Settings

from . import control_plane, network, nodes, static_pods
from .network import Node
from .pki import Authority

COPIED = (
    *("labapp/__init__.py", "labapp/runtime/__init__.py", "labapp/runtime/guest", "labapp/runtime/protocol"),
    *(
        f"graders/{name}"
        for name in ("__init__.py", "documents.py", "meaning.py", "messages.py", "patterns.py", "text.py", "mesh")
    ),
)
"""The guest, and all that import-linter lets it import."""
PATH = "/opt/lab/bin:/usr/local/bin:/usr/sbin:/usr/bin"
WAITING_TOOLS = "/opt/lab/terminal"
NODE_ROOTS = "var/lib/nodes"
OTHER_USERS = "tcpdump:x:100:65534::/:/bin/false\nnobody:x:65534:65534::/:/bin/false\n"
FOLDERS = ("dev", "mnt", "opt/lab", "proc", "root", "run", "srv/volumes", "sys", "usr", "var/lib", "var/log")
FROM_PACKAGES = (
    *("bash_completion.d", "debian_version", "groff", "manpath.config", "nanorc", "os-release"),
    *("protocols", "services", "ssl", "vim", "wgetrc"),
)


def lay_out(root: Path, system: Path, authority: Authority, needs: Needs, cgroups: bool, settings: Settings) -> None:
    members = network.nodes(needs)
    hosts = "".join(f"{node.address} {node.name}\n" for node in members)
    name_server = network.DNS_SERVICE if needs.control_plane else addons.DNS
    common = install.files(settings) | {
        "/etc/hosts": f"127.0.0.1 localhost\n{network.HUB} lab\n{hosts}",
        "/etc/resolv.conf": f"nameserver {name_server}\nsearch svc.cluster.local\noptions ndots:2\n",
        "/etc/passwd": f"root:x:0:0:root:{WORKSPACE}:/bin/bash\n{OTHER_USERS}",
        "/etc/group": "root:x:0:\nnogroup:x:65534:\n",
    }
    configs = control_plane.files(authority)
    if needs.control_plane:
        configs |= static_pods.files(configs, authority, settings)
    own = {f"{KUBERNETES_CONFIG}/{name}": text for name, text in configs.items()}
    admin = json.loads(authority.kubeconfig(network.API_URL, "learner", control_plane.MASTERS))
    own["/root/.kube/config"] = yaml.safe_dump(admin)
    own["/etc/lab/plan.json"] = json.dumps(_plan(members, needs, cgroups, settings))
    for node in members:
        files, node_root = nodes.files(node, authority, cgroups, needs, settings), root / NODE_ROOTS / node.name
        _make_root(node_root, system, common | files | install.containerd_hosts(settings))
        (node_root / static_pods.MANIFESTS.lstrip("/")).mkdir()
        if not node.number:  # it mounts the hub's over its own
            own |= {name: text for name, text in files.items() if name.startswith(KUBERNETES_CONFIG)}
    _make_root(root, system, common | own)
    for folder in ("opt/lab/images", PROGRAMS.lstrip("/"), WORKSPACE.lstrip("/")):
        (root / folder).mkdir(parents=True)
    if needs.control_plane:
        shutil.copytree(root / static_pods.MANIFESTS.lstrip("/"), root / "etc/lab/manifests")  # for `await-api-server`
        for name in ("pods", "containers"):
            (root / "var/log" / name).symlink_to(f"/{NODE_ROOTS}/{CONTROL_PLANE_NODE}/var/log/{name}")
    _copy_programs(root / "opt/lab", "mesh" in needs.addons)
    (patient := root / PATIENT_TOOLS.lstrip("/")).mkdir()
    for name in ("kubectl", "k", "helm", "timeout"):
        (patient / name).symlink_to("../bin/with-patience")
    (waiting := root / WAITING_TOOLS.lstrip("/")).mkdir()
    for name in ("kubectl", "k", "helm", "ssh", "scp"):
        (waiting / name).symlink_to("../bin/when-ready")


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
    on_nodes = [program for node in members for program in nodes.programs(node, needs)]
    programs = (*(() if needs.control_plane else control_plane.programs()), *meshes, *on_nodes)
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
        "XDG_RUNTIME_DIR": "/run/user/0",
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
        "control_plane_node": needs.control_plane,
        "pull_through": [name_of(registry) for registry in settings.pull_through],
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
