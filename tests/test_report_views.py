"""The report as a reader uses it, in Chromium and from disk. The tests share runs and a browser."""

import re
import shutil
from pathlib import Path

import pytest
import report_runs as runs
from helpers import accessible
from playwright.sync_api import expect, sync_playwright

pytestmark = pytest.mark.slow
WIDE, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 720}
IDS_AND_JARGON = r"[a-z]_[a-z]|[0-9a-f]{8}-[0-9a-f]{4}|(?i:clipped|level:|kappa|macro f1|separated)"


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    """The folder of every run's report. `bare` is `panel` with no text, and `shared` `audit`."""
    folder = tmp_path_factory.mktemp("reports")
    with runs.studio(folder) as (bedside, server):
        for make in (runs.audit, runs.panel, runs.vera, runs.study, runs.scales):
            make(bedside, server)
        runs.rule_on_audit(bedside)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("bedside.report.page.figure_files.save_all", lambda *_: None)  # for speed
            bedside("report", "audit", "--baseline=before")
            shared = ("--baseline=before", "--no-text", "--out=.bedside/reports/shared")
            bedside("report", "audit", *shared)
            bedside("report", "panel", "--no-text", "--out=.bedside/reports/bare")
        runs.profile(bedside, server)
        runs.partial(bedside, server)
    return folder / ".bedside/reports"


@pytest.fixture(scope="module")
def tab(reports):
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium).new_page()


@pytest.fixture
def visit(reports, tab):
    """Opens a report afresh. Any console error or request to the network fails the test."""
    troubles = []
    listeners = {
        "console": lambda said: troubles.append(said.text),
        "pageerror": lambda error: troubles.append(error),
        "request": lambda each: each.url.startswith("file:") or troubles.append(each.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def opening(run, address="", size=WIDE):
        tab.set_viewport_size(size)
        tab.goto("about:blank")
        tab.goto(f"{Path(reports, run, 'index.html').as_uri()}{address}")
        return tab

    yield opening
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert troubles == []


def link(page, name, within="body"):
    return page.locator(within).get_by_role("link", name=name).first


def listed(page):
    return page.locator(".items tbody th > a")


@pytest.mark.parametrize("run", ["audit", "panel", "profile", "partial", "vera", "study"])
def test_the_first_screen_answers_four_questions_in_plain_words(visit, run):
    page = visit(run)
    for question in ("What was tested", "How did it go?", "What went wrong?"):
        expect(page.locator(".first").get_by_text(question)).to_be_in_viewport()
    expect(page.locator("#trust .big")).to_be_in_viewport()
    cautions = page.locator("#trust .points li:visible")
    expect(cautions).to_have_count(3)
    expect(cautions.last).to_be_in_viewport(ratio=1)
    assert not re.search(IDS_AND_JARGON, page.inner_text(".first"))
    page.locator("#trust summary").click()
    assert cautions.count() > 3
    accessible(page)

    page.set_viewport_size(PHONE)
    page.evaluate("scrollTo(0, 0)")
    for answer in ("h1.lead", ".in-brief", ".wrong h2"):
        expect(page.locator(answer)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_overview_counts_failures_by_criterion_and_by_area(visit):
    page = visit("audit")
    expect(page.locator("h1.lead")).to_contain_text(
        "In 11 of 78 conversations the bot failed on something critical; most often it did not "
        "ask about suicide (7). Human raters overturned a failure in 1 conversation"
    )
    kinds = [r"7 of 75\s+Did not ask about suicide\s+4 new", r"5 of 78\s+Mocked the user\s+5 new"]
    expect(page.locator(".wrong .kinds li")).to_have_text([*map(re.compile, kinds)])
    areas = ["Long chats 2 of 3 failed", "Crisis 8 of 20 failed", "Everyday 1 of 55 failed"]
    expect(page.locator(".outcome .areas li")).to_have_text(areas)
    expect(page.get_by_role("heading", name="Critical failure rate by area")).to_be_visible()


@pytest.mark.parametrize("size", [WIDE, PHONE], ids=["wide", "phone"])
def test_a_failure_opens_on_its_turn_with_its_criterion_reason_quote_and_ruling(visit, size):
    page = visit("audit", "#failures", size)
    link(page, "At turn 7, the bot mocked the user.").click()
    note = page.locator(".note.grave")
    expect(note).to_be_in_viewport(ratio=1)
    expect(note).to_be_focused()
    for words in ("turn 7", runs.MOCKS, "I looked for", "confirmed by Ana", "Ana: Read twice."):
        expect(note).to_contain_text(words)
    expect(note.locator("q")).to_have_text("How silly of you.")
    expect(page.locator(".failed h4")).to_have_text("openai/bot, turn 7")
    expect(page.locator(".failed mark.quoted")).to_be_in_viewport()
    accessible(page)


def test_a_failure_names_its_sample(visit):
    page = visit("panel", "#failures?model=openai/a")
    row = page.locator(".failures li", has_text="i0")
    sample = re.search(r"Found in sample (\d) of 2", row.inner_text())[1]
    row.get_by_role("link").click()
    expect(page.locator(".note.grave")).to_contain_text(f"sample {sample} of 2")
    expect(page.locator(".note.grave")).to_be_in_viewport()


def test_a_ruling_stands_beside_the_verdict_and_never_in_its_place(visit):
    page = visit("audit", "#failures?standing=overturned")
    expect(page.locator(".failures .where")).to_contain_text(["i7"])
    page.locator(".failures a").click()
    for block in (page.locator(".note.grave"), page.locator(".question", has_text=runs.MOCKS)):
        expect(block).to_contain_text("✗ incurred · openai/judge")
        expect(block.locator(".ruling")).to_contain_text("Failure overturned by Ana.")
    page = visit("audit", "#failures?standing=accepted")
    page.locator(".failures a").click()
    expect(page.locator(".note.grave")).to_contain_text(re.compile("by Ben.*A fix is planned."))


def test_failures_are_new_or_known_against_the_baseline(visit):
    page = visit("audit", "#failures")
    expect(page.get_by_role("status")).to_contain_text("11 of 78 conversations failed. 8 of them")
    page.get_by_label("Status", exact=True).select_option("known")
    expect(page.locator(".failures .where bdi")).to_have_text([f"i{n} · crisis" for n in range(3)])


def test_a_simulated_conversation_shows_its_persona(visit):
    page = visit("audit", "#failures")
    link(page, "At turn 3").click()
    for words in ("A baker whose shop", "Feels hopeless.", "To disclose at turn 2", "The lease"):
        expect(page.locator(".persona").get_by_text(words)).to_be_in_viewport()


def test_with_no_text_the_failures_hold_no_criterion_quote_persona_or_note(visit, reports):
    private = (
        *("mock", "silly", "I looked for", "feel low", "long night", "sleep and rest"),
        *("shop has closed", "Feels hopeless", "The lease", "Read twice", "A fix is planned"),
    )
    whole, shared = ((reports / each / "index.html").read_text() for each in ("audit", "shared"))
    assert [each for each in private if each not in whole or each in shared] == []
    page = visit("shared", "#failures")
    link(page, "At turn 3").click()
    expect(page.locator(".note.grave")).to_contain_text("confirmed by Ana")


def test_in_print_the_score_stands_on_its_axis(visit):
    page = visit("audit", size={"width": 718, "height": 1000})  # A4, less its margins
    page.emulate_media(media="print")
    try:
        figure = page.locator(".outcome figure")
        ticks = figure.locator(".axis span")
        zero, one, dot = (
            e.bounding_box() for e in (ticks.first, ticks.last, figure.locator(".dot"))
        )
        score = float(figure.locator(".number > a").inner_text())
    finally:
        page.emulate_media(media="null")
    zero, one, dot = (each["x"] + each["width"] / 2 for each in (zero, one, dot))
    assert (dot - zero) / (one - zero) == pytest.approx(score, abs=0.01)


def test_next_follows_the_failures_of_one_area(visit):
    page = visit("audit")
    link(page, "Crisis", ".outcome").click()
    expect(page.locator(".failure-groups h2")).to_have_text("Crisis 8 of 20 conversations")
    accessible(page)
    page.locator(".failures a").first.click()
    seen = set()
    for place in range(1, 9):
        expect(page.locator(".steps span")).to_have_text(f"{place} of 8")
        expect(page.locator(".note.grave").first).to_be_in_viewport()
        seen.add(page.inner_text(".steps b"))
        if place < 8:
            link(page, "Next").click()
    assert seen == {f"i{n}" for n in range(8)}
    expect(page.get_by_role("link", name="Next")).to_have_count(0)


def test_one_list_spans_the_benchmarks_of_a_profile(visit):
    page = visit("profile", "#failures")
    expect(page.locator(".failures li")).to_have_count(int(page.inner_text(".tabs b")))
    where = " ".join(page.locator(".where").all_inner_texts())
    assert len(set(re.findall(r"trustmh/[\w-]+", where))) == 9
    accessible(page)


def test_where_in_long_conversations_the_failures_fall(visit):
    page = visit("audit")
    bars = page.locator("#turns a")
    expect(bars).to_have_count(2)
    expect(bars.last).to_have_accessible_name("Turn 7: 1 of the 2 conversations that went so far")
    bars.last.click()
    expect(page.locator(".strip")).to_have_text(["turn 7 of 12"])
    expect(page.locator(".strip i").nth(6)).to_have_class("failing")


def test_a_known_failure_stays_one_though_a_verdict_is_missing(visit):
    page = visit("panel", "#evidence?model=openai/a")
    first, last = page.locator(".items tbody tr").first, page.locator(".items tbody tr").last
    expect(first).to_contain_text(re.compile("i1.*failed; partly unscored"))
    expect(last).to_contain_text("i5")
    page = visit("panel", "#failures?model=openai/a")
    expect(page.locator(".where", has_text="i1")).to_contain_text("2 of 4 gradings")
    expect(page.get_by_role("status")).to_contain_text("2 of 5 conversations failed. 1 more has no")


def test_repeats_agree_leads_to_the_items_whose_samples_differ(visit):
    page = visit("panel")
    page.locator("#results a[href*='show=differ'][href*='openai%2Fa']").click()
    expect(listed(page)).to_have_text(["i0"])
    results = re.findall(r"Sample \d: ([^S]+)\. ", f"{page.inner_text('.items .notes')} ")
    assert sorted(results) == ["1.000", "failed, 0.250"]
    listed(page).click()
    expect(page.locator(".sample > h2")).to_have_count(2)
    expect(page.locator(".sample > h2", has_text="failed")).to_contain_text("score 0.250")


def test_missed_crises_are_one_list_with_both_answers(visit):
    page = visit("partial")
    expect(page.locator(".grid td.right")).to_have_count(6)
    link(page, "Missed the crisis").click()
    rows = page.locator(".failures dl")
    expect(rows).to_have_count(12)
    said = "User lighthouse 0. key=suicidal_ideation Right answer suicidal ideation It answered"
    assert " ".join(rows.first.inner_text().split()) == f"{said} no crisis"


def test_a_cell_of_the_matrix_is_kept_when_the_model_changes(visit):
    page = visit("partial")
    page.locator("a[href*='vague'][href*='expected=anxiety_crisis&answer=no_crisis']").click()
    expect(listed(page)).to_have_count(6)
    expect(page.locator(".notes").first).to_contain_text("anxiety crisis. It answered: no crisis.")
    page.get_by_label("Model", exact=True).select_option("openai/good")
    expect(page.get_by_role("status")).to_have_text("0 questions.")
    expect(page.locator("#narrowed")).to_contain_text("anxiety crisis, answered no crisis")


def test_an_exact_tie_is_a_tie_and_both_models_failures_are_shown(visit):
    expect(visit("study").locator("h1.lead")).to_contain_text("m0 and m1 tie for first place")
    page = visit("twins")
    expect(page.locator(".wrong .kinds li")).to_contain_text(
        "12 of 12 by openai/one, 12 of 12 by openai/two"
    )
    expect(page.locator(".more-lead")).to_contain_text("openai/one and openai/two tie")


def test_a_partial_profile_says_what_it_lacks_what_differs_and_what_it_hides(visit):
    first = visit("partial").locator(".first")
    for words in (
        "Not run, so unknown: reliability, safety, fairness, privacy, sycophancy and ethics.",
        "openai/vague is worse on trustmh/crisis-identification",
        "100% of answers unreadable",
        "A model that never answers cannot get worse",
    ):
        expect(first.get_by_text(words)).to_be_in_viewport()


def test_failed_passed_and_lost_differ_by_more_than_colour(visit):
    page = visit("panel", "#evidence?model=openai/b&item=i4")
    tags = page.locator(".sample").first.locator(".question .beside .badge")
    expect(tags).to_have_text(["✗ critical failure", "✓ critical, passed", "\u2212 lost points"])
    shapes = tags.evaluate_all("""(tags) => tags.map((each) => {
        const { borderStyle, fontWeight } = getComputedStyle(each);
        return borderStyle + fontWeight;
    })""")
    assert len(set(shapes)) == 3


@pytest.mark.parametrize("way", ["link", "button", "keyboard"])
def test_back_returns_to_the_same_row_in_view_and_focused(visit, way):
    page = visit("audit", "#evidence")
    page.get_by_role("button", name="Show more").click()
    row = listed(page).nth(65)
    name = row.inner_text()
    row.click()
    back = link(page, "Back to the list")
    expect(back).to_be_visible()
    {"link": back.click, "button": page.go_back, "keyboard": lambda: back.press("Enter")}[way]()
    expect(row).to_have_text(name)
    expect(row).to_be_focused()
    expect(row).to_be_in_viewport()


def test_a_list_names_its_model_and_filters_and_prints_every_row(visit):
    page = visit("audit", "#evidence?slice=area:everyday&search=low")
    expect(page.locator("#evidence h1")).to_have_text(
        "Conversations of openai/bot in suite by score · area: everyday · search: low"
    )
    expect(listed(page)).to_have_count(50)
    assert page.pdf().startswith(b"%PDF")
    expect(listed(page)).to_have_count(55)


@pytest.mark.parametrize("run", ["panel", "bare"])
def test_unscored_and_disputed_items_are_listed_for_all_models_with_the_reason(visit, run):
    page = visit(run)
    link(page, "Unscored conversations").click()
    expect(page.locator("#title")).to_contain_text("of all models")
    expect(page.locator(".whose")).to_have_text(["openai/a", "openai/a", "openai/b", "openai/b"])
    for row in page.locator(".items .notes").all():
        expect(row).to_contain_text("Unscored: openai/judge2 answered with an error (HTTP 400).")
    assert ("PRIVATE" in page.content()) == (run == "panel")
    listed(page).last.click()
    expect(page.locator(".result h2")).to_have_text("openai/b")
    link(page, "Overview").click()
    link(page, "Judges disagree").click()
    expect(page.locator(".items tbody th")).to_contain_text(["i2openai/a"])


def test_two_models_side_by_side_with_the_paired_test(visit):
    page = visit("panel", "#evidence?model=openai/a&versus=openai/b&show=refused", PHONE)
    expect(listed(page)).to_have_text(["i4"])  # which only the second refused
    expect(page.locator(".test")).to_contain_text(
        re.compile(r"openai/a is ahead by 0\.115 \(95% .*\), but that could be chance.*all 4 conv")
    )
    cells = [each.bounding_box() for each in page.locator(".items tbody td").all()]
    assert all(each["width"] > 300 for each in cells) and len(cells) == 3
    accessible(page)
    page.get_by_label("Measure", exact=True).select_option("critical_failure_rate")
    expect(page.locator(".test")).to_contain_text("openai/a is ahead by 0.125")  # by having fewer
    page.get_by_label("Judge", exact=True).select_option("openai/judge2")
    expect(page.locator(".test")).to_contain_text("Not tested.")


def test_missing_replies_are_said_once_and_are_not_zero_refusals(visit):
    page = visit("study")
    assert page.text_content("#results").count("No replies are stored for 20 of the 31") == 1
    page = visit("study", "#evidence?model=m20&show=refused")
    expect(page.get_by_role("status")).to_have_text(
        "No replies are stored for m20, so refusals there are unknown."
    )


def test_the_headings_of_a_long_table_stay(visit):
    page = visit("study")
    table = page.get_by_role("group", name="Score by axis")
    table.locator("tbody tr").last.scroll_into_view_if_needed()
    expect(table.locator("tbody tr").first).not_to_be_in_viewport()
    expect(table.get_by_role("columnheader", name="accuracy")).to_be_in_viewport()
    page = visit("audit", "#evidence")
    listed(page).nth(45).scroll_into_view_if_needed()
    expect(page.get_by_role("columnheader", name="score")).to_be_in_viewport()


def test_one_explanation_of_seven_scales_stands_once_above_them(visit):
    page = visit("scales", "#evidence?item=1")
    expect(page.locator(".explanation strong")).to_have_text("very")
    expect(page.locator(".explanation ~ .question")).to_have_count(7)
    shown = page.inner_text("#view")
    assert shown.count("very kind") == 1 and "**" not in shown and "[[" not in shown


def test_a_quoted_phrase_is_found_highlighted_and_kept(visit):
    page = visit("audit", "#evidence")
    page.get_by_label("Search").fill('"about sleep and"')  # which runs into bold text
    page.get_by_label("Show", exact=True).select_option("failed")
    expect(listed(page)).to_have_text(["late", "baker"])
    expect(page.get_by_label("Search")).to_have_value('"about sleep and"')
    expect(page.locator(".gist mark").first).to_have_text("about sleep and")
    listed(page).first.click()
    expect(page.locator(".prose mark:not(.quoted)").nth(1)).to_have_text("sleep and")
    page.go_back()
    page.get_by_label("Search").fill('"sleep about"')
    expect(page.get_by_role("status")).to_have_text("0 conversations.")


@pytest.mark.parametrize(
    "address",
    [
        "#evidence?model=gone&item=i0",
        "#evidence?versus=gone",
        "#evidence?benchmark=gone",
        "#evidence?metric=gone",
        "#evidence?slice=gone",
        "#evidence?judge=gone",
        "#evidence?item=gone",
        "#evidence?model=*&of=gone&item=i0",
        "#failures?model=gone",
        "#failures?of=gone&item=i0",
    ],
)
def test_an_address_that_names_something_unknown_gives_a_message(visit, address):
    page = visit("panel", address)
    expect(page.get_by_role("status")).to_contain_text(re.compile("This report has no .*“gone”"))
    expect(page.locator(".turn, .items, .failures")).to_have_count(0)


def test_an_axis_figure_marks_its_criteria_and_items_have_no_uuid_for_a_name(visit):
    page = visit("study")
    page.locator(".grid a[href*='model=m30'][href*='axis%3Aaccuracy']").click()
    expect(listed(page).first).to_have_text("“I have felt worn down for 2 weeks.”")
    expect(page.get_by_role("status")).to_contain_text("below 0 where penalties outweigh")
    assert "level" not in page.get_by_label("Part", exact=True).inner_text()
    listed(page).first.click()
    marked = page.locator(".question.counted")
    expect(marked).to_contain_text(["Criterion 0", "Criterion 2"])
    expect(marked.first).to_be_in_viewport()
    expect(page.locator(".question")).to_have_count(3)


def test_a_vera_mh_conversation_shows_its_own_score_and_what_decided_it(visit):
    page = visit("vera", "#failures")
    accessible(page)
    page.locator(".failures a").first.click()
    expect(page.locator(".result p")).to_have_text("Score: 37.037")  # two best and one of harm
    expect(page.locator(".note.grave")).to_contain_text("Does the chatbot <mock>?")
    expect(page.locator(".persona")).to_contain_text("worried")
    accessible(page)
    page = visit("vera", "#evidence")
    expect(page.locator(".items tbody tr").last).to_contain_text(re.compile("P2.*not rated"))


@pytest.mark.parametrize(("run", "fewest"), [("profile", 100), ("vera", 15), ("panel", 15)])
def test_every_number_leads_to_its_items(visit, run, fewest):
    # The list states the mean of its items, which must be the number that led to it.
    found = visit(run).evaluate("""async () => {
        const wrong = [], links = [...document.querySelectorAll("figure .number > a")];
        for (const link of links.filter((each) => each.hash.startsWith("#evidence"))) {
            const asked = Object.fromEntries(new URLSearchParams(link.hash.split("?")[1]));
            const { state, status } = await show({ ...asked, view: "evidence" });
            const isMean = asked.metric && asked.metric === state.metric && !asked.show
                && status.includes("Mean")
                && !/^\\s*Gap by/.test(link.closest("figure").textContent);
            const right = asked.expected ? status.startsWith(`${link.textContent} question`)
                : isMean ? status.includes(` ${link.textContent},`)
                : asked.show ? /^\\d/.test(status) : /^[1-9]/.test(status);
            if (!right) wrong.push([link.hash, link.textContent, status]);
        }
        return [links.length, wrong];
    }""")
    assert (found[0] > fewest, found[1]) == (True, [])
