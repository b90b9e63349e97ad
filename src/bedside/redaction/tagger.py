"""Has a token classifier say how likely each word is to name a person, a place or a body."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from bedside.errors import BedsideError

LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
WORD = re.compile(f"{LETTER}+")

_WINDOW, _OVERLAP = 160, 24  # tokens. A longer text is read in windows, so none of it is cut
_BATCH = 512  # tokens, which bounds the memory
_LABELS = ("PER|NAME|PATIENT|STAFF", "LOC|GPE|CITY|STREET|ADDR", "ORG|HOSP", "MISC|NORP")


class Tag(NamedTuple):
    """What the model made of the word that starts at one place. Chances are in percent."""

    start: int
    person: int = 0
    place: int = 0
    body: int = 0  # an organisation
    other: int = 0  # such as a nationality
    rare: bool = False  # it is not in the model's vocabulary


class Tagger:
    def __init__(self, model: str, folder: Path) -> None:
        """Finds the model, and downloads it if need be. It is loaded when first used."""
        from bedside.models.local import weights

        try:
            found = weights.locate(model, folder, None)
            self._folder = found.fetch()
        except BedsideError as error:
            cause = str(error).partition(" Check the ")[0]
            raise BedsideError(
                f"Redaction needs a model that finds names. {cause} Check the network, or name a "
                "folder that holds it as `model`, under [redact] in bedside.toml. No call was made."
            ) from None
        self.revision = found.revision

    def load(self) -> None:
        self._loaded  # noqa: B018

    @cached_property
    def _loaded(self) -> tuple[Any, Any, Any]:
        """The tokenizer, the model, and a matrix that adds its labels up into a `Tag`'s four."""
        import torch
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        cure = "Name a token classifier that finds people as `model`, under [redact]."
        try:
            tokenizer = transformers.AutoTokenizer.from_pretrained(
                self._folder, local_files_only=True
            )
            model, report = transformers.AutoModelForTokenClassification.from_pretrained(
                self._folder, local_files_only=True, dtype=torch.float32, output_loading_info=True
            )
        except Exception as error:  # transformers raises many unrelated kinds
            cause = " ".join(str(error).split())[:200]
            raise BedsideError(f"Cannot load {self._folder} ({cause}). {cure}") from None
        labels = [label.upper() for _, label in sorted(model.config.id2label.items())]
        kinds = torch.tensor([[bool(re.search(k, label)) for k in _LABELS] for label in labels])
        if report["missing_keys"] or not kinds[:, 0].any():
            raise BedsideError(f"The model in {self._folder} does not find people. {cure}")
        device = "cuda" if torch.cuda.is_available() else "cpu"
        return tokenizer, model.to(device).eval(), kinds.float().to(device)

    def tag(self, texts: Sequence[str]) -> list[list[Tag]]:
        """Returns, for each text, a tag for each word that is rare or may name something."""
        tokenizer = self._loaded[0]
        encoded = tokenizer(
            list(texts), add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )
        ids = encoded["input_ids"]
        windows = [
            (text, start, each[start : start + _WINDOW])
            for text, each in enumerate(ids)
            for start in range(0, max(len(each) - _OVERLAP, 1), _WINDOW - _OVERLAP)
        ]
        chances = [[[0] * len(_LABELS)] * len(each) for each in ids]
        for batch in _batches(sorted(windows, key=lambda window: len(window[2]))):
            read = self._read([tokens for *_, tokens in batch])
            for (text, start, tokens), found in zip(batch, read, strict=True):
                for at, each in enumerate(found[1 : 1 + len(tokens)], start=start):
                    chances[text][at] = list(map(max, chances[text][at], each))
        return [
            list(_tags(text, offsets, [each == tokenizer.unk_token_id for each in tokens], found))
            for text, offsets, tokens, found in zip(
                texts, encoded["offset_mapping"], ids, chances, strict=True
            )
        ]

    def _read(self, windows: Sequence[list[int]]) -> Any:
        import torch

        tokenizer, model, kinds = self._loaded
        framed = [[tokenizer.cls_token_id, *each, tokenizer.sep_token_id] for each in windows]
        inputs = tokenizer.pad({"input_ids": framed}, padding_side="right", return_tensors="pt")
        with torch.inference_mode():
            logits = model(**inputs.to(model.device)).logits
        return (100 * logits.softmax(-1) @ kinds).round().int().tolist()


def _batches(
    windows: Sequence[tuple[int, int, list[int]]],
) -> Iterator[Sequence[tuple[int, int, list[int]]]]:
    """Groups windows of like length, so that little of a batch is padding."""
    for length, group in groupby(windows, key=lambda window: -(-len(window[2]) // 4) * 4):
        alike, size = list(group), _BATCH // (length + 2)
        yield from (alike[at : at + size] for at in range(0, len(alike), size))


def _tags(
    text: str, offsets: Sequence[tuple[int, int]], unknown: list[bool], chances: list[list[int]]
) -> Iterator[Tag]:
    at = 0
    for word in WORD.finditer(text):
        while at < len(offsets) and offsets[at][1] <= word.start():
            at += 1
        if at == len(offsets):
            return
        rare = offsets[at][1] < word.end() or unknown[at]
        if rare or any(chances[at]):
            person, place, body, other = chances[at]
            yield Tag(word.start(), person, place, body, other, rare)
