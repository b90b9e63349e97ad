"""Lays several prompts out as one sequence, in which what they begin with alike stands once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import torch


@dataclass
class PrefixTree:
    tokens: list[int] = field(default_factory=list)
    depths: list[int] = field(default_factory=list)  # each token's place in its own prompt
    parents: list[int] = field(default_factory=list)  # -1 for a prompt's first token
    ends: list[int] = field(default_factory=list)  # each prompt's last token

    def mask(self, cached: int, dtype: torch.dtype) -> torch.Tensor:
        """Returns the attention mask by which a token sees the cache and its own prompt alone."""
        seen = torch.eye(len(self.tokens), dtype=torch.bool)
        for at, parent in enumerate(self.parents):
            if parent >= 0:
                seen[at] |= seen[parent]
        mask = torch.zeros(len(seen), cached + len(seen), dtype=dtype)
        mask[:, cached:].masked_fill_(~seen, torch.finfo(dtype).min)
        return mask[None, None]


def of(prompts: Iterable[Sequence[int]]) -> PrefixTree:
    tree, children = PrefixTree(), dict[tuple[int, int], int]()
    for prompt in prompts:
        at = -1
        for depth, token in enumerate(prompt):
            parent, at = at, children.setdefault((at, token), len(tree.tokens))
            if at == len(tree.tokens):
                tree.tokens.append(token)
                tree.depths.append(depth)
                tree.parents.append(parent)
        tree.ends.append(at)
    return tree


def groups(prompts: Mapping[int, list[int]], most: int) -> Iterator[list[int]]:
    """Yields the keys of like prompts, which differ in at most `most` tokens in all."""
    group: list[int] = []
    for key in sorted(prompts, key=prompts.__getitem__):
        held = [prompts[each] for each in (*group, key)]
        shared = in_common(held)
        if group and (not most or len(of(each[shared:] for each in held).tokens) > most):
            yield group
            group = []
        group.append(key)
    if group:
        yield group


def in_common(prompts: Sequence[Sequence[int]]) -> int:
    """Returns how many tokens all begin with."""
    columns = enumerate(zip(*prompts, strict=False))
    return next((at for at, each in columns if len(set(each)) > 1), min(map(len, prompts)))


def size(prompts: Iterable[Sequence[int]]) -> int:
    """Returns how many tokens the tree of these prompts has."""
    ordered = sorted(map(list, prompts))
    return sum(len(each) - in_common([last, each]) for last, each in pairwise([[], *ordered]))
