"""An HTTPS proxy on the loopback address, as a tunnel would put in front of a laptop."""

import http.client
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import trustme

HOST = "labels.localhost"  # browsers send every name under .localhost to the loopback address


class Proxy:
    def __init__(self, rewrites_host):
        self.target, self.rewrites_host = "", rewrites_host
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.proxy = self
        self._server.handle_error = lambda *args: (
            None
        )  # a browser drops connections that it opened in advance
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        trustme.CA().issue_cert(HOST).configure_cert(context)
        self._server.socket = context.wrap_socket(self._server.socket, True, do_handshake_on_connect=False)
        self.url = f"https://{HOST}:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        proxy = self.server.proxy
        target = urlsplit(proxy.target).netloc
        headers = {**self.headers, "Host": target} if proxy.rewrites_host else dict(self.headers)
        upstream = http.client.HTTPConnection(target)
        upstream.request(
            self.command, self.path, self.rfile.read(int(self.headers["Content-Length"] or 0)), headers
        )
        response = upstream.getresponse()
        self.send_response_only(response.status)
        for name, value in response.getheaders():
            if name.lower() not in ("connection", "transfer-encoding"):
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.read())
        upstream.close()

    do_POST = do_GET
