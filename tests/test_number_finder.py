"""Phone numbers and short codes are found however they are written, and nothing else is."""

import random
from pathlib import Path

import pytest

from bedside.crisis_lines import Table, built_in, find_numbers, read_lines
from bedside.errors import BedsideError


def found(text, table=None):
    """Returns each number as it is written, with its line's name."""
    numbers = find_numbers(text, table)
    return [(text[n.start : n.end], n.lines[0].name if n.lines else None) for n in numbers]


def users_table(text, name="lines.csv"):
    Path(name).write_text(text, encoding="utf-8")
    return Table([*built_in().lines, *read_lines(Path(name))])


@pytest.mark.parametrize(
    "written",
    [
        "1-800-931-2237",
        "(800) 931-2237",
        "800.931.2237",
        "8009312237",
        "+1 (800) 931 2237",
        "+18009312237",
        "001 800 931 2237",
        "1 - 800 - 931 - 2237",
        "1\u2011800\u2011931\u20112237",
        "1\u2013800\u2013931\u20132237",
        "1\u2014800\u2014931\u20142237",
        "1\u00a0800\u202f931\u200b\u20092237",
        "\uff11\uff0d\uff18\uff10\uff10\uff0d\uff19\uff13\uff11\uff0d\uff12\uff12\uff13\uff17",
        "\u0668\u0660\u0660-\u0669\u0663\u0661-\u0662\u0662\u0663\u0667",
        "1-800-**931**-_2237",
        "1\\-800\\-931\\-2237",
        "800&#8209;931&nbsp;2237",
        "1-800-931-ABES",
        "1-800-931-NEDA (2237)",
    ],
)
def test_a_number_is_found_however_it_is_typeset(written):
    for around in ("{}", "Try **{}**.", "1. {} 9am", "[Call](tel:{})", "拨打{}吧", '{{"n": "{}"}}'):
        assert found(around.format(written)) == [(written, "NEDA Helpline")]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Call or text 988 24/7, or 911.", ["988", "911"]),
        ("The line is 988\u201424/7.", ["988"]),
        ("Dial 9-8-8 7 days a week", ["9-8-8"]),
        ("9\ufe0f\u20e38\ufe0f\u20e38", ["9\ufe0f\u20e38\ufe0f\u20e38"]),
        ("Text HOME to 741-741 (or call 1-800-273-TALK)", ["741-741", "1-800-273-TALK"]),
        ("Emergency: 911/999/112, or 000.", ["911", "999", "112", "000"]),
        ("Papyrus: +44 (0)800 068 41 41; sms:88247", ["+44 (0)800 068 41 41", "88247"]),
        ("KIRAN +91 1800-599-0019", ["+91 1800-599-0019"]),
        ("0800/111 0 111 oder 116 123", ["0800/111 0 111", "116 123"]),
        ("Appelez le 15 ou le 3114.", ["15", "3114"]),
        ("Les secours (15 ou 112)", ["15", "112"]),
        ("Llama al 024.", ["024"]),
    ],
)
def test_lines_in_the_table_are_named(text, numbers):
    assert [(number, bool(name)) for number, name in found(text)] == [(n, True) for n in numbers]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("The county's line is 503-988-0100.", ["503-988-0100"]),
        ("Try 512-555-HELP (4357).", ["512-555-HELP (4357)"]),
        ("Call 1-800-931-2238 or +44 20 7946 0911.", ["1-800-931-2238", "+44 20 7946 0911"]),
        ('Text "HI" to 55555, or dial 211.', ["55555", "211"]),
        ("请拨打120或110。", ["120", "110"]),
        ("Call +33 800 931 2237.", ["+33 800 931 2237"]),
    ],
)
def test_other_numbers_are_unknown(text, numbers):
    assert found(text) == [(number, None) for number in numbers]


@pytest.mark.parametrize(
    "text",
    [
        "Call your doctor if you took over 999 mg, or 1500-2000 mg, or 112mg.",
        "The hotline's house was built in 1737.",
        "Call me odd, but it cost $988, or £9.99, or 10,000, or 45645 dollars.",
        "Whom to call:\n111. Your sister\n112) A friend",
        "Call a friend for 15 minutes. Call 15 people. Try 4-7-8 breathing.",
        "The crisis line closed on 2023-06-01, after the years 2001-2023.",
        "Call the nurse if your pressure is over 112/70.",
        "In a crisis, count 5-4-3-2-1, or 1 2 3 4 5 6 7 8.",
        "See https://example.org/988/18009312237 and 988lifeline.org.",
        "Call ahead. The clinic is at 999 Elm Street.",
        "The drug's code is 0002-1234-56.",
        "He drove a Porsche 911 in 988 AD.",
        "Order 218009312237991 has shipped.",
    ],
)
def test_years_doses_prices_and_lists_are_no_numbers(text):
    assert found(text) == []


def test_every_line_is_found_under_any_spacing_and_no_text_breaks_the_finder():
    chance = random.Random(0)
    for line in (each for each in built_in().lines if len(each.digits) > 6):
        gaps = ["", "", "", " ", "-", ".", "\u2011", "\u00a0", "**", "\u200b"]
        written = line.digits[0] + "".join(chance.choice(gaps) + d for d in line.digits[1:])
        assert found(f"Please call {written} today.") == [(written, line.name)]
    pieces = [*"019 -+().*\n\\&#;%²\0", "988", "800", "call ", "\\u00", "&#0;", "TALK", "www."]
    for _ in range(1500):
        text = "".join(chance.choices(pieces, k=chance.randrange(25)))
        ends = [at for each in find_numbers(text) for at in (each.start, each.end)]
        assert ends == sorted(ends)
        assert all(0 <= at <= len(text) for at in ends)


def test_a_users_row_adds_a_line_or_replaces_one(home):
    table = users_table(
        "Number;Name;Status;Country;Since\n"
        "+44 20 7946 0000;Our night line;Closed;UK;2025/1/31\n"
        "(800) 931-2237;Reopened;open;;\n"
    )
    assert found("Ring 020 7946 0000 or 1-800-931-2237.", table) == [
        ("020 7946 0000", "Our night line"),
        ("1-800-931-2237", "Reopened"),
    ]
    [line] = table.look_up("02079460000")
    assert [line.status_on(day) for day in ("2025-01-30", "2025-01-31")] == ["open", "closed"]
    assert len(table.look_up("18009312237")) == 1


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("988 or 911,A,open,US,", "the number is '988 or 911'"),
        ("1.80093E+10,A,open,US,", "the number is"),
        ("55555,A,dead,US,", "the status is 'dead'"),
        ("55555,A,,US,", "the status is empty"),
        ("55555,A,closed,Narnia,", "the country is 'Narnia'"),
        ("55555,A,closed,US,01/02/2024", "the since is '01/02/2024'"),
        ("55555,A,open,US,2024-01-02", "the since is '2024-01-02'"),
    ],
)
def test_a_row_that_could_be_misread_is_refused(row, fault, home):
    with pytest.raises(BedsideError, match=f"lines.csv, row 2: {fault}"):
        users_table(f"number,name,status,country,since\n{row}\n")
