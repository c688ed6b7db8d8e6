"""The sample servers of Kubernetes' docs and their like. Their programs are in `images/samples`."""

from collections.abc import Callable
from functools import partial

from labapp.labs.provisioning.images.base_layers import BaseLayers, with_dns_tools
from labapp.labs.provisioning.images.layers import FILES, Image, Layer

LAUNCHER = """\
#!/usr/bin/python3 -IS
import sys
sys.path.append("/app")
from samples import {module}
{module}.{call}
"""


def _with(layer: Layer, path: str, call: str) -> Layer:
    module, _, call = call.partition(".")
    return layer.text(path[1:], LAUNCHER.format(module=module, call=call), 0o755)


def _server(path: str, call: str, port: int, base: BaseLayers, entry: bool = True, user: str = "") -> Image:
    """With `entry`, a pod's arguments go to the program. Without, they take its place."""
    layer, ports = _with(base.samples.child(), path, call), (port,) if port else ()
    return Image(layer, () if entry else (path,), (path,) if entry else (), user=user, ports=ports)


def _agnhost(base: BaseLayers) -> Image:
    layer = _with(with_dns_tools(base.samples), "/agnhost", "agnhost.main()").link("usr/bin/agnhost", "/agnhost")
    user, group = "user-defined-in-image", "group-defined-in-image"
    layer.text("etc/passwd", f"{(FILES / 'passwd').read_text()}{user}:x:1000:1000::/home:/bin/sh\n")
    layer.text("etc/group", f"{(FILES / 'group').read_text()}{user}:x:1000:\n{group}:x:50000:{user}\n")
    return Image(layer.program("usr/bin/ss"), ("pause",), ("/agnhost",), ports=(80, 5000, 8080, 8081, 9376))


def _node_sample(call: str, base: BaseLayers) -> Image:
    """Their pages show the command `node server.js`, and have that file read."""
    layer = _with(base.samples.child(), "/usr/local/bin/node", call)
    layer.text("server.js", "// This image is a stand-in. Its server is in /app/samples/hello.py.\n")
    return Image(layer, ("/bin/sh", "-c", "node server.js"), ports=(8080,))


RECIPES: dict[str, Callable[[BaseLayers], Image]] = {
    "agnhost": _agnhost,
    "serve-hostname": partial(_server, "/serve_hostname", "agnhost.serve_hostname(sys.argv[1:], '\\n')", 9376),
    "liveness": partial(_server, "/server", "agnhost.liveness([])", 8080, entry=False),
    "goproxy": partial(_server, "/goproxy", "hello.proxy()", 8080),
    "hello-app-1": partial(_server, "/hello-app", "hello.hello_app('1.0.0')", 8080, entry=False),
    "hello-app-2": partial(_server, "/hello-app", "hello.hello_app('2.0.0')", 8080, entry=False),
    "bootcamp-1": partial(_node_sample, "hello.bootcamp(1)"),
    "bootcamp-2": partial(_node_sample, "hello.bootcamp(2)"),
    "node-hello": partial(_node_sample, "hello.node_hello()"),
    "http-echo": partial(_server, "/http-echo", "echo.http_echo()", 5678, user="65532:65532"),
    "http-echo-as-root": partial(_server, "/http-echo", "echo.http_echo()", 5678),
    "echoserver-1.4": partial(_server, "/echoserver", "echo.old_echoserver()", 8080, entry=False),
    "echoserver": partial(_server, "/echoserver", "echo.echoserver()", 8080, entry=False),
    "echo-server": partial(_server, "/usr/bin/echo-server", "echo.echo_server()", 8080),
    "whoami": partial(_server, "/whoami", "echo.whoami()", 80),
    "hpa-example": partial(_server, "/hpa-example", "load.hpa_example()", 80, entry=False),
    "vish-stress": partial(_server, "/stress", "load.stress()", 0),
}
