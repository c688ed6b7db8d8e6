"""What this machine can do for labs, and how to fix what it can't."""

from graders.messages import Message
from labapp.settings import Settings

from . import kernel, permissions, sources, storage
from .finding import Finding


def examine(settings: Settings) -> list[Finding]:
    """All that can be told quickly, with no network."""
    if not (system := kernel.system()).ok:
        return [system]
    ids = permissions.user_ids()
    return [
        system,
        *kernel.features(),
        kernel.inotify(settings),
        kernel.memory(),
        *permissions.programs(),
        ids,
        *([permissions.namespaces()] if ids.ok else []),
        permissions.cgroups(settings),
        *storage.folders(settings),
        *sources.mirror(settings),
    ]


def obstacle(settings: Settings) -> Message | None:
    """The first reason why no lab can run here."""
    return next((finding.explained() for finding in examine(settings) if finding.blocks), None)
