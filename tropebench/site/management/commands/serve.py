from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from evaluation.calls.process import supervised_worker
from tropebench import public_address
from tropebench.accounts import invitations
from tropebench.site import commands
from tropebench.site.demo.background import start_loading
from tropebench.site.demo.loading import IS_INSTALLED, begin_demo, half_loaded
from tropebench.site.serving import EVERY_ADDRESS, WebServer, exit_on_signals
from vocabulary.models import Benchmark


class Command(commands.Command):
    help = "Start the web server and a worker."
    needs_whole_demo = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=commands.whole_number(0, 65535), default=8000)
        parser.add_argument("--public-url", metavar="URL", help="where a tunnel or proxy offers this server")
        parser.add_argument("--no-demo", action="store_true", help="do not load the demo on first start")
        parser.add_argument("--no-worker", action="store_true", help="workers run elsewhere")

    def handle(self, *args: Any, **options: Any) -> None:
        exit_on_signals()
        if options["public_url"]:
            public_address.use(options["public_url"])
        server = WebServer(options["host"], options["port"])
        is_new = invitations.needs_first_admin() and not Benchmark.objects.exists()
        first_link = invitations.invite(None) if invitations.needs_first_admin() else ""
        if is_new and IS_INSTALLED and not options["no_demo"]:
            begin_demo()
        if half_loaded().exists():
            self.note("The demo benchmark is loading, and will be there in a few seconds.")
            start_loading()
        if options["host"] in EVERY_ADDRESS and not settings.PUBLIC_URL:
            self.note("For other machines to get in, say which address they use with --public-url.")
        with nullcontext() if options["no_worker"] else supervised_worker():
            self.say(f"TropeBench is running at {server.url}/ (Ctrl-C stops it)")
            if settings.PUBLIC_URL:
                self.say(f"Others reach it at {settings.PUBLIC_URL}/")
            if first_link:
                link = (settings.PUBLIC_URL or server.url) + first_link
                self.say(f"Create the first admin with this one-time link:\n{link}")
            server.run()
