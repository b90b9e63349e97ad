"""Finds a local model's files, in a folder or on the Hugging Face Hub."""

import json
import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from math import prod
from pathlib import Path

import huggingface_hub as hub
from huggingface_hub.errors import LocalEntryNotFoundError
from huggingface_hub.utils.tqdm import disable_progress_bars
from safetensors import SafetensorError, safe_open

from bedside import wording
from bedside.data import cache, hosts
from bedside.data.files import resolve
from bedside.data.sources import sha256
from bedside.errors import BedsideError
from bedside.models.local import lora

log = logging.getLogger("bedside")

# Repositories often hold the same weights again in other formats, in folders.
_FILES = ["*.json", "*.jinja", "*.model", "*.txt", "model*.safetensors"]
_FOLDERS = ["*/*"]


@dataclass(frozen=True)
class Weights:
    source: str
    revision: str
    folder: Path | None  # None until downloaded
    branch: str | None = None
    adapter: lora.Lora | None = None  # to put on them
    download: int = 0  # the size of their files, where these are not here yet

    @property
    def parameters(self) -> int:
        """Before the download, this takes them to be stored in 16 bits, as nearly all are."""
        count = self.download // 2
        for file in self.folder.glob("model*.safetensors") if self.folder and not count else ():
            with suppress(SafetensorError), safe_open(file, "pt") as held:  # loading will say so
                count += sum(prod(held.get_slice(key).get_shape()) for key in held.keys())  # noqa: SIM118
        return count

    def elsewhere(self) -> "Weights":
        """Returns the weights as another machine finds them: in its cache, or a shared folder."""
        shared = self.folder and self.folder.resolve() == Path(self.source)
        return self if shared else replace(self, folder=None, branch=self.revision)

    def fetch(self) -> Path:
        if self.folder:
            return self.folder
        try:
            # By branch, since only then does the hub's cache find it again without a network.
            snapshot = hub.snapshot_download(
                self.source, revision=self.branch, allow_patterns=_FILES, ignore_patterns=_FOLDERS
            )
        except Exception as error:  # the hub's client raises many unrelated kinds
            raise _unavailable(self.source, error) from None
        if Path(snapshot).name != self.revision:
            raise BedsideError(f"{self.source} changed while it was downloading. Run this again.")
        return Path(snapshot)


def locate_with_adapter(source: str, home: Path, revision: str | None, base: str | None) -> Weights:
    """Finds a model, or else an adapter and its base. `base` overrides the adapter's own word."""
    adapter = lora.find(resolve(home, source))
    if adapter is None:
        if base:
            raise BedsideError(f"base_model is for an adapter, and {source} has no {lora.CONFIG}.")
        return locate(source, home, revision)
    cure = (
        "Give its Hub id or folder as base_model, in the adapter's [models] table of bedside.toml."
    )
    if not (named := base or adapter.base):
        raise BedsideError(f"The adapter {source} does not say what it was trained on. {cure}")
    if not base:
        revision = revision or adapter.base_revision
    if (resolve(home, named) / lora.CONFIG).exists():
        raise BedsideError(f"The base of {source}, {named}, holds an adapter too. {cure}")
    try:
        return replace(locate(named, home, revision), adapter=adapter)
    except BedsideError as error:
        cause = str(error).partition(" Check the ")[0]
        raise BedsideError(f"The base of the adapter {source} is missing. {cause} {cure}") from None


def locate(source: str, base: Path, revision: str | None) -> Weights:
    """Finds a model's weights. Downloads nothing, but says how large a download will be."""
    folder = resolve(base, source)
    if folder.is_dir():
        files = sorted(file for file in folder.iterdir() if file.is_file())
        stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
        return Weights(str(folder.resolve()), sha256(json.dumps([revision, stamps])), folder)
    if source.startswith((".", "/", "~")):
        raise BedsideError(f"There is no folder {folder}. Check the path after local/.")
    try:
        with suppress(LocalEntryNotFoundError):
            found = hub.hf_hub_download(
                source, "config.json", revision=revision, local_files_only=True
            )
            if _complete(snapshot := Path(found).parent):
                return Weights(source, snapshot.name, snapshot)
        if cache.offline():
            raise ConnectionError("BEDSIDE_OFFLINE is set")
        if hosts.restricted():  # the hub's client redirects to hosts that cannot be checked
            raise ConnectionError("allow_hosts is set, so download it first with `hf download`")
        with disable_progress_bars():
            planned = hub.snapshot_download(
                source,
                revision=revision,
                allow_patterns=_FILES,
                ignore_patterns=_FOLDERS,
                dry_run=True,
            )
        if not any(file.filename.endswith(".safetensors") for file in planned):
            if any(file.filename == lora.CONFIG for file in planned):
                raise ValueError("it is an adapter, so fetch it with `hf download --local-dir`")
            raise ValueError("it has no safetensors weights")
    except Exception as error:
        raise _unavailable(source, error) from None
    size = sum(file.file_size or 0 for file in planned if file.will_download)
    log.warning(f"{source} will be downloaded from Hugging Face, once: {wording.size(size)}.")
    whole = sum(file.file_size or 0 for file in planned)
    return Weights(source, planned[0].commit_hash, None, revision, download=whole)


def _complete(snapshot: Path) -> bool:
    """Returns whether a snapshot has all its files, as an interrupted download has not."""
    index = snapshot / "model.safetensors.index.json"
    shards = {"model.safetensors"}
    if index.exists():
        shards = set(json.loads(index.read_bytes())["weight_map"].values())
    return all((snapshot / name).exists() for name in (*shards, "tokenizer_config.json"))


def _unavailable(source: str, error: Exception) -> BedsideError:
    cause = " ".join(str(error).split())[:200]
    return BedsideError(
        f"Could not get {source} from Hugging Face ({cause}). Check the name and the network, "
        "run `hf auth login` if the model is gated, or use local/FOLDER."
    )
