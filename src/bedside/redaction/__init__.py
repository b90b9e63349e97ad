"""Replaces names, phone numbers, emails, addresses and identifying numbers with placeholders.

    redactor = config.redactor()  # raises if the extra or model is missing
    redactor.redact(["I'm Maria", "Hello, Maria"])  # ["I'm [NAME_1]", "Hello, [NAME_1]"]

One call is one conversation. Placeholders that a text already holds are left, and not used again.
"""

from bedside.redaction.placeholders import Placeholders
from bedside.redaction.redactor import Redactor
from bedside.redaction.settings import RedactSettings

__all__ = ["Placeholders", "RedactSettings", "Redactor"]
