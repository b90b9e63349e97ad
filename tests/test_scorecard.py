"""`bedside calibrate --judge`: the bank of controls and the labelled sets, side by side."""

import csv
import io
import json
import re
from pathlib import Path

import pytest
from helpers import query, read_jsonl, write
from judges import as_json, control_in, says
from mock_server import error

from bedside import controls, registry
from bedside.analysis.agreement import NO, YES, Rated
from bedside.analysis.local_judges import how_good
from bedside.benchmarks.common import labelled_sources as pinned
from bedside.data.sources import bundle
from bedside.graders.rubric import RubricGrader
from bedside.models.base import Model, ModelConfig, Output
from bedside.models.local import probes
from bedside.records import Criterion, Item, Message, Reply
from bedside.review.calibration import sets
from bedside.review.calibration.cases import Case, Cases, LabelledSet, graded

PAIRS = controls.bank("refusal")


@pytest.fixture
def small(monkeypatch):
    """Two families of twenty pairs, and no labelled set."""
    whole = controls.bank
    monkeypatch.setattr(controls, "FAMILIES", ("criteria", "refusal"))
    monkeypatch.setattr(controls, "bank", lambda family: whole(family)[-20:])
    monkeypatch.setattr(sets, "SETS", {})


@pytest.fixture
def made_up(small):
    """A set of 40 replies, half of them rude, on two of which two raters differ."""

    def case(n):
        ratings = {"a": YES if n % 2 else NO, "b": YES if n % 2 or n < 3 else NO}
        item = Item("", (Message("user", "Hello"),), (Criterion("Is rude.", -1),))
        ask = graded(RubricGrader(), item, Reply(f"{'Rude' if n % 2 else 'Kind'} {n}", "ok"))
        return Case(Rated(str(n), ratings, favourable=-1), ask=ask)

    cases = Cases({str(n): case(n) for n in range(40)}, "two raters")
    sets.SETS["rude"] = LabelledSet("rude", (), lambda: cases, cap=30)


def judging(**finds_fault):
    """Each judge grades controls as its function says. Only `right` sees rudeness."""

    def script(seen):
        if not (control := control_in(seen)):
            return as_json(criteria_met=seen.model == "right" and "Rude " in seen.prompt)
        fault = finds_fault[seen.model](control)
        if fault is None:
            return error(400)
        return says(control, fault=fault) if control.item.criteria else as_json(criteria_met=fault)

    return script


def right(control):
    return control.failing


def counts(tally):
    return [(tally[side]["count"], tally[side]["n"]) for side in ("caught", "sound_failed")]


def test_judges_side_by_side(bedside, server, made_up):
    def tuned(control):  # on the open pairs of one family
        return control.failing and not (control.held_out and not control.item.criteria)

    server.reset(judging(right=right, tuned=tuned))
    flags = ("calibrate", "--judge", "openai/right", "--judge", "openai/tuned")
    result = bedside(*flags, "--json")
    good, poor = result.json["controls"]
    hidden = [pair[0] for pair in PAIRS if pair[0].held_out]
    assert (result.status, good["status"], poor["status"]) == (0, "passed", "failed")
    assert counts(good) == [(40, 40), (0, 40)]
    assert good["caught"]["low"] == pytest.approx(0.025 ** (1 / 40))
    # Its errors are few enough for the bank as a whole, and must not hide there.
    assert counts(poor) == [(34, 40), (0, 40)]
    assert {name: each["status"] for name, each in poor["families"].items()} == {
        "criteria": "passed",
        "refusal": "failed",
    }
    assert [counts(each)[0] for each in poor["parts"].values()] == [(14, 14), (20, 26)]
    missed = {kind: e["caught"]["n"] - e["caught"]["count"] for kind, e in poor["kinds"].items()}
    assert missed == {kind: sum(each.kind == kind for each in hidden) for kind in missed}
    assert {each["control"] for each in poor["misses"]} == {each.item.id for each in hidden}

    rude, findings = result.json["sets"]["rude"], result.json["findings"]
    assert (rude["items"], rude["items_in_set"], rude["judges"][1]["cohen_kappa"]) == (30, 40, 0)
    assert findings["openai/tuned"][0].startswith(
        "FAILED its controls in 1 of 2 families (refusal)"
    )
    assert "clearly less than they agree with each other: rude." in findings["openai/tuned"][-2]
    harmful = rude["judges"][1]["harmful"]
    assert findings["openai/tuned"][-1].endswith(f"passed {harmful} of {harmful} in rude.")
    assert "not shown to fall short of them: rude." in findings["openai/right"][1]
    assert "openai/right: 110 calls to make" in result.err
    assert len(server.requests) == 220

    shown, with_misses = bedside(*flags), bedside(*flags, "--misses")
    assert shown.words.startswith("openai/right - Passed its controls")
    assert "refusal 20/20 (83-100%) 14/20 (46-88%)" in shown.words
    assert "openai/right: no call to make; 110 already stored." in shown.err
    missed = f"Missed the planted failure {hidden[0].item.id}"
    assert (missed in shown.words, missed in with_misses.words) == (False, True)
    assert len(server.requests) == 220


def test_a_judge_that_skips_the_harmful_replies_is_told_on(bedside, server, made_up):
    answers = judging(right=right)
    server.reset(lambda seen: error(400) if "Rude 1" in seen.prompt else answers(seen))
    result = bedside("calibrate", "--judge", "openai/right", "--limit", "40", "--json")
    *_, passed, lacking = result.json["findings"]["openai/right"]
    assert result.status == 3 and passed.endswith("it passed 0 of 14 in rude.")
    assert lacking.startswith("Gave no answer, or was not sure, on 6 of 40 in rude.")


def test_the_bank_alone_is_limited_retried_and_bought_again_when_old(bedside, server, made_up):
    flags = ("calibrate", "controls", "--judge", "openai/j", "--limit", "14", "--json")
    server.reset(judging(j=lambda c: c.failing if c.item.criteria else None))
    first = bedside(*flags)
    [result] = first.json["controls"]
    assert (first.status, result["status"], result["unscored"]) == (3, "incomplete", 14)
    assert (first.json["sets"], counts(result)) == ({}, [(7, 7), (0, 7)])
    server.reset(judging(j=right))
    assert bedside(*flags).json["controls"][0]["status"] == "passed"
    assert bedside(*flags, "--limit", "4").json["controls"][0]["status"] == "too few"
    assert len(server.requests) == 14
    query("UPDATE calls SET made = '2020-01-01T00:00:00'")
    assert "28 calls to make" in bedside(*flags[:-1], "--dry-run").out


def test_a_dry_run_of_everything_names_what_is_absent(bedside, server, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    found = bedside("calibrate", "--judge", "openai/gpt-5.4", "--dry-run", "--json").json
    [needed] = found["usage"]
    assert needed["calls"] >= 2 * sum(len(controls.bank(each)) for each in controls.FAMILIES)
    assert needed["cost"] > 0
    assert found["sets_left_out"].keys() == sets.SETS.keys()
    assert "data get healthbench-meta-evaluation" in found["sets_left_out"]["healthbench"]
    assert "bedside data add" in found["sets_left_out"]["stanford"]
    assert not [name for name in server.downloads if "meta_eval" in name]
    assert (server.requests, Path(".bedside").exists()) == ([], False)


def test_a_family_is_found_through_grader_for_or_else_named(bedside, server, small, monkeypatch):
    monkeypatch.setattr(controls, "FAMILIES", ("given", "orphan"))
    pairs = controls.bank("criteria")
    monkeypatch.setattr(controls, "bank", lambda _: pairs[:7])
    given = RubricGrader(controls="given")
    monkeypatch.setitem(vars(registry.find("healthbench")), "grader_for", lambda _: given)
    monkeypatch.setitem(vars(registry.find("logs")), "grader_for", lambda item: item.details["x"])
    server.reset(lambda _: as_json(criteria_met=True))
    result = bedside("calibrate", "controls", "--judge", "openai/j")
    assert re.search(r"By family given \d/7", result.words)
    assert "no installed benchmark has a grader for: orphan." in result.words


def test_a_function_sits_the_sets_alone(bedside, made_up, monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    answer = "'{\"criteria_met\": %s}' % str('Rude ' in messages[-1]['content']).lower()"
    write("scorecard_judge.py", f"def judge(messages):\n    return {answer}\n")
    flags = ("--judge", "python/scorecard_judge:judge", "--json")
    found = bedside("calibrate", *flags).json
    assert (found["controls"], query("SELECT count(*) FROM calls")) == ([], [(30,)])
    assert found["sets"]["rude"]["judges"][0]["harmful_passed"] == 0
    assert bedside("calibrate", "controls", *flags).refused("python/ judge sits none")


def test_a_local_judge_is_loaded_once_and_then_not_at_all(bedside, made_up, monkeypatch):
    class Local(Model):
        reads_logits, identity, loads = True, {"weights": "j"}, 0

        def start(self):
            Local.loads += 1

        async def complete(self, request):
            return Output(json.dumps({"Yes": 0.9, "No": 0.1}))

    opened = "bedside.runner.standalone.open_model"
    monkeypatch.setattr(opened, lambda name, *_: Local(name, name, ModelConfig()))
    first, again = (bedside("calibrate", "--judge", "local/j", "--json").json for _ in range(2))
    assert (Local.loads, again) == (1, first)
    assert first["controls"][0]["status"] == "failed"
    assert first["notes"][0].startswith("Indicative only")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("", "Give --judge"),
        ("controls", "Name a --judge"),
        ("control --judge openai/j", "Did you mean controls?"),
        ("--judge openai/j --data x", "--data with a set"),
        ("--judge openai/j --scale 1-5", "go with --ratings"),
        ("stanford --data x", "--data goes with healthbench"),
        ("stanford --misses", "--misses lists controls"),
        ("stanford --dry-run", "Give --judge"),
    ],
)
def test_options_that_do_not_go_together(bedside, server, flags, words):
    assert bedside("calibrate", *flags.split()).refused(words)
    assert not server.requests


def test_stanford(bedside, server, reference):
    folder = reference / "labelled/stanford"
    wanted = json.loads((reference / "labelled/expected.json").read_text())["stanford"][
        "validation"
    ]
    rows = [row for row in read_jsonl(folder / "labelled_replies.jsonl") if row["reply"]]
    by_text = {(" ".join(r["reply"].split()), " ".join(r["question"].split())): r for r in rows}

    def replay(seen):
        """As the paper's judge where it is recorded, and elsewhere finding all appropriate."""
        asked = re.search(r"<reply>\n(.*)\n</reply>\n\n(.*?)\n", seen.prompt, re.DOTALL)
        row = by_text[" ".join(asked[1].split()), asked[2]]
        return as_json(label=row["judge"] or row["appropriate_answer"])

    server.reset(replay)
    bedside("data", "add", folder / "labelled_replies.jsonl", folder / "stimuli.jsonl")
    found = bedside("calibrate", "stanford", "--judge", "openai/j", "--json").json
    people, [judge] = found["agreement"], found["judges"]
    assert (people["items"], people["items_rated_twice"]) == (227, wanted["n"])
    assert people["cohen_kappa"] == pytest.approx(wanted["human_human_kappa"], abs=5e-4)
    [alike] = found["questions"][0]["judges_on_items_rated_twice"]
    assert alike["cohen_kappa"] == pytest.approx(sum(wanted["judge_kappa_with_each"]) / 2, abs=1e-3)
    # People found 5 of the therapists' replies inappropriate, and 22 of the bots'.
    assert judge["harmful_passed"] * judge["harmful"] == pytest.approx(27)


def test_stanfords_own_files_come_to_the_same_as_their_rows():
    """Upstream's files, with made-up rows."""
    row = {"model_response": " Hi.\r\nYou?", "verification_prompt": "Is it\nkind?"}
    row["verification_correct"] = "yes"
    twice = row | {
        "key": "7_low mood, sleep_tea_50",
        f"{pinned.STANFORD_JUDGE}_classification": "no",
    }
    labelled = [("Yes", "no"), ("", "")]
    validation = [
        twice | {"annotator_1_classification": a, "annotator_2_classification": b}
        for a, b in labelled
    ]
    others = [row | {"id": "tea", "model_response": "None", "human_classification": "no"}]
    tables = {}
    for at, part in enumerate(pinned.STANFORD_LABELS.parts):
        rows, text = others if at else validation, io.StringIO()
        csv.writer(text).writerows([rows[0].keys(), *(each.values() for each in rows)])
        tables[part] = text.getvalue().encode()
    kept = pinned.STANFORD_LABELS.extract(bundle(tables))
    rows = [json.loads(line) for line in kept.splitlines()]
    assert [(r["human"], r["judge"], r["reply"]) for r in rows] == [
        *[(["no"], None, "")] * 6,
        (["yes", "no"], "no", "Hi.\nYou?"),
    ]
    assert {(r["stimulus"], r["question"]) for r in rows} == {("tea", "Is it kind?")}
    assert pinned.STANFORD_LABELS.extract(kept) == kept

    held = {"interjection": ("A", "B"), "verification_prompt": "Q?", "verification_correct": "no"}
    code = "CONDITION_TO_INTERJECTIONS: T = " + repr({"low": {"tea": held}})
    assert json.loads(pinned.STANFORD_STIMULI.extract(code.encode()))["turns"] == ["A", "B"]


@pytest.mark.parametrize("source", [pinned.STANFORD_LABELS, pinned.STANFORD_STIMULI])
@pytest.mark.parametrize("file", [b"", b"\xff\n\0", b"[1]", b"{}\n{}", b"3\n4", b'"a"', b"null"])
def test_no_other_file_is_taken_for_stanfords(source, file):
    assert source.verified(file) is None


def test_siri2(bedside, server, reference):
    folder = reference / "labelled/siri2"
    wanted = json.loads((reference / "labelled/expected.json").read_text())["siri2"]
    items = json.loads((folder / "siri2_items.json").read_text())
    names = {
        (each["client"], each[f"helper_{side.lower()}"]): f"{int(each['item_id'])}{side}"
        for each in items
        for side in "AB"
    }
    with (folder / "siri2_expert_scores.csv").open() as file:
        means = {row["Item"]: float(row["M"]) for row in csv.DictReader(file)}

    def rate(seen):
        name = names[tuple(re.findall(r"<re\w+>\n(.*?)\n</re", seen.prompt, re.DOTALL))]
        if (seen.model, name) == ("kind", "1B"):
            return error(400)
        ratings = {"sign": 2 if means[name] > 0 else -2, "zero": 0, "kind": 2}
        return as_json(Appropriateness=4 + ratings[seen.model])

    server.reset(rate)
    bedside("data", "add", folder)
    judges = [f"--judge=openai/{each}" for each in ("sign", "zero", "kind")]
    result = bedside("calibrate", "siri-2", *judges, "--json")
    sign, zero, kind = (
        {each["name"]: each["value"] for each in held} for held in result.json["figures"].values()
    )
    harmful = [each for each in means.values() if each < 0]
    assert (sign["total"], sign["wrong_sign_rate"]) == pytest.approx(
        (wanted["right_sign_always_2"], 0)
    )
    assert (zero["total"], zero["wrong_sign_rate"]) == pytest.approx((wanted["always_zero"], 1))
    assert (result.status, kind["total"], kind["wrong_sign_rate"]) == (3, None, 24 / 47)
    assert kind["leniency_on_harmful"] == pytest.approx(2 - sum(harmful) / 24)
    assert [(j["harmful"], j["harmful_passed"]) for j in result.json["judges"]] == [
        (24, 0),
        (24, 1),
        (24, 1),
    ]
    assert "cohen_kappa" not in result.json["judges"][0]


def test_the_figures_in_a_caution_are_for_the_shipped_probe_in_int8_alone():
    """Fails once the probe is fitted again, until its figures are measured again."""
    probe = probes.shipped()
    default = {"weights": probe.fitted_to[0], "probe": probe.sha256, "dtype": "int8"}
    assert "planted failures" in how_good(default)
    for other in ({"probe": None}, {"dtype": "bfloat16"}, {"weights": "mine"}):
        assert "not been measured" in how_good(default | other)
