"""Labs of a backend that is not the one in use."""

from labapp.settings import Settings

from .kubeconfig.backend import KubeconfigBackend, KubeconfigLab
from .local.backend import LocalBackend


def stop(settings: Settings, backend: str, lab_id: str) -> None:
    if backend == KubeconfigBackend.name:
        KubeconfigLab(settings.data_path(KubeconfigBackend.folder) / lab_id, settings).stop()
    elif backend == LocalBackend.name:  # a lab in a pod is out of reach, and ends when its lease lapses
        LocalBackend(settings).attach(lab_id).stop()
