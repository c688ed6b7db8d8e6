"""The servers that answer with a fixed text, or with what they were sent."""

import json
import os
import sys
import time

from .server import HOST, Request, flags, log, serve


def http_echo() -> None:
    options = flags(sys.argv[1:], text=os.environ.get("ECHO_TEXT", "hello-world"), listen=":5678", status_code="200")

    def answer(request: Request) -> str:
        request.reply_headers["X-App-Name"] = "http-echo"
        if request.route == "/health":
            return '{"status":"ok"}\n'
        request.status = int(options.status_code)
        origin = f"{time.strftime('%Y/%m/%d %H:%M:%S')} {request.headers['Host']} {request.client}"
        outcome = f'{request.status} {len(options.text) + 1} "{request.headers.get("User-Agent", "")}"'
        print(f'{origin} "{request.requestline}" {outcome}', flush=True)
        return f"{options.text}\n"

    log(f"[INFO] server is listening on {options.listen}")
    address, _, port = options.listen.rpartition(":")
    serve(port, answer, address)


def _facts(request: Request, method_key: str) -> list[str]:
    print(f'{request.client_address[0]} - - [{request.log_date_time_string()}] "{request.requestline}" 200', flush=True)
    return [
        f"client_address={request.client_address[0]}",
        f"{method_key}={request.command}",
        f"real path={request.path}",
        f"query={request.raw_query or 'nil' * (method_key == 'command')}",
        f"request_version={request.request_version.removeprefix('HTTP/')}",
        f"request_uri=http://{request.headers.get('Host', '').partition(':')[0]}:8080{request.path}",
    ]


def _sorted_headers(request: Request) -> list[str]:
    return sorted(f"{name.lower()}={value}" for name, value in request.headers.items())


def old_echoserver() -> None:
    def answer(request: Request) -> str:
        client = ["CLIENT VALUES:", *_facts(request, "command"), "", "SERVER VALUES:", "server_version=stand-in", ""]
        rest = ["HEADERS RECEIVED:", *_sorted_headers(request), "BODY:", request.body or "-no body in request-"]
        return "\n".join([*client, *rest])

    serve(8080, answer)


def echoserver() -> None:
    variables = {"node name": "NODE_NAME", "pod name": "POD_NAME", "pod namespace": "POD_NAMESPACE", "pod IP": "POD_IP"}
    pod = [f"{label}:\t{os.environ[name]}" for label, name in variables.items() if name in os.environ]

    def answer(request: Request) -> str:
        blocks = {
            "Pod Information:": pod or ["-no pod information available-"],
            "Server values:": ["server_version=stand-in"],
            "Request Information:": [*_facts(request, "method"), "request_scheme=http"],
            "Request Headers:": _sorted_headers(request),
            "Request Body:": [request.body or "-no body in request-"],
        }
        return f"\n\nHostname: {HOST}\n\n" + "".join(
            "\n\t".join([title, *lines]) + "\n\n" for title, lines in blocks.items()
        )

    serve(8080, answer)


def _raw_headers(request: Request) -> str:
    return "".join(f"{name}: {value}\n" for name, value in request.headers.items())


def echo_server() -> None:
    def answer(request: Request) -> str:
        print(f"{request.client} | {request.command} {request.path}", flush=True)
        line = f"{request.request_version} {request.command} {request.path}"
        return f"Request served by {HOST}\n\n{line}\n\n{_raw_headers(request)}" + (request.body and f"\n{request.body}")

    port = os.environ.get("PORT") or "8080"
    print(f"Echo server listening on port {port}.", flush=True)
    serve(port, answer)


def whoami() -> None:
    port, name = os.environ.get("WHOAMI_PORT_NUMBER", "80"), os.environ.get("WHOAMI_NAME", "")
    options = flags(sys.argv[1:], port=port, name=name, verbose="false")

    def answer(request: Request) -> str:
        addresses = dict.fromkeys(["127.0.0.1", request.connection.getsockname()[0]])
        if request.route == "/api":
            headers = {name: [value] for name, value in request.headers.items()}
            asked = {"url": request.path, "host": request.headers["Host"], "method": request.command}
            return json.dumps({"hostname": HOST, "ip": [*addresses], "headers": headers, **asked}) + "\n"
        if request.route == "/health":
            return ""
        lines = [
            *[f"Name: {options.name}"] * bool(options.name),
            f"Hostname: {HOST}",
            *(f"IP: {ip}" for ip in addresses),
        ]
        return "\n".join(
            [*lines, f"RemoteAddr: {request.client}", request.requestline, _raw_headers(request), request.body]
        )

    log(f"Starting up on port {options.port}")
    serve(options.port, answer)
