from tropebench.accounts.models import AuditEvent, User


def record(actor: User | None, action: str, **details: object) -> None:
    """Note an act that someone may later have to account for. Details never hold labels or text."""
    AuditEvent.objects.create(actor=actor, action=action, details=details)
