"""Reads prompts as far as their last token, computing once whatever they begin with alike."""

import copy
import threading
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch

from bedside.models.local import prefix_tree
from bedside.models.local.activity import Activity
from bedside.models.local.network import Network

_TOKENS_IN_A_PASS = 512  # which bounds the memory that a pass takes


class Reader:
    """Gives the logits at the end of each prompt, or the hidden state if the model has no head."""

    def __init__(self, model: Any, activity: Activity, stop: threading.Event) -> None:
        self._network, self._activity, self._stop = Network(model), activity, stop
        self._has_head = model.can_generate()
        self._kept: tuple[list[int], Any] = ([], None)  # tokens, and their cache

    def read(
        self, prompts: Mapping[int, list[int]], stems: Mapping[int, list[int]]
    ) -> Iterator[tuple[int, torch.Tensor | None]]:
        """Yields each key with its result, or with None if memory ran out.

        A prompt's stem is the part that later prompts are likely to share.
        """
        plain = self._network.plain
        self._activity.begin("read", prefix_tree.size(prompts.values()))
        for group in prefix_tree.groups(prompts, _TOKENS_IN_A_PASS if plain else 0):
            held = [prompts[key] for key in group]
            found: Sequence[Any]
            try:
                found = self._as_a_tree(held) if plain else self._alone(held[0], stems[group[0]])
            except torch.OutOfMemoryError:
                found = [None] * len(group)
            if self._stop.is_set():
                return
            yield from zip(group, found, strict=True)

    @torch.inference_mode()
    def _as_a_tree(self, prompts: list[list[int]]) -> Any:
        """Cuts the last pass's cache back to what it shares with these prompts, and goes on."""
        (kept, cache), self._kept = self._kept, ([], None)
        shared = prefix_tree.in_common([each[:-1] for each in prompts])
        done = prefix_tree.in_common([kept, prompts[0][:shared]])
        if cache is not None and done < cache.get_seq_length():
            cache.crop(done - cache.get_seq_length())
        while shared - done > _TOKENS_IN_A_PASS // 4:  # a shorter stretch joins the tree's pass
            stretch = prompts[0][done : min(shared, done + _TOKENS_IN_A_PASS)]
            cache, done = self._pass(stretch, cache, [-1])[1], done + len(stretch)
            if self._stop.is_set():
                return []
        # The first prompt of a tree lies unbroken in the cache, and the last is most like the next.
        tree = prefix_tree.of(each[done:] for each in reversed(prompts))
        model = self._network.model
        found, cache = self._pass(
            tree.tokens,
            cache,
            tree.ends[::-1],
            position_ids=self._network.tensor([[done + depth for depth in tree.depths]]),
            attention_mask=tree.mask(done, model.dtype).to(model.device),
        )
        self._kept = (prompts[-1], cache)
        return found

    @torch.inference_mode()
    def _alone(self, prompt: list[int], stem: list[int]) -> Any:
        prefix = prompt[: prefix_tree.in_common([stem, prompt[:-1]])]
        if self._kept[0] != prefix:
            self._kept = ([], None)  # frees the last prefix's memory first
            self._kept = (prefix, self._pass(prefix, None, [-1])[1])
        # A copy, since the pass extends the cache and not every kind can be cut back.
        return self._pass(prompt[len(prefix) :], copy.deepcopy(self._kept[1]), [-1])[0]

    def _pass(self, tokens: list[int], cache: Any, ends: list[int], **more: Any) -> tuple[Any, Any]:
        """Returns the results at the positions `ends`, and the cache."""
        network, activity, began = self._network, self._activity, self._activity.done
        before = cache.get_seq_length() if cache is not None else 0
        layers = getattr(network.model.base_model, "layers", ())

        def count(*_: Any) -> None:  # since a pass can take a CPU ten seconds
            activity.done += len(tokens) / len(layers)

        hooks = [each.register_forward_hook(count) for each in layers]
        if self._has_head:
            more["logits_to_keep"] = 1 if ends == [-1] else torch.tensor(ends)
        try:
            output, cache = network.forward(network.tensor([tokens]), cache, **more)
        finally:
            for each in hooks:
                each.remove()
        activity.done = began + len(tokens)
        if cache.get_seq_length() != before + len(tokens):  # it would not have read the reply
            raise RuntimeError("this architecture does not continue from a cached prefix")
        if self._has_head:
            return output.logits[0, -len(ends) :].float(), cache
        return output.last_hidden_state[0, ends].float(), cache
