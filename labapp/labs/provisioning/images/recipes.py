"""What each stand-in image holds, and how it starts."""

from dataclasses import dataclass, field
from pathlib import Path

from labapp.labs.provisioning.toolchain import system

from .layers import Layer

PATH = "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
APACHE_MODULES = ("mpm_event", "authz_core", "dir", "mime", "alias")
NGINX_TEMP = ("body", "fastcgi", "proxy", "scgi", "uwsgi")

# Imported for real when the image is built, to learn which files of the standard library the app needs.
APP_IMPORTS = "encodings.idna http.client http.server json mmap contextlib signal socket threading urllib.parse"


@dataclass(frozen=True)
class Image:
    layer: Layer
    cmd: tuple[str, ...] = ()
    entrypoint: tuple[str, ...] = ()
    env: tuple[str, ...] = ()
    options: dict[str, str] = field(default_factory=dict)

    def config(self) -> dict[str, object]:
        return {"Env": [PATH, *self.env], "Cmd": self.cmd, "Entrypoint": self.entrypoint, **self.options}


def images(root: Path) -> dict[str, Image]:
    """Every image, by the name that `tags.yaml` knows it by."""
    bare = _bare(root)
    shell = _busybox(bare)
    curl = shell.child().program("usr/bin/curl")
    bash = shell.child().program("usr/bin/bash")
    found = {
        "pause": Image(Layer(root).copy("usr/bin/catatonit", "pause", 0o755), entrypoint=("/pause", "-P")),
        "busybox": Image(shell, cmd=("sh",)),
        "curl": Image(
            curl.child().own("entrypoint.sh", "curl-entrypoint.sh", 0o755),
            entrypoint=("/entrypoint.sh",),
            cmd=("curl",),
            options={"User": "curl_user"},
        ),
        "nginx": Image(_nginx(curl), cmd=("nginx", "-g", "daemon off;"), options={"StopSignal": "SIGQUIT"}),
        "httpd": Image(
            _httpd(bash),
            cmd=("httpd-foreground",),
            options={"StopSignal": "SIGWINCH", "WorkingDir": "/usr/local/apache2"},
        ),
        "redis": Image(
            _redis(bash), entrypoint=("redis-entrypoint",), cmd=("redis-server",), options={"WorkingDir": "/data"}
        ),
        "stress": Image(bash.child().program("usr/bin/stress"), cmd=("bash",)),
    }
    app = _app(bare)
    for suffix, layer in (("", _busybox(app)), ("-distroless", app)):
        for version in ("v1", "v2", "v3"):
            found[f"app-{version}{suffix}"] = Image(
                layer, entrypoint=("python3", "-IS", "/app/app.py"), env=(f"APP_VERSION={version}",)
            )
    return found


def _bare(root: Path) -> Layer:
    layer = Layer(root).folder("root", "home", "mnt", "run", "var/log", "var/www", "usr/bin", "usr/sbin", "usr/lib64")
    layer.folder("tmp", "var/tmp", mode=0o1777).link("var/run", "/run")
    for name in system.MERGED:
        layer.link(name, f"usr/{name}")
    loader = system.loader(root).name
    layer.copy(f"{system.LIBRARIES}/{loader}", mode=0o755).copy(f"{system.LIBRARIES}/libc.so.6", mode=0o755)
    for folder in ("usr/lib", "usr/lib64"):
        layer.link(f"{folder}/{loader}", f"/{system.LIBRARIES}/{loader}")
    for name in ("passwd", "group", "os-release"):
        layer.own(f"etc/{name}", name)
    return layer


def _busybox(parent: Layer) -> Layer:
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


def _nginx(parent: Layer) -> Layer:
    layer = parent.child().program("usr/bin/bash").program("usr/sbin/nginx").copy("etc/nginx/mime.types")
    layer.own("etc/nginx/nginx.conf", "nginx.conf").own("etc/nginx/conf.d/default.conf", "nginx-default.conf")
    layer.own("usr/share/nginx/html/index.html", "nginx-index.html")
    layer.link("var/log/nginx/access.log", "/dev/stdout").link("var/log/nginx/error.log", "/dev/stderr")
    layer.folder("var/cache/nginx")
    for name in NGINX_TEMP:  # the real image writes only under /var/cache/nginx, and manifests rely on that
        layer.link(f"var/lib/nginx/{name}", "/var/cache/nginx")
    return layer


def _httpd(parent: Layer) -> Layer:
    home = "usr/local/apache2"
    layer = parent.child().program("usr/sbin/apache2").copy(f"{system.LIBRARIES}/libgcc_s.so.1")
    for module in APACHE_MODULES:
        layer.program(f"usr/lib/apache2/modules/mod_{module}.so", f"{home}/modules/mod_{module}.so")
    layer.own(f"{home}/conf/httpd.conf", "httpd.conf").copy("etc/mime.types", f"{home}/conf/mime.types")
    layer.own(f"{home}/htdocs/index.html", "httpd-index.html").folder(f"{home}/logs")
    return layer.own("usr/local/bin/httpd", "httpd.sh", 0o755).link("usr/local/bin/httpd-foreground", "httpd")


def _redis(parent: Layer) -> Layer:
    layer = parent.child().folder("data").own("usr/local/bin/redis-entrypoint", "redis-entrypoint.sh", 0o755)
    return layer.program("usr/bin/redis-server").program("usr/bin/redis-cli")


def _app(parent: Layer) -> Layer:
    root = parent.root
    layer = parent.child().program(f"usr/bin/{system.python_library(root).name}", "usr/bin/python3")
    layer.folder(f"{system.python_library(root).relative_to(root)}/lib-dynload")
    listing = f"""
import sys
for name in {APP_IMPORTS.split()}: __import__(name)
for module in list(filter(None, sys.modules.values())):
    print(getattr(module, "__file__", None) or "", getattr(module.__spec__, "cached", None) or "", sep="\\n")
"""
    for line in system.run(root, "usr/bin/python3", "-IS", "-c", listing).splitlines():
        if line:
            path = str(Path(line).relative_to(root))
            {".so": layer.program, ".pyc": layer.bytecode}.get(Path(path).suffix, layer.copy)(path)
    return layer.own("app/app.py", "app.py").own("app/grpc_health.py", "grpc_health.py")
