"""The images that the built-in exercises use."""

from collections.abc import Callable
from functools import partial

from labapp.labs.provisioning.images.base_layers import INSTALLABLE, BaseLayers, with_package_managers
from labapp.labs.provisioning.images.layers import Image, Layer
from labapp.labs.provisioning.toolchain import system

APACHE_MODULES = ("mpm_event", "authz_core", "dir", "mime", "alias")
CONTROL_PLANE = ("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kube-proxy", "coredns")


def with_old_nslookup(parent: Layer) -> Layer:
    return parent.child().program("usr/bin/getent").own("usr/bin/nslookup", "nslookup-1.28.sh", 0o755)


def nginx(layer: Layer, port: int = 80, user: str = "") -> Image:
    return Image(layer, ("nginx", "-g", "daemon off;"), stop_signal="SIGQUIT", ports=(port,), user=user)


def redis(base: BaseLayers, *options: str) -> Image:
    layer = base.bash.child().folder("data").own("usr/local/bin/redis-entrypoint", "redis-entrypoint.sh", 0o755)
    layer.link("usr/local/bin/docker-entrypoint.sh", "redis-entrypoint")
    layer.program("usr/bin/redis-server").program("usr/bin/redis-cli")
    return Image(layer, ("redis-server", *options), ("redis-entrypoint",), folder="/data", ports=(6379,))


def curl(base: BaseLayers, user: str) -> Image:
    layer = base.curl.child().own("entrypoint.sh", "curl-entrypoint.sh", 0o755)
    return Image(layer, ("curl",), ("/entrypoint.sh",), user=user)


def _alpine(base: BaseLayers) -> Image:
    layer = with_package_managers(base.busybox.child())
    for name in ("bash", "curl", "jq"):
        layer.program(f"usr/bin/{name}", f"{INSTALLABLE}/{name}")
    return Image(layer, ("sh",))


def _httpd(base: BaseLayers) -> Image:
    home = "usr/local/apache2"
    layer = base.bash.child().program("usr/sbin/apache2").copy(f"{system.LIBRARIES}/libgcc_s.so.1")
    for module in APACHE_MODULES:
        layer.program(f"usr/lib/apache2/modules/mod_{module}.so", f"{home}/modules/mod_{module}.so")
    layer.own(f"{home}/conf/httpd.conf", "httpd.conf").copy("etc/mime.types", f"{home}/conf/mime.types")
    layer.own(f"{home}/htdocs/index.html", "httpd-index.html").folder(f"{home}/logs")
    layer.own("usr/local/bin/httpd", "httpd.sh", 0o755).link("usr/local/bin/httpd-foreground", "httpd")
    return Image(layer, ("httpd-foreground",), stop_signal="SIGWINCH", folder=f"/{home}", ports=(80,))


def _control_plane(base: BaseLayers) -> Image:
    """Its pods mount the programs from their node, so that all labs share one copy on disk and in memory."""
    layer = base.busybox.child().program("usr/sbin/nft").copy("etc/protocols")
    for name in CONTROL_PLANE:
        layer.libraries(f"usr/local/bin/{name}")
    return Image(layer)


def _app(version: str, shell: bool, base: BaseLayers) -> Image:
    layer = base.app_with_shell if shell else base.app
    return Image(layer, entrypoint=("python3", "-IS", "/app/app.py"), env={"APP_VERSION": version})


RECIPES: dict[str, Callable[[BaseLayers], Image]] = {
    "pause": lambda base: Image(Layer(base.root).copy("usr/bin/catatonit", "pause", 0o755), (), ("/pause", "-P")),
    "busybox": lambda base: Image(base.busybox, ("sh",)),
    "busybox-1.28": lambda base: Image(with_old_nslookup(base.busybox), ("sh",)),
    "alpine": _alpine,
    "curl": lambda base: curl(base, "curl_user"),
    "nginx": lambda base: nginx(base.nginx),
    "httpd": _httpd,
    "redis": redis,
    "stress": lambda base: Image(base.bash.child().program("usr/bin/stress"), ("bash",)),
    "control-plane": _control_plane,
    **{f"app-{version}": partial(_app, version, True) for version in ("v1", "v2", "v3")},
    **{f"app-{version}-distroless": partial(_app, version, False) for version in ("v1", "v2", "v3")},
}
