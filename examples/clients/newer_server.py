"""A proxy that simulates a later release. `newer_server.py URL` prints its own address and forwards each request to
URL. To the responses it adds a field, an effect and a log entry that the OpenAPI document does not describe."""

import json
import sys
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any
from urllib.parse import urlsplit


def add_unknown_data(value: dict[str, Any]) -> dict[str, Any]:
    if "effects" in value:
        value["effects"].append({"type": "confetti", "colours": ["red"]})
    if value.get("entries"):
        value["entries"].append({**value["entries"][-1], "action": {"type": "cheered", "loudness": 11}, "effects": []})
    return {**value, "unknown_field": True}


class Proxy(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        server = HTTPConnection(urlsplit(sys.argv[1]).netloc)
        request_body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        server.request(self.command, self.path, request_body, dict(self.headers))
        response = server.getresponse()
        body = json.dumps(json.load(response, object_hook=add_unknown_data)).encode()
        self.send_response_only(response.status)
        self.send_header("Content-Type", response.headers["Content-Type"])
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET


if __name__ == "__main__":
    proxy = HTTPServer(("127.0.0.1", 0), Proxy)
    print(f"http://127.0.0.1:{proxy.server_port}", flush=True)
    proxy.serve_forever()
