class UserError(Exception):
    """Something the person can put right. Pages and commands show the message as it is."""


class Conflict(UserError):
    """Someone else changed the thing since the person last saw it."""
