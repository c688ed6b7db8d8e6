"""A local lab stands in for the cluster that an operator has: its API on loopback, and the Helm chart installed in it.

There is no registry to pull the product's image from. So its pods run a stand-in image, with the lab's own /usr and
a folder that has the product mounted into it.
"""

import contextlib
import json
import shutil

from labapp.labs.backends.local import network, prepared_etcd
from labapp.labs.provisioning.images import store
from labapp.labs.provisioning.toolchain import system
from labapp.labs.provisioning.toolchain.cache import Entry
from labapp.runtime.protocol import wire
from tests.support import PATIENCE, ROOT, pip_install, sh, tcp_server

RELEASE, PRODUCT = "class", "/srv/volumes/product"
PODS_NEED = ("cryptography", "platformdirs", "psutil", "pyyaml", "rich")


@contextlib.contextmanager
def forwarded(lab, host, port):
    """A port on loopback that leads into the lab."""

    def forward(near):
        with lab.agent.dial(host, port) as far:
            far.settimeout(None)
            wire.join(near, far)

    with tcp_server(forward) as local_port:
        yield local_port


def lay_out_product(workspace, settings, whole):
    """What the image would have. Without `whole`, only what a lab's pod needs."""
    version = system.python_library(system.ensure(settings)).name.removeprefix("python")
    wanted = ["-r", ROOT / "requirements/run.txt"] if whole else PODS_NEED
    entry = Entry.named(settings.cache_dir, f"libraries{whole:d}", ROOT / "requirements/test.txt", extra=version)
    shutil.copytree(entry.ensure(lambda target: pip_install(target, version, *wanted)), workspace / "product")
    for name in ("labapp", "graders", *(("exercises", "quizzes") if whole else ())):
        shutil.copytree(ROOT / name, workspace / "product" / name)
    shutil.copytree(prepared_etcd.ensure(settings), workspace / "product/etcd")
    shutil.copytree(ROOT / "deploy/chart", workspace / "chart")


def install_chart(lab, settings, *options):
    """As release `class`, in a namespace of that name."""
    folders = {
        "/usr": "/plain-usr",
        "/product": PRODUCT,
        f"/cache/{system.entry(settings).path.name}/usr": "/plain-usr",
        f"/cache/{system.entry(settings).path.name}/etc": f"{PRODUCT}/etc",
        f"/cache/{store.entry(settings).path.name}": "/opt/lab/images",
        f"/cache/{prepared_etcd.entry(settings).path.name}": f"{PRODUCT}/etcd",
    }
    mounted = {
        "env": {"PYTHONPATH": "/product", "LABAPP_CACHE_DIR": "/cache", "LABAPP_PATIENCE": PATIENCE},
        "volumes": [{"name": f"v{at}", "hostPath": {"path": path}} for at, path in enumerate(folders.values())],
        "volumeMounts": [{"name": f"v{at}", "mountPath": path, "readOnly": True} for at, path in enumerate(folders)],
    }
    lab.files.write("values.json", json.dumps({"image": "busybox", "server": mounted, "labs": mounted}).encode())
    sh(
        lab,
        f"""
        mv product {PRODUCT}; mkdir {PRODUCT}/etc; cp -a /etc/vim /etc/nanorc {PRODUCT}/etc
        # /usr without what the lab has mounted over /usr/local/bin
        for node in $(ls /run/lab/nodes); do ssh $node 'mkdir /plain-usr; mount --bind /usr /plain-usr'; done
        helm install {RELEASE} ./chart -n {RELEASE} --create-namespace -f values.json {" ".join(options)}
        """,
    )


def kubeconfig_of(lab, port, account=""):
    """The learner's own, or else that of one of the release's service accounts."""
    config = json.loads(
        sh(lab, "kubectl config view --raw -o json").replace(network.API_URL, f"https://127.0.0.1:{port}")
    )
    if account:
        config["users"][0]["user"] = {"token": sh(lab, f"kubectl -n {RELEASE} create token {account}")}
    return json.dumps(config)
