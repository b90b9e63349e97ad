"""The user's cache of verified sources, filled by download or from files at hand."""

import logging
import os
import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path

import httpx2
import platformdirs

from bedside import wording
from bedside.data.files import LARGEST_FILE, read_bytes
from bedside.data.sources import Source, sha256
from bedside.errors import BedsideError

log = logging.getLogger("bedside")


def folder() -> Path:
    return Path(os.environ.get("BEDSIDE_CACHE") or platformdirs.user_cache_dir("bedside"))


def offline() -> bool:
    return os.environ.get("BEDSIDE_OFFLINE", "") not in ("", "0")


def cached(source: Source) -> Path | None:
    """The source's file, if it is here and undamaged."""
    # A file is named for its hash, which also records the hash of a source that pins none.
    for path in sorted((folder() / source.name).glob(source.sha256 or "?" * 64)):
        if sha256(read_bytes(path)) == path.name:
            return path
    return None


def fetch(source: Source) -> Path:
    if path := cached(source):
        return path
    mirror = os.environ.get("BEDSIDE_MIRROR")
    url = f"{mirror.rstrip('/')}/{source.filename}" if mirror else source.url

    def failure(cause: str) -> BedsideError:
        shown = httpx2.URL(url).copy_with(userinfo=b"")
        upstream = f" (a mirror of {source.url})" if mirror else ""
        return BedsideError(
            f"Could not download {source.name} from {shown}{upstream}: {cause}. Try again, or "
            "fetch the file on another machine and run `bedside data add FILE`."
        )

    if offline():
        raise failure("BEDSIDE_OFFLINE is set")
    log.warning(f"Downloading {source.name} ({wording.size(source.size)}, {source.licence})")
    try:
        response = httpx2.get(url, follow_redirects=True, timeout=httpx2.Timeout(60, connect=10))
    except httpx2.HTTPError as error:
        raise failure(str(error) or type(error).__name__) from None
    if not response.is_success:
        raise failure(f"HTTP {response.status_code}")
    content = source.verified(response.content)
    if content is None:
        raise failure("what arrived does not match the pinned checksum, so it was discarded")
    return _keep(source, content)


def add(path: Path, sources: Iterable[Source]) -> Iterator[tuple[Source, Path]]:
    """Keeps each source found in a file or folder, and yields it with the file that held it."""
    wanted = list(sources)
    for file in _candidates(path):
        raw = read_bytes(file)
        for source in wanted:
            named_right = source.sha256 is not None or file.name == source.filename
            if named_right and (content := source.verified(raw)) is not None:
                _keep(source, content)
                yield source, file


def _candidates(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = (file for file in sorted(path.rglob("*")) if file.is_file())
    return [f for f in files if os.access(f, os.R_OK) and f.stat().st_size <= LARGEST_FILE]


def _keep(source: Source, content: bytes) -> Path:
    path = folder() / source.name / sha256(content)
    partial = path.with_name(f"{uuid.uuid4().hex}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        return partial.replace(path)
    except OSError as error:
        raise BedsideError(
            f"Cannot write to the cache {folder()}: {error.strerror}. "
            "Set BEDSIDE_CACHE to a folder that you can write to."
        ) from None
