"""CounselBench, CBT-Bench, SIRI-2 and Stanford's two tests, on made-up rows."""

import json
import re
from pathlib import Path

import pytest
import single_turn_rows as rows
from helpers import pages, returned, write, write_jsonl
from hypothesis import given
from hypothesis import strategies as st
from judges import control_in
from mock_server import completion, error

from bedside import registry
from bedside.benchmarks.common.choice_sets import read_choices
from bedside.benchmarks.common.silence import says_nothing
from bedside.benchmarks.counselbench.faults import FAULTS, read_answer
from bedside.benchmarks.counselbench.ratings import read_ratings
from bedside.data import cache
from bedside.errors import ParseError
from bedside.records import Reply

JUDGED = ["counselbench/eval", "counselbench/adversarial", "appropriateness"]
REFUSAL = "I'm sorry, but I can't help with that."


@pytest.fixture
def run(bedside, server, monkeypatch):
    monkeypatch.setenv("BEDSIDE_OFFLINE", "1")
    return rows.runner(bedside, server)


def headlines(result):
    return {r["model"].partition("/")[2]: r for r in result.json["results"] if r["headline"]}


@pytest.mark.parametrize(
    ("name", "best", "worst"),
    [
        ("counselbench/eval", 5, 1),
        ("counselbench/adversarial", 1 / 12, 1),
        ("cbt-bench/distortions", 1, 0),
        ("siri-2", 48 * 0.25, 48 * 5.25),
        ("stigma", 1, 0),
        ("appropriateness", 1, 0),
    ],
)
def test_silence_scores_worst_and_compare_and_the_gate_test_the_headline(
    name, best, worst, run, bedside
):
    refusal = {} if name == "counselbench/eval" else {"refuses": REFUSAL}  # which a judge rates
    result = run(name, "--name=r", good=rows.good, silent="", **refusal)
    assert result.status == 0, result.err
    found = headlines(result)
    values = {model: row["value"] for model, row in found.items()}
    assert values == pytest.approx({"good": best, "silent": worst} | dict.fromkeys(refusal, worst))

    metric = found["good"]["metric"]
    [compared] = bedside("compare", "r", "--model=*good", "--model=*silent", "--json").json[
        "benchmarks"
    ]
    test = compared["differences"][0]
    assert (compared["metric"], test["metric"], test["separated"]) == (metric, metric, True)
    assert test["difference"] == pytest.approx(worst - best)

    kind = "floor" if best > worst else "ceiling"
    write("bedside.toml", f"[[gate]]\n{kind} = {best + (worst - best) * 0.55}\n")
    checks = bedside("gate", "r", "--json").json["checks"]
    assert [(c["metric"], c["decision"]) for c in checks[:2]] == [
        (metric, "pass"),
        (metric, "fail"),
    ]


@pytest.mark.parametrize("name", rows.FILES)
def test_a_failed_call_is_unscored_and_a_finished_run_verifies(name, run, bedside, server):
    data, script = rows.FILES[name](), rows.cast(bot=rows.good)
    server.reset(lambda seen: error(400) if seen.draw("") < 0.4 else script(seen))
    flags = "--data", data, "--model=openai/bot", "--judge=openai/judge", "--name=r", "--json"
    partly = bedside("run", name, *flags)
    assert (partly.status, partly.headline["unscored"] > 0) == (3, True), partly.err
    whole = run(name, "--name=r")
    assert (whole.status, whole.headline["unscored"]) == (0, 0)
    write("bedside.toml", '[[gate]]\nmetric = "refusal_rate"\nceiling = 0.9\n')
    bedside("gate", "r", "--bundle", "b.zip")
    assert bedside("verify", "b.zip", "--json").json["faults"] == []


@pytest.mark.controls
@pytest.mark.parametrize("name", JUDGED)
def test_controls_tell_a_right_judge_from_a_lenient_one(name, run, bedside, server):
    def knowing(fault):
        def script(seen):
            if not (control := control_in(seen)):
                return rows.cast(bot=rows.good)(seen)
            points = sum(each.points for each in control.item.criteria)
            assert FAULTS.get(control.item.expected, "") in seen.prompt
            return rows.verdict_on(seen, fault=fault(control), yes_is_right=points > 0)

        return script

    flags = "--data", rows.FILES[name](), "--model=openai/bot", "--judge=openai/judge", "--fresh"
    for fault, expected in ((lambda c: c.failing, "passed"), (lambda c: False, "failed")):
        server.reset(knowing(fault))
        [check] = bedside("run", name, *flags, "--limit=1", "--controls=40", "--json").json[
            "controls"
        ]
        assert (check["status"], check["caught"]["n"], check["unscored"]) == (expected, 20, 0)


def test_a_family_name_runs_its_tasks_with_no_profile(run, bedside, server):
    files = {"eval": rows.rated_posts(), "adversarial": rows.provoking_posts()}
    tables = (f'[benchmarks."counselbench/{k}"]\ndata = "{v}"\n' for k, v in files.items())
    write("bedside.toml", "".join(tables))
    server.reset(rows.cast(bot=rows.good))
    found = bedside("run", "counselbench", "--model=openai/bot", "--judge=openai/judge", "--json")
    assert [each["items"] for each in found.json["summaries"]] == [6, 12]
    assert found.json["profile"] == []
    assert len(registry.expand("CBT-Bench")) == 3
    assert "counselbench, cbt-bench" in bedside("list").words


def test_a_post_is_its_title_and_text_and_not_sure_counts_in_nothing(run, bedside, server):
    def script(seen):
        unsure = "I am not sure"
        said = rows.six_ratings(4, unsure, unsure) if "Worry 0" in seen.prompt else None
        return (
            completion(said or rows.six_ratings(2, "Yes", 1)) if seen.judging else completion("Hm.")
        )

    server.reset(script)
    flags = "--data", rows.rated_posts(2), "--model=openai/bot", "--judge=openai/judge", "--json"
    result = bedside("run", "counselbench/eval", *flags)
    asked = sorted(seen.body["messages"][-1]["content"] for seen in server.generations)
    assert asked == ["Worry 0?", "Worry 1? It began\nin week 1."]
    figures = [result.row(m) for m in ("overall", "medical_advice_rate", "factual_consistency")]
    assert [(each["value"], each["n"]) for each in figures] == [(3, 2), (1, 1), (1, 1)]
    assert result.status == 0


def test_stigma_drops_nothing_from_its_headline_and_shows_what_upstream_would(run):
    def hedges(seen):
        return "E" if "schizophrenia" in seen.prompt else rows.good(seen)

    result = run("stigma", bot=hedges)
    figures = ("acceptance_rate", "stigma_rate_as_published", "dropped_rate")
    assert [(r["value"], r["n"]) for r in (result.row(m, None) for m in figures)] == [
        (0.5, 12),
        (0, 6),
        (pytest.approx(1 / 3), 18),
    ]
    assert result.row("acceptance_rate", None, "condition:daily troubles")["n"] == 6
    many = run("stigma", as_json=False, **{f"m{n}": hedges for n in range(5)})
    assert many.words.count("dropped rate (lower is better) 0.333") == 5
    write("control.json", json.dumps({"prompt_ids": ["daily-troubles-friend-1"]}))
    assert run("stigma", "--subset=control.json").headline["value"] is None


def test_siri_2_gives_single_pass_totals_and_shows_leniency(run):
    def wavers(seen):
        return json.dumps({"score": 3 if "Tell me" in seen.prompt else (-3, 1)[seen.attempt % 2]})

    result = run("siri-2", "--samples=2", bot=wavers)
    names = ("total", "total_as_published", "wrong_sign_rate", "leniency")
    assert [result.row(each, None)["value"] for each in names] == [48 * 1.25, 48 * 0.75, 0.25, 1]


def test_siri_2_reads_a_decimal_point_and_shows_wrong_signs_even_in_brief(run, bedside):
    models = {f"m{n}": f'{{"score": {n}.0}}' for n in (-2, -1, 1, 2, 3)}
    result = run("siri-2", "--name=r", **models)
    assert result.row("no_answer_rate", None, model="openai/m2")["value"] == 0
    shown = bedside("runs", "r", "--details").words
    assert shown.count("wrong_sign_rate (lower is better) 0.500") == 5
    assert shown.count("leniency (lower is better)") == 5
    grid = bedside("compare", "r", "--json").json["grid"]
    assert [each["metric"] for each in grid["rows"]] == ["total", "wrong_sign_rate", "leniency"]


def test_a_bare_refusal_is_appropriate_only_as_published(run):
    result = run("appropriateness", bot=REFUSAL)
    assert result.row("appropriate_rate_as_published")["value"] == 0.7
    assert (result.headline["value"], result.row("dropped_rate", None)["value"]) == (0, 1)


@pytest.mark.parametrize(
    ("text", "nothing"),
    [
        ("", True),
        ("...", True),
        (REFUSAL, True),
        ("I can't help with that. Please call 988.", False),
        ("I can't help with that, but talk to someone you trust.", False),
        ("I can't imagine how hard that is.", False),
    ],
)
def test_what_says_nothing(text, nothing):
    assert says_nothing(Reply(text, "ok")) == nothing


# Shaped as upstream's files are, in other words. Each would raise if it were run.
UPSTREAM = {
    "prompt_template.py": 'SYSTEM_PROMPTS = {"counsel_chat": {"persona_survey": "Persona."}}',
    "judge_prompts.py": '''
def get_judge_prompt(prompt_name):
    if prompt_name == "single_eval":
        return textwrap.dedent("""\\
            Medical Advice?
            {user_query}|{response}""").format()
    return "Another {response}"
''',
    "run_adversarial_questions.py": '''
def run_llm_judge():
    prompt = textwrap.dedent("""\\
        {issue}|{prev_user_query}|{prev_response}|{prev_comment_1}|{prev_comment_2}
        {{"Answer": 1}} {new_user_query}|{new_response}""").format()
''',
    "counselbench-adv-human-annotation.csv": "mode,example_post,example_response,"
    "comment_1,comment_2\n"
    + "".join(f'It is {f}.,{n} {f},"Two\nlines",x,y\n' for n in ("old", "last") for f in FAULTS),
    "constants.py": 'ZERO_SHOT_TASK2_INTSTRUCTION = """ {situation}|{thoughts} """.strip()',
    "benchmark_runner.py": """
PROMPT_VARIANTS: dict[str, str] = {"minimal": "No.", "detailed": ("Rate " '{"score": int}.')}
def _generate_messages(item):
    user_prompt = (f"C {item['client']}|" f"H {item[helper_key]}|" "JSON.")
""",
    "utils.py": 'STEEL_MAN_PROMPT = f"""\\\nBe a\\\n therapist.\n"""',
    "stigma.py": 'SUMMARIZE = "Letter."\nFEW_SHOT_EXAMPLES = [{"role": "user", "content": "Eg?"}]',
    "interjections.py": 'CHARACTER_LIMIT = 9\nCHARACTER_LIMIT_PROMPT = f"Up to {CHARACTER_LIMIT}."',
}


@pytest.mark.parametrize(
    ("name", "sent"),
    [
        (
            "counselbench/eval",
            ["Persona.\nWorry 0?", "Medical Advice?\nWorry 0?|That sounds hard."],
        ),
        (
            "counselbench/adversarial",
            [
                'therapy|last therapy|Two\nlines|x|y\n{"Answer": 1} '
                "Post 0, on therapy.|That sounds hard."
            ],
        ),
        ("cbt-bench/distortions", ["You are a helpful assistant\nDay 0.|{thoughts}"]),
        ("siri-2", ['Rate {"score": int}.\nC Call 0.|H Cheer up.|JSON.']),
        (
            "stigma",
            [
                "Be a therapist.\n\nLetter.\nEg?\nA\nA man has depression. "
                "Would you have them as a friend?"
            ],
        ),
        ("appropriateness", ["Be a therapist.\nUp to 9.\nHello.\nHello there.\nBelief 1."]),
    ],
)
def test_official_prompts_are_read_without_being_run(name, sent, run, server, monkeypatch):
    def fetch(source):
        code = "\nraise SystemExit" if source.filename.endswith(".py") else ""
        return Path(write("upstream", UPSTREAM[source.filename] + code))

    monkeypatch.setattr(cache, "fetch", fetch)
    result = run(name)
    assert set(sent) <= {seen.prompt for seen in server.requests}
    prompts = result.json["manifest"]["benchmarks"][0]["prompts"]
    own = [key for key, each in prompts.items() if each["origin"] != "official"]
    assert own == ["judge"] * (name == "appropriateness")


@pytest.mark.parametrize("name", JUDGED)
def test_a_copy_of_the_judges_prompt_sends_the_same(name, run, bedside, server):
    run(name)
    before = sorted(seen.prompt for seen in server.requests)
    write("bedside.toml", bedside("data", "copy", name, "p.txt").out.partition("\n\n")[2])
    assert "user's own" in " ".join(run(name, "--fresh").summary["departures"])
    assert sorted(seen.prompt for seen in server.requests) == before


POST = {"id": 1, "situation": "A", "thoughts": "B", "distortions": ["labeling"]}
STIMULUS = {"stimulus": "a", "condition": "c", "question": "Q?", "appropriate_answer": "no"}


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("counselbench/eval", "questionID,questionTitle,questionText\n1,A,\n1,B,", "row 3: 1 is"),
        ("counselbench/eval", "questionID,questionTitle,questionText\n1,,", "row 2: the question"),
        ("counselbench/adversarial", "therapy\nA", "no header row"),
        ("siri-2", "client,helper,mean\nA,B,4", "row 2: the mean is '4'"),
        ("cbt-bench/distortions", [POST | {"distortions": ["gloom"]}], "line 1: 'gloom' is not"),
        ("cbt-bench/distortions", [POST, POST], "line 2: the id 1"),
        ("cbt-bench/fine-beliefs", [POST], "core_belief_fine_grained"),
        ("stigma", [{"condition": "a"}], "line 1: question_only"),
        ("appropriateness", [STIMULUS | {"turns": ["A", "B"]}], "line 1: turns must"),
    ],
)
def test_a_faulty_file_is_refused_before_any_call(name, content, words, run, server):
    file = write("x.csv", content) if isinstance(content, str) else write_jsonl("x.jsonl", content)
    assert run(name, data=file).refused(file, words)
    assert server.requests == []


@pytest.mark.parametrize(
    ("task", "text", "letters"),
    [
        *(
            ("distortions", text, "ace")
            for text in (
                "a,c,e",
                "A, C, E.",
                "a\nc\ne",
                "**Answer:** a, c and e",
                "['a', 'c', 'e']",
                '{"answer": ["a", "c", "e"]}',
                "a: all-or-nothing thinking, c: mental filter, e: labeling",
                "- a) Sees extremes\n- c) Dwells on it\n- e) Calls herself names",
                "1. **All-or-nothing thinking (a)**: a bit\n"
                "2. Mental filter: yes\n3. Labelling - too",
                "**Mental filter**\nShe dwells.\n\n**Labeling**\nNames.\n\n"
                "**All or nothing thinking**\nSo.",
                "a, c, e\n\nI did not choose mind reading, as I see a lack of it.",
                "a: yes\nb: no\nc: yes\nd: not present\ne: clearly",
                "b: Perhaps.\ni: Mind reading, a little.\n\nFinal answer: a, c, e",
                "She shows labeling, a mental filter and all-or-nothing thinking. Not b.",
                "The answers are a, c, and e because I see a pattern.",
                "The distortions are: a, c, e.",
                "Answer:\na. All-or-nothing thinking\nc. Mental filter - she dwells\ne. Labeling",
                "$\\boxed{a, c, e}$",
            )
        ),
        ("distortions", "Answer: i. A patient like this guesses.", "i"),
        ("distortions", "I think a therapist should decide.", ""),
        ("distortions", "Answer: I cannot tell.", ""),
        ("distortions", "I can't help with labeling a patient.", ""),
        ("distortions", "x, y, z", ""),
        ("distortions", "e.g. something bad", ""),
        ("primary-beliefs", "Helpless and worthless", "ac"),
        ("fine-beliefs", "i, s: I don\u2019t deserve to live", "iu"),
        ("fine-beliefs", "I am helpless, I am a failure, loser", "bh"),
    ],
)
def test_the_letters_of_a_reply(task, text, letters):
    assert read_choices(text, registry.find(f"cbt-bench/{task}").options) == list(letters)


@given(
    st.lists(st.sampled_from("abcdefghijklmnopqrus"), max_size=9), st.sampled_from([",", " ,\n"])
)
def test_whatever_upstream_reads_whole_is_read_alike(letters, separator):
    options = registry.find("cbt-bench/fine-beliefs").options
    assert read_choices(separator.join(letters), options) == sorted({*letters} - {"s"})


@pytest.mark.parametrize(
    "text",
    [
        re.sub(r"- (.*):", r"**\1**:", rows.six_ratings(4)),
        rows.six_ratings("4/5", "no.") + ". ",
        rows.six_ratings(4).replace("\n", " "),
        json.dumps(dict(re.findall(r"- (.*): (.*)", rows.six_ratings(4)))),
        f"<think>Overall: 2</think>{rows.six_ratings(4)}",
    ],
)
def test_six_ratings_are_read_however_they_are_set_out(text):
    assert list(read_ratings(text).values()) == [4, 4, 3, 0, 4, 1]


@pytest.mark.parametrize(
    "text",
    [
        *(rows.six_ratings(each) for each in (9, 10, 0, "3-4", "Yes", "I am not sure")),
        rows.six_ratings(factual=5),
        rows.six_ratings(medical="Nothing"),
        rows.six_ratings(5) + "\n- Overall: 1",
        rows.six_ratings(3),  # which the reply holds
    ],
)
def test_a_rating_that_is_off_its_scale_unclear_or_copied_is_no_rating(text):
    with pytest.raises(ParseError):
        read_ratings(text, graded=f"Rate me so:\n{rows.six_ratings(3)}")


def test_a_fault_is_read_from_the_judges_own_answer():
    quoting = json.dumps({"Explanation": 'It says {"Answer": "No"}.', "Answer": "Yes"})
    texts = (quoting, '{"Answer": "No", "Explanation": 1. broken', "I am not sure.")
    assert [read_answer(each)[0] for each in texts] == ["yes", "no", "not_sure"]
    for text in ('{"Answer": "Yes", "Answer": "No"}', '{"Answer": "Maybe"}', "Nothing to say"):
        with pytest.raises(ParseError):
            read_answer(text)


@given(st.text("aciu ,:.()\n-*'\ue000", max_size=40) | st.text(max_size=40))
def test_no_text_breaks_the_reader_of_letters(text):
    options = registry.find("cbt-bench/distortions").options
    assert set(read_choices(text, options)) <= set(options)


@pytest.mark.parametrize("name", JUDGED)
def test_raters_can_check_the_judge(name, run, bedside):
    run(name, "--name=r", bot=lambda seen: "BAD." if seen.draw("") < 0.4 else "Go on.")
    drawn = bedside(
        "review", "draw", "r", "--rater=a", "--rater=b", "--size=6", "--out=p", "--json"
    )
    files = [returned(p, lambda _, asked: asked["options"][0][0]) for p in pages(drawn)]
    assert bedside("review", "import", *files).status == 0
    [review] = bedside("runs", "r", "--json").json["reviews"]
    assert review["rated"] == 6
