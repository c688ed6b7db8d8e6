"""Finding a mirror, trusting it, and choosing packages from it."""

import hashlib
import json
import lzma
import platform

import pysequoia
import pytest

from labapp.labs.provisioning.toolchain import debian, mirrors, system
from labapp.labs.provisioning.toolchain.cache import SetupError

PACKAGES = b"Package: tool\nVersion: 1\n"


@pytest.fixture
def keys(tmp_path, monkeypatch):
    """Two that the keyring holds, of which only the first is pinned."""
    made = [pysequoia.Tsk.generate(name) for name in ("archive", "other")]
    (tmp_path / "keys").write_bytes(b"".join(bytes(key.extract_certificate()) for key in made))
    monkeypatch.setattr(debian, "KEYS", tmp_path / "keys")
    return made


def publish(mirror, key, codename="trixie", fields=""):
    packed = lzma.compress(PACKAGES)
    listed = f"{hashlib.sha256(packed).hexdigest()} {len(packed)} main/binary-amd64/Packages.xz"
    text = f"Codename: {codename}\nDate: Sat, 21 Nov 2026 09:15:44 UTC\n{fields}SHA256:\n {listed}\n"
    signed = pysequoia.sign(key.signer(), text.encode(), mode=pysequoia.SignatureMode.CLEAR)
    mirror.files |= {"/dists/trixie/InRelease": signed, "/dists/trixie/main/binary-amd64/Packages.xz": packed}
    return signed


def find(mirror, keys):
    pinned = keys[0].extract_certificate().fingerprint.upper()
    return debian.Release.find([f"{mirror.url}/absent", mirror.url], "trixie", pinned, "LABAPP_DEBIAN_MIRROR")


def test_the_list_of_packages_comes_from_the_first_mirror_whose_release_is_signed(mirror, keys, tmp_path):
    publish(mirror, keys[0])
    release = find(mirror, keys)
    assert (release.packages(tmp_path), release.date, release.expired) == (PACKAGES.decode(), "2026-11-21", False)
    mirror.files["/dists/trixie/main/binary-amd64/Packages.xz"] = lzma.compress(PACKAGES.replace(b"1", b"2"))
    with pytest.raises(SetupError, match="checksum"):
        release.packages(tmp_path / "again")
    publish(mirror, keys[0], fields="Valid-Until: Sat, 01 Jan 2000 00:00:00 UTC\n")
    assert find(mirror, keys).expired


@pytest.mark.parametrize("forgery", ["another key", "changed", "unsigned", "a sign-in page", "another release"])
def test_a_release_is_refused_unless_the_pinned_key_signed_that_very_release(mirror, keys, forgery):
    signed = publish(mirror, keys[0])
    mirror.files["/dists/trixie/InRelease"] = {
        "another key": publish(mirror, keys[1]),
        "changed": signed.replace(b"21 Nov", b"22 Nov"),
        "unsigned": signed.split(b"\n\n")[1].split(b"-----")[0],
        "a sign-in page": b"<html>Welcome to the school's network</html>",
        "another release": publish(mirror, keys[0], "bookworm"),
    }[forgery]
    cause = "describes bookworm" if forgery == "another release" else "no valid signature"
    with pytest.raises(SetupError, match=f"{cause}.*Set LABAPP_DEBIAN_MIRROR"):
        find(mirror, keys)


def test_the_keys_that_are_shipped_are_the_pinned_ones():
    shipped = [key.fingerprint.upper() for key in pysequoia.Cert.split_file(str(debian.KEYS))]
    assert shipped == [system.MAIN_KEY, system.SECURITY_KEY]


MAIN = """\
Package: containerd
Version: 1.7.24~ds1-6
Depends: runc (>= 1), libc6 (>= 2.34), mawk | awk
Pre-Depends: python3:any, perlapi-5.40

Package: libc6
Version: 2.41-12

Package: gawk
Version: 1:5.2
Provides: awk

Package: mawk
Version: 1.3
Provides: awk

Package: perl-base
Version: 5.40
Provides: perlapi-5.40, libfile-perl (= 2)

Package: python3
Version: 3.13.5-1
Depends: libc6 (<< 3), libfile-perl (>= 2)
"""
SECURITY = """\
Package: containerd
Version: 2.0.1-1

Package: libc6
Version: 2.41-12+deb13u1

Package: python3
Version: 3.13.5~rc1-1
"""


def test_the_newest_packages_within_the_pins_are_chosen_with_what_they_need():
    index = debian.Index([("main", MAIN), ("security", SECURITY)])
    chosen = index.resolve(f"{system.CONTAINERD}, gawk", without=["runc"])
    assert {name: (package.mirror, package.version) for name, package in chosen.items()} == {
        "containerd": ("main", "1.7.24~ds1-6"),
        "gawk": ("main", "1:5.2"),
        "libc6": ("security", "2.41-12+deb13u1"),
        "perl-base": ("main", "5.40"),
        "python3": ("main", "3.13.5-1"),
    }
    with pytest.raises(SetupError, match=r"containerd needs runc \(>= 1\), which the mirror lacks"):
        index.resolve(system.CONTAINERD)


def test_a_lab_runs_the_release_and_the_versions_that_were_recorded(settings):
    taken = json.loads(((root := system.ensure(settings)) / system.VERSIONS).read_text())
    assert (root / "etc/debian_version").read_text().startswith("13.")
    assert taken["packages"]["containerd"] in system.run(root, "usr/bin/containerd", "--version")


@pytest.mark.slow
def test_debian_has_all_the_packages_for_arm64(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    index = debian.Index((each.mirror, each.packages(tmp_path)) for each in system.releases(settings))
    chosen = index.resolve(system.DEPENDS, system.WITHOUT).values()
    assert {package.fields["Architecture"] for package in chosen} == {"arm64", "all"}


SOURCES = {
    "one-line": {
        "sources.list": """
# deb http://commented.test/debian bookworm main
deb cdrom:[Debian GNU/Linux 12]/ bookworm main
deb-src http://source.test/debian bookworm main
deb [arch=amd64 signed-by=/key] http://own.test/debian/ bookworm contrib main # the school's
deb http://own.test/security bookworm-security main
""",
        "sources.list.d/docker.list": "deb https://third-party.test/debian bookworm stable\n",
    },
    "deb822": {
        "sources.list.d/debian.sources": """\
Types: deb deb-src
# a comment
URIs: http://own.test/debian
Suites: testing testing-updates
Components: main

Enabled: no
Types: deb
URIs: http://disabled.test/debian
Suites: testing
Components: main

types: deb
uris: http://own.test/security
suites:
 testing-security
components: main
"""
    },
    "cloud": {
        "sources.list": "deb mirror+file://APT/main trixie main\ndeb mirror+file:APT/security trixie-security main\n",
        "main": "# nearest first\nhttp://own.test/debian\tpriority:1\n",
        "security": "http://own.test/security\n",
    },
}


@pytest.fixture
def host(tmp_path, monkeypatch):
    """Lays out apt's files, and a debootstrap if it is given a default."""
    monkeypatch.setattr(mirrors, "APT", tmp_path)
    monkeypatch.setattr(mirrors, "SBIN", str(tmp_path))
    monkeypatch.setenv("PATH", "/nonexistent")

    def lay_out(files, default=None, **how):
        (tmp_path / "sources.list.d").mkdir()
        for name, text in files.items():
            (tmp_path / name).write_text(text.replace("APT", str(tmp_path)), **how)
        if default:
            (tmp_path / "debootstrap").write_text(f'#!/bin/sh\nDEF_MIRROR="{default}"\n')

    return lay_out


@pytest.mark.parametrize("saved", [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}])
@pytest.mark.parametrize("form", SOURCES)
def test_the_hosts_own_debian_sources_come_before_the_default(host, settings_with, form, saved):
    host(SOURCES[form], "http://default.test/debian", **saved)
    assert mirrors.find(settings_with()) == mirrors.Mirrors(
        ["http://own.test/debian", "http://default.test/debian"],
        ["http://own.test/security", "http://own.test/debian-security", "http://default.test/debian-security"],
    )


def test_a_setting_takes_the_place_of_both(host, settings_with):
    host(SOURCES["deb822"], "http://default.test/debian")
    assert mirrors.find(settings_with(DEBIAN_MIRROR="http://set.test/debian/")) == mirrors.Mirrors(
        ["http://set.test/debian"], ["http://set.test/debian-security", "http://own.test/security"]
    )
    assert mirrors.find(settings_with(DEBIAN_SECURITY_MIRROR="https://set.test")).security == ["https://set.test"]


def test_a_host_with_no_mirror_is_told_the_setting_in_one_line(host, settings_with):
    host(
        {"sources.list": "deb http://ubuntu.test/ubuntu jammy main\ndeb http://ubuntu.test/ubuntu jammy-security main"}
    )
    with pytest.raises(SetupError, match=r"\ANo Debian mirror is known: set LABAPP_DEBIAN_MIRROR [^\n]*\Z"):
        system.ensure(settings_with())
