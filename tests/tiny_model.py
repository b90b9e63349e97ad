"""A language model with random weights, small enough to make in a test."""

import tokenizers
import torch
import transformers

WORDS = ["Yes", "No", "user", "assistant", "system", "I", "feel", "low", "today", "2026"]
TEMPLATE = (
    '{{ strftime_now("%Y") }} {% for m in messages %}<s> {{ m.role }} {{ m.content }} </s> '
    "{% endfor %}<s> assistant"
)


def tiny_model(folder, window=256):
    vocabulary = {word: at for at, word in enumerate(["?", "<s>", "</s>", *WORDS])}
    core = tokenizers.Tokenizer(tokenizers.models.WordLevel(vocabulary, "?"))
    core.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=core,
        unk_token="?",
        bos_token="<s>",
        eos_token="</s>",
        chat_template=TEMPLATE,
    )
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    config = transformers.LlamaConfig(
        vocab_size=len(vocabulary),
        hidden_size=32,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=2,
        max_position_embeddings=window,
        initializer_range=0.06,
    )
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    return folder
