"""The ways in which work fails."""


class BedsideError(Exception):
    """Bad input or set-up. The message names the cause and the cure."""


class Unscored(Exception):
    """One call has no usable answer for now. The message is the reason shown to the user."""


class Parked(Unscored):
    """A call is put off. Its item unwinds, and is replayed in a later pass."""


def missing_extra(user: str, extra: str) -> BedsideError:
    return BedsideError(
        f'{user} needs the {extra} extra. In Bedside\'s folder, run: pip install ".[{extra}]"'
    )


class Unavailable(BedsideError):
    """A source cannot be had. A suite goes on without the task that needs it."""
