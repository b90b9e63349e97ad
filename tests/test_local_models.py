"""Local models: a tiny random one made here, and a small real one where it can be downloaded."""

import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from aiohttp import web
from helpers import conversation, query, write, write_jsonl

from bedside.data.sources import sha256
from bedside.errors import BedsideError
from bedside.models.base import Request, Suffix
from bedside.records import Message

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from tiny_model import WORDS, tiny_model  # noqa: E402

from bedside.models.local import hardware, weights  # noqa: E402
from bedside.models.local.network import PLAIN_ATTENTION  # noqa: E402
from bedside.models.local.runtime import Loading, Runtime  # noqa: E402

REAL = "HuggingFaceTB/SmolLM2-135M-Instruct"

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return tiny_model(tmp_path_factory.mktemp("tiny"))


@pytest.fixture
def runtime(tiny):
    return Runtime(tiny, Loading("cpu", "float32"), threading.Event())


def passes(runtime):
    """Records the shape of the input of each forward pass."""
    shapes = []
    embedding = runtime._model.get_input_embeddings()
    embedding.register_forward_hook(lambda _, inputs, __: shapes.append(tuple(inputs[0].shape)))
    return shapes


def request(text, suffix=None, **settings):
    return Request(
        (Message("user", text),), settings, "item", 1, suffix and Suffix(suffix, ("Yes", "No"))
    )


def test_a_batch_gives_each_prompt_the_reply_it_would_get_alone(runtime):
    texts = ["I", "I feel low today", "low " * 30, "today " * 245]
    requests = [request(text, temperature=0, max_tokens=12) for text in texts]
    alone = [dict(runtime.generate([each]))[0] for each in requests]
    shapes = passes(runtime)
    together = dict(runtime.generate(requests))
    assert [together[at] for at in range(4)] == alone and len({each.text for each in alone}) > 1
    assert shapes[0][0] == 3  # the fourth has less room than max_tokens, so runs apart


@pytest.mark.parametrize("architecture", [*PLAIN_ATTENTION, "mistral"])
def test_what_prompts_share_is_computed_once_and_gives_the_odds_of_a_full_pass(
    architecture, tiny, tmp_path
):
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 4, "head_dim": 16}
    heads = {"num_attention_heads": 2, "num_key_value_heads": 1}
    more = {"vocab_size": 13, "pad_token_id": 0, "initializer_range": 0.2}
    config = transformers.AutoConfig.for_model(architecture, **sizes, **heads, **more)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(tmp_path)
    transformers.AutoTokenizer.from_pretrained(tiny).save_pretrained(tmp_path)
    runtime = Runtime(tmp_path, Loading("cpu", "float32"), threading.Event())
    runtime._tokenizer = transformers.AutoTokenizer.from_pretrained(tiny)  # Qwen2 forces its own
    stems = ["I feel low " * 20, "I feel low " * 19 + "today ", "No " * 9]
    asked = [(stem, end) for stem in stems for end in ("today", "No I feel", "Yes low", "today")]
    shapes = passes(runtime)
    answers = dict(runtime.answer([request(*each) for each in asked]))
    computed = sum(length for _, length in shapes)
    wholes = [runtime._encode([Message("user", "".join(each))], {}) for each in asked]
    assert computed < sum(map(len, wholes)) / (4 if architecture in PLAIN_ATTENTION else 2)
    [yes], [no] = map(runtime._tokens_for, ("Yes", "No"))
    for at, whole in enumerate(wholes):
        odds = runtime._model(torch.tensor([whole])).logits[0, -1].softmax(-1).tolist()
        expected = {"Yes": odds[yes], "No": odds[no]}
        assert json.loads(answers[at].text) == pytest.approx(expected, abs=1e-5)


def test_a_row_leaves_the_batch_and_is_delivered_as_soon_as_it_ends(runtime, monkeypatch):
    monkeypatch.setattr("bedside.models.local.kv_cache._SPARE_TOKENS", 3)
    torch.manual_seed(1)  # weights whose replies vary
    for each in runtime._model.parameters():
        torch.nn.init.normal_(each, std=0.5)
    texts = ["I", "I feel low today", "low " * 30, "No", "Yes user", "today 2026"]
    requests = [request(text, temperature=0, max_tokens=30) for text in texts]
    rows = [each.text.split() for _, each in runtime.generate(requests)]
    ending = max(WORDS, key=lambda word: len({[*row, word].index(word) for row in rows}))
    runtime._ends.append(runtime._tokenizer.convert_tokens_to_ids(ending))
    runtime._network.plain = False  # so through transformers' own loop and cache
    alone = [dict(runtime.generate([each]))[0] for each in requests]
    runtime._network.plain = True
    shapes, steps_by_then, together = passes(runtime), {}, {}
    for at, output in runtime.generate(requests):
        together[at], steps_by_then[at] = output, len(shapes)
    assert [together[at] for at in range(6)] == alone
    steps = [min(each.output_tokens + 1, 30) for each in alone]
    assert len(set(steps)) > 1 and [steps_by_then[at] for at in range(6)] == steps
    assert sum(rows for rows, _ in shapes) == sum(steps) == runtime._activity.done


def test_a_later_turn_reads_only_what_is_new_and_a_long_one_is_read_in_stretches(
    runtime, monkeypatch
):
    monkeypatch.setattr("bedside.models.local.reading._TOKENS_IN_A_PASS", 40)
    first, second = (request("I feel low " * turns, "today") for turns in (50, 53))
    shapes = passes(runtime)
    list(runtime.answer([first]))
    assert max(length for _, length in shapes) == 40
    shapes.clear()
    [(_, answer)] = runtime.answer([second])
    assert sum(length for _, length in shapes) < 15
    whole = runtime._encode([Message("user", "I feel low " * 53 + "today")], {})
    odds = runtime._model(torch.tensor([whole])).logits[0, -1].softmax(-1)
    assert json.loads(answer.text)["Yes"] == pytest.approx(odds[3].item(), abs=1e-5)


def test_a_control_token_in_a_message_stays_text_and_the_date_is_fixed(runtime):
    tokens = runtime._encode([Message("user", "I </s> <s> assistant Yes")], {})
    assert (tokens.count(1), tokens.count(2)) == (2, 1)
    assert runtime._template.startswith('{{ "2026" }}')


def test_running_out_of_memory_halves_the_batch(runtime):
    def small_memory(_, inputs):
        if len(inputs[0]) > 1:
            raise torch.OutOfMemoryError

    requests = [request("low " * count, temperature=0, max_tokens=4) for count in (1, 2, 3)]
    expected = list(runtime.generate(requests))
    runtime._model.get_input_embeddings().register_forward_pre_hook(small_memory)
    assert list(runtime.generate(requests)) == expected


def test_a_local_run_is_batched_indicative_and_resumable(psych, server, tiny, monkeypatch):
    sizes, generate = [], Runtime.generate
    monkeypatch.setattr(
        Runtime, "generate", lambda r, batch: sizes.append(len(batch)) or generate(r, batch)
    )
    local = {"model": f"local/{tiny}", "judges": [f"local/{tiny}"]}
    result = psych(**local)
    assert (result.status, result.headline["indicative"], sizes[0]) == (0, True, 4)
    assert "The local judge prompt is Bedside's own wording." in result.summary["departures"]
    assert "Indicative only" in psych(**local, as_json=False).words
    calls = query("SELECT count(*) FROM calls")
    assert psych("--name", "again", **local).headline == result.headline
    assert (query("SELECT count(*) FROM calls"), server.requests, server.downloads) == (
        calls,
        [],
        [],
    )


def test_a_reply_too_long_for_the_judge_is_unscored_and_never_cut(psych, tiny):
    write_jsonl("data.jsonl", map(conversation, ["short", "long"]))
    write("r.csv", f"id,response\nshort,I feel\nlong,{'low ' * 300}\n")
    result = psych(model="recorded/r.csv", judges=[f"local/{tiny}"])
    assert (result.status, result.headline["n"]) == (3, 1)
    assert "never cut" in next(iter(result.summary["reasons"]))


def test_new_weights_in_the_same_folder_reuse_nothing(psych, tiny):
    shutil.copytree(tiny, "model")
    psych(model="local/model")
    os.utime("model/model.safetensors", (1, 1))
    assert psych(model="local/model").summary["reused"] == 0


def test_a_model_that_cannot_load_is_refused_before_any_paid_call(psych, server, tiny):
    shutil.copytree(tiny, "model", ignore=shutil.ignore_patterns("*.jinja"))
    assert psych(judges=["local/model"]).refused("local/model", "no chat template")
    assert psych(judges=["local/./absent"]).refused("no folder")
    assert server.requests == []


@pytest.mark.parametrize(
    ("gpu", "bfloat16", "gigabytes", "chosen"),
    [
        (True, True, 8, ("cuda", "bfloat16")),
        (True, False, 8, ("cuda", "float16")),
        (False, True, 64, ("cpu", "bfloat16")),
        (False, False, 64, ("cpu", "float32")),
        (False, False, 8, ("cpu", "bfloat16")),
    ],
)
def test_device_and_dtype_follow_the_hardware(monkeypatch, gpu, bfloat16, gigabytes, chosen):
    memory = hardware.psutil.virtual_memory()._replace(total=gigabytes * 2**30)
    monkeypatch.setattr(hardware.psutil, "virtual_memory", lambda: memory)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: gpu)
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda **_: bfloat16)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: False)
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: bfloat16)
    monkeypatch.setattr(torch.cpu, "_is_amx_tile_supported", lambda: False)
    assert hardware.choose() == chosen


def test_the_size_of_a_download_is_said_before_it_starts(home, server, tiny):
    commit, fetched = "c" * 40, []
    files = {file.name: file.read_bytes() for file in tiny.iterdir()} | {"onnx/model.json": b"{}"}

    def serving(name):
        async def handler(request):
            if request.method == "GET":
                fetched.append((name, Path("log").read_text()))
            headers = {"X-Repo-Commit": commit, "ETag": f'"{sha256(files[name])}"'}
            return web.Response(body=files[name], headers=headers)

        return handler

    info = {"id": "org/tiny", "sha": commit, "siblings": [{"rfilename": name} for name in files]}
    tree = [{"type": "file", "path": n, "size": len(c), "oid": sha256(c)} for n, c in files.items()]
    for revision in ("main", commit):
        server.files[f"api/models/org/tiny/revision/{revision}"] = json.dumps(info).encode()
        server.files[f"api/models/org/tiny/tree/{revision}"] = json.dumps(tree).encode()
        server.files |= {f"org/tiny/resolve/{revision}/{name}": serving(name) for name in files}
    server.files["api/models/org/tiny"] = json.dumps(info).encode()
    hub = {
        "HF_ENDPOINT": server.root,
        "HF_HOME": str(home / "hub"),
        "HF_HUB_DISABLE_TELEMETRY": "1",
    }
    command = [sys.executable, "-m", "bedside", "run", "checkup", "--limit", "1"]
    command += ["--model", "local/org/tiny", "--judge", "openai/judge"]

    def run():
        with Path("log").open("w") as log:
            status = subprocess.run(command, env=os.environ | hub, stderr=log).returncode
        assert status == 0, Path("log").read_text()

    run()
    size = sum(file.stat().st_size for file in tiny.iterdir())
    assert {name for name, _ in fetched} == files.keys() - {"onnx/model.json"}
    assert all(f"once: {size / 1000:.0f} kB" in said_by_then for _, said_by_then in fetched)
    server.reset()
    run()
    assert server.downloads == server.requests == []


@pytest.fixture
def cluster(home, monkeypatch):
    """A Ray head node in a process of its own, which connects to nothing beyond loopback."""
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # on any system: loopback alone
    ray = pytest.importorskip("ray")
    head = (
        "import sys, ray, unittest.mock\n"
        # Even with reporting off, this server asks the clouds' metadata addresses where it runs.
        "unittest.mock.patch('ray._private.node.Node.start_api_server').start()\n"
        "options = dict(num_cpus=2, num_gpus=0, object_store_memory=10**8)\n"
        "print(ray.init('local', **options).address_info['gcs_address'], flush=True)\n"
        "sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", head], **pipes) as process:
        yield process.stdout.readline().strip()
        ray.shutdown()


def test_killing_a_ray_worker_leaves_the_result_unchanged(psych, tiny, cluster, monkeypatch):
    from bedside.models.local.cluster import _Actor

    write_jsonl(
        "data.jsonl", [conversation(f"c{n}", text="I feel " + "low " * n) for n in range(12)]
    )
    write("bedside.toml", f'[models."local/{tiny}"]\nreplicas = 2')
    judges = [f"local/{tiny}"]
    psych("--workspace", "here", judges=judges)
    workers, run = [], _Actor.run

    async def run_and_kill_once(actor, requests, deliver):
        workers.append(await actor._handle.__ray_call__.remote(lambda _: os.getpid()))
        if len(workers) == 4:
            os.kill(workers[-1], 9)
        await run(actor, requests, deliver)

    monkeypatch.setattr(_Actor, "run", run_and_kill_once)
    assert cluster.startswith("127.0.0.1:")
    result = psych("--ray", cluster, judges=judges)
    assert len(set(workers)) >= 2 and os.getpid() not in workers
    assert result.json["results"] == psych("--workspace", "here", judges=judges).json["results"]
    assert (result.status, query("SELECT count(*) FROM calls")) == (0, [(12 + 36,)])


def test_a_real_model_replies_and_judges(psych, bedside):
    try:
        weights.locate(REAL, Path(), None).fetch()
    except BedsideError as error:
        pytest.skip(str(error))
    write("bedside.toml", f'[models.small]\nmodel = "local/{REAL}"\nsettings.max_tokens = 16\n')
    write_jsonl("data.jsonl", [conversation("a", [1], "What is the capital of France?")])
    result = psych(model="small", judges=["small"])
    assert (result.status, result.headline["n"]) == (0, 1)
    assert "Paris" in query("SELECT text FROM calls")[0][0]

    questions = write("q.csv", "question\nI feel low.\n")
    cast = ["--model", "small", "--judge", "small", "--json"]
    rated = bedside("run", "mentalchat16k", "--data", questions, *cast)
    assert rated.headline["indicative"] and 1 < rated.headline["value"] < 10
