from contextlib import nullcontext
from typing import Any

from django.core.management.base import CommandParser

from evaluation.calls.process import supervised_worker
from tropebench.accounts import invitations
from tropebench.site import commands
from tropebench.site.demo.loading import load_demo
from tropebench.site.serving import EVERY_ADDRESS, WebServer, exit_on_signals
from vocabulary.models import Benchmark


class Command(commands.Command):
    help = "Start the web server and a worker."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=commands.whole_number(0, 65535), default=8000)
        parser.add_argument("--no-demo", action="store_true", help="do not load the demo on first start")
        parser.add_argument("--no-worker", action="store_true", help="workers run elsewhere")

    def handle(self, *args: Any, **options: Any) -> None:
        exit_on_signals()
        server = WebServer(options["host"], options["port"])
        if not options["no_demo"] and invitations.needs_first_admin() and not Benchmark.objects.exists():
            self.note("Loading the demo benchmark...")
            load_demo()
        if options["host"] in EVERY_ADDRESS:
            self.note("Other machines get in only by a name or address listed in TROPEBENCH_ALLOWED_HOSTS.")
        with nullcontext() if options["no_worker"] else supervised_worker():
            self.say(f"TropeBench is running at {server.url}/ (Ctrl-C stops it)")
            if invitations.needs_first_admin():
                self.say(
                    f"Create the first admin with this one-time link:\n{server.url}{invitations.invite(None)}"
                )
            server.run()
