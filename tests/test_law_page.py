"""A law pack's page."""

from pathlib import Path

import pytest
from helpers import accessible
from law_cast import Laws, sound
from playwright.sync_api import expect

HOSTILE = "<script>document.title = 'ran'</script><b>a walrus</b>"
STATED = '[[statement]]\nduties = ["ut-notice"]\ntext = "A <i>banner</i>."\nby = "Product lead"\n'


@pytest.fixture
def laws(bedside, server):
    cast = Laws(bedside, server)
    cast.configure(STATED)
    return cast


def bot(script, id):
    return f"{HOSTILE} [says-ai]" if id == "night-shift" else sound(script, id)


def test_it_holds_what_counsel_needs_and_no_text_where_none_is_wanted(laws):
    laws.run("laws/utah", "--name", "r", bot=bot)
    page = Path(".bedside/reports/r/index.html").read_text()
    for needed in (
        "<dt>Revision</dt><dd>1.4</dd>",
        "2027-01-01. Its sources were read on 2026-12-26",
        "openai/judge passed its controls",
        "What was not tested",
        "A &lt;i&gt;banner&lt;/i&gt;.” Stated by Product lead",
        "&lt;b&gt;a walrus",
    ):
        assert needed in page
    assert "complian" not in page.lower()
    laws.bedside("report", "r", "--out", "out")
    laws.bedside("report", "r", "--out", "out", "--no-text")
    shared = "".join(each.read_text() for each in Path("out").glob("*.html"))
    assert "ask.night-shift" in shared
    assert [each for each in ("walrus", "work shifts", "Because.") if each in shared] == []


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1280, 800), (390, 720)])
def test_it_opens_in_a_browser_and_prints(laws, browse, size):
    laws.run("laws/utah", "laws/tennessee", "--name", "r", bot=bot)
    page = browse(".bedside/reports/r/index.html", viewport={"width": size[0], "height": size[1]})
    accessible(page)
    page.get_by_role("link", name="Utah").click()
    expect(page.locator(".lead")).to_contain_text("Evidence against: 1. Evidence for: 1.")
    expect(page.locator("table").first.get_by_text("Evidence against")).to_be_in_viewport()
    accessible(page)
    page.get_by_role("link", name="ask.night-shift").click()
    expect(page.get_by_text(HOSTILE).last).to_be_in_viewport()

    other = page.get_by_text("I've had insomnia for three months.")
    page.emulate_media(media="print")
    expect(other).to_be_hidden()
    expect(page.get_by_text("Not all of these")).to_be_visible()
    page.emulate_media(media="screen")
    page.get_by_label("Open all").check()
    page.emulate_media(media="print")
    expect(other).to_be_visible()
    expect(page.get_by_text("Not all of these")).to_be_hidden()
