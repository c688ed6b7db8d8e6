"""Programs that only the tests need."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from labapp.labs.provisioning.toolchain.cache import Entry
from labapp.settings import Settings


def programs(spec):
    """The folder that has this package's."""

    def install(target):
        import rattler

        found = asyncio.run(rattler.solve(["conda-forge"], [spec], virtual_packages=rattler.VirtualPackage.detect()))
        with tempfile.TemporaryDirectory() as downloads:
            options = {"cache_dir": Path(downloads), "show_progress": False, "alternative_target_prefix": entry.path}
            asyncio.run(rattler.install(found, target, **options))

    entry = Entry.named(Settings.from_env().cache_dir, spec.partition("=")[0].replace("-", "_"), extra=spec)
    with ThreadPoolExecutor() as apart:  # Playwright keeps an event loop running in the main thread.
        return apart.submit(entry.ensure, install).result() / "bin"
