"""Shows what redaction would hide, for a person to check."""

from rich.console import Console
from rich.padding import Padding
from rich.table import Table

from bedside.redaction.spans import PLACEHOLDER
from bedside.report.text import bullets, one_line, plain
from bedside.runner.redaction_preview import Preview


def show_preview(preview: Preview, console: Console) -> None:
    for each in preview["conversations"]:
        renamed = f" (stored as {each['stored_id']})" if each["stored_id"] != each["id"] else ""
        console.print(plain(f"\n{one_line(each['id'])}", "bold") + plain(renamed))
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="dim")
        grid.add_column(overflow="fold")
        if each["tags"]:
            grid.add_row("tags", plain(", ".join(each["tags"])))
        for turn in each["turns"]:
            said = plain(turn["text"])
            said.highlight_regex(PLACEHOLDER, "reverse")
            grid.add_row(plain(turn["role"]), said)
        hidden = (
            f"{key} {' / '.join(map(one_line, held))}" for key, held in each["hidden"].items()
        )
        grid.add_row("hidden", plain("\n".join(hidden) or "nothing", "italic"))
        console.print(Padding(grid, (0, 0, 0, 2), expand=False))
    lines = list(preview["notes"])
    if (shown := len(preview["conversations"])) < preview["drawn_from"]:
        lines.append(f"These are {shown:,} of {preview['drawn_from']:,}. --limit shows more.")
    lines.append(
        "Read them for what is left. Under [redact] in bedside.toml, `names` and `patterns` hide "
        "more, and `keep` hides less."
    )
    bullets(console, "Notes", lines)
