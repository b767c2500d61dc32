"""The `tropebench` command. Each subcommand is a Django management command."""

import gc
import os
import sys
from importlib.metadata import version

import django
from django.core import management

from tropebench.errors import UserError

OURS = "tropebench.site"


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tropebench.settings"  # not another project's, left in the shell
    # Statistics build objects by the hundred thousand, and at the default of 700 are swept over and over.
    gc.set_threshold(50_000)
    try:
        _dispatch(sys.argv[1:])
    except UserError as error:  # from the settings; a command reports its own
        sys.exit(str(error))
    except SystemExit as ending:
        if ending.code:  # the cause has been given, and half-written files would complain as they are dropped
            sys.unraisablehook = lambda failure: None
        raise
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        sys.exit(130)


def _dispatch(arguments: list[str]) -> None:
    if arguments == ["--version"]:
        print(version("tropebench"))
    elif arguments in ([], ["-h"], ["--help"], ["help"]):
        print(_overview())
    else:
        management.execute_from_command_line(["tropebench", *arguments])


def _overview() -> str:
    django.setup()
    names = sorted(name for name, app in management.get_commands().items() if app == OURS)
    lines = (f"  {name:<13}{management.load_command_class(OURS, name).help}" for name in names)
    return "\n".join(
        ["usage: tropebench COMMAND [--help]", "", *lines, "", "Django's own commands work too."]
    )
