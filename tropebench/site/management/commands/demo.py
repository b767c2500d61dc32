from typing import Any

from tropebench.site import commands
from tropebench.site.demo.loading import load_demo


class Command(commands.Command):
    help = "Load the demo benchmark."

    def handle(self, *args: Any, **options: Any) -> None:
        self.say("Loaded the demo benchmark." if load_demo() else "The demo benchmark is already loaded.")
