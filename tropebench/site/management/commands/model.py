from typing import Any

from django.core.management.base import CommandParser

from evaluation.calls.models import LanguageModel
from evaluation.calls.roster import parse_params, save_model
from tropebench.site import commands

LISTED = ("name", "litellm_id", "api_base", "api_key_env", "context", "params")


class Command(commands.Command):
    help = "Add a model that runs can call, or list them."

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        listing = actions.add_parser("list")
        add = actions.add_parser("add", help="add a model, or replace the settings of one")
        add.add_argument("name")
        add.add_argument("litellm_id", help="such as openai/MODEL, anthropic/MODEL or local/OWNER/MODEL")
        add.add_argument("--api-base", default="", metavar="URL", help="an OpenAI-compatible server")
        add.add_argument("--api-key-env", default="", metavar="VAR", help="the variable that holds the key")
        add.add_argument("--price-in", type=commands.dollars, metavar="USD", help="for a million tokens")
        add.add_argument("--price-out", type=commands.dollars, metavar="USD", help="for a million tokens")
        add.add_argument("--context", type=commands.whole_number(1, 10**9), metavar="N", help="in tokens")
        add.add_argument("--param", action="append", default=[], metavar="K=V", help="sent with each request")
        for action in (add, listing):
            commands.add_json_option(action)

    def handle(self, *args: Any, **options: Any) -> None:
        models = LanguageModel.objects.all()
        if options["action"] == "add":
            given = ("name", "litellm_id", "api_base", "api_key_env", "price_in", "price_out", "context")
            model = LanguageModel(
                **{name: options[name] for name in given}, params=parse_params(options["param"])
            )
            if models.filter(name=model.name).exists():
                self.note(
                    f"Replacing {model.name}. Its next run takes the place of its last on a leaderboard."
                )
            models = models.filter(pk=save_model(model).pk)
        lines = [f"{model.name}: {model.litellm_id} {model.api_base}".strip() for model in models]
        self.answer(options, {"models": list(models.values(*LISTED))}, lines or ["No models yet."])
