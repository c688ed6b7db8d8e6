"""Noticing a setting whose name is misspelt, and which would otherwise do nothing."""

from collections.abc import Iterable, Iterator

from graders.text import nearest

PREFIX = "LABAPP_"
NAMES = """
    DATA_DIR DATABASE_URL CACHE_DIR DEBIAN_MIRROR DEBIAN_SECURITY_MIRROR CONDA_MIRROR KUBERNETES_VERSION
    RELEASE_MIRROR PUBLIC_URL SMTP_URL MAIL_FROM OIDC_ISSUER OIDC_CLIENT_ID OIDC_CLIENT_SECRET OIDC_NAME OIDC_SCOPES
    OIDC_DOMAINS OIDC_TRUST_EMAIL OIDC_ROLE_CLAIM OIDC_INSTRUCTOR_VALUES PACKS MAX_LABS REPLICAS SPARES POD_TEMPLATE
    LOG LEASE_SECONDS LAB_MEMORY_MIB LAB_DISK_MIB LAB_PROCESSES LAB_CPUS CGROUPS PULL_THROUGH
    PULL_THROUGH_CREDENTIALS PULL_THROUGH_DIR PULL_THROUGH_CACHE_MIB PLAYGROUND_IMAGES PATIENCE
"""


def misspelt(variables: Iterable[str]) -> Iterator[str]:
    """Only near misses: Compose and Kubernetes set variables of their own with this prefix."""
    for name in (each.removeprefix(PREFIX) for each in sorted(variables) if each.startswith(PREFIX)):
        if name not in NAMES.split() and (meant := nearest(name, NAMES.split())):
            yield f"{PREFIX}{name} is not a setting, and is ignored. Did you mean {PREFIX}{meant}?"
