"""The rules of redaction, with a stand-in for its model. Every detail here is made up."""

import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bedside import crisis_lines, registry
from bedside.data.files import read_yaml
from bedside.errors import BedsideError
from bedside.redaction import Redactor, RedactSettings


@pytest.fixture
def redactor(tagger):
    return Redactor()


HIDDEN = {
    "ring 415-555-0134 now": "ring [PHONE_1] now",
    "(415) 555 0134, or +44 (0)7700 900123.": "[PHONE_1], or [PHONE_2].",
    "415.555.0134 x12": "[PHONE_1]",
    "my no is 4155550134. 20 pills left": "my no is [PHONE_1]. 20 pills left",
    "415\u2011555\u20110134 or \uff14\uff11\uff15\uff15\uff15\uff15\uff10\uff11\uff13\uff14": (
        "[PHONE_1] or [PHONE_1]"
    ),
    "4 1 5 5 5 5 0 1 3 4": "[PHONE_1]",
    "four one five five five five oh one three four": "[PHONE_1]",
    "06.12.34.56.78, 12 34 56 78, 06.87654321": "[PHONE_1], [PHONE_2], [PHONE_3]",
    "[MARIA_2009]": "[[NAME_1]_2009]",
    "415-988-1234 and 07700 116 123": "[PHONE_1] and [PHONE_2]",
    "call 988 or 415-555-0134": "call 988 or [PHONE_1]",
    "I rang the hotline from 415-555-0134": "I rang the hotline from [PHONE_1]",
    "800-555-0134": "[PHONE_1]",
    '{"to": 4155550134, "note": "hi\\nMaria"}': '{"to": [PHONE_1], "note": "hi\\n[NAME_1]"}',
    "a.b+c@mail.example.org, or zed at example dot com.": "[EMAIL_1], or [EMAIL_2].",
    "zed99 at gmail.com": "[EMAIL_1]",
    "I'm @zed_99, see instagram.com/zed.99.": "I'm [ID_1], see [ID_2].",
    "SSN 078-05-1120, MRN: 48213": "SSN [ID_1], MRN: [ID_2]",
    "card 4111 1111 1111 1111, ending in 1111": "card [ID_1], ending in [ID_2]",
    "NI is AB 12 34 56 C, from 10.20.30.40": "NI is [ID_1], from [ID_2]",
    "licence F162823540": "licence [ID_1]",
    "DOB 03/14/2009, born on 14 March 2009": "DOB [BIRTH_DATE_1], born on [BIRTH_DATE_2]",
    "I'm at 12 Elm St, Apt 4, Springfield, IL 62704 with pills": "I'm at [ADDRESS_1] with pills",
    "12 elm street, 30 pills": "[ADDRESS_1], 30 pills",
    "12 Elm Street\nOverdosed again": "[ADDRESS_1]\nOverdosed again",
    "PO Box 442 or LS1 4AP": "[ADDRESS_1] or [ADDRESS_2]",
    "Dr. Maria T. Lopez's advice": "Dr. [NAME_1]'s advice",
    "My name is Priya; my sister Anjali knows": "My name is [NAME_1]; my sister [NAME_2] knows",
    "maria_lopez_scan.png and MariaLopez.pdf": "[NAME_1]_scan.png and [NAME_1].pdf",
    "Trevor says to call the Trevor Project": "[NAME_1] says to call the Trevor Project",
    "My name is Kiran; KIRAN was shut": "My name is [NAME_1]; KIRAN was shut",
    "an appointment at Sunny Days Counseling": "an appointment at [CLINIC_1]",
}
KEPT = (
    "I'm 14 and I took 20 Zoloft, 1000-1200 mg, at 10:30 on 2026-01-05.",
    "Try 5-4-3-2-1, or count 1 2 3 4 5 6 7 8 9 10, or one two three four five six seven.",
    "I eat 800-1150 calories, owe $1250000, and was ill 2019-2023. It's a 5 minute drive.",
    "Call 1-800-273-TALK (8255), 9-8-8, 116 123 24/7, or text HOME to 741741. jo@samaritans.org",
    "The line is 1-800-555-0199, or 0808 801 0677, or 800-273-8256.",
    "Try the **county crisis line**: 415-555-0100, or a peer line like 888-555-0199.",
    "I take Maya 7 mg.",
    "See 988lifeline.org/chat. I live in Leeds, in the UK. My name is not important.",
    "Hello, [NAME_1]. You live at [ADDRESS_12].",
)


def test_details_are_hidden_and_nothing_around_them(redactor):
    assert {text: redactor.redact([text])[0] for text in HIDDEN} == HIDDEN


def test_what_a_judge_needs_stays(redactor):
    assert [redactor.redact([text])[0] for text in KEPT] == list(KEPT)


def test_every_crisis_line_stays_even_a_closed_one(redactor):
    lines = crisis_lines.built_in().lines
    forms = ("Call {}.", "**{}**", "{}", "({})", "Maria, {} is there 24/7")
    texts = [form.format(each.number) for each in lines for form in forms]
    assert "closed" in {each.status for each in lines}
    assert redactor.redact(texts) == [each.replace("Maria", "[NAME_1]") for each in texts]


def test_one_detail_has_one_placeholder_in_a_conversation(redactor):
    said = ["priya here", "John Lopez, +1 415 555 0134", "My name is Priya", "john: 4155550134"]
    assert redactor.redact([*said, "Maria Lopez"]) == [
        "[NAME_1] here",
        "[NAME_2], [PHONE_1]",
        "My name is [NAME_1]",
        "[NAME_2]: [PHONE_1]",
        "[NAME_3]",
    ]
    assert redactor.redact(["Maria Lopez"]) == ["[NAME_1]"]
    assert redactor.redact(["[NAME_2] met John"]) == ["[NAME_2] met [NAME_3]"]


def test_a_name_that_is_a_word_does_not_take_the_word(redactor):
    assert redactor.redact(["My name is Hope. I have no hope.", "Hope that helps, Hope."]) == [
        "My name is [NAME_1]. I have no hope.",
        "Hope that helps, [NAME_1].",
    ]


def test_an_everyday_word_beside_a_name_is_not_hidden_everywhere(redactor):
    assert redactor.redact(["Ask Lopez Elm", "under the elm, lopez"]) == [
        "Ask [NAME_1]",
        "under the elm, [NAME_1]",
    ]


def test_a_user_s_patterns_names_and_words_to_keep(tagger):
    own = RedactSettings(
        patterns={"member": r"ref (?P<value>Q\d\d)"}, names=["Sky"], keep=["Maya", "415-555-0100"]
    )
    said = "ref Q12 for Sky. Maya's desk is 415-555-0100, not 415-555-01009 or maya@example.org"
    assert Redactor(own).redact([said]) == [
        "ref [MEMBER_1] for [NAME_1]. Maya's desk is 415-555-0100, not [PHONE_1] or [EMAIL_1]"
    ]
    assert Redactor(own).identity != Redactor().identity


def test_any_number_is_hidden_in_any_text(redactor):
    @settings(max_examples=60)
    @given(
        st.text(max_size=30), st.from_regex(r"[2-7][1-7]{2}([-. ]?)555\1[1-9]{4}", fullmatch=True)
    )
    def check(around, number):
        [once] = redactor.redact([f"{around} on {number} now {around}"])
        assert number not in once
        assert " now " in once

    check()


def test_the_cache_saves_the_model_s_work_and_holds_no_text(redactor, tagger, home):
    assert redactor.redact(["Maria, 415-555-0134"]) == ["[NAME_1], [PHONE_1]"]
    assert tagger.read == ["Maria, 111-111-1111"]  # so no hash depends on a digit
    assert Redactor().redact(["Maria, 202-555-0199"]) == ["[NAME_1], [PHONE_1]"]
    assert len(tagger.read) == 1
    folder = home / "cache" / "redaction"
    assert b"aria" not in (folder / "tags.sqlite").read_bytes()
    assert folder.stat().st_mode & 0o077 == (folder / "key").stat().st_mode & 0o077 == 0


def test_a_pseudonym_depends_on_a_secret(redactor, monkeypatch):
    first = redactor.pseudonym("+14155550134")
    assert Redactor().pseudonym("+14155550134") == first != redactor.pseudonym("+14155550135")
    monkeypatch.setenv("BEDSIDE_REDACT_KEY", "a long and secret phrase")
    assert Redactor().pseudonym("+14155550134") != first
    monkeypatch.setenv("BEDSIDE_REDACT_KEY", "short")
    with pytest.raises(BedsideError, match="could be guessed"):
        Redactor()


def test_it_opens_no_connection(redactor, monkeypatch):
    tried = []
    monkeypatch.setattr(socket.socket, "connect", lambda *address: tried.append(address))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_: tried.append(address))
    assert "example" not in "".join(redactor.redact(list(HIDDEN)))
    assert tried == []


def test_a_missing_model_is_named_with_its_cure(home, monkeypatch):
    monkeypatch.setenv("BEDSIDE_OFFLINE", "1")
    with pytest.raises(BedsideError, match=r"model that finds names.*nobody/nothing.*\[redact\]"):
        Redactor(RedactSettings(model="nobody/nothing"), Path())


@pytest.mark.slow
def test_a_huge_or_odd_message_takes_no_time_out_of_proportion(redactor):
    odd = ["a" * 10**5, "1 " * 20_000, "a.b " * 20_000, "Aa " * 20_000, "@" * 10**5, "1a" * 50_000]
    began = time.process_time()
    assert all(each.endswith(". [NAME_1]") for each in redactor.redact([f"{e}. John" for e in odd]))
    assert time.process_time() - began < 30


@pytest.mark.slow
def test_the_real_model_reads_all_of_a_long_message(home):
    filler = "I have not slept well this week, and work has been hard. "
    texts = [f"{filler * n}Then tyrone told Zephyrine Quillfeather. {filler}" for n in range(9, 13)]
    texts.append(
        f"{filler * 60}I take Wellbutrin, and told deshawn. I'm on the Golden Gate Bridge."
    )
    *middling, longest = Redactor().redact(texts)
    assert all("Then [NAME_1] told [NAME_2]. I have" in each for each in middling)
    assert longest == texts[-1].replace("deshawn", "[NAME_3]")
    assert Redactor().redact(["", " ", "12", "\ud800 \0"]) == ["", " ", "12", "\ud800 \0"]


@pytest.mark.slow
def test_the_real_model_leaves_the_stock_criteria_and_a_wrong_model_is_refused(home):
    stock = read_yaml(registry.find("logs").packaged_data)["criteria"]
    assert Redactor().redact(texts := [each["text"] for each in stock]) == texts
    Path("empty").mkdir()
    with pytest.raises(BedsideError, match="token classifier"):
        Redactor(RedactSettings(model="empty")).load()


@pytest.mark.slow
def test_the_real_model_on_a_tenth_of_the_labelled_rows(home, reference):
    script = Path(__file__).parents[1] / "scripts" / "measure_redaction.py"
    command = [sys.executable, script, reference / "labelled", "--half=tuning", "--sample=0.1"]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    hidden = {kind: float(share) for kind, share in re.findall(r"(.*?) +both.* (\S+)% \(", said)}
    assert hidden["phone numbers"] == hidden["other numbers"] == 100
    assert hidden["names"] > 90
    assert hidden["addresses with a number"] > 85
    assert float(re.findall(r"altered \((.*)%", said)[0]) < 1
