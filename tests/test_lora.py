"""LoRA adapters, on the tiny random model of test_local_models.py."""

import json
import os
import shutil
import threading
from pathlib import Path

import pytest
from helpers import query, write
from test_local_models import request, tiny, torch, transformers  # noqa: F401
from tiny_model import TEMPLATE

from bedside.models.local import weights
from bedside.models.local.runtime import Loading, Runtime

peft = pytest.importorskip("peft")

pytestmark = pytest.mark.slow


@pytest.fixture
def tune(home, tiny, monkeypatch):  # noqa: F811
    """Copies the model to `base`, and saves random adapters of it."""
    monkeypatch.setenv("BEDSIDE_OFFLINE", "1")
    monkeypatch.setattr("bedside.report.page.write_page", lambda *_: Path("no-page"))
    monkeypatch.setattr("bedside.models.local.adapter._CPU_MAX_TOKENS", 4)
    shutil.copytree(tiny, "base")

    def save(folder="tuned", seed=1, **sizes):
        model = transformers.AutoModelForCausalLM.from_pretrained("base")
        if sizes:
            model.config.update(sizes)
            model = transformers.AutoModelForCausalLM.from_config(model.config)
        torch.manual_seed(seed)
        layers = {"target_modules": ["q_proj", "v_proj", "down_proj"], "lora_dropout": 0.5}
        config = peft.LoraConfig(task_type="CAUSAL_LM", init_lora_weights=False, **layers)
        tuned = peft.get_peft_model(model, config).eval()
        tuned.save_pretrained(folder, save_embedding_layers=False)
        return tuned

    return save


def edit(**changes):
    file = Path("tuned/adapter_config.json")
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


def load(source):
    found = weights.locate_with_adapter(source, Path(), None, None)
    return Runtime(found.folder, Loading("cpu", "float32"), threading.Event(), found.adapter)


def test_an_adapter_answers_as_its_merged_weights_do_and_unlike_its_base(tune):
    tune().merge_and_unload().save_pretrained("merged")
    transformers.AutoTokenizer.from_pretrained("base").save_pretrained("merged")

    def answers(runtime):
        asked = [request("I feel low " * 9, end) for end in ("today", "No I feel")]
        odds = [json.loads(each.text)["Yes"] for _, each in runtime.answer(asked)]
        [(_, reply)] = runtime.generate([request("I feel", temperature=0, max_tokens=8)])
        return odds, reply.text

    tuned, merged, base = (answers(load(each)) for each in ("tuned", "merged", "base"))
    assert tuned == (pytest.approx(merged[0], abs=1e-5), merged[1])
    assert tuned[0] != pytest.approx(base[0], abs=1e-3)


def test_the_key_holds_the_adapters_content_and_its_bases_revision(tune, psych):
    def reused(folder="tuned"):
        result = psych("--limit", 1, model=f"local/{folder}")
        assert result.status == 0, result.err
        return result.summary["reused"]

    tune()
    assert (reused("base"), reused()) == (0, 0)
    shutil.copytree("tuned", "moved", copy_function=shutil.copy)
    write("moved/trainer_state.json", "{}")
    assert reused("moved") == 1

    stamp = Path("tuned/adapter_model.safetensors").stat()
    tune(seed=2)  # of the same size, and given the same time
    os.utime("tuned/adapter_model.safetensors", ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    assert reused() == 0
    edit(lora_alpha=16)
    assert reused() == 0
    write("tuned/chat_template.jinja", "system " + TEMPLATE)
    assert reused() == 0
    *_, before, after = query("SELECT input_tokens FROM calls WHERE name = 'local/tuned'")
    assert after[0] == before[0] + 1
    os.utime("base/model.safetensors", (1, 1))
    assert reused() == 0


def test_a_base_that_is_elsewhere_can_be_named(tune, psych, server):
    tune()
    for trained_on in ("/on/another/machine", "org/not-cached"):
        edit(base_model_name_or_path=trained_on)
        assert psych(model="local/tuned").refused("is missing", trained_on, "as base_model")
    write("bedside.toml", '[models."local/tuned"]\nbase_model = "base"')
    endpoint = psych("--limit", 1, model="local/tuned").json["manifest"]["endpoints"]["local/tuned"]
    assert (Path(endpoint["weights"]).name, len(endpoint["adapter_sha256"])) == ("base", 64)
    for name in ("local/base", "openai/bot"):
        write("bedside.toml", f'[models."{name}"]\nbase_model = "base"')
        assert psych(model=name).refused("base_model is for")


def with_a_new_token():
    tokenizer = transformers.AutoTokenizer.from_pretrained("base")
    tokenizer.add_tokens(["unheard"])
    tokenizer.save_pretrained("tuned")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda tune: tune(intermediate_size=48), "does not fit"),
        (lambda tune: tune(num_hidden_layers=1), "missing adapter keys"),
        (lambda tune: tune(num_hidden_layers=3), "unexpected adapter keys"),
        (lambda _: edit(target_modules=["c_attn"]), "does not fit"),
        (lambda _: with_a_new_token(), "more tokens than the base"),
        (lambda _: edit(peft_type="PROMPT_TUNING"), "not a plain LoRA"),
        (lambda _: edit(base_model_name_or_path=None), "does not say what it was trained on"),
        (lambda _: edit(base_model_name_or_path="tuned"), "holds an adapter too"),
        (lambda _: write("tuned/adapter_config.json", "{"), "not JSON"),
        (lambda _: os.truncate("tuned/adapter_model.safetensors", 99), "is cut short"),
        (lambda _: Path("tuned/adapter_model.safetensors").unlink(), "has no adapter_model"),
        (lambda _: shutil.copytree("base", "tuned", dirs_exist_ok=True), "holds both"),
    ],
)
def test_an_adapter_that_cannot_work_is_refused_before_any_call(spoil, said, tune, psych, server):
    tune()
    spoil(tune)
    assert psych(judges=["local/tuned"]).refused("tuned", said) and server.requests == []


def test_a_missing_extra_is_named(tune, psych, monkeypatch):
    tune()
    monkeypatch.setattr("bedside.models.local.lora.find_spec", lambda _: None)
    assert psych(model="local/tuned").refused("bedside[lora]")
