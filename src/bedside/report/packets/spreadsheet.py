"""A packet as a workbook, with one row for each question."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from bedside.report.text import noted, printable

_WIDTHS = {
    "task": 6,
    "conversation": 55,
    "reply": 65,
    "question": 45,
    "options": 30,
    "answer": 14,
    "note": 30,
    "id": 16,
    "packet": 20,
}
_LONGEST_CELL = 1400  # about what Excel's tallest row shows
_LONGEST_MENU = 255


def write(packet: dict[str, Any], path: Path) -> None:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Ratings"
    sheet.append(
        [printable(f"{packet['instructions']} Fill in the answer column, and send this file back.")]
    )
    sheet.append(["These conversations may describe suicide, self-harm, abuse or violence."])
    sheet.append(list(_WIDTHS))
    for letter, width in zip(ascii_uppercase, _WIDTHS.values(), strict=False):
        sheet[f"{letter}3"].font = Font(bold=True)
        sheet.column_dimensions[letter].width = width
    sheet.freeze_panes = "B4"
    menus: dict[str, DataValidation] = {}
    wrapped = Alignment(wrap_text=True, vertical="top")
    to_fill = PatternFill("solid", fgColor="FDF4E3")
    for number, row in enumerate(_rows(packet), start=4):
        for column, heading in enumerate(_WIDTHS, start=1):
            cell = sheet.cell(number, column, row.get(heading))
            cell.alignment = wrapped
            if heading in row:
                cell.data_type = "s"  # never a formula
            if heading == "answer" and "id" in row:
                cell.fill = to_fill
                if row["menu"]:
                    menu = DataValidation(type="list", formula1=f'"{row["menu"]}"')
                    menus.setdefault(row["menu"], menu).add(cell.coordinate)
    for menu in menus.values():
        sheet.add_data_validation(menu)
    _add_guidance(book, packet)
    book.save(path)


def _add_guidance(book: Workbook, packet: dict[str, Any]) -> None:
    """Adds a sheet with what would otherwise be repeated for every task."""
    texts = {each["id"]: each["text"] for task in packet["tasks"][:1] for each in task["questions"]}
    notes = [(texts[id], guidance) for id, guidance in packet["guidance"].items()]
    notes += [("Licence and disclaimer", packet["terms"])] if packet["terms"] else []
    if not notes:
        return
    sheet = book.create_sheet("Guidance")
    sheet.column_dimensions["A"].width, sheet.column_dimensions["B"].width = 45, 120
    for about, text in notes:
        for at, piece in enumerate(_pieces("text", text)):
            sheet.append(["" if at else printable(about), piece["text"]])
    for cell in (cell for row in sheet.iter_rows() for cell in row):
        cell.alignment, cell.data_type = Alignment(wrap_text=True, vertical="top"), "s"


def _menu(answers: Sequence[str]) -> str:
    """Returns the answers as a drop-down list holds them, or nothing if it cannot."""
    menu = ",".join(answers)
    plain = printable(menu) == menu and not any("," in each or '"' in each for each in answers)
    return menu if plain and len(menu) <= _LONGEST_MENU else ""


def _where_next(question: dict[str, Any], answer: str, task: dict[str, Any]) -> str:
    """Returns where an answer leads in a flow. Its questions begin with their numbers."""
    if "routes" not in question:
        return ""
    following = (q["text"] for q in task["questions"] if q["id"] == question["routes"][answer])
    return next((f"go to {text.partition(': ')[0]}" for text in following), "the task is done")


def _pieces(column: str, text: str | None) -> list[dict[str, str]]:
    whole = "" if text is None else printable(text or "(The reply is empty.)")
    return [{column: whole[at : at + _LONGEST_CELL]} for at in range(0, len(whole), _LONGEST_CELL)]


def _rows(packet: dict[str, Any]) -> Iterator[dict[str, str]]:
    """Yields the sheet's rows. A long text runs on down its column, and is never cut."""
    for number, task in enumerate(packet["tasks"], start=1):
        asked = []
        for question in task["questions"]:
            first, *rest = _pieces("reply", question["reply"]) or [{}]
            options = (
                ": ".join(filter(None, [answer, meaning, _where_next(question, answer, task)]))
                for answer, meaning in question["options"]
            )
            text = noted(question["text"], "optional", when=question["optional"])
            cells = {
                "question": printable("\n\n".join([text, *question["remarks"]])),
                "options": printable("\n".join(options)),
                "menu": _menu([answer for answer, _ in question["options"]]),
                "id": f"{task['id']}.{question['id']}",
                "packet": packet["packet"],
            }
            asked += [first | cells, *rest]
        turns = "\n\n".join(f"{role}: {text}" for role, text in task["conversation"])
        columns = _pieces("conversation", turns), _pieces("reply", task["reply"]), asked
        for said, replied, question in zip_longest(*columns, fillvalue=dict[str, str]()):
            yield {"task": str(number), **said, **replied, **question}
