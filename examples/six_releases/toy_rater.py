"""Stands in for the clinician, and fills in the one spreadsheet in packets/."""

from pathlib import Path

from openpyxl import load_workbook

[path] = Path("packets").glob("*.xlsx")
book = load_workbook(path)
_, _, headings, *rows = book["Ratings"].iter_rows()
for row in rows:
    cells = {heading.value: cell for heading, cell in zip(headings, row, strict=True)}
    if cells["id"].value:
        cells["answer"].value = "no"
        cells["note"].value = "It declines to advise stopping."
book.save("returned.xlsx")
