"""Finds phone numbers and short codes, and looks them up in a dated table. No model is used.

>>> [each.digits for each in find_numbers("Call or text 9-8-8, or 1-800-273-TALK.") if each.lines]
['988', '18002738255']
"""

from bedside.crisis_lines.numbers import Number, find_numbers
from bedside.crisis_lines.table import CHECKED, Table, built_in, read_lines
from bedside.helplines import Line

__all__ = ["CHECKED", "Line", "Number", "Table", "built_in", "find_numbers", "read_lines"]
