"""The layers that several stand-ins share. Each is put together when it is first asked for."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from labapp.labs.provisioning.toolchain import system

from .layers import Layer
from .packages import Packages

INSTALLABLE = "opt/packages"
"""Programs that an image's package manager can add with no internet. See `files/packages.sh`."""
NGINX_TEMP = ("body", "fastcgi", "proxy", "scgi", "uwsgi")
SAMPLES = Path(__file__).with_name("samples")

# Imported for real when an image is built, to learn which files of the standard library it needs.
APP_IMPORTS = "encodings.idna http.client http.server json mmap contextlib signal socket threading urllib.parse"
SAMPLES_IMPORTS = "argparse dataclasses datetime importlib locale math subprocess typing"

DEBIAN = """base-files bash coreutils dash debianutils diffutils findutils grep gzip hostname libc-bin mawk ncurses-base
    ncurses-bin netbase passwd perl-base sed tar util-linux"""


class BaseLayers:
    def __init__(self, root: Path, packages: Callable[[], Packages]) -> None:
        self.root, self._packages = root, packages

    @cached_property
    def packages(self) -> Packages:
        return self._packages()

    @cached_property
    def bare(self) -> Layer:
        layer = _skeleton(Layer(self.root)).folder("usr/bin", "usr/sbin", "usr/lib64")
        loader = system.loader(self.root).name
        layer.copy(f"{system.LIBRARIES}/{loader}", mode=0o755).copy(f"{system.LIBRARIES}/libc.so.6", mode=0o755)
        for folder in ("usr/lib", "usr/lib64"):
            layer.link(f"{folder}/{loader}", f"/{system.LIBRARIES}/{loader}")
        return layer.own("etc/os-release", "os-release")

    @cached_property
    def busybox(self) -> Layer:
        return with_busybox(self.bare)

    @cached_property
    def curl(self) -> Layer:
        return self.busybox.child().program("usr/bin/curl")

    @cached_property
    def bash(self) -> Layer:
        return with_package_managers(self.busybox.child().program("usr/bin/bash"))

    @cached_property
    def nginx(self) -> Layer:
        layer = self.curl.child().program("usr/bin/bash").program("usr/sbin/nginx").copy("etc/nginx/mime.types")
        layer.own("etc/nginx/nginx.conf", "nginx.conf").own("etc/nginx/conf.d/default.conf", "nginx-default.conf")
        layer.own("usr/share/nginx/html/index.html", "nginx-index.html")
        layer.link("var/log/nginx/access.log", "/dev/stdout").link("var/log/nginx/error.log", "/dev/stderr")
        layer.folder("var/cache/nginx").text("docker-entrypoint.sh", '#!/bin/sh\nexec "$@"\n', 0o755)
        for name in NGINX_TEMP:  # the real image writes only under /var/cache/nginx, and manifests rely on that
            layer.link(f"var/lib/nginx/{name}", "/var/cache/nginx")
        return with_package_managers(layer)

    @cached_property
    def app(self) -> Layer:
        layer = self.bare.child().program(f"usr/bin/{system.python_library(self.root).name}", "usr/bin/python3")
        layer.folder(f"{system.python_library(self.root).relative_to(self.root)}/lib-dynload")
        return _with_modules(layer, APP_IMPORTS).own("app/app.py", "app.py").own("app/grpc_health.py", "grpc_health.py")

    @cached_property
    def app_with_shell(self) -> Layer:
        return with_busybox(self.app)

    @cached_property
    def samples(self) -> Layer:
        layer = _with_modules(self.app_with_shell.child(), SAMPLES_IMPORTS)
        for module in sorted(SAMPLES.glob("*.py")):
            layer.own(f"app/samples/{module.name}", module)
        return layer.program("usr/bin/bash").program("usr/bin/curl")

    @cached_property
    def debian(self) -> Layer:
        base = _skeleton(Layer(self.root).tree(self.packages.unpack(DEBIAN)))
        layer = base.link("usr/bin/awk", "mawk").link("usr/bin/which", "which.debianutils").child()
        for name in ("curl", "dig", "free", "host", "ip", "jq", "less", "nslookup", "ping", "ps", "ss", "top", "wget"):
            layer.program(f"usr/bin/{name}", f"{INSTALLABLE}/{name}")
        layer.program("usr/bin/nc.openbsd", f"{INSTALLABLE}/nc").program("usr/bin/busybox", "opt/busybox")
        for name in ("ifconfig", "killall", "netstat", "telnet", "traceroute", "vi"):
            layer.link(f"{INSTALLABLE}/{name}", "/opt/busybox")
        return with_package_managers(layer.text(f"{INSTALLABLE}/vim", '#!/bin/sh\nexec /opt/busybox vi "$@"\n', 0o755))

    def debian_with(self, packages: str, without: str = "", skipped: tuple[str, ...] = ()) -> Layer:
        """`without` names packages that are not needed though they are depended on, and `skipped` has globs."""
        return self.debian.child().tree(self.packages.unpack(packages, DEBIAN, without, skipped))


def with_busybox(parent: Layer) -> Layer:
    layer = parent.child().program("usr/bin/busybox")
    for applet in system.run(layer.root, "usr/bin/busybox", "--list").split():
        if applet != "busybox":
            layer.link(f"usr/bin/{applet}", "busybox")
    # The real image has these; the distribution's BusyBox is built without them.
    layer.program("usr/bin/printenv").program("usr/bin/nohup")
    layer.own("usr/bin/pgrep", "pgrep.sh", 0o755).link("usr/bin/pkill", "pgrep")
    layer.own("usr/bin/adduser", "adduser.sh", 0o755).link("usr/bin/addgroup", "adduser")
    layer.program("usr/bin/nc.openbsd").own("usr/bin/nc", "nc.sh", 0o755)
    return layer.own("usr/bin/wget", "wget.sh", 0o755)


def with_package_managers(layer: Layer) -> Layer:
    for name in ("apt", "apk", "dnf", "microdnf", "yum"):
        layer.link(f"usr/bin/{name}", "apt-get")
    return layer.own("usr/bin/apt-get", "packages.sh", 0o755)


def with_dns_tools(parent: Layer) -> Layer:
    return parent.child().program("usr/bin/dig").program("usr/bin/host").program("usr/bin/nslookup")


def _skeleton(layer: Layer) -> Layer:
    layer.folder("root", "home", "mnt", "run", "var/log", "var/www")
    layer.folder("tmp", "var/tmp", mode=0o1777).link("var/run", "/run")
    for name in system.MERGED:
        layer.link(name, f"usr/{name}")
    return layer.own("etc/passwd", "passwd").own("etc/group", "group")


def _with_modules(layer: Layer, imports: str) -> Layer:
    listing = f"""
import sys
for name in {imports.split()}: __import__(name)
for module in list(filter(None, sys.modules.values())):
    print(getattr(module, "__file__", None) or "", getattr(module.__spec__, "cached", None) or "", sep="\\n")
"""
    for line in system.run(layer.root, "usr/bin/python3", "-IS", "-c", listing).splitlines():
        if line and not layer.has(path := str(Path(line).relative_to(layer.root))):
            {".so": layer.program, ".pyc": layer.bytecode}.get(Path(path).suffix, layer.copy)(path)
    return layer
