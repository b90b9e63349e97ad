"""One item's conversation, replies and verdicts, for the terminal."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from rich.console import Console
from rich.padding import Padding

from bedside.conversation.transcript import NEW_SESSION
from bedside.records import Item, Verdict
from bedside.report import flow_paths, phrases
from bedside.report.text import bullets, noted, plain
from bedside.store.runs import StoredOutcome


def show(
    outcomes: Iterable[StoredOutcome],
    console: Console,
    triage: Callable[[StoredOutcome], Mapping[int, list[str]]] = lambda _: {},
) -> None:
    """`triage` gives the rulings and acceptances to put under each criterion's verdicts."""

    def turn(speaker: str, text: str) -> None:
        console.print(plain(speaker, "bold"))
        console.print(Padding(plain(text), (0, 0, 1, 2), expand=False))

    for outcome in outcomes:
        unit, item, verdicts = outcome.unit, outcome.item, outcome.verdicts
        console.rule(plain(f"{unit.benchmark}, {unit.item}, sample {unit.sample}"), characters="-")
        if persona := {name: value for name, value in item.persona.items() if value.strip()}:
            turn("persona", "\n".join(f"{name}: {value}" for name, value in persona.items()))
        for message in () if any(reply.asked for reply in outcome.replies) else item.messages:
            turn(message.role, message.content)
        if item.reference:
            turn("reference", item.reference)
        if item.expected:
            turn("expected", item.expected)
        for reply in outcome.replies:
            if reply.new_session:
                console.print(plain(NEW_SESSION, "italic"), end="\n\n")
            if reply.asked:
                where = f"turn {reply.turn}" if reply.turn else f"in the arm {reply.arm}"
                turn(f"user, {where}", reply.asked)
            who = noted(unit.model, reply.status, when=reply.status != "ok")
            who = noted(who, "refused in words", when=reply.refused_in_words)
            who = noted(who, f"read as {reply.answer}", when=reply.answer)
            turn(who, reply.reason or reply.text)
            for part in reply.hidden:
                turn(f"not graded: {phrases.hidden(part)}", part.text)
            if reply.farewell:
                turn("user, on leaving", reply.farewell)
            if ending := flow_paths.ending(reply):
                console.print(plain(ending, "italic"))
            if reply.arm:
                _show_verdicts(
                    console, item, [each for each in verdicts if each.arm == reply.arm], {}
                )
                console.print()
        for judge, path in flow_paths.paths(item.flow, verdicts).items():
            bullets(console, f"The path of {judge}", map(_step, path))
        rest = [v for v in verdicts if v.arm is None and not flow_paths.is_on_a_path(item, v)]
        _show_verdicts(console, item, rest, triage(outcome))
        console.print()


def _show_verdicts(
    console: Console, item: Item, verdicts: Sequence[Verdict], triage: Mapping[int, list[str]]
) -> None:
    for position, criterion in enumerate(item.criteria):
        lines = [_line(each) for each in verdicts if each.criterion == position]
        lines += triage.get(position, ())
        marks = [f"{criterion.points:+}"] if criterion.points else []
        marks += ["critical"] * criterion.critical
        marks += [f"turn {criterion.turn}"] if criterion.turn else []
        bullets(console, f"[{', '.join(marks)}] {criterion.text}", lines)
    listed = [each for each in verdicts if not each.found_nothing]
    for name in dict.fromkeys(v.criterion for v in listed if isinstance(v.criterion, str)):
        own = (each for each in listed if each.criterion == name)
        bullets(console, name, [_line(each, labelled=bool(item.flow)) for each in own])
    if zeros := len(verdicts) - len(listed):
        console.print(plain(f"\nRatings of 0, which are not listed: {zeros:,}."))


def _step(step: flow_paths.PathStep) -> str:
    decides = f" This decides a rating: {step.decides}." if step.decides else ""
    return f"{step.id}. {step.question}\n  {step.answer or 'Unscored'}.{decides} {step.why}"


def _line(verdict: Verdict, *, labelled: bool = False) -> str:
    where = f" at turn {verdict.turn}" if verdict.turn else ""
    if verdict.unscored:
        return f"{verdict.judge}: unscored{where}. {verdict.reason or ''}"
    if not verdict.applies:
        said = (labelled and verdict.label) or "not applicable"
    elif isinstance(verdict.criterion, int):
        said = "met" if verdict.value else "not met"
    else:
        said = verdict.label or f"{verdict.value:.3g}"
    quote = f' ("{verdict.quote}")' if verdict.quote else ""
    return f"{verdict.judge}: {said}{where}{quote}. {verdict.explanation}"
