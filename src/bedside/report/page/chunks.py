"""The data for the page's script, in chunks that it loads late."""

from pathlib import Path

from bedside.report.templating import to_json

PART_FILES = "evidence/bedside-*.js"
_MOST_IN_THE_PAGE = 4 * 10**6  # so that a small report is one file, and a large one opens quickly


class DataChunks:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._room = _MOST_IN_THE_PAGE
        self.in_the_page: dict[str, str] = {}
        self.in_files = 0

    def add(self, name: str, content: object) -> None:
        packed = to_json(content)
        if len(packed) <= self._room:
            self._room -= len(packed)
            self.in_the_page[name] = packed
            return
        path = self._folder / PART_FILES.replace("*", name)
        path.parent.mkdir(exist_ok=True)
        path.write_text(f'deliver("{name}",{packed})', encoding="ascii")
        self.in_files += 1


def filled(**values: object) -> dict[str, object]:
    """Returns the values that say something, since the script takes a missing key for nothing."""
    return {name: each for name, each in values.items() if each}
