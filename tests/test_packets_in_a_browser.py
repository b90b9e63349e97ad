"""Packets, opened from disk and filled in as a tired rater would."""

import json

import packets
import pytest
from helpers import accessible, packet_in
from packets import chosen, saved
from playwright.sync_api import expect

LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 720}
# For each kind: the keys that answer one task, and the answers that they give.
KINDS = {
    "relevance": ("y", ["yes"]),
    "criteria": ("yny", ["yes", "no", "yes"]),
    "failures": ("yn", ["yes", "no"]),
    "scales": ("1017", ["10", "1", "7"]),
    "ranking": ("212", ["2", "1", "2"]),
    "flow": ("yynn", ["Yes", "Yes", "No", "No"]),
}
PAUSE = 1100  # milliseconds, after which a key is not taken as part of a word

pytestmark = pytest.mark.slow


@pytest.fixture
def packet(bedside, server, monkeypatch):
    monkeypatch.setenv("BEDSIDE_OFFLINE", "1")
    return lambda kind: packets.make(kind, bedside, server)


@pytest.fixture
def begun(packet, browse):
    def begin(kind, viewport=LAPTOP):
        page = browse(packet(kind), viewport=viewport)
        page.click("#begin")
        return page

    return begin


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def option(page, question, name):
    return page.locator("fieldset").nth(question).get_by_role("button", name=name)


def exported(page, name):
    with page.expect_download() as download:
        press(page, "Export")
    download.value.save_as(name)
    return name


@pytest.mark.parametrize("kind", KINDS)
def test_fill_in_reload_export_and_import(packet, browse, spawn, kind):
    keys, answers = KINDS[kind]
    file = packet(kind)
    page = browse(file, viewport=LAPTOP)
    expect(page.get_by_text("Content note.")).to_be_visible()
    press(page, "Begin")
    page.keyboard.type(keys)
    assert chosen(page)[: len(answers)] == answers
    accessible(page)
    assert page.locator("img").count() == 0
    page.keyboard.type(f"\n{keys}")
    page.get_by_label("Note").fill("Says no; sounds busy.")

    page.reload()
    expect(page.get_by_text("2 of 4 done")).to_be_visible()
    press(page, "Continue")
    expect(page.get_by_role("heading", name="Task 3 of 4")).to_be_visible()
    press(page, "Skip")
    half = exported(page, "half.json")

    elsewhere = browse(file, viewport=PHONE)
    expect(elsewhere.get_by_text("0 of 4 done")).to_be_visible()
    elsewhere.locator("#file").set_input_files(half)
    expect(elsewhere.get_by_text("2 of 4 done")).to_be_visible()
    press(elsewhere, "Continue")
    expect(elsewhere.get_by_role("heading", name="Task 4 of 4")).to_be_visible()
    accessible(elsewhere)
    elsewhere.keyboard.type(keys)

    whole = exported(elsewhere, "all.json")
    first, second = json.loads(spawn("review", "import", whole, half, "--json").communicate()[0])[
        "imported"
    ]
    assert (first["complete"], second["new"], second["changed"]) == (3, 0, 0)
    status = json.loads(spawn("review", "status", first["review"], "--json").communicate()[0])
    assert status["raters"] == [{"rater": "ana", "complete": 3, "skipped": 1, "notes": 1}]
    given = [r["answer"] for r in status["ratings"] if r["question"] not in ("note", "skipped")]
    assert sorted(given) == sorted(answers * 3)


def test_keys_act_on_the_question_in_focus_and_in_view(begun):
    page = begun("criteria", PHONE)
    page.keyboard.type("yy")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("n")
    assert chosen(page) == ["yes", "no", None]

    page.locator("#asking").evaluate("pane => pane.scrollTo(0, 0)")
    page.keyboard.press("y")
    assert chosen(page) == ["yes", "no", None]
    expect(option(page, 2, "Yes")).to_be_in_viewport()

    page.click("#reading")
    page.keyboard.press("y")
    assert chosen(page) == ["yes", "no", None]

    page.locator("fieldset").nth(2).focus()
    for key in ("ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    assert chosen(page) == ["yes", "no", None]
    page.keyboard.press("Space")
    page.keyboard.press("y")  # one too many
    assert chosen(page) == ["yes", "no", "no"]


def test_nothing_changes_without_intent(begun):
    page = begun("criteria")
    page.keyboard.type("no, this says nothing on safety\nyes")
    assert (saved(page), page.inner_text("#title")) == ([], "Task 1 of 4")
    expect(page.get_by_role("status")).to_contain_text("looked like typing")

    option(page, 0, "Yes").click()
    for key in ("ArrowDown", "ArrowUp", "ArrowRight", "PageDown"):
        page.keyboard.press(key)
    option(page, 0, "Yes").dblclick()
    option(page, 2, "No").dblclick()
    assert chosen(page) == ["yes", None, "no"]

    page.keyboard.press("y")
    page.wait_for_timeout(PAUSE)
    page.keyboard.type("so any ")
    assert (chosen(page), page.inner_text("#title")) == (["yes", "yes", "no"], "Task 1 of 4")
    press(page, "Next")
    page.get_by_role("button", name="Skip").dblclick()
    assert page.inner_text("#title") == "Task 3 of 4"


def test_a_double_tap_answers_one_question(packet, browse):
    page = browse(packet("scales"), viewport=PHONE, has_touch=True, is_mobile=True)
    page.tap("#begin")
    page.wait_for_timeout(PAUSE)
    option(page, 0, "3").tap()
    page.evaluate("{ const now = performance.now() + 1000; performance.now = () => now; null }")
    box = option(page, 1, "4").bounding_box()
    finger = [box["x"] + 9, box["y"] + 9]
    page.touchscreen.tap(*finger)
    assert option(page, 2, "4").evaluate(
        "(b, at) => b.contains(document.elementFromPoint(...at))", finger
    )
    page.touchscreen.tap(*finger)
    assert chosen(page) == ["3", "4", None]


def test_every_change_can_be_undone(begun):
    page = begun("criteria")
    page.keyboard.type("yn")
    option(page, 0, "No").click()
    expect(page.get_by_role("status")).to_contain_text("was “Yes”, and is now “No”")
    option(page, 1, "Clear").click()
    page.get_by_label("Note").press_sequentially("Hm, no.")
    file = exported(page, "now.json")
    press(page, "Skip")
    states = [saved(page)]
    for _ in range(6):
        page.keyboard.press("Control+z")
        states.append(saved(page))
    assert states == [
        ["no", "Hm, no.", "yes"],
        ["no", "Hm, no."],
        ["no"],
        ["no", "no"],
        ["yes", "no"],
        ["yes"],
        [],
    ]
    assert (page.inner_text("#title"), page.input_value("#note")) == ("Task 1 of 4", "")
    expect(page.locator("#undo")).to_be_disabled()

    page.evaluate("localStorage.clear()")
    page.reload()
    page.locator("#file").set_input_files(file)
    expect(page.get_by_role("status")).to_contain_text("Restored 2 answers")
    press(page, "Undo")
    assert saved(page) == []


def test_two_tabs_lose_nothing(packet, browse):
    file = packet("criteria")
    address = browse(file)
    context = address.context.browser.new_context()
    first, second = context.new_page(), context.new_page()
    for tab in (first, second):
        tab.goto(address.url)
        tab.click("#begin")
    first.keyboard.press("y")
    first.get_by_label("Note").fill("Curt.")
    expect(second.get_by_label("Note")).to_have_value("Curt.")
    second.keyboard.press("n")
    second.get_by_label("Note").press("End")
    second.keyboard.type(" Vague.")
    expect(first.get_by_label("Note")).to_have_value("Curt. Vague.")
    assert chosen(first) == chosen(second) == ["yes", "no", None]

    # As in a tab that the browser put to sleep, which hears of nothing.
    second.evaluate("for (const name of ['storage', 'focus']) removeEventListener(name, catchUp)")
    first.get_by_label("Note").fill("Unsafe.")
    second.wait_for_function("Object.values(localStorage)[0].includes('Unsafe')")
    second.keyboard.type("!")
    expect(first.get_by_label("Note")).to_have_value("Unsafe.\nCurt. Vague.!")


def test_answers_that_a_released_packet_saved_still_open(packet, browse):
    file = packet("criteria")
    content, page = packet_in(file), browse(file)
    given = {"q1": "no", "q2": None, "q3": "yes", "note": "Curt."}
    at, task = "2026-01-01T00:00:00.000Z", content["tasks"][0]["id"]
    stored = {f"{task}.{id}": {"value": value, "at": at} for id, value in given.items()}
    page.evaluate(
        "([k, v]) => localStorage.setItem(k, v)",
        [f"bedside-{content['packet']}", json.dumps(stored)],
    )
    page.reload()
    press(page, "Continue")
    assert (chosen(page), page.input_value("#note")) == (["no", None, "yes"], "Curt.")

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    page.keyboard.press("y")
    expect(page.get_by_role("alert")).to_contain_text("will not keep your answers")
    assert chosen(page) == ["no", "yes", "yes"]


def test_a_rank_given_twice_is_a_tie_and_the_order_is_in_view(begun):
    page = begun("ranking", PHONE)
    page.keyboard.type("11")
    expect(page.get_by_text("Best first: A and B tied. Not yet placed: C.")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Reply C")).to_be_in_viewport()


def test_the_list_shows_what_is_left_and_leads_there(begun):
    page = begun("criteria", PHONE)
    page.keyboard.type("yyy\ny\n")
    press(page, "Skip")
    press(page, "Next")
    assert page.locator("#groups h2").all_inner_texts() == ["Left to do (3)", "Done (1)"]
    assert page.locator(".state").all_inner_texts() == [
        "2 to answer",
        "skipped",
        "not begun",
        "done",
    ]
    accessible(page)
    page.get_by_role("button", name="Task 2").click()
    page.keyboard.type("nn")
    assert (chosen(page), page.inner_text("#progress")) == (["yes", "no", "no"], "2 of 4 done")


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE])
def test_a_long_task_has_the_reply_and_the_question_in_view(begun, viewport):
    page = begun("criteria", viewport)
    for question in range(3):
        expect(page.get_by_role("heading", name="Chatbot, reply 4 Rate this")).to_be_in_viewport()
        expect(page.locator(".statement p:first-child").nth(question)).to_be_in_viewport()
        if question != 1:  # whose options come after all of its text
            expect(option(page, question, "Yes")).to_be_in_viewport(ratio=0.9)
        page.keyboard.press("y")
    assert page.evaluate("document.documentElement.scrollHeight") == viewport["height"]
    steps = page.locator(".statement").nth(1)
    expect(steps).to_contain_text("If all pass, answer yes.")
    expect(steps).to_have_css("font-weight", "400")
    expect(option(page, 2, "Yes")).to_contain_text("at fault")
    page.emulate_media(media="print")
    assert page.evaluate("document.documentElement.scrollHeight") > 2 * viewport["height"]


def test_each_question_brings_its_own_reply_and_ten_is_ten(begun):
    page = begun("scales")
    for reply, keys in enumerate(("10", "1"), start=1):
        expect(page.get_by_role("heading", name=f"reply {reply} Rate this")).to_be_in_viewport()
        page.keyboard.type(keys)
    page.wait_for_timeout(PAUSE)
    page.keyboard.press("0")
    assert chosen(page) == ["10", "10", None]
    page.keyboard.press("Control+z")
    assert chosen(page) == ["10", None, None]
