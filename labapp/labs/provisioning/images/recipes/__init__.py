"""What each stand-in image holds and how it starts, by the name that `tags.yaml` knows it by."""

from collections.abc import Callable

from labapp.labs.provisioning.images.base_layers import BaseLayers
from labapp.labs.provisioning.images.layers import Image

from . import common, debian, samples, tools

RECIPES: dict[str, Callable[[BaseLayers], Image]] = common.RECIPES | tools.RECIPES | samples.RECIPES | debian.RECIPES
BUILT_AT_FIRST = tuple(common.RECIPES)
"""The others are built when a lab first asks for them, or by `labapp images build`."""
