"""Which Debian mirrors to use: those in the settings, else the host's own, else the default of debootstrap."""

import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from graders.messages import say
from labapp.settings import Settings

APT, SBIN = Path("/etc/apt"), "/usr/sbin"
SUITES = re.compile(
    r"(buster|bullseye|bookworm|trixie|forky|duke|sid|(old|oldold|un)?stable|testing)(?P<security>-security|/updates)?"
)
"""Debian's own. Any of its mirrors has every release, and a mirror of Ubuntu has none of them."""
NONE_KNOWN = say("No Debian mirror is known: set LABAPP_DEBIAN_MIRROR to the address of one, or install debootstrap.")


@dataclass(frozen=True)
class Mirrors:
    """For each of Debian's two archives, the addresses to try in turn."""

    main: list[str]
    security: list[str]


def find(settings: Settings) -> Mirrors:
    sources = [(url, found) for url, suite in _apt_sources() if (found := SUITES.fullmatch(suite))]
    hosts = [url for url, suite in sources if not suite["security"]]
    main = [settings.debian_mirror] if settings.debian_mirror else [*hosts, *_debootstrap_default()]
    beside, own = [f"{url}-security" for url in main], [url for url, suite in sources if suite["security"]]
    security = [*beside, *own] if settings.debian_mirror else [*own, *beside]
    if settings.debian_security_mirror:
        security = [settings.debian_security_mirror]
    return Mirrors(list(dict.fromkeys(main)), list(dict.fromkeys(security)))


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError:  # a list that has a password in it may be closed to this user
        return ""


def _apt_sources() -> Iterator[tuple[str, str]]:
    """The address and suite of each source of binary packages that has a `main`, as sources.list(5) describes them."""
    from debian.deb822 import Deb822

    found: list[tuple[list[str], list[str], list[str]]] = []
    for path in (APT / "sources.list", *sorted(APT.glob("sources.list.d/*.list"))):
        for url, suite, components in re.findall(r"(?m)^\s*deb\s+(?:\[.*?\]\s*)?(\S+)\s+(\S+)([^#\n]*)", _text(path)):
            found.append(([url], [suite], components.split()))
    for path in sorted(APT.glob("sources.list.d/*.sources")):
        for stanza in Deb822.iter_paragraphs(_text(path).splitlines(), use_apt_pkg=False):
            if "deb" in stanza.get("Types", "").split() and stanza.get("Enabled", "yes").lower() != "no":
                urls, suites, parts = (stanza.get(field, "").split() for field in ("URIs", "Suites", "Components"))
                found.append((urls, suites, parts))
    for urls, suites, components in found:
        if "main" in components:
            yield from ((url, suite) for source in urls for url in _addresses(source) for suite in suites)


def _addresses(source: str) -> list[str]:
    """Debian's cloud images name a file that lists the mirrors: see apt-transport-mirror(1)."""
    listed = _text(Path(source.removeprefix("mirror+file:"))) if source.startswith("mirror+file:") else source
    return [url.rstrip("/") for url in re.findall(r"(?m)^https?://\S+", listed)]


def _debootstrap_default() -> list[str]:
    program = shutil.which("debootstrap", os.R_OK, f"{os.environ.get('PATH', '')}:{SBIN}")
    return re.findall(r'(?m)^DEF_MIRROR="(https?://[^"$]+?)/?"', _text(Path(program))) if program else []
