"""Tells an image that the lab lacks from one that exists nowhere, as far as that can be done with no internet."""

import re

from .stand_ins import StandIns

KNOWN_IN_FULL = ("docker.io/library/", "lab.test/")
"""The store names every repository under these."""
VARIANT = re.compile(
    r"(-(slim|alpine[0-9.]*|jessie|stretch|buster|bullseye|bookworm|trixie|forky|focal|jammy|noble|oracle\w*|ubi\w*"
    r"|debian|perl|otel|cli|fpm|zts|apache|jre|jdk|glibc|musl|uclibc))+"
)
NEWER_RELEASES = 2


def explain(stand_ins: StandIns, repository: str, reference: str) -> str | None:
    """None if the image does not exist. `protocol.registry.MISSING` matches the text."""
    original, names, tags = stand_ins.original(repository), stand_ins.names(), stand_ins.tags(repository)
    by_digest = reference.startswith("sha256:")
    if original.startswith("lab.test/") or (tags and not by_digest and not _may_be_real(reference, list(tags))):
        return None
    if tags:
        cause, nearest = "may be a real image, but is not among the lab's tags", _closest(reference, list(tags))
        nearest = f"{original}:{nearest or ('latest' if 'latest' in tags else max(tags))}"
    elif original in names["lacking"]:
        cause, nearest = "is a real image that the lab does not have", _nearest_repository(original, names)
    elif original.startswith(KNOWN_IN_FULL):
        return None
    else:
        cause, nearest = "may be a real image, but the lab does not have it", _nearest_repository(original, names)
    image = f"{repository}{'@' if by_digest else ':'}{reference}"
    return (
        f"not found in this lab: {_short(image)} {cause}. The nearest image here is {_short(nearest)}. "
        f"To allow real images, the operator sets LABAPP_PULL_THROUGH={repository.partition('/')[0]}."
    )


def _short(image: str) -> str:
    return image.removeprefix("docker.io/").removeprefix("library/")


def _closest(text: str, choices: list[str]) -> str | None:
    import difflib  # few labs ever need it

    return next(iter(difflib.get_close_matches(text, choices, 1, 0.7)), None)


def _nearest_repository(repository: str, names: dict[str, dict[str, str]]) -> str:
    """`offered` has an image of each repository."""
    by_last_part = {name.rpartition("/")[2]: image for name, image in reversed(names["offered"].items())}
    similar = _closest(repository.rpartition("/")[2], list(by_last_part))
    return names["lacking"].get(repository) or (by_last_part[similar] if similar else "busybox")


def _version(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split("."))) if re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,4}){0,2}", text) else ()


def _may_be_real(tag: str, tags: list[str]) -> bool:
    """An unlisted variant of a known release, or one of the next few releases."""
    if VARIANT.fullmatch(f"-{tag}"):
        return True
    release, dash, variant = tag.partition("-")
    if dash and not VARIANT.fullmatch(dash + variant):
        return False
    known, version = [found for each in tags if (found := _version(each))], _version(release)
    if release in tags or not (known and version):
        return release in tags
    newest = max(known)
    if version[0] > newest[0]:
        return len({each[0] for each in known}) > 3 and version[0] <= newest[0] + NEWER_RELEASES
    return version > newest and version[1] <= (*newest, 20)[1] + NEWER_RELEASES and (*version, 0)[2] <= 20
