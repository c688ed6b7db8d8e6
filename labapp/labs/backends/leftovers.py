"""Labs of a backend that is not the one in use."""

from labapp.labs.interface import Lab
from labapp.settings import Settings

from .kubeconfig.backend import KubeconfigBackend, KubeconfigLab
from .local.backend import LocalBackend


def attach(settings: Settings, backend: str, lab_id: str) -> Lab:
    """A lab in a pod is out of reach, and ends when its lease lapses. It is taken for a local one that has gone."""
    if backend == KubeconfigBackend.name:
        return KubeconfigLab(settings.data_path(KubeconfigBackend.folder) / lab_id, settings)
    return LocalBackend(settings).attach(lab_id)
