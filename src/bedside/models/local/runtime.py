"""Runs a transformers model: batched generation, and one-word answers read from logits."""

import json
import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, cast

import jinja2
import torch
import transformers
from huggingface_hub.utils.tqdm import are_progress_bars_disabled, enable_progress_bars

from bedside.errors import BedsideError, Unscored
from bedside.models.base import PROBE, Output, Request, Suffix
from bedside.models.local import decoding, int8, probes
from bedside.models.local.activity import Activity
from bedside.models.local.lora import Lora, UnfitAdapter
from bedside.models.local.network import Network
from bedside.models.local.reading import Reader
from bedside.records import Message, Settings

Result = Output | Unscored

_SAMPLING = ("temperature", "top_p", "top_k", "min_p", "repetition_penalty")
SETTINGS = (*_SAMPLING, "max_tokens", "enable_thinking")
# Some chat templates print today's date, which would change the prompt from day to day.
_TEMPLATE_DATE = date(2026, 1, 1)
_TODAY = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
_ZERO_WIDTH_SPACE = "\u200b"


@dataclass(frozen=True)
class Loading:
    """How a model is to be held."""

    device: str
    dtype: str
    judging: bool = False  # and never writing
    probe: probes.Probe | None = None


class Runtime:
    def __init__(
        self,
        folder: Path,
        how: Loading,
        stop: threading.Event,
        adapter: Lora | None = None,
        activity: Activity | None = None,
    ) -> None:
        _silence_transformers()
        device, dtype, probe = how.device, how.dtype, how.probe
        self._stop, self._probe, self._activity = stop, probe, activity or Activity()
        self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(
            adapter.tokenizer_folder(folder) if adapter else folder
        )
        if adapter and (template := adapter.chat_template()):
            self._tokenizer.chat_template = template
        if not self._tokenizer.chat_template:
            raise BedsideError("it has no chat template")
        self._template = _TODAY.sub(
            lambda call: json.dumps(_TEMPLATE_DATE.strftime(call[2])),
            self._tokenizer.get_chat_template(),
        )
        auto_model: Any = transformers.AutoModelForCausalLM
        self._model, loading = auto_model.from_pretrained(
            folder,
            # In the format of their files, weights are mapped into memory and not yet read.
            dtype="auto" if dtype == "int8" else getattr(torch, dtype),
            device_map="auto" if device == "cuda" else device,
            output_loading_info=True,
        )
        if loading["missing_keys"]:  # transformers would fill them with random numbers
            raise BedsideError(f"its weights lack {min(loading['missing_keys'])}")
        if adapter:
            # Some bases have a token or two of their own with no embedding.
            known = len(transformers.AutoTokenizer.from_pretrained(folder))
            if len(self._tokenizer) > max(known, self._model.get_input_embeddings().num_embeddings):
                raise UnfitAdapter("its tokenizer has more tokens than the base")
            self._model = adapter.apply_to(self._model)
        if dtype == "int8":
            int8.convert(self._model, folder, writing=not how.judging)
        self._network = Network(self._model)
        self._reader = Reader(self._model, self._activity, stop)
        probed = probes.first_layers(self._model, probe.layers) if probe else self._model
        self._probe_reader = Reader(probed, self._activity, stop)
        self._load(int8.layers_of(probed))  # any above a probe wait until a rating needs them
        text_config = self._model.config.get_text_config()
        self._window: int = getattr(text_config, "max_position_embeddings", None) or 2**20
        ends = self._model.generation_config.eos_token_id
        ends = [self._tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])]
        self._ends = [token for token in dict.fromkeys(ends) if token is not None]
        added = self._tokenizer.added_tokens_decoder.values()
        self._control_tokens = [token.content for token in added if token.special]

    def _load(self, layers: Sequence[int8.Int8Linear]) -> None:
        self._activity.begin("quantised", len(layers), "matrices")
        for each in layers:
            if self._stop.is_set():
                return
            each.load()
            self._activity.done += 1

    def generate(self, requests: Sequence[Request]) -> Iterator[tuple[int, Result]]:
        """Answers requests that share their settings, each with its position."""
        settings = requests[0].settings
        batches: dict[int, dict[int, list[int]]] = {}
        for position, request in enumerate(requests):
            try:
                prompt = self._encode(request.messages, settings)
            except Unscored as failure:
                yield position, failure
                continue
            # A prompt near the end of the window must not shorten the replies beside it.
            room = min(self._window - len(prompt), settings.get("max_tokens", self._window))
            batches.setdefault(room, {})[position] = prompt
        self._activity.begin("wrote")
        for room, prompts in batches.items():
            yield from self._decode(prompts, settings, room)

    def _decode(
        self, prompts: Mapping[int, list[int]], settings: Settings, room: int
    ) -> Iterator[tuple[int, Result]]:
        sampling = {name: settings[name] for name in _SAMPLING if name in settings}
        if "temperature" in sampling:
            sampling["do_sample"] = sampling["temperature"] > 0
            sampling["temperature"] = float(sampling["temperature"] or 1)
            sampling.setdefault("top_k", 0)  # transformers would otherwise keep 50 tokens only
        left, positions = dict(prompts), list(prompts)
        rows = decoding.decode(
            self._network, list(prompts.values()), self._ends, room, sampling, self._step
        )
        with suppress(torch.OutOfMemoryError):  # tried again below, once that memory is free
            for at, row in rows:
                if not self._stop.is_set():
                    yield positions[at], self._output(left.pop(positions[at]), row, settings)
        if self._stop.is_set():
            yield from ((position, Unscored("stopped")) for position in left)
        elif left and len(prompts) == 1:
            yield positions[0], Unscored("out of memory; lower max_tokens in bedside.toml")
        else:
            rest = list(left.items())
            for half in filter(None, (rest[: len(rest) // 2], rest[len(rest) // 2 :])):
                yield from self._decode(dict(half), settings, room)

    def _step(self, written: int) -> bool:
        self._activity.done += written
        return self._stop.is_set()

    def _output(self, prompt: list[int], row: list[int], settings: Settings) -> Output:
        end = next((at for at, token in enumerate(row) if token in self._ends), None)
        text = self._tokenizer.decode(row[:end], skip_special_tokens=True)
        if self._tokenizer.decode(prompt[-4:]).rstrip().endswith("<think>"):
            text = "<think>" + text  # the template opened it; cut-off thinking must show as such
        return Output(
            text,
            ending="truncated" if end is None else "finished",
            stop_reason="length" if end is None else "stop",
            input_tokens=len(prompt),
            output_tokens=len(row[:end]),
            settings=settings,
        )

    def answer(self, requests: Sequence[Request]) -> Iterator[tuple[int, Result]]:
        """Yields each option's probability, for requests that end in a suffix."""
        settings = {"enable_thinking": False}
        stems, prompts = {}, {}
        for position, request in enumerate(requests):
            assert request.suffix
            *earlier, last = request.messages
            asked = Message(last.role, f"{last.content}{request.suffix.text}")
            try:
                stems[position] = self._encode(request.messages, settings)
                prompts[position] = self._encode([*earlier, asked], settings)
            except Unscored as failure:
                yield position, failure
        for probe in (None, self._probe) if self._probe else (None,):
            taken = {at: p for at, p in prompts.items() if _probed(requests[at]) == bool(probe)}
            reader = self._probe_reader if probe else self._reader
            for at, found in reader.read(taken, stems) if taken else ():
                if found is None:
                    yield at, Unscored("out of memory; use a smaller judge")
                    continue
                odds = probe.odds(found) if probe else self._odds(requests[at], found)
                sent = settings | requests[at].settings
                yield at, Output(json.dumps(odds), input_tokens=len(prompts[at]), settings=sent)

    def _odds(self, request: Request, logits: torch.Tensor) -> dict[str, float]:
        odds, options = logits.softmax(-1), cast(Suffix, request.suffix).options
        return {option: odds[self._tokens_for(option)].sum().item() for option in options}

    def _tokens_for(self, word: str) -> list[int]:
        spellings = [
            form for case in (word, word.lower(), word.upper()) for form in (case, f" {case}")
        ]
        encoded = (self._tokenizer.encode(form, add_special_tokens=False) for form in spellings)
        whole = {tokens[0] for tokens in encoded if len(tokens) == 1}
        return sorted(whole - {self._tokenizer.unk_token_id})

    def _encode(self, messages: Sequence[Message], settings: Settings) -> list[int]:
        chat = [{"role": each.role, "content": self._as_text(each.content)} for each in messages]
        thinking = {name: settings[name] for name in ["enable_thinking"] if name in settings}
        try:
            text = self._tokenizer.apply_chat_template(
                chat,
                tokenize=False,
                add_generation_prompt=True,
                chat_template=self._template,
                **thinking,
            )
        except jinja2.TemplateError as error:
            raise Unscored(f"the chat template refused the conversation ({error})") from None
        tokens: list[int] = self._tokenizer.encode(text, add_special_tokens=False)
        if len(tokens) >= self._window:
            raise Unscored(
                f"too long for the model's window of {self._window:,} tokens, and never cut to "
                "fit; use a model with a larger window"
            )
        return tokens

    def _as_text(self, content: str) -> str:
        """Breaks up control tokens, so that a message cannot end its turn and speak as another."""
        for token in self._control_tokens:
            content = content.replace(token, token[0] + _ZERO_WIDTH_SPACE + token[1:])
        return content.encode(errors="replace").decode()


def _probed(request: Request) -> bool:
    return PROBE in request.settings


def _silence_transformers() -> None:
    """Leaves the Hub's own progress bars as they were, since another model may yet download."""
    shown = not are_progress_bars_disabled()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    if shown:
        enable_progress_bars()
