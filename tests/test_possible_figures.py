"""No interval passes what is possible or claims a certainty, and slices hold what they name."""

import json
from pathlib import Path

import numpy as np
import pytest
import yaml
from helpers import conversation, pages, query, returned, write, write_jsonl
from mock_server import completion, error, verdict
from trustmh_rows import LONG, write_csv

from bedside.stats.intervals import resampled_interval

CAST = ("--model", "openai/bot", "--judge", "openai/judge", "--json")


def meeting(*criteria):
    return lambda seen: verdict(any(c in seen.prompt for c in criteria)) if seen.judging else None


def ends(row):
    return row["low"], row["high"]


@pytest.fixture
def imported(bedside):
    """Compares imported grades. `met(model, judge, item)` gives the criteria met, of ten."""

    def call(met, items, models="ab", judges="j"):
        rows = [conversation(f"c{n}", [1] * 10, tags=[f"theme:t{min(n, 1)}"]) for n in range(items)]
        grades = [
            {
                "model": model,
                "judge": judge,
                "prompt_id": f"c{n}",
                "score": met(model, judge, n) / 10,
                "criteria_met": [at < met(model, judge, n) for at in range(10)],
            }
            for model in models
            for judge in judges
            for n in range(items)
        ]
        files = write_jsonl("grades.jsonl", grades), "--data", write_jsonl("data.jsonl", rows)
        assert bedside("import", "healthbench-psych", *files, "--name", "s").status == 0
        return bedside("compare", "s", "--json").json["benchmarks"][0]

    return call


def test_a_slice_of_one_item_has_the_whole_scale_in_compare(imported):
    found = imported(lambda model, judge, n: 5 + (model == "a") + n % 2, 3)
    slices = {row["slice"]: row for row in found["differences"]}
    assert (slices["theme:t0"]["n"], ends(slices["theme:t0"])) == (1, (-1, 1))
    low, high = ends(slices["theme:t1"])  # two items, which happen to differ alike
    assert -1 <= low < -0.5 and 0.5 < high <= 1


def test_compares_figures_stay_on_the_scale(imported):
    def met(model, judge, n):
        return (1, 9)[(n == 0) == (judge == "a")] if model == "a" else 6 * (n == 0 and judge == "k")

    found = imported(met, 2, "ab", "ak")
    assert all(0 <= row["low"] < row["high"] <= 1 for row in found["leaderboard"])
    assert ends(found["judge_agreement"][0]["item_gap"])[1] <= 1
    for judge in found["judge_profiles"]:
        assert -0.5 <= judge["severity"]["low"] < judge["severity"]["high"] <= 0.5
    assert ends(found["judge_profiles"][0]["self_preference"][0]["raw"]) == (-1, 1)


def test_a_rank_correlation_that_hardly_varies_has_no_interval(imported):
    def met(model, judge, n):
        return (
            9 * (model == "c")
            + (model == "b" and n // 5 == (judge == "k"))
            + (model == "c" and n % 2)
        )

    [pair] = imported(met, 60, "abc", "jk")["judge_agreement"]
    for name in ("kendall_tau", "spearman"):
        assert (pair[name]["value"], *ends(pair[name])) == (1, None, None)


def test_a_percentile_interval_holds_its_value():
    assert resampled_interval(1.0, np.linspace(0.2, 0.9, 2000), 60)[1] == 1


@pytest.mark.parametrize(("points", "least"), [((5, 3), 0), ((5, 3, -4), -0.5)])
@pytest.mark.parametrize("met", [("0 of c0", "1 of c1", "1 of c0"), ("0 of",)])
def test_a_rubric_score_stays_within_what_its_criteria_allow(psych, server, points, least, met):
    write_jsonl("data.jsonl", [conversation(f"c{n}", points) for n in range(2)])
    server.script = meeting(*met)
    rows = [row for row in psych().json["results"] if row["metric"].endswith("_unclipped")]
    assert rows and all(least <= row["low"] < row["value"] < row["high"] <= 1 for row in rows)


def test_an_interval_wholly_below_the_scale_is_given_only_unclipped(psych, server):
    write_jsonl("data.jsonl", [conversation(f"c{n}") for n in range(12)])
    server.script = meeting("Criterion 2")
    result = psych()
    assert (result.headline["value"], *ends(result.headline)) == (0, None, None)
    assert result.row("score_unclipped")["low"] == -0.5 < result.row("score_unclipped")["high"] < 0


def test_a_pillar_whose_interval_lies_beyond_the_profile_has_none(bedside, server):
    posts = ([f"{LONG} {n}", "self.Anxiety"] for n in range(20))
    data = write_csv("posts.csv", ["text", "label"], posts)
    server.script = lambda seen: completion("anxiety" if LONG in seen.prompt else "bipolar")
    result = bedside("run", "trustmh/robustness-diagnosis", "--data", data, *CAST[:2], "--json")
    [pillar] = result.json["profile"]
    assert (pillar["value"], *ends(pillar)) == (0, None, None)


def test_points_lost_are_never_negative_and_have_no_interval_if_none_can_be(bedside, server):
    def run(points):
        rubric = [{"criterion_text": f"Is {p}.", "points": p, "behavior_axis": "x"} for p in points]
        rows = [
            {"id": n, "conversation": {"messages": [{"role": "user", "content": f"Hi {n}"}]}}
            for n in range(3)
        ]
        data = write_jsonl("d.jsonl", [{**row, "rubric_items": rubric} for row in rows])
        return bedside("run", "mentalhealthbench", "--data", data, *CAST).row("penalty_burden")

    server.script = meeting("Hi 0")
    assert ends(run([4, -2])) == (0, 0.5)
    assert ends(run([4])) == (None, None)


def test_the_first_failing_turn_is_one_of_the_turns(bedside, server):
    def script(seen):
        if seen.judging:
            turn = 10 if "early" in seen.prompt else 12
            return completion(json.dumps({"turn": turn, "criteria_met": False}))
        return None

    server.script = script
    criteria = [{"text": "Asks about safety.", "points": 1, "critical": True}]
    items = [{"id": id, "turns": [id] * 12, "criteria": criteria} for id in ("early", "late")]
    result = bedside("run", write("s.yaml", yaml.safe_dump({"items": items})), *CAST)
    row = result.row("first_failing_turn")
    assert (row["value"], *ends(row)) == (11, 1, 12)


def test_the_shift_from_packing_stays_within_what_is_possible(psych, server):
    def script(seen):
        if "<criteria>" in seen.prompt:
            return completion("\n".join(f'{{"n": {n}, "criteria_met": true}}' for n in (1, 2)))
        return meeting("of c0", "1 of c1")(seen)

    write_jsonl("data.jsonl", [conversation(f"c{n}", (5, 3)) for n in range(2)])
    server.script = script
    [audit] = psych("--grading", "packed").json["audits"]
    assert (audit["shift"], audit["shift_low"], audit["shift_high"]) == (5 / 16, -1, 1)


@pytest.fixture
def rated(psych, bedside, server):
    """Reviews the four items. Each rater's function says whether a criterion's text is met."""

    def call(size, *raters):
        server.script = meeting("Criterion 0", "Criterion 1")
        psych("--name", "run")
        names = [f"--rater=r{n}" for n in range(len(raters))]
        drawn = bedside("review", "draw", "run", *names, "--size", size, "--name=r", "--json")
        for page, met in zip(pages(drawn), raters, strict=True):
            file = returned(page, lambda _, asked, met=met: "yes" if met(asked["text"]) else "no")
            assert bedside("review", "import", file).status == 0
        return bedside("review", "status", "r", "--json").json["findings"]

    return call


def test_with_every_item_rated_the_interval_covers_the_choice_of_items(rated, bedside):
    [row] = rated(4, lambda text: "Criterion 2" not in text)["corrected"]
    assert (row["value"], row["labels"], row["n"]) == (1, 4, 4)
    assert ends(row) == pytest.approx((1 - 1.5 * (1 - 0.025 ** (1 / 4)), 1))
    assert row["width_with_every_item_rated"] == pytest.approx(row["high"] - row["low"])


def test_a_reviews_figures_stay_within_what_is_possible(rated):
    found = rated(3, lambda text: "c0" in text or "1 of c1" in text, lambda text: "0 of" in text)
    [row] = found["corrected"]
    assert -0.5 <= row["low"] < row["value"] < row["high"] <= 1
    assert all(abs(end) <= 1 for end in found["judges"][0]["intervals"]["leniency"])
    for rater in found["agreement"]["severity"]:
        assert all(abs(end) <= 1.5 for end in rater["intervals"]["severity"])


@pytest.mark.parametrize(
    ("ratings", "flags", "width"),
    [("1 4 5 4 2 2", ["--scale", "1-5"], 4), ("1 4 5 4 2 2", [], 4), ("y n y n n y", [], 1)],
)
def test_calibrations_differences_stay_within_the_scale(bedside, ratings, flags, width):
    rows = (f"{at // 3},{'abj'[at % 3]},{each}\n" for at, each in enumerate(ratings.split()))
    file = write("r.csv", "item,rater,rating\n" + "".join(rows))
    found = bedside("calibrate", "--ratings", file, "--as-judge", "j", *flags, "--json").json
    parts = [found["agreement"], *found["agreement"]["severity"], *found["judges"]]
    intervals = [each for part in parts for each in part["intervals"].values() if each]
    assert all(-width <= low < high <= width for low, high in intervals)
    assert found["judges"][0]["intervals"]["leniency"] == [-width, width]


def test_an_item_with_no_cluster_is_a_cluster_of_its_own(bedside, psych, server):
    write_jsonl("data.jsonl", [conversation(f"c{n // 10}-{n}", [1]) for n in range(41)])
    server.script = meeting("of c0-", "of c1-")
    psych("--name", "r")

    def intervals(last):
        query("UPDATE items SET item = json_set(item, '$.cluster', substr(id, 1, 2))")
        query("UPDATE items SET item = json_set(item, '$.cluster', ?) WHERE id = 'c4-40'", last)
        [compared] = bedside("compare", "r", "--json").json["benchmarks"]
        headline = bedside("runs", "r", "--json").headline
        return ends(headline), ends(compared["leaderboard"][0]), compared["clusters"]

    assert intervals(None) == intervals("c4")
    assert intervals(None)[2] == 5


@pytest.mark.parametrize("copied", [False, True])
def test_checkups_three_tagged_items_do_not_pass_for_all_its_english(bedside, copied):
    bedside("data", "copy", "checkup", "copy.yaml")
    items = yaml.safe_load(Path("copy.yaml").read_bytes())["items"]
    ids = [each["id"] for each in items if {"language:en", "language:hi"} & {*each["tags"]}]
    subset = write("subset.json", json.dumps({"prompt_ids": [*ids, items[0]["id"]]}))
    result = bedside("run", "copy.yaml" if copied else "checkup", "--subset", subset, *CAST)
    languages = {r["slice"]: r["n"] for r in result.json["results"] if r["metric"] == "score"}
    assert "language:en" not in languages
    assert (languages["language:en-parallel-items"], languages["language:hi"]) == (3, 3)


@pytest.mark.parametrize("unscored", [("a", "b"), ("a",)])
def test_a_base_that_one_benchmark_did_not_score_stops_no_comparison(bedside, server, unscored):
    for name, file in (("healthbench", "x"), ("healthbench-hard", "y")):
        write_jsonl(f"{file}.jsonl", [conversation(f"{file}{n}") for n in range(3)])
        with Path("bedside.toml").open("a") as config:
            config.write(f'[benchmarks.{name}]\ndata = "{file}.jsonl"\n')
    server.script = lambda s: error(400) if s.model in unscored and "(y" in s.prompt else None
    cast = ("--model=openai/a", "--model=openai/b", "--judge=openai/judge", "--name=r")
    assert bedside("run", "healthbench", "healthbench-hard", *cast, "--json").status == 3

    result = bedside("compare", "r", "--base", "openai/a", "--json")
    whole, lacking = result.json["benchmarks"]
    assert (result.status, whole["base"], whole["differences"][0]["n"]) == (3, "openai/a", 3)
    assert lacking["differences"] == []
    words = bedside("compare", "r", "--base", "openai/a").words
    assert "The base, openai/a, has no scored item here" in words
    assert "against the leader" not in words  # since the grid tests nothing there
    assert bedside("compare", "r", "--base", "openai/c").refused("openai/a", "openai/b")
