"""The two ways in which work fails."""


class BedsideError(Exception):
    """Bad input or set-up. The message names the cause and the cure."""


class Unscored(Exception):
    """One call has no usable answer for now. The message is the reason shown to the user."""
