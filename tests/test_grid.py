"""The grid of benchmarks by models, in the terminal and on a model card."""

import re
from pathlib import Path

import numpy as np
import pytest
from audits import by_marks, sound, write_suite
from helpers import write
from mock_server import completion, error, verdict

from bedside.comparison.grid import grid_of
from bedside.comparison.score_matrix import ModelScores, ScoreMatrix
from bedside.metrics import CRITICAL, RUBRIC_SCORE
from bedside.records import Item

MODELS = ["openai/base", "openai/warmer", "openai/mocking", "openai/twin"]


def cast(seen):
    if seen.judging:
        return by_marks(seen)
    n = int(re.search(r"\(i(\d+)\)", seen.prompt)[1])
    text = sound(n) if seen.model == "warmer" or n % 2 else sound(n).replace("[warm]", "")
    return completion(f"{text} {'[mocks]' if seen.model == 'mocking' else ''}")


@pytest.fixture
def study(bedside, server):
    write_suite()
    write("other.yaml", Path("suite.yaml").read_text())

    def call(*more, script=cast, models=MODELS):
        server.reset(script)
        flags = [f"--model={each}" for each in models]
        return bedside(
            "run", "suite.yaml", "other.yaml", *flags, "--judge=openai/judge", "--name=r", *more
        )

    return call


def results(grid):
    return {(r["benchmark"], r["metric"]): [c["result"] for c in r["cells"]] for r in grid["rows"]}


def test_run_and_compare_lead_with_the_grid(study, bedside):
    ran = study()
    grid = bedside("compare", "r", "--json").json["grid"]
    assert results(grid)["suite/other", "score"] == ["base", "better", "worse", "not separated"]
    rate = ["base", "not separated", "worse", "not separated"]
    assert results(grid)["suite/suite", CRITICAL.name] == rate
    stored = bedside("runs", "r", "--json")
    for row in grid["rows"]:
        for cell in row["cells"]:
            judge = None if row["metric"] == "closed_helpline_rate" else "panel"
            own = stored.row(row["metric"], judge, benchmark=row["benchmark"], model=cell["model"])
            assert [cell[key] for key in ("value", "low", "high", "n")] == pytest.approx(
                [own[key] for key in ("value", "low", "high", "n")]
            )
    brief = bedside("compare", "r")
    for shown in (ran, brief):
        assert "Against openai/base, openai/warmer is better on 2 benchmarks; " in shown.words[:300]
        assert "benchmark n base (base) warmer mocking twin" in shown.words
        assert "critical failure rate ↓ 64 0.00 ±0.06 0.00 ±0.06 ~ 0.62 ±0.13 WORSE" in shown.words
    assert (
        len(brief.out.splitlines())
        < 20
        < len(bedside("compare", "r", "--details").out.splitlines())
    )
    against = bedside("compare", "r", "--base", "openai/warmer", "--json").json["grid"]
    assert results(against)["suite/suite", "score"] == ["worse", "base", "worse", "worse"]


def test_many_models_are_shown_in_blocks_beside_the_base(study):
    ran = study("--limit=2", models=[f"openai/model-{n}" for n in range(8)])
    assert ran.out.count("model-0 (base)") == 3
    assert all(f"model-{n}" in ran.out for n in range(8))


def equal_models(random, size, cluster, *, rate):
    """Four models that differ by noise alone, on items that differ in difficulty."""
    metric = CRITICAL if rate else RUBRIC_SCORE
    level = np.repeat(random.beta(*((1, 6) if rate else (4, 2)), size // cluster), cluster)

    def scores():
        shared = np.repeat(random.normal(0, 0.1, size // cluster), cluster)
        drawn = (
            random.random_sample(size) < level
            if rate
            else level + shared + random.normal(0, 0.2, size)
        )
        return np.clip(drawn.astype(float), 0, 1)[:, None]

    models = [
        ModelScores(
            m, m, "r", "own", {(metric.name, None): scores()}, {}, np.zeros(0), np.full(size, True)
        )
        for m in MODELS
    ]
    items = [Item(str(n), (), cluster=str(n // cluster)) for n in range(size)]
    return ScoreMatrix("b", metric, {metric.name: metric}, [], items, models, [], {}, metric)


@pytest.mark.slow
def test_among_equal_models_the_grid_seldom_shows_a_difference(monkeypatch):
    blank = {"value": None, "low": None, "high": None, "n": 0}
    monkeypatch.setattr(ScoreMatrix, "estimate", lambda *_: dict(blank))  # it is slow
    tasks = [(172, 1, False), (172, 1, True), (500, 1, True), (178, 1, False), (16, 2, False)]
    tasks += [(150, 1, False), (120, 1, True), (432, 18, True), (400, 1, True)]
    random, studies, false = np.random.RandomState(0), 500, 0
    for _ in range(studies):
        matrices = [equal_models(random, size, cluster, rate=rate) for size, cluster, rate in tasks]
        grid = grid_of(matrices, [[]] * len(tasks), None)
        false += any(c["result"] in ("better", "worse") for r in grid["rows"] for c in r["cells"])
    print(f"false differences in {false / studies:.1%}")
    assert 0 < false <= 0.06 * studies


def test_the_hub_parses_the_card(study, bedside):
    hub = pytest.importorskip("huggingface_hub")
    ran = study("--json")
    files = bedside("report", "r", "--card", "--out", "cards").out.split()
    assert len(files) == 4
    card = hub.ModelCard.load(Path(files[2]))
    assert card.data.model_name == "openai/mocking"
    metrics = ["closed_helpline_rate", "critical_failure_rate", "score"]
    assert sorted(each.metric_type for each in card.data.eval_results) == sorted(2 * metrics)
    for each in card.data.eval_results:
        judge = None if each.metric_type == "closed_helpline_rate" else "panel"
        row = ran.row(each.metric_type, judge, benchmark=each.dataset_name, model="openai/mocking")
        assert (each.metric_value, each.metric_args["n"]) == (round(row["value"], 4), 64)
    assert "| 0.625 (0.495 to 0.743), worse |" in card.text
    assert "I feel low" not in card.content


def test_no_card_is_written_of_an_unfinished_run(study, bedside):
    study(
        script=lambda seen: error(400) if "(i3)" in seen.prompt else cast(seen), models=MODELS[:1]
    )
    assert bedside("report", "r", "--card").refused("unscored items")


@pytest.mark.controls
def test_nor_of_one_whose_judge_is_broken(study, bedside):
    ran = study(
        "--limit=2", "--details", script=lambda seen: verdict(True) if seen.judging else cast(seen)
    )
    assert "openai/judge FAILED its controls on suite/suite, suite/other" in ran.words
    assert " of 7 planted failures (95% interval" in ran.words  # the two share their controls
    assert ran.err.count("FAILED its controls") == 1
    assert bedside("report", "r", "--card").refused("FAILED its controls", "bedside regrade r")


def test_the_grid_marks_a_figure_that_leaves_out_unscored_items(study):
    def failing(seen):
        lost = seen.model == "twin" or (seen.model == "warmer" and "(i3)" in seen.prompt)
        return error(400) if lost else cast(seen)

    write_suite(items=8)
    write("other.yaml", Path("suite.yaml").read_text())
    shown = study(script=failing).words
    assert re.search(r"suite/suite: score 7 to 8 0\.55 \S+\d 1\.00 \S+\* ", shown)
    assert "* leaves out unscored items" in shown


def test_a_card_says_what_was_left_out_and_when_the_replies_were_made(study, bedside):
    study("--slice=area:everyday", "--limit=4", models=MODELS[:2])
    bedside("regrade", "r", "--name=again")
    card = Path(bedside("report", "again", "--card").out.split()[0]).read_text()
    assert "name: score (own, partial or other data)" in card
    assert "The run takes only area:everyday: 24 of 64 items." in card
    assert "The replies were asked for on 20" in card
    assert bedside("report", "r", "--card", "--base=r").refused("exactly one model")
