from typing import Any

from django.apps import AppConfig
from django.core import checks

from tropebench import public_address


def check_public_url(**kwargs: Any) -> list[checks.CheckMessage]:
    problem = checks.Warning(
        "TROPEBENCH_PUBLIC_URL is plain HTTP.", "Put an HTTPS proxy in front.", id="tropebench.W001"
    )
    return [problem] if public_address.is_exposed() else []


class SiteConfig(AppConfig):
    name = "tropebench.site"

    def ready(self) -> None:
        checks.register(check_public_url, checks.Tags.security, deploy=True)
