"""What a lab's supervisor is told so that it can build stand-ins and pull real images."""

import json
import sys
from pathlib import Path

from labapp.labs.provisioning.images import store
from labapp.labs.provisioning.images.recipes import RECIPES
from labapp.labs.provisioning.toolchain import tools
from labapp.runtime.host import pull_through
from labapp.settings import Settings


def builds(settings: Settings) -> dict[str, object]:
    env = {"LABAPP_CACHE_DIR": str(settings.cache_dir), "LABAPP_KUBERNETES_VERSION": tools.kubernetes_version(settings)}
    return {"command": [sys.executable, "-P", "-m", store.__name__], "env": env, "recipes": list(RECIPES)}


def pull_through_env(settings: Settings) -> dict[str, str]:
    """Not in the lab's folder, which is saved with a sleeping cluster: this has the operator's passwords."""
    if not settings.pull_through:
        return {}
    from . import pull_credentials  # it loads much of the grader

    cache: Path = settings.pull_through_dir or settings.data_path("pulled-images")
    told = {"registries": settings.pull_through, "cache": str(cache), "cache_mib": settings.pull_through_cache_mib}
    return {pull_through.SETTINGS: json.dumps(told | {"credentials": pull_credentials.read(settings)})}
