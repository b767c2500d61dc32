"""The `tropebench` command. Each subcommand is a Django management command."""

import os
import sys
from importlib.metadata import version

import django
from django.core import management

OURS = "tropebench.site"


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tropebench.settings"  # not another project's, left in the shell
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(version("tropebench"))
    elif arguments in ([], ["-h"], ["--help"], ["help"]):
        print(_overview())
    else:
        try:
            management.execute_from_command_line(["tropebench", *arguments])
        except KeyboardInterrupt:
            print("Interrupted.", file=sys.stderr)
            sys.exit(130)


def _overview() -> str:
    django.setup()
    names = sorted(name for name, app in management.get_commands().items() if app == OURS)
    lines = (f"  {name:<13}{management.load_command_class(OURS, name).help}" for name in names)
    return "\n".join(
        ["usage: tropebench COMMAND [--help]", "", *lines, "", "Django's own commands work too."]
    )
