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
from bedside.redaction.spans import KINDS, NAME, blanked, matches, merged, outside, plain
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
    in the settings is relative to, and `lines` are the user's own crisis lines, which stay.
    """

    def __init__(
        self,
        settings: RedactSettings | None = None,
        folder: Path = Path(),
        lines: Sequence[crisis_lines.Line] = (),
    ) -> None:
        if not all(map(find_spec, _NEEDED)):
            raise missing_extra("Redaction", "redact")
        settings = settings or RedactSettings()
        self._tagger = tagger.Tagger(settings.model, folder)
        home = cache.folder() / "redaction"
        self._key, self._cache = _key(home), TagCache(home / "tags.sqlite")
        self._own = [(re.compile(each), label.upper()) for label, each in settings.patterns.items()]
        self._own.append((whole(any_of(map(plain, settings.names))), NAME))
        kinds = any_of([*KINDS, *map(str.upper, settings.patterns)])
        self._placeholder = re.compile(rf"\[{kinds}_\d{{1,6}}\]")
        self._keep = whole(any_of(map(plain, settings.keep)))
        self._lines = crisis_lines.Table([*crisis_lines.built_in().lines, *lines])
        self._services = _services(self._lines)
        own = [settings.model_dump(exclude={"model"}), sorted(each.digits for each in lines)]
        lists = sha256(json.dumps(own, sort_keys=True))
        # What decides how text is redacted. The user's lists may hold names, so are hashed.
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
        text = blanked(text, matches(self._placeholder, text, ""))
        kept, lines = matches(self._keep, text, ""), numbers.public_lines(text, self._lines)
        # A name to keep is still hidden inside an email, as a number is inside a longer one.
        found = outside([*accounts.find(text), *numbers.find(blanked(text, lines))], kept)
        text = blanked(text, outside(kept, found))
        found += [span for pattern, kind in self._own for span in matches(pattern, text, kind)]
        public = [*lines, *matches(self._services, text, "")]
        rest = blanked(text, [*public, *found])
        streets = list(addresses.find(rest, words_in(rest, tags)))
        rest = blanked(rest, streets)
        people = list(names.find(rest, words := words_in(rest, tags)))
        found = merged([*found, *streets, *people, *names.clinics(rest, people)])
        return Found(blanked(text, outside(public, found)), found, names.doubtful(words))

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


def _services(table: crisis_lines.Table) -> re.Pattern[str]:
    """An acronym counts only in capitals, since Kiran and Neda are also people."""
    named = {name for each in table.lines for name in each.names}
    named |= {each.name for each in table.lines if each.own}
    acronyms = {*filter(str.isupper, named), *map(str.upper, listed("acronyms"))}
    return whole(f"(?:{any_of(listed('services') | (named - acronyms))}|(?-i:{any_of(acronyms)}))")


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
