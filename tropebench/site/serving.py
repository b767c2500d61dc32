"""The web server behind `tropebench serve`."""

import gc
import signal
import sys
from typing import Any

from django.conf import settings
from django.urls import get_resolver
from waitress.server import create_server

from tropebench.errors import UserError
from tropebench.files import limits
from tropebench.site.handler import Handler

THREADS = 8
EVERY_ADDRESS = ("0.0.0.0", "::")


class WebServer:
    """A server that takes its port at once, so that a taken one is reported before anything else starts."""

    def __init__(self, host: str, port: int) -> None:
        name = "127.0.0.1" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        settings.ALLOWED_HOSTS.append(name)
        try:
            self._server: Any = create_server(
                Handler(),
                host=host,
                port=port,
                threads=THREADS,
                max_request_body_size=limits.FILE_BYTES + 1024**2,
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error).rstrip(".")
            raise UserError(
                f"Cannot listen on {host}, port {port}: {cause}. Try another --port or --host."
            ) from error
        # A name with several addresses gets a server of several sockets.
        sockets = getattr(self._server, "effective_listen", None)
        bound = sockets[0][1] if sockets else getattr(self._server, "effective_port", port)
        self.url = f"http://{name}:{bound}"

    def run(self) -> None:
        get_resolver().url_patterns  # noqa: B018  # import the views now, and not during the first request
        gc.freeze()  # else a full collection walks all that has been imported, and holds up some request
        self._server.run()


def exit_on_signals() -> None:
    """Unwind as for Ctrl-C on `kill` and on a closed terminal too, so that the worker is stopped."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, frame: sys.exit(128 + number))
