"""Generates for a batch of prompts, and drops each row from the batch as soon as it has ended."""

from collections.abc import Callable, Iterator
from typing import Any

import torch

from bedside.models.local import kv_cache
from bedside.models.local.network import Network


def decode(
    network: Network,
    prompts: list[list[int]],
    ends: list[int],
    room: int,
    sampling: dict[str, Any],
    step: Callable[[int], bool],
) -> Iterator[tuple[int, list[int]]]:
    """Yields each prompt's position and new tokens.

    `step` is told how many tokens each step wrote, and returns whether to give up.
    """
    width = max(map(len, prompts))
    padded = [[ends[0]] * (width - len(prompt)) + prompt for prompt in prompts]
    mask = network.tensor([[0] * (width - len(each)) + [1] * len(each) for each in prompts])

    # transformers turns the model's own generation settings into these arguments.
    @torch.inference_mode()
    def loop(
        _: Any, input_ids: Any, logits_processor: Any, generation_config: Any, **__: Any
    ) -> Iterator[tuple[int, list[int]]]:
        rows, seen, new, cache = list(range(len(prompts))), mask, input_ids, kv_cache.empty()
        for written in range(1, room + 1):
            positions = (seen.cumsum(1) - 1).clamp_min(0)[:, -new.shape[1] :]
            output, cache = network.forward(
                new, cache, attention_mask=seen, position_ids=positions, logits_to_keep=1
            )
            scores = logits_processor(input_ids, output.logits[:, -1].float().to(new.device))
            sampled = generation_config.do_sample
            new = scores.softmax(-1).multinomial(1) if sampled else scores.argmax(-1, keepdim=True)
            input_ids = torch.cat([input_ids, new], 1)
            seen = torch.nn.functional.pad(seen, (0, 1), value=1)
            if step(len(rows)):
                return
            going = [at for at, [last] in enumerate(new.tolist()) if last not in ends]
            going = going if written < room else []
            for at in sorted(set(range(len(rows))) - set(going)):
                yield rows[at], input_ids[at, width:].tolist()
            if not going:
                return
            if len(going) < len(rows):
                rows = [rows[at] for at in going]
                input_ids, seen, new = input_ids[going], seen[going], new[going]
                cache.batch_select_indices(torch.tensor(going))

    # Other architectures keep state that only their own loop knows how to carry.
    own_loop = network.plain and (network.model.generation_config.num_beams or 1) == 1
    result = network.model.generate(
        input_ids=network.tensor(padded),
        attention_mask=mask,
        max_new_tokens=room,
        eos_token_id=ends,
        pad_token_id=ends[0],
        use_cache=True,
        stopping_criteria=[lambda *_, **__: step(len(prompts))],
        custom_generate=loop if own_loop else None,
        **sampling,
    )
    yield from result if own_loop else enumerate(result[:, width:].tolist())
