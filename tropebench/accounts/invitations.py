"""Single-use links: for the first admin, for a newcomer, and for a forgotten password."""

import hashlib
import secrets
from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from tropebench.accounts import audit
from tropebench.accounts.models import Invitation, User
from tropebench.errors import UserError

LIFETIME = timedelta(days=7)


def needs_first_admin() -> bool:
    return not User.objects.filter(is_admin=True, is_active=True).exists()


@transaction.atomic
def invite(person: User | None, by: User | None = None) -> str:
    """The path of a new link for the person, or for the first admin. Earlier links stop working."""
    token = secrets.token_urlsafe(32)
    Invitation.objects.filter(person=person).delete()
    Invitation.objects.create(token_hash=_hash(token), person=person, expires_at=timezone.now() + LIFETIME)
    if person:
        audit.record(by, "person.invited", person=person.username)
    return reverse("join", args=[token])


def find(token: str) -> Invitation | None:
    invitation = Invitation.objects.filter(token_hash=_hash(token), expires_at__gt=timezone.now()).first()
    if invitation and (invitation.person.is_active if invitation.person else needs_first_admin()):
        return invitation
    return None


@transaction.atomic
def accept(invitation: Invitation, person: User, password: str) -> None:
    # Of two simultaneous requests, only one deletes the row.
    deleted, _ = Invitation.objects.filter(pk=invitation.pk).delete()
    if not deleted:
        raise UserError("This link has just been used.")
    if invitation.person is None:
        person.is_annotator = person.is_curator = person.is_admin = True
    person.set_password(password)
    person.save()
    audit.record(person, "person.joined", roles=person.roles)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
