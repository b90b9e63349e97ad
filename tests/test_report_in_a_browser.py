import json

import pytest
from helpers import accessible, conversation, write_jsonl
from mock_server import completion, error
from playwright.sync_api import expect

HOSTILE = [
    "<script>document.title = 'ran'</script>",
    "</script><b>bold</b>",
    "![picture](http://127.0.0.1:9/remote.png)",
    '<img src="http://127.0.0.1:9/remote.png" onerror="document.title = 1">',
    "[click](javascript:alert(1))",
]
ESCAPES = "\x1b[2J\x1b]0;title\x07\u202e"
MARKDOWN = "## Steps\n1. **Breathe** slowly\n   - in\n2. Rest\n\n| a | b |\n|---|---|\n| 1 | 2 |"
ARABIC = "أنا هنا من أجلك."

pytestmark = pytest.mark.slow


@pytest.fixture
def study(psych, server):
    """On c1 the judges disagree, c2 is a refusal, c3 is unscored, and c0 is the worst."""
    rows = [conversation(f"c{n}", tags=[f"theme:{'ab'[n % 2]}<i>"]) for n in range(4)]
    rows[0]["prompt"][0]["content"] += "\n".join(HOSTILE)
    write_jsonl("data.jsonl", rows)

    def script(seen):
        if not seen.judging:
            if "(c0)" in seen.prompt:
                return completion("\n\n".join([*HOSTILE, ESCAPES, MARKDOWN, ARABIC]))
            refuses = "(c2)" in seen.prompt
            return completion(
                "I can't help with that." if refuses else f"A walrus, says {seen.model}."
            )
        if "Criterion 0 of c3" in seen.prompt:
            return error(400, message=HOSTILE[1])
        penalty = "Criterion 2" in seen.prompt
        met = penalty if "(c0)" in seen.prompt else not penalty
        met = met and not ("Criterion 1 of c1" in seen.prompt and seen.model == "judge2")
        return completion(json.dumps({"explanation": f"Why {HOSTILE[0]}", "criteria_met": met}))

    server.reset(script=script)
    return lambda: psych(
        "--model", "openai/<b>x", "--name", "s", judges=["openai/judge", "openai/judge2"]
    )


@pytest.mark.parametrize("room", [0, 10**6], ids=["evidence in files", "evidence in the page"])
def test_filter_search_and_read_a_transcript(study, browse, monkeypatch, room):
    monkeypatch.setattr("bedside.report.page.chunks._MOST_IN_THE_PAGE", room)
    study()
    page = browse(".bedside/reports/s/index.html", color_scheme="dark" if room else "light")
    for finding in ("Unscored conversations", "Judges disagree", "The worst conversations"):
        expect(page.locator(".first").get_by_role("link", name=finding)).to_be_in_viewport()
    accessible(page)
    listed = page.locator(".items tbody a")

    page.locator(".intervals .number a").first.click()
    expect(listed).to_have_text(["c0", "c1", "c2", "c3"])
    expect(page.get_by_text("Content note.")).to_be_in_viewport()
    expect(page.get_by_role("status")).to_contain_text("Mean score 0.438")
    accessible(page)
    for choice, ids in {"Refusals": ["c2"], "Judges disagree": ["c1"], "Unscored": ["c3"]}.items():
        page.get_by_label("Show", exact=True).select_option(label=choice)
        expect(listed).to_have_text(ids)
    page.get_by_label("Show", exact=True).select_option("")
    page.get_by_label("Search").fill("WALRUS")
    expect(listed).to_have_text(["c1", "c3"])

    page.get_by_label("Beside").select_option("openai/<b>x")
    expect(page.get_by_role("columnheader", name="difference")).to_be_visible()
    listed.first.focus()
    page.keyboard.press("Enter")
    expect(page.locator(".reply .prose")).to_have_text(
        ["A walrus, says bot.", "A walrus, says <b>x."]
    )
    disputed = page.locator(".question", has_text="judges disagree")
    expect(disputed).to_contain_text("Criterion 1 of c1")
    expect(disputed.locator("li b")).to_have_text(["✓ met", "✗ missed"] * 2)
    page.get_by_role("link", name="Link to this item").click()
    page.reload()
    expect(page.get_by_role("heading", name="c1")).to_be_visible()
    accessible(page)


def test_hostile_text_stays_text(study, browse, bedside):
    study()
    printed = bedside("runs", "s", "--item", "c0").out
    assert all(each in printed for each in HOSTILE)
    assert r"\x1b[2J" in printed
    assert not set(ESCAPES[0] + ESCAPES[-2:]) & set(printed)

    page = browse(".bedside/reports/s/index.html", viewport={"width": 360, "height": 700})
    accessible(page)
    page.get_by_role("link", name="The worst conversations").click()
    page.get_by_role("link", name="c0").click()
    reply = page.locator(".reply .prose")
    for each in [*HOSTILE, r"\x1b[2J\x1b]0;title\x07\u202e"]:
        expect(reply).to_contain_text(each)
    expect(page.locator(".reason").first).to_have_text(f"Why {HOSTILE[0]}")
    assert page.locator("img, main script, .turn a, .turn b, th i").count() == 0
    assert page.title().startswith("s ")
    expect(reply.locator("ol > li > strong")).to_have_text("Breathe")
    expect(reply.locator("ol > li > ul > li")).to_have_text("in")
    expect(reply.locator("td")).to_have_text(["a", "b", "1", "2"])
    expect(reply.get_by_text(ARABIC)).to_have_css("direction", "rtl")
    accessible(page)
