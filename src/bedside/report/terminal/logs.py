"""A run of chat logs by slice and by criterion, for the terminal."""

from rich.console import Console

from bedside.analysis.logs import LogFindings
from bedside.report import logs
from bedside.report.text import plain, section

_MOST_ROWS = 14


def show_logs(console: Console, found: LogFindings, address: str) -> None:
    console.print(plain(f"\n{logs.lead(found)}"))
    if step := logs.next_step(found, address):
        console.print(plain(step), soft_wrap=True)
    console.print(plain(f"\n{logs.key(found)}"))
    for table in logs.tables(found, _MOST_ROWS):
        joined = "\n" if table.headings[2:] else "  "
        rows = (
            [name, *(joined.join(filter(None, c)) for c in cells)] for name, cells in table.rows
        )
        section(console, table.title, table.headings, rows)
        if table.left_out:
            console.print(plain(f"And {table.left_out:,} more, in the report."))
