"""Reads a Debian archive with no apt, dpkg or gpg.

The chain of trust is apt's: a pinned key signs `InRelease`, which has the hash of the list of packages, which has the
hash of each package.
"""

import lzma
import platform
import re
import tarfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from pathlib import Path

import pysequoia
from debian.arfile import ArError
from debian.deb822 import Deb822, PkgRelation
from debian.debfile import DebFile
from debian.debian_support import version_compare

from . import ARCHITECTURES, download
from .cache import SetupError
from .unpack import unpack

KEYS = Path(__file__).with_name("debian-keys.asc")
SKIPPED = tuple(f"usr/share/{name}/" for name in ("info", "locale", "lintian"))
RELATIONS = {"<<": (-1,), "<=": (-1, 0), "=": (0,), ">=": (0, 1), ">>": (1,)}


@dataclass(frozen=True)
class Release:
    """One suite of a mirror, as its signed `InRelease` file describes it."""

    mirror: str
    fields: Deb822

    @classmethod
    def find(cls, mirrors: Sequence[str], suite: str, fingerprint: str, setting: str) -> "Release":
        """From the first of the mirrors that has it. `setting` is the one that names another."""
        failures = []
        for mirror in mirrors:
            try:
                return cls(mirror, _verified(f"{mirror}/dists/{suite}/InRelease", suite, fingerprint))
            except SetupError as error:
                failures.append(str(error))
        raise SetupError(" ".join([*failures, f"Set {setting} to the address of a mirror that has {suite}."]))

    @property
    def date(self) -> str:
        return parsedate_to_datetime(self.fields["Date"]).date().isoformat()

    @property
    def expired(self) -> bool:
        """The mirror has stopped following Debian, or this machine's clock is wrong."""
        return "Valid-Until" in self.fields and parsedate_to_datetime(self.fields["Valid-Until"]) < datetime.now(UTC)

    def packages(self, downloads: Path) -> str:
        """The text of its list of packages for this machine."""
        folder = f"main/binary-{ARCHITECTURES[platform.machine()]}"
        if not (listed := re.search(rf"(?m)^ (\w+) +(\d+) {folder}/Packages\.xz$", self.fields["SHA256"])):
            raise SetupError(f"{self.fields['Codename']} has no packages for {platform.machine()} any more.")
        base, sha256, size = f"{self.mirror}/dists/{self.fields['Codename']}/{folder}", listed[1], int(listed[2])
        try:  # this name stays right while a mirror is being updated, but not every mirror has it
            path = download.fetch(download.File(f"{base}/by-hash/SHA256/{sha256}", sha256, size), downloads)
        except download.NotFound:
            path = download.fetch(download.File(f"{base}/Packages.xz", sha256, size), downloads)
        return lzma.decompress(path.read_bytes()).decode()


def _verified(url: str, suite: str, fingerprint: str) -> Deb822:
    keys = [key for key in pysequoia.Cert.split_file(str(KEYS)) if key.fingerprint.upper() == fingerprint]
    signed = download.read(url)
    try:
        fields = Deb822(pysequoia.verify(signed, lambda _: keys).bytes)  # only the part that the signature covers
    except RuntimeError as error:
        raise SetupError(
            f"{download.shown(url)} has no valid signature by Debian's key {fingerprint}. "
            "A wrong clock, or a network that wants you to sign in first, can cause this too."
        ) from error
    if fields.get("Codename") != suite:
        raise SetupError(f"{download.shown(url)} describes {fields.get('Codename')}, and not {suite}.")
    return fields


@dataclass(frozen=True)
class Package:
    mirror: str
    fields: Deb822

    @property
    def version(self) -> str:
        return str(self.fields["Version"])

    @property
    def file(self) -> download.File:
        url = f"{self.mirror}/{self.fields['Filename']}"
        return download.File(url, self.fields["SHA256"], int(self.fields["Size"]))

    def related(self, *names: str) -> list[list["PkgRelation.ParsedRelation"]]:
        """For each entry of these fields, its alternatives."""
        return [
            each for name in names if name in self.fields for each in PkgRelation.parse_relations(self.fields[name])
        ]

    def satisfies(self, wanted: "PkgRelation.ParsedRelation") -> bool:
        own = [(self.fields["Package"], self.version)]
        provided = [(each["name"], each["version"] and each["version"][1]) for [each] in self.related("Provides")]
        limit = wanted["version"]
        return any(
            not limit or (version and version_compare(version, limit[1]) in RELATIONS[limit[0]])
            for name, version in own + provided
            if name == wanted["name"]
        )


class Index:
    """The packages of some suites. Only those that are asked for are parsed: Debian has some 70,000."""

    def __init__(self, lists: Iterable[tuple[str, str]]) -> None:
        """Takes each suite's mirror and its list of packages."""
        self._stanzas: dict[str, list[tuple[str, str]]] = {}
        self._providers: dict[str, list[tuple[str, str]]] = {}
        for mirror, text in lists:
            for stanza in text.split("\n\n"):
                if name := re.search(r"(?m)^Package: (.+)", stanza):
                    self._stanzas.setdefault(name[1], []).append((mirror, stanza))
                if provides := re.search(r"\nProvides: (.+)", stanza):
                    for provided in provides[1].split(","):
                        self._providers.setdefault(provided.split()[0], []).append((mirror, stanza))

    def resolve(self, depends: str, without: Iterable[str] = ()) -> Mapping[str, Package]:
        """The newest packages that meet a `Depends` line, and all that they need, other than those `without`."""
        chosen: dict[str, Package] = {}
        offered: dict[str, list[Package]] = {}
        waiting, left_out = [("The lab", each) for each in PkgRelation.parse_relations(depends)], set(without)
        for user, alternatives in waiting:
            if any(
                wanted["name"] in left_out or any(each.satisfies(wanted) for each in offered.get(wanted["name"], ()))
                for wanted in alternatives
            ):
                continue
            fitting = (package for wanted in alternatives if (package := self._newest(wanted)))
            if not (package := next((each for each in fitting if each.fields["Package"] not in chosen), None)):
                needed = PkgRelation.str([alternatives])
                raise SetupError(
                    f"{user} needs {needed}, which the mirror lacks. It may be in the middle of an update."
                )
            chosen[name := package.fields["Package"]] = package
            for each in (name, *(provided["name"] for [provided] in package.related("Provides"))):
                offered.setdefault(each, []).append(package)
            waiting += [(name, each) for each in package.related("Pre-Depends", "Depends")]
        return chosen

    def _newest(self, wanted: "PkgRelation.ParsedRelation") -> Package | None:
        """A package of that name if there is one, and else the first that provides it."""
        best = None
        for mirror, stanza in self._stanzas.get(wanted["name"]) or self._providers.get(wanted["name"]) or []:
            if (package := Package(mirror, Deb822(stanza))).satisfies(wanted):
                same = best and best.fields["Package"] == package.fields["Package"]
                if not best or (same and version_compare(package.version, best.version) > 0):
                    best = package
        return best


def install(package: Path, root: Path, wanted: Callable[[str], bool] = lambda name: True) -> None:
    """Only its files. Its scripts are not run."""
    try:
        with DebFile(package) as deb:
            unpack(deb.data.tgz(), root, lambda name: wanted(name) and not name.startswith(SKIPPED))
    except (ArError, tarfile.TarError) as error:
        raise SetupError(f"Could not unpack {package}: {error}") from error
