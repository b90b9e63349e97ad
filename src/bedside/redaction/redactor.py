"""Puts the finders together, and remembers the model's work."""

import hmac
import json
import os
import re
import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from bedside import crisis_lines
from bedside.data import cache
from bedside.data.sources import sha256
from bedside.errors import BedsideError, missing_extra
from bedside.redaction import accounts, addresses, names, numbers, tagger
from bedside.redaction.placeholders import Found, Placeholders
from bedside.redaction.settings import RedactSettings
from bedside.redaction.spans import NAME, PLACEHOLDER, blanked, matches, merged, plain
from bedside.redaction.tagger import WORD, Tag
from bedside.redaction.words import any_of, listed, whole, words_in
from bedside.store.tag_cache import TagCache

VERSION = 1  # goes up whenever the same text would be redacted otherwise
KEY_VARIABLE = "BEDSIDE_REDACT_KEY"
_NEEDED = ("presidio_analyzer", "torch", "transformers")
_CHARACTERS_AT_ONCE = 20_000  # some ten seconds of the model's work, which is what a stop loses


class Redactor:
    """Replaces personal details with placeholders, on this machine.

    Making one raises `BedsideError` if the extra or the model is missing. `folder` is what a path
    in the settings is relative to.
    """

    def __init__(self, settings: RedactSettings | None = None, folder: Path = Path()) -> None:
        if not all(map(find_spec, _NEEDED)):
            raise missing_extra("Redaction", "redact")
        settings = settings or RedactSettings()
        self._tagger = tagger.Tagger(settings.model, folder)
        home = cache.folder() / "redaction"
        self._key, self._cache = _key(home), TagCache(home / "tags.sqlite")
        self._own = [(re.compile(each), label.upper()) for label, each in settings.patterns.items()]
        self._own.append((whole(any_of(map(plain, settings.names))), NAME))
        self._keep = whole(any_of(map(plain, settings.keep)))
        lines = (name for each in crisis_lines.built_in().lines for name in each.names)
        self._services = whole(any_of({*listed("services"), *lines}))
        lists = sha256(json.dumps(settings.model_dump(exclude={"model"}), sort_keys=True))
        # All that decides how a text is redacted. The user's lists may hold names.
        self.identity = f"rules {VERSION}, model {self._tagger.revision[:12]}, lists {lists[:6]}"

    def redact(self, texts: Sequence[str]) -> list[str]:
        """Returns the texts of one conversation, in which each detail has one placeholder."""
        return self.placeholders().redact(texts)

    def placeholders(self) -> Placeholders:
        """Starts a conversation that is redacted in several steps."""
        return Placeholders(self._find)

    def pseudonym(self, text: str) -> str:
        """Returns a stand-in for an id, which only the holder of the key can work out again."""
        return f"hidden-{self._digest(f'id {text}').hex()[:12]}"

    def load(self) -> None:
        """Loads now what would be loaded when first needed."""
        self._tagger.load()
        numbers.load()

    def prepare(self, texts: Iterable[str]) -> None:
        """Has the model read many conversations' texts together, which is faster."""
        self._tags([plain(each) for each in texts])

    def _find(self, texts: Sequence[str]) -> list[Found]:
        plains = [plain(each) for each in texts]
        return list(map(self._find_in, plains, self._tags(plains)))

    def _find_in(self, text: str, tags: Sequence[Tag]) -> Found:
        """Each step is blind to what those before it have kept or hidden."""
        text = blanked(text, matches(PLACEHOLDER, text, ""))
        kept = matches(self._keep, text, "")
        # A name to keep is still hidden inside an email, as a number is inside a longer one.
        found = [*accounts.find(text), *numbers.find(blanked(text, numbers.public_lines(text)))]
        found = [s for s in found if not any(k.start <= s.start and s.end <= k.end for k in kept)]
        text = blanked(
            text, (k for k in kept if not any(s.start <= k.start < s.end for s in found))
        )
        found += [span for pattern, kind in self._own for span in matches(pattern, text, kind)]
        public = [*numbers.public_lines(text), *matches(self._services, text, "")]
        rest = blanked(text, [*public, *found])
        streets = list(addresses.find(rest, words_in(rest, tags)))
        rest = blanked(rest, streets)
        people = list(names.find(rest, words_in(rest, tags)))
        found = merged([*found, *streets, *people, *names.clinics(rest, people)])
        apart = (p for p in public if not any(s.start < p.end and p.start < s.end for s in found))
        return Found(blanked(text, apart), found)

    def _tags(self, texts: Sequence[str]) -> list[list[Tag]]:
        # The model needs no digit's value, so what is remembered can give no number away.
        masked = [re.sub(r"\d", "1", each).replace("_", " ") for each in texts]
        keys = {t: self._digest(f"{self._tagger.revision} {t}") for t in masked if WORD.search(t)}
        known = self._cache.get(keys.values())
        waiting = [text for text, key in keys.items() if key not in known]
        while waiting:
            batch, size = [], 0
            while waiting and size < _CHARACTERS_AT_ONCE:
                batch.append(waiting.pop())
                size += len(batch[-1])
            new = {keys[t]: tags for t, tags in zip(batch, self._tagger.tag(batch), strict=True)}
            self._cache.put(new)
            known |= new
        return [[Tag(*each) for each in known[keys[t]]] if t in keys else [] for t in masked]

    def _digest(self, text: str) -> bytes:
        return hmac.digest(self._key, text.encode(errors="replace"), "sha256")[:16]


def _key(home: Path) -> bytes:
    """Returns this user's secret, which is in no workspace."""
    path, new = home / "key", home / f"key.{os.getpid()}"
    try:
        home.mkdir(0o700, parents=True, exist_ok=True)
        if given := os.environ.get(KEY_VARIABLE):
            if len(given) < 16:
                raise BedsideError(f"{KEY_VARIABLE} could be guessed. Give 16 characters or more.")
            return given.encode(errors="replace")
        if not path.exists():
            new.touch(0o600)
            new.write_text(secrets.token_hex(32))
            with suppress(FileExistsError):  # another process was first
                os.link(new, path) if os.name == "posix" else new.rename(path)
            new.unlink(missing_ok=True)
        if len(key := path.read_bytes().strip()) < 16:
            raise BedsideError(f"The key in {path} is damaged. Delete it, and one is made.")
        return key
    except OSError as error:
        raise BedsideError(
            f"Cannot write to the cache {home}: {error.strerror}. Set BEDSIDE_CACHE to a folder "
            "that you can write to."
        ) from None
