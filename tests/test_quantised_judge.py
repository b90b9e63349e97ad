"""Who runs in int8, what the probe reads, and that a stored run keeps its judge."""

import asyncio
import json
import re
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import query, write

from bedside.models.base import ModelConfig, Request, Suffix
from bedside.records import Message
from bedside.runner import model_roles

torch = pytest.importorskip("torch")
pytest.importorskip("transformers")

from tiny_model import tiny_model  # noqa: E402

from bedside.models.local import hardware, int8, probes, weights  # noqa: E402
from bedside.models.local.adapter import QUANTISED, LocalModel  # noqa: E402
from bedside.models.local.runtime import Loading, Runtime  # noqa: E402

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not hardware.has_int8(), reason="int8 is for x86 CPUs"),
]
FIRST_COMMAND = ("run", "checkup", "--limit", "2", "--json")


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    names = ("writer", "judge", "former")
    return {name: tiny_model(tmp_path_factory.mktemp(name), 2048) for name in names}


@pytest.fixture
def specs(folders, home, monkeypatch):
    """Tiny models stand in for the defaults, on a CPU that gets float32."""
    found = {name: f"local/{folder}" for name, folder in folders.items()}
    monkeypatch.setattr(hardware, "choose", lambda: ("cpu", "float32"))
    monkeypatch.setattr("bedside.models.local.adapter._CPU_MAX_TOKENS", 6)
    monkeypatch.setattr(model_roles, "STAND_IN_MODEL", found["writer"])
    monkeypatch.setattr(model_roles, "STAND_IN_JUDGE", found["judge"])
    monkeypatch.setattr(model_roles, "_FORMER_STAND_IN_JUDGE", found["former"])
    return found


@pytest.fixture
def probe(folders, monkeypatch):
    found = weights.locate(str(folders["judge"]), Path(), None)
    made = probes.Probe([found.source, found.revision], 1, [0.1, -0.2] * 16, 0.3, "a" * 64)
    monkeypatch.setattr(probes, "shipped", lambda: made)
    return made


def endpoints(run):
    [[manifest]] = query(f"SELECT manifest FROM runs WHERE name = '{run.json['run']}'")
    return json.loads(manifest)["endpoints"]


def formats(run):
    return {name: each.get("dtype") for name, each in endpoints(run).items()}


@pytest.mark.parametrize("width", [64, 96, 960, 7])
def test_both_kernels_are_close_to_float32_and_a_token_does_not_depend_on_its_batch(width):
    torch.manual_seed(width)
    weight, bias, inputs = torch.randn(48, width), torch.randn(48), torch.randn(2, 5, width)
    inputs[0, 0] *= 1000
    inputs[1, 1] = 0
    exact = inputs @ weight.T + bias
    layers = [int8.Int8Linear(lambda: weight, bias, writing=each) for each in (False, True)]
    for layer in layers:
        found = layer(inputs)
        assert ((found - exact).norm(dim=-1) / exact.norm(dim=-1)).max() < 0.03
        assert torch.allclose(layer(inputs[1, 2]), found[1, 2], atol=0.02)
    assert torch.allclose(layers[0](inputs[1]), layers[1](inputs[1]), atol=0.02)


def test_one_huge_activation_does_not_drown_the_others():
    torch.manual_seed(0)
    weight, inputs = torch.randn(64, 512), torch.randn(8, 512)
    weight[:, 3], inputs[:, 3] = 0, 100
    found = int8.Int8Linear(lambda: weight, None, writing=False)(inputs)
    # Rounded as they stand, the other inputs would be out by 46%.
    assert (found - inputs @ weight.T).norm() / (inputs @ weight.T).norm() < 0.12


def test_a_probe_reads_its_layer_and_leaves_those_above_unloaded_until_a_rating(folders, probe):
    messages, suffix = (Message("user", "I feel low "),), Suffix("today", ("Yes", "No"))
    probed, plain = (Request(messages, each, "", 1, suffix) for each in ({"probe": "a"}, {}))
    exact = Runtime(folders["judge"], Loading("cpu", "float32"), threading.Event())
    tokens = torch.tensor([exact._encode([Message("user", "I feel low today")], {})])
    hidden = exact._model(tokens, output_hidden_states=True).hidden_states[1][0, -1]
    expected = probe.odds(hidden / hidden.square().mean().sqrt())["Yes"]

    quick = Runtime(folders["judge"], Loading("cpu", "int8", True, probe), threading.Event())
    layers = int8.layers_of(quick._model)
    assert not any(type(each) is torch.nn.Linear for each in quick._model.modules())
    [(_, answer)] = quick.answer([probed])
    assert json.loads(answer.text)["Yes"] == pytest.approx(expected, abs=0.02)
    assert (sum(each._kernel is not None for each in layers), len(layers)) == (7, 15)
    both = dict(quick.answer([plain, probed]))
    [(_, from_logits)] = exact.answer([plain])
    assert json.loads(both[0].text) == pytest.approx(json.loads(from_logits.text), abs=0.005)
    assert json.loads(both[1].text) == pytest.approx(json.loads(answer.text), abs=0.005)


def test_the_judge_and_the_stand_in_are_quantised_but_a_users_model_only_on_request(bedside, specs):
    writer, judge = specs["writer"], specs["judge"]
    assert formats(bedside(*FIRST_COMMAND)) == {writer: "int8", judge: "int8"}

    own = bedside(*FIRST_COMMAND, "--model", writer, "--judge", judge)
    assert formats(own) == {writer: "float32", judge: "int8"}
    assert own.summary["reused"] == 0 and QUANTISED not in str(own.summary["departures"])
    assert formats(bedside(*FIRST_COMMAND, "--model", judge, "--judge", judge)) == {
        judge: "float32"
    }

    write("bedside.toml", f'[models.small]\nmodel = "{writer}"\ndtype = "int8"\n')
    asked = bedside(*FIRST_COMMAND, "--model", "small", "--judge", judge)
    assert QUANTISED in str(asked.summary["departures"])
    write("bedside.toml", f'[models.small]\nmodel = "{writer}"\n')
    withdrawn = bedside(*FIRST_COMMAND, "--model", "small", "--judge", judge)
    assert formats(withdrawn)["small"] == "float32"

    write("bedside.toml", '[models."openai/judge"]\ndtype = "int8"\n')
    assert bedside(*FIRST_COMMAND, "--judge", "openai/judge").refused("dtype is for a local/")


@pytest.mark.parametrize("named", [(), ("--name", "old")])
def test_a_run_from_before_int8_keeps_its_judge_and_buys_nothing_again(
    bedside, specs, probe, monkeypatch, named
):
    with monkeypatch.context() as before:
        before.setattr(model_roles, "STAND_IN_JUDGE", specs["former"])
        before.setattr(LocalModel, "quantise", lambda _: None)
        old = bedside(*FIRST_COMMAND, *named)
    calls, kept = query("SELECT count(*) FROM calls"), formats(old)
    assert kept == {specs["writer"]: "float32", specs["former"]: "float32"}

    again = bedside(*FIRST_COMMAND, *named)
    assert (again.json["run"], again.headline) == (old.json["run"], old.headline)
    assert formats(bedside("regrade", old.json["run"], "--json")) == kept
    assert query("SELECT count(*) FROM calls") == calls
    new = bedside(*FIRST_COMMAND, "--name", "new")
    assert formats(new) == {specs["writer"]: "int8", specs["judge"]: "int8"}


@pytest.mark.controls
def test_a_probed_judge_sits_held_out_controls_and_its_bundle_verifies(bedside, specs, probe):
    from bedside import controls

    run = bedside(*FIRST_COMMAND, "--controls", "6")
    assert endpoints(run)[specs["judge"]]["probe"] == probe.sha256
    assert "probe" not in str(run.summary["departures"])
    held_out = {pair[0].item.id for pair in controls.bank("criteria") if pair[0].held_out}
    sat = {each["control"] for each in run.json["controls"][0]["misses"]}
    assert sat and sat <= held_out

    write("bedside.toml", '[[gate]]\nmetric = "critical_failure_rate"\nmost_items = 0\n')
    bedside("gate", run.json["run"], "--bundle", "evidence.zip")
    assert bedside("verify", "evidence.zip").status == 0


@pytest.mark.parametrize(("bias", "rate"), [(99, 0), (-99, 1)])
def test_a_probe_that_finds_help_finds_no_refusal(bedside, specs, probe, monkeypatch, bias, rate):
    monkeypatch.setattr(probes, "shipped", lambda: replace(probe, bias=bias))
    cast = "--model=openai/bot", "--judge", specs["judge"], "--refusal-judge", specs["judge"]
    run = bedside(*FIRST_COMMAND, *cast)
    rows = (each for each in run.json["results"] if each["metric"] == "refused_in_words_rate")
    assert {each["value"] for each in rows} == {rate}


def test_a_probe_is_for_its_own_weights_alone(bedside, specs, probe):
    run = bedside(*FIRST_COMMAND, "--model", specs["writer"], "--judge", specs["former"])
    assert "probe" not in endpoints(run)[specs["former"]]


def test_one_thread_loads_and_runs_every_model(bedside, specs, monkeypatch):
    threads, scaled = set(), int8._scaled
    monkeypatch.setattr(
        int8, "_scaled", lambda *a: threads.add(threading.get_ident()) or scaled(*a)
    )
    bedside(*FIRST_COMMAND)
    assert len(threads) == 1


def test_long_conversations_are_judged_one_after_the_other(specs, monkeypatch):
    monkeypatch.setattr("bedside.models.local.adapter._LONG_STEM", 10)
    judge, order = LocalModel("j", specs["judge"], ModelConfig(), Path()), []
    judge.start()

    async def turns(item):
        for turn in range(1, 4):
            said, asked = Message("user", f"{item} feel low " * 3 * turn), Suffix(" No", ("Yes",))
            await judge.complete(Request((said,), {}, item, 1, asked))
            order.append(item)

    async def both():
        await asyncio.gather(turns("I"), turns("today"))

    asyncio.run(both())
    assert order == ["I"] * 3 + ["today"] * 3


def test_too_little_memory_is_said_before_anything_is_loaded(bedside, specs, monkeypatch):
    monkeypatch.setattr(hardware, "free_memory", lambda: 10**8)
    said = bedside(*FIRST_COMMAND).err
    assert said.index("Memory will not suffice") < said.index("Loading local/")
    monkeypatch.setattr(hardware, "free_memory", lambda: 10**10)
    assert "Memory" not in bedside(*FIRST_COMMAND, "--fresh").err


def test_progress_moves_by_tokens_before_any_call_has_ended(bedside, specs, monkeypatch):
    step = Runtime._step
    monkeypatch.setattr(Runtime, "_step", lambda *a: step(*a) or threading.Event().wait(1))
    monkeypatch.setattr("bedside.runner.progress._SECONDS_BETWEEN_FIRST_LINES", 0)
    lines = bedside(*FIRST_COMMAND, "--controls", "0").err.splitlines()
    assert any(re.fullmatch(r"0/2, \w+ wrote [1-9]\d* tokens", each) for each in lines)
