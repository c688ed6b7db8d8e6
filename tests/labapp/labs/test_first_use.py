"""An image that no lab has used is built when a pod asks for it."""

import os
import shutil

import pytest

from labapp.labs.backends.local import prepared_etcd
from labapp.labs.interface import Needs
from labapp.labs.provisioning.images import store
from labapp.labs.provisioning.toolchain import system, tools
from labapp.runtime.protocol.registry import recipe_file
from tests.support import eventually, sh

NOT_BUILT = ("perl", "whoami")


@pytest.fixture
def cache(settings, tmp_path):
    """As the real one, without two recipes."""
    for part in (tools, system, prepared_etcd):
        (tmp_path / part.ensure(settings).name).symlink_to(part.ensure(settings))
    images = store.ensure(settings)
    unbuilt = shutil.ignore_patterns(*(f"{name}.json" for name in NOT_BUILT))
    shutil.copytree(images, tmp_path / images.name, ignore=unbuilt, copy_function=os.link)
    return tmp_path


def test_a_pod_waits_for_its_image_and_a_failed_build_says_so(start_lab, cache, settings, monkeypatch):
    monkeypatch.setenv("LABAPP_DEBIAN_MIRROR", "http://127.0.0.1:9")  # only perl needs it
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    lab = start_lab(Needs("a"), cache_dir=cache)
    sh(lab, "kubectl run needs-packages --image=perl")
    assert "The image perl is being built" in str(eventually(lambda: lab.status().notice))
    failure = eventually(lambda: sh(lab, "kubectl get pod needs-packages -o jsonpath={..waiting.message}"))
    assert "labapp images build" in failure
    sh(lab, "kubectl delete pod needs-packages --now; kubectl run who --image=traefik/whoami --port=80 --expose")
    assert "Hostname: who" in eventually(lambda: lab.agent.run("curl -s who.a").stdout)
    built = [(cache / store.entry(settings).path.name / recipe_file(name)).exists() for name in NOT_BUILT]
    assert (built, eventually(lambda: not lab.status().notice)) == ([False, True], True)
