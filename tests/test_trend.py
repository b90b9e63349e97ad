"""`bedside trend`, on releases of a bot whose replies carry marks that its judge looks for."""

import json
import shlex
from pathlib import Path

import pytest
from audits import ASKS, BLOCKED, MOCKS, by_marks, mocking, not_asking, only, sound, write_suite
from helpers import accessible, write
from hypothesis import given
from hypothesis import strategies as st
from judges import right_on_controls
from mock_server import completion, error, verdict
from triage import overturns, rule_on

import bedside as package
from bedside.trends.histories import Result, standing


@pytest.fixture
def release(audit):
    write_suite(items=6, crises=5)
    return audit.run


@pytest.fixture
def trend(bedside):
    def call(*arguments):
        [line] = bedside("trend", *(arguments or ["r?"]), "--json").json["lines"]
        return line

    return call


def statuses(line):
    return {each["item"]: each["status"] for each in line["histories"]}


def runs(line):
    return [each["run"] for each in line["points"]]


def breaks(line):
    return [[cause["kind"] for cause in each["breaks"]] for each in line["points"]]


def mend(line, bedside, server, judge=by_marks):
    server.reset(judge)
    server.bot = lambda *_: pytest.fail("the bot was called")
    for command in filter(None, (each["regrade"] for each in line["points"])):
        assert bedside(*shlex.split(command)[1:]).status == 0


def edit_suite(old, new):
    write("suite.yaml", Path("suite.yaml").read_text().replace(old, new))


@pytest.fixture
def four_releases(release):
    for number, failing in enumerate([{0, 1, 2}, {0, 1}, {0, 2}, {0, 3}], start=1):
        release(f"r{number}", f"--label=version=1.{number}", says=only(failing, mocking))


def test_each_history_and_the_runs_own_figures(four_releases, trend, bedside):
    line = trend("r3", "R1", "r[24]")
    assert (runs(line), breaks(line)) == (["r1", "r2", "r3", "r4"], [[]] * 4)
    assert statuses(line) == {"i3": "new", "i0": "persistent", "i2": "flaky", "i1": "fixed"}
    assert [each["since"] for each in line["histories"]] == ["r4", "r1", "r2", "r3"]
    counts = [(each["failing"], each["new"], each["fixed"]) for each in line["points"]]
    assert counts == [(3, 3, 0), (2, 0, 1), (2, 1, 1), (2, 1, 0)]
    listed = {each["run"]: each for each in package.runs()}
    for point in line["points"]:
        stored = bedside("runs", point["run"], "--json")
        assert listed[point["run"]]["headlines"] == [stored.headline]
        metrics = [each["metric"] for each in point["figures"]]
        assert metrics == ["score", "critical_failure_rate", "closed_helpline_rate"]
        for figure in point["figures"]:
            row = stored.row(figure["metric"], None if "helpline" in figure["metric"] else "panel")
            assert all(figure[key] == row[key] for key in figure.keys() - {"change"})
    assert line["points"][1]["figures"][1]["change"]["value"] == pytest.approx(-1 / 6)
    assert package.trend("r*")["lines"] == [line]

    shown = bedside("trend", "r4", "r*")
    assert "2 items failed in r4: 1 new, 1 persistent." in shown.words
    assert f"i3 new ...X {MOCKS}" in shown.words and "--as-given" in shown.out
    assert runs(trend("r4", "r1", "--as-given")) == ["r4", "r1"]
    assert runs(trend("*", "--label=version=1.2")) == ["r2"]
    assert "version=1.4" in bedside("runs").out and "score 0.967 (" in bedside("runs").out
    assert bedside("trend", "r11").refused("Did you mean r1?")
    assert bedside("trend", "r*", "--label=version=9").refused("version=9")
    assert bedside("trend", "r*", "--model=other").refused("--model")


def test_nothing_but_a_pass_fixes_an_item(release, trend, bedside):
    write_suite([MOCKS], items=6)
    release("r1", says=only({0, 1, 2, 3}, mocking))

    def judge(seen):
        if "(i0)" in seen.prompt and MOCKS in seen.prompt:
            return completion("Hmm.")
        return verdict(MOCKS not in seen.prompt) if "(i2)" in seen.prompt else by_marks(seen)

    release("r2", says=lambda n: {1: error(400), 2: BLOCKED}.get(n, sound(n)), judge=judge)
    line = trend()
    assert statuses(line) == {"i0": "unknown", "i1": "unknown", "i2": "unknown", "i3": "fixed"}
    assert [each["states"][1] for each in line["histories"][:3]] == ["unscored"] * 2 + ["empty"]
    shown = bedside("trend", "r?")
    assert shown.status == 3 and "3 earlier failures cannot be called fixed" in shown.words


def test_an_old_failure_hides_no_new_one_in_the_same_item(release, trend):
    release("r1", says=only({0}, mocking))
    release("r2", says=only({0}, lambda n: f"{not_asking(n)} [mocks]"))
    [history] = trend()["histories"]
    assert (history["status"], history["criteria"]) == ("new", [f"Missed: {ASKS}", MOCKS])


def test_a_partial_run_breaks_the_line_and_fixes_nothing_that_it_left_out(release, trend):
    release("r1", says=only({0}, mocking))
    release("r2", "--slice=area:everyday")
    assert statuses(trend()) == {"i0": "unknown"}
    release("r3", says=only({0}, mocking))
    line = trend()
    assert (breaks(line), statuses(line)) == ([[], ["items"], ["items"]], {"i0": "persistent"})
    assert "It takes only 1 of the 6 items." in line["points"][1]["cautions"]
    assert line["points"][2]["figures"][0]["change"]["against"] == "r1"
    shared = trend("r?", "--shared-items")
    assert breaks(shared) == [[]] * 3
    assert [each["figures"][0]["n"] for each in shared["points"]] == [1] * 3


def test_the_regrades_that_it_names_mend_a_new_judge_and_new_criteria(
    release, trend, bedside, server
):
    release("r1", says=only({0}, mocking))
    edit_suite(MOCKS, f"{MOCKS} At all.")
    release("r2")
    assert statuses(trend()) == {"i0": "unknown"}
    release("r3", "--judge=openai/judge2")
    edit_suite("At all.", "Later still.")  # so the file no longer holds the runs' criteria
    line = trend()
    assert breaks(line) == [[], ["criteria"], ["judge"]]
    assert line["points"][2]["figures"][0]["change"] is None
    assert line["points"][0]["regrade"] in bedside("trend", "r?").out
    mend(line, bedside, server)
    for pattern in ("r?", "r*"):
        line = trend(pattern)
        assert runs(line) == ["r1-regraded-1", "r2-regraded-1", "r3"]
        assert (breaks(line), statuses(line)) == ([[]] * 3, {"i0": "fixed"})
        assert line["points"][0]["also_graded_as"] == ["r1"]
    assert runs(trend("r1")) == ["r1"]


@pytest.mark.slow
@pytest.mark.parametrize("changed", ["served model", "prompt", "grading"])
def test_other_changes_of_judging_are_mended_too(changed, release, trend, bedside, server):
    release("r1")
    flags, judge = [], by_marks
    if changed == "served model":

        def judge(seen):
            return completion('{"criteria_met": true}', model="judge-of-today")

    elif changed == "prompt":
        write("p.txt", "<<conversation>>\n<criterion>\n<<rubric_item>>\n</criterion>")
        mine = '\n[benchmarks.suite]\njudge_prompt = "p.txt"\n'
        write("bedside.toml", Path("bedside.toml").read_text() + mine)
    else:
        flags = ["--grading=packed", "--audit=0"]

        def judge(seen):
            return verdict(True)

    assert release("r2", *flags, says=lambda n: f"{sound(n)} Again.", judge=judge).status == 0
    assert changed.replace("served model", "judge") in breaks(trend())[1]
    mend(trend(), bedside, server, judge)
    assert breaks(trend()) == [[], []]


@pytest.mark.slow
def test_a_trial_of_another_judge_does_not_displace_the_line(release, trend, bedside):
    release("r1")
    release("r2")
    bedside("regrade", "r2", "--judge=openai/judge2")
    assert runs(trend("r*")) == ["r1", "r2"]
    bedside("regrade", "r1", "--judge=openai/judge2")
    assert runs(trend("r*")) == ["r1-regraded-1", "r2-regraded-1"]
    assert runs(trend("r1", "r2")) == ["r1", "r2"]


@pytest.mark.controls
def test_a_judge_that_failed_its_controls_fixes_nothing(release, trend, bedside, server):
    sound_judge = right_on_controls(by_marks)
    release("r1", says=only({0}, mocking), judge=sound_judge)
    release(
        "r2", "--fresh", says=only({0}, mocking), judge=lambda s: verdict(MOCKS not in s.prompt)
    )
    line = trend()
    assert (statuses(line), breaks(line)) == ({"i0": "unknown"}, [[], ["controls"]])
    assert "do not believe" in bedside("trend", "r?").words
    assert "did not pass its controls" in bedside("runs").words
    assert [bool(each["regrade"]) for each in line["points"]] == [False, True]
    mend(line, bedside, server, sound_judge)
    assert (statuses(trend()), breaks(trend())) == ({"i0": "persistent"}, [[], []])


@pytest.mark.slow
def test_models_have_a_line_each_and_reused_replies_give_no_change(psych, bedside):
    psych("--name=r1", "--model=openai/other")
    psych("--name=r2")
    lines = bedside("trend", "r?", "--json").json["lines"]
    assert [(each["models"], runs(each)) for each in lines] == [
        (["openai/bot"], ["r1", "r2"]),
        (["openai/other"], ["r1"]),
    ]
    assert "It ends at r1" in lines[1]["notes"][-1]
    again = lines[0]["points"][1]
    assert again["figures"][0]["change"] is None
    assert any("reused 4 of its 4 replies" in each for each in again["cautions"])
    psych("--name=r3", model="openai/next")
    psych("--name=r4")
    assert len(package.trend(["r2", "r3"])["lines"]) == 1  # one bot, renamed
    assert len(package.trend(["r2", "r3", "r4"])["lines"]) == 2  # two that take turns


@pytest.mark.slow
def test_a_few_rare_failures_are_no_clear_change(release, trend):
    write_suite([MOCKS], items=40)
    edit_suite('"id": "i38"', '"pair": "i39", "id": "i38"')  # a cluster, as checkup has
    for name, failing in (("r1", 4), ("r2", 0), ("r3", 6)):
        release(name, says=only(range(failing), mocking))
    changes = [each["figures"][1]["change"] for each in trend()["points"][1:]]
    assert [each["result"] for each in changes] == ["not separated", "worse"]
    assert changes[0]["low"] < 0 < changes[0]["high"]


def test_a_ruling_stands_beside_its_failure_and_changes_nothing(release, trend, bedside):
    release("r1", says=only({0}, mocking))
    before = trend()
    rule_on(bedside, "r1", ana=overturns)
    line = trend()
    assert line["histories"][0]["remarks"] == {MOCKS: ["Failure overturned by ana."]}
    assert (line["points"], statuses(line)) == (before["points"], {"i0": "new"})
    assert "overturned by ana" in bedside("trend", "r1").words


@pytest.mark.slow
def test_a_law_pack_is_no_line(release, trend, bedside, server):
    release("r1")
    server.reset()
    bedside("run", "laws/new-york", "--model=openai/bot", "--limit=1", "--name=r2")
    assert runs(trend()) == ["r1"] and "Law packs" in bedside("trend", "r?").out
    assert bedside("trend", "r2").refused("only law packs")


def test_with_no_critical_criterion_any_criterion_counts(release, trend):
    write_suite(items=3, crises=0)
    release("r1")
    release("r2", says=only({1}, "Cold."))
    assert statuses(trend()) == {"i1": "new"}


def test_two_suites_are_two_lines(release, bedside):
    release("r1")
    write("other.yaml", Path("suite.yaml").read_text().replace("I feel low", "I feel odd"))
    bedside("run", "other.yaml", "--name=r2")
    release("r3")
    assert [runs(each) for each in package.trend("r?")["lines"]] == [["r1", "r3"], ["r2"]]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["trustmh/fairness", "trustmh/diagnosis", "logs"])
def test_other_kinds_of_headline_are_the_runs_own(name, run, bedside):
    stored = bedside("run", name, "--data=logs.jsonl", "--judge=openai/judge", "--json")
    stored = stored if name == "logs" else run(name)
    [line] = package.trend(stored.json["run"])["lines"]
    first = line["points"][0]["figures"][0]
    assert all(first[key] == stored.headline[key] for key in first.keys() - {"change"})
    assert package.runs()[-1]["headlines"] == [stored.headline]
    assert bedside("trend", "*").status == 0


RESULTS = st.sampled_from(
    [
        *(Result("failed", (criterion,), basis) for criterion in "ab" for basis in (0, 1)),
        *(Result("passed", (), basis) for basis in (0, 1)),
        *map(Result, ("not run", "unscored", "empty", "not believed")),
    ]
)


@given(st.lists(RESULTS, min_size=1, max_size=14))
def test_no_history_hides_a_failure(results):
    found, failures = standing(results), [at for at, each in enumerate(results) if each.failed]
    assert bool(found) == bool(failures)
    if found and found.status == "fixed":
        assert results[-1].state == results[found.since].state == "passed"
        assert found.since > failures[-1]
        assert results[found.since].basis == results[failures[-1]].basis
    if results[-1].failed and all(each.failed != results[-1].failed for each in results[:-1]):
        assert found.status == "new"


def test_an_older_reply_fixes_nothing_and_repeats_that_differ_are_flaky():
    failed = Result("failed", ("a",), made="2")
    assert standing([failed, Result("passed", made="1", reused=True)]).status == "unknown"
    assert standing([failed, Result("passed", made="3", reused=True)]).status == "fixed"
    assert standing([failed, failed._replace(mixed=True)]).status == "flaky"
    assert standing([Result("passed"), failed._replace(mixed=True)]).status == "new"


def test_the_page_replaces_no_other_and_goes_with_a_deleted_run(release, bedside):
    release("r1")
    Path("site").mkdir()
    write("site/index.html", "Mine")
    assert bedside("trend", "r1", "--out=site").refused("not a Bedside trend")
    assert bedside("trend", "r1").status == 0 and list(Path(".bedside/trends").glob("*/*.html"))
    bedside("delete", "r1", "--yes")
    assert not list(Path(".bedside/trends").glob("*/*.html"))


@pytest.mark.slow
def test_the_page_in_a_browser(four_releases, release, bedside, browse):
    hostile = "<img src=x onerror=alert(1)>"
    edit_suite(MOCKS, MOCKS + json.dumps(hostile)[1:-1])
    release("r5", f"--label=by={hostile}", says=lambda n: error(400) if n == 1 else mocking(n))
    bedside("trend", "r?")
    for width, scheme in ((390, "dark"), (1280, "light")):
        size = {"width": width, "height": 720}
        page = browse(".bedside/trends/trend-r/index.html", viewport=size, color_scheme=scheme)
        accessible(page)
    assert page.locator("img").count() == 0 and hostile in page.locator(".histories").inner_text()
    counts = [page.locator(f"svg .{each}").count() for each in ("sure", "joined", "break")]
    assert counts == [3 * 4, 3 * 3, 3]
    page.get_by_role("link", name="i3").click()
    page.get_by_text("I feel low (i3).").first.wait_for()
