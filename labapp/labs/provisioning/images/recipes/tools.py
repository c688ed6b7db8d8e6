"""Tools and small servers that are made of programs which the lab's system has."""

from collections.abc import Callable
from functools import partial

from labapp.labs.provisioning.images.base_layers import BaseLayers, with_dns_tools
from labapp.labs.provisioning.images.layers import FILES, Image

from .common import curl, nginx, redis, with_old_nslookup

SERVER = "etc/nginx/conf.d/default.conf"
HELLO = (
    r"Server address: $server_addr:$server_port\nServer name: $hostname\nDate: $time_local\n"
    r"URI: $request_uri\nRequest ID: $request_id\n"
)
MULTITOOL = r"Network MultiTool (with NGINX) - $hostname - $server_addr - HTTP: $server_port\n"
GREETING = "Hello from Docker! This stand-in shows that images can be pulled and run."
REGISTRY = """\
version: 0.1
storage: {filesystem: {rootdirectory: /var/lib/registry}}
http: {addr: ":5000"}
"""


def _server(location: str) -> str:
    return f"server {{\n    listen 80;\n    location / {{ {location} }}\n}}\n"


def _nginx_with(location: str, base: BaseLayers) -> Image:
    return nginx(base.nginx.child().text(SERVER, _server(location)))


def _unprivileged_nginx(base: BaseLayers) -> Image:
    """It writes only under /tmp."""
    main = (FILES / "nginx.conf").read_text().replace("user nginx;\n", "").replace("/run/", "/tmp/")
    paths = "".join(f"    {name}_temp_path /tmp/{name}_temp;\n" for name in ("proxy", "fastcgi", "scgi", "uwsgi"))
    main = main.replace("/var/cache/nginx/client_temp;\n", f"/tmp/client_temp;\n{paths}")
    server = (FILES / "nginx-default.conf").read_text().replace("listen 80;", "listen 8080;")
    return nginx(base.nginx.child().text("etc/nginx/nginx.conf", main).text(SERVER, server), 8080, "101")


def _multitool(base: BaseLayers) -> Image:
    location = (
        f"root /usr/share/nginx/html; error_page 403 404 = @name; }}\n    location @name {{ return 200 '{MULTITOOL}';"
    )
    layer = with_dns_tools(base.nginx).program("usr/bin/jq").program("usr/bin/ip").program("usr/bin/ss")
    return nginx(layer.link("usr/share/nginx/html/index.html", "none").text(SERVER, _server(location)))


def _kubectl(entrypoint: tuple[str, ...], user: str, base: BaseLayers) -> Image:
    layer = base.curl.child().program("usr/bin/bash").program("usr/bin/jq").program("usr/local/bin/kubectl")
    layer.link("opt/bitnami/kubectl/bin/kubectl", "/usr/local/bin/kubectl").link(
        "usr/bin/kubectl", "../local/bin/kubectl"
    )
    layer.folder(".kube", mode=0o777).compressed = True
    return Image(layer, ("--help",) if entrypoint else ("sh",), entrypoint, {"HOME": "/"}, user)


def _registry(base: BaseLayers) -> Image:
    config = "etc/docker/registry/config.yml"
    layer = base.busybox.child().program("usr/bin/docker-registry", "usr/bin/registry").text(config, REGISTRY)
    return Image(layer, ("registry", "serve", f"/{config}"), ports=(5000,))


def _log_agent(base: BaseLayers) -> Image:
    script = "echo 'This stands in for a log agent. It sends no logs anywhere.'; trap exit TERM; sleep infinity & wait"
    return Image(base.bash, ("sh", "-c", script))


RECIPES: dict[str, Callable[[BaseLayers], Image]] = {
    "bash": lambda base: Image(base.bash.child().link("usr/local/bin/bash", "/usr/bin/bash"), ("bash",)),
    "hello-world": lambda base: Image(base.busybox, ("echo", GREETING)),
    "distroless": lambda base: Image(base.bare),
    "distroless-nonroot": lambda base: Image(base.bare, user="65532"),
    "stress-directly": lambda base: Image(base.bash.child().program("usr/bin/stress"), (), ("stress", "--verbose")),
    "curl-as-root": lambda base: curl(base, ""),
    "busybox-with-curl": lambda base: Image(with_old_nslookup(base.curl), ("sh",)),
    "dnsutils": lambda base: Image(with_dns_tools(base.bash), ("bash",)),
    "multitool": _multitool,
    "kubectl": partial(_kubectl, ("kubectl",), "1001"),
    "kubectl-with-shell": partial(_kubectl, (), ""),
    "etcd": lambda base: Image(base.busybox.child().program("usr/local/bin/etcd"), ("etcd",), ports=(2379, 2380)),
    "registry": _registry,
    "log-agent": _log_agent,
    "nginx-unprivileged": _unprivileged_nginx,
    "nginx-hello": partial(_nginx_with, f"default_type text/plain; return 200 '{HELLO}';"),
    "hello-backend": partial(_nginx_with, """default_type application/json; return 200 '{"message":"Hello"}';"""),
    "hello-frontend": partial(_nginx_with, "proxy_pass http://hello;"),
    "guestbook": partial(_nginx_with, r"default_type text/html; return 200 '<h2>Guestbook</h2>\n';"),
    "redis-follower": lambda base: redis(base, "--replicaof", "redis-leader", "6379"),
}
