from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.db import transaction

from tropebench.accounts import invitations
from tropebench.accounts.models import Role, User
from tropebench.accounts.people import find_person, save_person, tidy_name
from tropebench.errors import UserError
from tropebench.site import commands
from vocabulary.benchmarks import find_benchmark


class Command(commands.Command):
    help = "Print a one-time link with which a person, new or not, sets a password."
    shared_options = ("benchmark",)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument(
            "--role", action="append", choices=Role.values, help="add a role (new: annotator)"
        )
        parser.add_argument(
            "--url",
            default=settings.PUBLIC_URL or "http://127.0.0.1:8000",
            help="where the server is reached",
        )

    @transaction.atomic
    def handle(self, *args: Any, **options: Any) -> None:
        name = tidy_name(options["name"])
        if not 0 < len(name) <= 150:
            raise UserError("A name takes 1 to 150 characters.")
        person = find_person(name) or User(username=name)
        roles = options["role"] or ([] if person.pk else [Role.ANNOTATOR])
        for role in roles:
            setattr(person, f"is_{role}", True)
        person.is_active = True
        save_person(person, None)
        if options["benchmark"] or Role.ANNOTATOR in roles:
            find_benchmark(options["benchmark"]).annotators.add(person)
        self.say(options["url"].rstrip("/") + invitations.invite(person))
