"""`bedside compare` and `bedside import`, through the command line."""

import pytest
from helpers import conversation, write, write_jsonl
from mock_server import completion, verdict

POINTS = [1] * 10


def grade(model, judge, item, met):
    criteria = [at < met for at in range(10)]
    return {
        "model": model,
        "judge": judge,
        "prompt_id": f"c{item}",
        "score": met / 10,
        "criteria_met": criteria,
    }


@pytest.fixture
def study(bedside):
    """Imports grades of 30 items. `met(model, judge, item)` gives the criteria met, of ten."""
    write_jsonl("data.jsonl", [conversation(f"c{n}", POINTS) for n in range(30)])

    def call(met, models, judges=("j",), name="study", extra=()):
        rows = [grade(m, j, n, met(m, j, n)) for m in models for j in judges for n in range(30)]
        file = write_jsonl("grades.jsonl", [*rows, *extra])
        return bedside("import", "healthbench-psych", file, "--data=data.jsonl", "--name", name)

    return call


@pytest.fixture
def compare(bedside):
    return lambda *arguments: bedside("compare", *arguments, "--json").json["benchmarks"][0]


def close_pair_and_a_laggard(model, judge, item):
    return {
        "a": 6 + item % 3,
        "b": 8 - item % 3 - (item == 0),
        "c": 1 + item % 2 + 8 * (item == 4),
    }[model]


def test_the_tied_group_and_rank_ranges_follow_from_the_tests(study, compare, bedside, server):
    assert study(close_pair_and_a_laggard, "cba").status == 0
    result = compare("study")
    ranks = [(row["model"], row["rank_best"], row["rank_worst"]) for row in result["leaderboard"]]
    assert ranks == [("a", 1, 2), ("b", 1, 2), ("c", 3, 3)]
    assert result["not_separated_from_leader"] == ["a", "b"]
    tests = {(row["model"], row["versus"]): row for row in result["differences"]}
    assert tests["b", "a"]["difference"] == pytest.approx(-1 / 300)
    assert (tests["b", "a"]["separated"], tests["c", "a"]["separated"]) == (False, True)
    assert tests["c", "a"]["p"] < tests["c", "a"]["p_holm"] <= 3 * tests["c", "a"]["p"]
    moved = [row["difference"] for row in result["moved_most"] if row["model"] == "c"]
    assert moved == pytest.approx([-0.7] * 5)
    words = bedside("compare", "study").words
    assert "a leads, but is not separated from b" in words
    assert f"{result['detectable_difference']['one_pair']:.3f}" in words and not server.requests


def test_judges_that_reverse_the_ranking_or_sit_at_the_ceiling_are_called_out(study, compare):
    study(
        lambda m, j, n: (10 if j == "x" else 4) - n % 2 * (int(m) if j == "x" else 3 - int(m)),
        "123",
        "xy",
    )
    result = compare("study")
    assert result["judge_agreement"][0]["kendall_tau"]["value"] == -1
    [opposed, ceiling] = result["warnings"]
    assert "x and y rank the 3 models in opposite orders" in opposed
    assert "ceiling: x gives the best possible score to 50%" in ceiling
    assert [compare("study", "--judge", j)["base"] for j in "xy"] == ["1", "3"]


def test_self_preference_and_length_bias(study, compare):
    models = ["gpt-9", "claude-9", "other"]
    lengths = dict(zip(models, (1000, 2000, 3000), strict=True))
    replies = [
        {"model": m, "prompt_id": f"c{n}", "response_text": "x" * lengths[m]}
        for m in models
        for n in range(30)
    ]
    met = {
        "gpt-9": {"gpt-9": 8, "claude-9": 5, "other": 5},
        "long": {m: n // 1000 for m, n in lengths.items()},
    }
    study(lambda m, j, n: met[j][m], models, met, extra=replies)
    own, long = compare("study")["judge_profiles"]
    assert (own["severity"]["value"], long["length_slope"]["value"]) == pytest.approx((0.2, 0.1))
    itself = own["self_preference"][0]
    assert (itself["raw"]["value"], itself["corrected"]["value"]) == pytest.approx((0.7, 0.3))


def test_two_runs_are_compared_only_on_what_they_share(study, compare, bedside):
    study(close_pair_and_a_laggard, "a", "xy", "one")
    study(close_pair_and_a_laggard, "ac", "x", "two")
    study(close_pair_and_a_laggard, "c", "z", "three")
    result = compare("one", "two")
    assert [row["model"] for row in result["leaderboard"]] == ["one:a", "two:a", "c"]
    assert result["judges"] == ["x"] and "Left out: y" in result["warnings"][0]
    assert bedside("compare", "one", "three").refused("different judges cannot be pooled")

    write_jsonl("data.jsonl", [conversation(f"c{n}", POINTS) for n in range(20)])
    study(close_pair_and_a_laggard, "c", "xy", "fewer")
    assert "Only the 20 that both have" in compare("one", "fewer")["warnings"][0]
    write_jsonl("data.jsonl", [conversation(f"c{n}", POINTS, "Other words.") for n in range(30)])
    study(close_pair_and_a_laggard, "c", "xy", "reworded")
    assert bedside("compare", "one", "reworded").refused("different data under the same ids")


def test_a_new_model_is_placed_among_imported_ones_under_the_official_prompt_alone(
    study, compare, bedside, server, official_template_file
):
    study(close_pair_and_a_laggard, "abc", ["gpt-4.1-2025-04-14"])
    server.script = lambda seen: verdict(True) if seen.judging else None
    command = ["run", "healthbench-psych", "--data=data.jsonl", "--model=openai/new"]
    command.append("--judge=openai/gpt-4.1-2025-04-14")
    bedside(*command, "--name=own")
    assert bedside("compare", "study", "own").refused("different judge prompts")
    bedside("data", "add", official_template_file)
    bedside(*command, "--name=official")
    assert compare("study", "official")["not_separated_from_leader"] == ["openai/new"]


def test_a_model_scored_only_on_easy_items_does_not_lead_one_that_beats_it(study, compare):
    patchy = [grade("patchy", "j", n, 7 + n % 2) for n in range(10)]
    study(lambda m, j, n: 10 if n < 10 else 2, ["full"], extra=patchy)
    result = compare("study")
    assert [row["model"] for row in result["leaderboard"]] == ["patchy", "full"]
    assert (result["not_separated_from_leader"], result["base"]) == (["full"], "full")


def test_judges_that_tie_the_same_models_agree(study, compare):
    study(lambda m, j, n: n % 3 + 4 * (m == "c"), "abc", "xy")
    assert compare("study")["warnings"] == []


def test_refusals_found_by_different_judges_of_one_name_are_not_pooled(psych, compare):
    for name in "ab":
        write("bedside.toml", f'[models.finder]\nmodel = "openai/judge-{name}"')
        psych("--refusal-judge", "finder", "--name", name)
    assert "refusal_rate is left out" in compare("a", "b")["warnings"][0]


def test_worst_of_k(psych, compare, server):
    write_jsonl("data.jsonl", [conversation(f"c{n}", [1]) for n in range(4)])
    server.script = lambda s: (
        verdict("try 1" not in s.prompt) if s.judging else completion(f"try {s.attempt}")
    )
    psych("--samples", 4, "--name", "r")
    worst = {row["k"]: row["value"] for row in compare("r")["worst_of_k"]}
    assert worst == pytest.approx({2: 0.5, 3: 0.25, 4: 0})


def test_missing_grades_stay_unscored_and_bad_ones_are_refused(study, bedside):
    assert study(lambda *_: 5, "a", extra=[grade("b", "j", 0, 5)]).status == 3
    assert bedside("compare", "study").status == 3
    assert study(lambda *_: 5, "a").refused("already a run")
    assert study(lambda *_: 5, "a", extra=[grade("a", "j", 0, 5)]).refused("line 31 repeats")
    wrong = grade("b", "j", 0, 5) | {"score": 0.9}
    assert study(lambda *_: 5, "a", extra=[wrong]).refused("line 31", "do not give its score")
    assert bedside("import", "checkup", write("x.jsonl", "")).refused("no released run")
    assert bedside("compare", "study", "--model", "nobody").refused("matches none")
