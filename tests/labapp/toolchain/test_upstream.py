"""The projects' own releases, from a mirror on loopback that is laid out as their sites are."""

import dataclasses
import hashlib
import io
import os
import platform
import secrets
import tarfile

import pytest

from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import LabSpec
from labapp.labs.provisioning.toolchain import debian, download, system, tools, upstream
from labapp.labs.provisioning.toolchain.cache import SetupError
from labapp.settings import BadSetting
from tests.support import alive, eventually, processes_of, sh


def tar(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=1) as archive:
        for name, body in files.items():
            (info := tarfile.TarInfo(name)).size = len(body)
            archive.addfile(info, io.BytesIO(body))
    return buffer.getvalue()


def publish(mirror, version, arch, program):
    """`program` gives the bytes of each, by its name."""

    def add(folder, name, body, checksums, form="{other}  {name}.asc\n{hash}  {name}\n"):
        listed = form.format(hash=hashlib.sha256(body).hexdigest(), name=name, other="0" * 64)
        mirror.files |= {f"{folder}/{name}": body, f"{folder}/{checksums.format(name)}": listed.encode()}

    def github(project, tag):
        return f"/github.com/{project}/releases/download/{tag}"

    for name in upstream.KUBERNETES:
        add(f"/dl.k8s.io/release/v{version}/bin/linux/{arch}", name, program(name), "{}.sha256", "{hash}")
    etcd = f"etcd-v3.5.24-linux-{arch}"
    archive = tar({f"{etcd}/etcdctl": b"another", f"{etcd}/etcd": program("etcd")})
    add(github("etcd-io/etcd", "v3.5.24"), f"{etcd}.tar.gz", archive, "SHA256SUMS")
    signed = "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA512\n\n{hash}  {name}\n-----BEGIN PGP SIGNATURE-----\n"
    add(github("opencontainers/runc", "v1.4.1"), f"runc.{arch}", program("runc"), "runc.sha256sum", signed)
    archive = tar({"coredns": program("coredns")})
    add(github("coredns/coredns", "v1.11.1"), f"coredns_1.11.1_linux_{arch}.tgz", archive, "{}.sha256")
    archive = tar({f"linux-{arch}/LICENSE": b"another", f"linux-{arch}/helm": program("helm")})
    add("/get.helm.sh", f"helm-v3.19.0-linux-{arch}.tar.gz", archive, "{}.sha256sum")
    folder, archive = github("kubernetes-sigs/kustomize", "kustomize/v5.7.1"), tar({"kustomize": program("kustomize")})
    add(folder, f"kustomize_v5.7.1_linux_{arch}.tar.gz", archive, "checksums.txt")
    tagged = "SHA3-256 ({name}) = {other}\nSHA256 ({name}.tar.gz) = {other}\nSHA256 ({name}) = {hash}\n"
    add(github("mikefarah/yq", "v4.53.2"), f"yq_linux_{arch}", program("yq"), "checksums-bsd", tagged)


@pytest.mark.parametrize(
    ("machine", "setting", "version", "arch"),
    [("aarch64", "", "1.34.3", "arm64"), ("x86_64", "v1.35.2", "1.35.2", "amd64")],
)
def test_arm64_and_other_versions_get_the_same_programs_from_upstream(
    mirror, settings_with, monkeypatch, machine, setting, version, arch
):
    usual = set(tools.versions(settings_with()))
    monkeypatch.setattr(platform, "machine", lambda: machine)
    publish(mirror, version, arch, str.encode)
    programs = tools.ensure(settings_with(KUBERNETES_VERSION=setting, RELEASE_MIRROR=mirror.url)) / "bin"
    assert {path.read_text() for path in programs.iterdir() if os.access(path, os.X_OK)} == usual
    assert (programs / "etcd").read_text() == "etcd"


def test_a_program_that_is_not_as_published_or_a_version_that_never_was_is_refused(mirror, settings_with):
    publish(mirror, "1.35.2", "amd64", str.encode)
    mirror.files["/dl.k8s.io/release/v1.35.2/bin/linux/amd64/kubelet"] = b"changed"
    for version, words in (("1.35.2", "kubelet does not have the expected checksum"), ("1.35.99", "has been released")):
        settings = settings_with(KUBERNETES_VERSION=version, RELEASE_MIRROR=mirror.url)
        with pytest.raises(SetupError, match=words):
            tools.ensure(settings)
        assert not tools.entry(settings).path.exists()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("KUBERNETES_VERSION", version) for version in ("1.35", "1.33.9", "latest", "1.35.0/../x")),
        ("DEBIAN_MIRROR", "mirror.test/debian"),
        ("RELEASE_MIRROR", "file:///srv"),
    ],
)
def test_a_bad_setting_is_named(settings_with, name, value):
    with pytest.raises(BadSetting, match=f"LABAPP_{name} must be"):
        settings_with(**{name: value})


@pytest.mark.slow
def test_a_lab_runs_on_upstream_programs_and_wakes_on_them_after_the_setting_has_changed(mirror, settings, tmp_path):
    """The programs are the ones at hand under another version's name, with Debian's etcd, which is a 3.5."""
    index = debian.Index((each.mirror, each.packages(tmp_path)) for each in system.releases(settings))
    debian.install(download.fetch(index.resolve("etcd-server")["etcd-server"].file, tmp_path), tmp_path)
    at_hand = {path.name: path for path in (tools.ensure(settings) / "bin").iterdir()} | {
        "etcd": tmp_path / "usr/bin/etcd"
    }
    publish(mirror, "1.35.0", "amd64", lambda name: at_hand[name].read_bytes())
    usual = dataclasses.replace(settings, cache_dir=tmp_path / "cache")
    newer = dataclasses.replace(usual, kubernetes_version="1.35.0", release_mirror=mirror.url, use_cgroups=False)
    spec = LabSpec(secrets.token_hex(8), workspace=tmp_path / "workspace")
    lab = LocalBackend(newer).start(spec)
    try:
        sized = "kubectl set resources --local -f - --requests=cpu=10m -o yaml | kubectl create -f -"
        sh(lab, f"kubectl create deployment web --image=nginx --dry-run=client -o yaml | {sized}")
        sh(lab, "kubectl rollout status deployment web")
        patch = '{"spec": {"containers": [{"name": "nginx", "resources": {"requests": {"cpu": "20m"}}}]}}'
        resize = f"kubectl patch $(kubectl get pods -o name) --subresource resize -p '{patch}'"
        assert "cannot resize a running pod" in lab.agent.run(resize).stderr
        processes = processes_of(lab)
        lab.folder.renew_lease(0)
        eventually(lambda: not alive(processes))
        lab = LocalBackend(dataclasses.replace(usual, use_cgroups=False)).start(spec)
        assert "etcd Version: 3.5" in sh(lab, "kubectl rollout status deployment web; etcd --version")
    finally:
        lab.destroy()
