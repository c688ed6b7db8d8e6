"""Base systems, languages and databases: whole Debian packages, which are downloaded when the image is built."""

import platform
from collections.abc import Callable
from functools import partial

from labapp.labs.provisioning.images.base_layers import DEBIAN, INSTALLABLE, BaseLayers
from labapp.labs.provisioning.images.layers import PATH, Image, Layer
from labapp.labs.provisioning.toolchain import ARCHITECTURES, system

ENV = {"PATH": f"{PATH}:/{INSTALLABLE}", "LANG": "C.UTF-8"}
"""The real images of languages and servers come with curl, ps and their like."""
ENTRYPOINT = "docker-entrypoint.sh"
FOR_SCRIPTS = "adduser debconf dpkg init-system-helpers lsb-base perl sensible-utils ucf"
"""Packages that only other packages' installation scripts need."""

# Debian 13's.
PHP, POSTGRES, JAVA = "8.4", "17", "21"


def _with_entrypoint(layer: Layer, program: str) -> Layer:
    """Arguments that begin with a dash are the program's."""
    script = f'#!/bin/sh\ncase $1 in -*) set -- {program} "$@" ;; esac\nexec "$@"\n'
    return layer.text(f"usr/local/bin/{ENTRYPOINT}", script, 0o755)


def _python(base: BaseLayers) -> Image:
    tree = base.packages.unpack("python3 python3-pip", DEBIAN, FOR_SCRIPTS, ("*/EXTERNALLY-MANAGED",))
    compile_all = ("-m", "compileall", "-q", "--invalidation-mode=unchecked-hash", "-s", str(tree), "-p", "/")
    system.run(base.root, "usr/bin/python3", "-I", *compile_all, str(system.python_library(tree)))
    layer = base.debian.child().tree(tree)
    for name in ("python", "python3"):
        layer.link(f"usr/local/bin/{name}", "/usr/bin/python3")
    return Image(layer, ("python3",), env=ENV)


def _node(base: BaseLayers) -> Image:
    layer = _with_entrypoint(base.debian_with("nodejs", "node-corepack"), "node")
    return Image(
        _with_user(layer, "node", 1000).link("usr/local/bin/node", "/usr/bin/node"), ("node",), (ENTRYPOINT,), ENV
    )


def _with_user(layer: Layer, name: str, number: int) -> Layer:
    layer.text("etc/passwd", f"root:x:0:0:root:/root:/bin/bash\n{name}:x:{number}:{number}::/home/{name}:/bin/bash\n")
    return layer.text("etc/group", f"root:x:0:\n{name}:x:{number}:\n").folder(f"home/{name}", mode=0o777)


def _php(base: BaseLayers, more: str = "") -> Layer:
    return _with_entrypoint(base.debian_with(f"php{PHP}-cli {more}", FOR_SCRIPTS), "php").link(
        "usr/bin/php", f"php{PHP}"
    )


def _php_with_apache(base: BaseLayers) -> Image:
    layer = _php(base, f"libapache2-mod-php{PHP}").own("etc/apache2/apache2.conf", "php-apache.conf")
    layer.text("usr/local/bin/apache2-foreground", '#!/bin/sh\nexec apache2 -DFOREGROUND "$@"\n', 0o755)
    layer.folder("var/www/html", mode=0o1777)
    return Image(layer, ("apache2-foreground",), (), ENV, folder="/var/www/html", stop_signal="SIGWINCH", ports=(80,))


def _golang(base: BaseLayers) -> Image:
    layer = base.debian_with("golang-go", skipped=("*_test.go", "*/testdata/*", "usr/share/go-*/test/*"))
    env = ENV | {"PATH": f"/go/bin:{ENV['PATH']}", "GOPATH": "/go", "GOTOOLCHAIN": "local", "CGO_ENABLED": "0"}
    return Image(layer.folder("go", mode=0o1777), ("bash",), env=env, folder="/go")


def _java(base: BaseLayers) -> Image:
    home = f"/usr/lib/jvm/java-{JAVA}-openjdk-{ARCHITECTURES[platform.machine()]}"
    layer = base.debian_with(f"openjdk-{JAVA}-jre-headless", "ca-certificates-java").link(
        "usr/bin/java", f"{home}/bin/java"
    )
    return Image(layer, ("bash",), env=ENV | {"JAVA_HOME": home})


def _postgres(base: BaseLayers) -> Image:
    without = f"{FOR_SCRIPTS} libllvm19 locales postgresql-client-common postgresql-common ssl-cert"
    layer = base.debian_with(f"postgresql-{POSTGRES}", without, ("*/llvmjit*", "*/bitcode/*", "*/man/*"))
    _with_user(layer, "postgres", 999).own(f"usr/local/bin/{ENTRYPOINT}", "postgres-entrypoint.sh", 0o755)
    layer.folder("run/postgresql", "var/lib/postgresql", "var/lib/postgresql/data", mode=0o1777)
    env = ENV | {"PATH": f"{ENV['PATH']}:/usr/lib/postgresql/{POSTGRES}/bin", "PGDATA": "/var/lib/postgresql/data"}
    return Image(layer, ("postgres",), (ENTRYPOINT,), env, stop_signal="SIGINT", ports=(5432,))


def _mysql(name: str, base: BaseLayers) -> Image:
    """Debian has no MySQL, so both are MariaDB."""
    rare = ("binlog", "check", "conv", "import", "plugin", "show", "slap", "tzinfo-to-sql", "waitpid")
    skipped = ("etc/mysql/*", *(f"usr/bin/mariadb-{program}" for program in rare))
    layer = base.debian_with("mariadb-server-core mariadb-client", f"{FOR_SCRIPTS} libdbi-perl", skipped).child()
    _with_user(layer, "mysql", 999).own(f"usr/local/bin/{ENTRYPOINT}", "mysql-entrypoint.sh", 0o755)
    layer.own("etc/mysql/my.cnf", "my.cnf").folder("etc/mysql/conf.d").folder(
        "run/mysqld", "var/lib/mysql", mode=0o1777
    )
    for old, new in (("mysql", "mariadb"), ("mysqladmin", "mariadb-admin"), ("mysqldump", "mariadb-dump")):
        layer.text(f"usr/local/bin/{old}", f'#!/bin/sh\nexec {new} "$@"\n', 0o755)
    layer.link("usr/local/bin/mysqld", "/usr/sbin/mariadbd")
    if name == "mysqld":
        layer.text("etc/mysql/conf.d/prompt.cnf", "[mysql]\nprompt = 'mysql> '\n")
    return Image(layer, (name,), (ENTRYPOINT,), ENV, ports=(3306,))


def _memcached(base: BaseLayers) -> Image:
    layer = _with_user(_with_entrypoint(base.debian_with("memcached", FOR_SCRIPTS), "memcached"), "memcache", 11211)
    return Image(layer, ("memcached",), (ENTRYPOINT,), ENV, "memcache", ports=(11211,))


def _haproxy(base: BaseLayers) -> Image:
    layer = _with_user(_with_entrypoint(base.debian_with("haproxy", FOR_SCRIPTS), "haproxy"), "haproxy", 99)
    command = ("haproxy", "-f", "/usr/local/etc/haproxy/haproxy.cfg")
    return Image(layer.folder("usr/local/etc/haproxy"), command, (ENTRYPOINT,), ENV, "haproxy", stop_signal="SIGUSR1")


def _netshoot(base: BaseLayers) -> Image:
    tools = "apache2-utils iperf3 ldnsutils mtr-tiny net-tools nftables nmap openssl socat strace tcpdump zsh"
    layer = _with_user(base.debian_with(tools, FOR_SCRIPTS), "tcpdump", 100).text("root/.zshrc", "")
    layer.link(f"{system.LIBRARIES}/libblas.so.3", "blas/libblas.so.3")  # for nmap
    return Image(layer, ("zsh",), env=ENV, folder="/root")


def _git(base: BaseLayers) -> Image:
    layer = base.debian_with("git", f"{FOR_SCRIPTS} git-man liberror-perl")
    return Image(layer.folder("git"), ("--help",), ("git",), ENV, folder="/git")


RECIPES: dict[str, Callable[[BaseLayers], Image]] = {
    "debian": lambda base: Image(base.debian, ("/bin/bash",)),
    "debian-with-tools": lambda base: Image(base.debian, ("/bin/bash",), env=ENV),
    "python": _python,
    "perl": lambda base: Image(base.debian_with("perl"), ("perl", "-de0"), env=ENV),
    "node": _node,
    "php": lambda base: Image(_php(base), ("php", "-a"), (ENTRYPOINT,), ENV),
    "php-apache": _php_with_apache,
    "ruby": lambda base: Image(base.debian_with("ruby"), ("irb",), env=ENV),
    "golang": _golang,
    "java": _java,
    "postgres": _postgres,
    "mysql": partial(_mysql, "mysqld"),
    "mariadb": partial(_mysql, "mariadbd"),
    "memcached": _memcached,
    "haproxy": _haproxy,
    "netshoot": _netshoot,
    "git": _git,
}
