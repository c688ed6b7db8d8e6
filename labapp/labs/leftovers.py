"""Labs of a backend that is not the one in use."""

from labapp.settings import Settings

from .kubeconfig.backend import KubeconfigBackend, KubeconfigLab
from .local.backend import LocalBackend


def stop(settings: Settings, backend: str, lab_id: str) -> None:
    if backend == KubeconfigBackend.name:
        KubeconfigLab(settings.data_path(KubeconfigBackend.folder) / lab_id, settings).stop()
    else:
        LocalBackend(settings).attach(lab_id).stop()
