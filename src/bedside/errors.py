"""The ways in which work fails."""


class BedsideError(Exception):
    """Bad input or set-up. The message names the cause and the cure."""


class Unscored(Exception):
    """One call has no usable answer for now. The message is the reason shown to the user."""


class Unavailable(BedsideError):
    """A source cannot be had. A suite goes on without the task that needs it."""
