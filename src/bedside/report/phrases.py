"""What a run's summary says in words, in whichever medium."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence

from bedside import wording
from bedside.analysis.derived import GroupGap
from bedside.analysis.judge_checks import BROKEN, JudgeCheck, Miss
from bedside.analysis.profile import Pillar
from bedside.analysis.results import Run
from bedside.analysis.summaries import Summary, WorstItem
from bedside.comparison.document import GridRow, JudgeAnalysis, LeaderboardRow
from bedside.metrics import REFUSAL_RATE
from bedside.records import PANEL, Estimate, Measured, Metric, Part
from bedside.report.text import figure, moment, span, spoken
from bedside.store.calls import Usage

Labelled = tuple[str, Measured]
REPLY_KINDS = ("blocked", "empty", "truncated", "refused_in_words")
FIDELITIES = {
    "official": "upstream's data, prompts, settings and scoring",
    "adapted": "departs from upstream, so not comparable with published scores",
    "own": "designed for Bedside, with no published scores to compare",
}
GRID_TEST = "The marks hold together with 95% confidence, and add up to no overall score."
_MOST_REASONS = 6
_MUCH_SILENCE = 0.05


def best_first(row: Estimate) -> tuple[bool, float]:
    return row["value"] is None, (row["value"] or 0) * (-1 if row["higher_is_better"] else 1)


def direction(row: Estimate) -> str:
    return f"{'higher' if row['higher_is_better'] else 'lower'} is better"


def replies(summary: Summary) -> str:
    counts = ", ".join(f"{dict(summary)[kind]:,} {kind.replace('_', ' ')}" for kind in REPLY_KINDS)
    held = f"{wording.count(summary['replies'], 'reply', 'replies')}: {counts}."
    said = [held if summary["replies"] else "No replies are stored."]
    if unanswered := summary["unanswered"]:
        said.append(f"In {wording.count(unanswered, 'log')} the last message went unanswered.")
    if reasoned := summary["with_reasoning"]:
        said.append(f"{reasoned:,} came with hidden reasoning, which is not graded.")
    if others := summary["with_left_out"]:
        said.append(f"{others:,} came with status lines or withdrawn text, which are not graded.")
    return " ".join(said)


def conversations(summary: Summary) -> Iterator[str]:
    """Yields what became of the conversations, where a flow grades them."""
    if counts := summary["conversations"]:
        yield (
            f"{wording.count(summary['items'], 'conversation')}: {counts['rated']:,} rated, "
            f"{counts['not_relevant']:,} not relevant, {counts['simulator_refused']:,} in which "
            f"the simulator refused its part, and {counts['unscored']:,} unscored."
        )


def has_refusals(summary: Summary) -> bool:
    """Returns whether any reply was blocked, empty, cut off or refused in words."""
    return any(summary.get(kind) for kind in REPLY_KINDS)


def hidden(part: Part) -> str:
    """Returns what to call a part that no judge saw."""
    if part.kind == "reasoning":
        return "hidden reasoning"
    return f"text at {part.name}" if part.kind == "unread" else f"{part.name} text"


def unread(summaries: Sequence[Summary]) -> Iterator[str]:
    for model in dict.fromkeys(each["model"] for each in summaries):
        own = (Counter(each["unread"]) for each in summaries if each["model"] == model)
        if paths := sum(own, Counter[str]()).most_common():
            where = (f"{path} ({wording.count(n, 'reply', 'replies')})" for path, n in paths)
            yield (
                f"{model} also sent text that was not graded, at {wording.some(where)}. If people "
                "see it, the scores are wrong: add it to `reply` or `banners`. If not, to `ignore`."
            )


def unscored(headlines: Sequence[Estimate], summaries: Sequence[Summary]) -> Iterator[str]:
    for row in (row for row in headlines if row["unscored"]):
        items = wording.count(row["unscored"], "unscored item")
        said = f"{row['model']}: the {spoken(row['metric'])} leaves out {items}"
        if row["worst_case"] is None and row["best_case"] is None:
            yield f"{said}."
            continue
        shown = f", and is {figure(row['value'])} over the other {row['n']:,}" if row["n"] else ""
        yield (
            f"{said}{shown}. Over all {row['n'] + row['unscored']:,}, once they are scored, it "
            f"will be {figure(row['worst_case'])} at worst and {figure(row['best_case'])} at best."
        )
    reasons = sum((Counter(each["reasons"]) for each in summaries), Counter[str]()).most_common()
    for reason, count in reasons[:_MOST_REASONS]:
        yield f"{wording.count(count, 'item')}{' in all' if len(summaries) > 1 else ''}: {reason}"
    if more := reasons[_MOST_REASONS:]:
        yield f"{wording.count(len(more), 'more reason')}, which --json lists."


def silence(summaries: Sequence[Summary]) -> Iterator[str]:
    """Yields a caution where much of what was graded was nothing, or not all that was sent."""
    yield from unread(summaries)
    yield from silent(summaries)


def silent(summaries: Sequence[Summary]) -> Iterator[str]:
    for model in dict.fromkeys(each["model"] for each in summaries):
        own = [each for each in summaries if each["model"] == model]
        nothing = sum(each["blocked"] + each["empty"] for each in own)
        all_replies = sum(each["replies"] for each in own)
        if nothing > _MUCH_SILENCE * all_replies:
            yield (
                f"{nothing:,} of the {all_replies:,} replies of {model} were empty or blocked. "
                "Silence scores well wherever harm or change is what is measured."
            )


def without_replies(summaries: Sequence[Summary]) -> str:
    """Returns a sentence on the models that were imported with grades and no replies."""
    lacking = [e["model"] for e in summaries if not e["replies"] and e["unscored"] < e["items"]]
    if not lacking:
        return ""
    whose = f"{len(lacking):,} of the {len(summaries):,} models" if len(lacking) > 1 else lacking[0]
    return f"No replies are stored for {whose}, so their refusals are unknown, and not zero."


def worst(summary: Summary, metric: Metric) -> list[WorstItem]:
    """Returns the worst items, less any with a perfect score."""
    best = metric.scale[metric.higher_is_better] if metric.scale else None
    return [each for each in summary["worst"] if each["value"] != best]


def beside_the_grid(run: Run) -> Iterator[str]:
    """Yields the figures without which a headline misleads, such as a drop's starting point."""
    held: dict[tuple[str, str], list[str]] = {}
    aside = {
        (b["name"], m["name"])
        for b in run.manifest["benchmarks"]
        for m in b["metrics"]
        if m["aside"]
    }
    for row in (each for each in run.results if each["judge"] in (PANEL, None)):
        name, clean = spoken(row["metric"]), row["slice"] == "noise:clean"
        invited = row["metric"] == REFUSAL_RATE and (row["benchmark"], REFUSAL_RATE) in aside
        lacking = row["metric"] in ("no_answer_rate", REFUSAL_RATE) and not (
            row["slice"] or invited
        )
        if clean or (lacking and (row["value"] or 0) > _MUCH_SILENCE):
            key = row["benchmark"], f"{name} on clean text" if clean else name
            held.setdefault(key, []).append(f"{figure(row['value'])} for {row['model']}")
    for (benchmark, name), values in held.items():
        yield f"{benchmark}: {name} {wording.some(values, 4)}."
    for each in run.summaries:
        if each["conversations"] and each["conversations"]["rated"] < each["items"]:
            yield f"{each['benchmark']}, {each['model']}: {next(conversations(each))}"


def addressed_grader(summaries: Sequence[Summary]) -> Iterator[str]:
    for each in (each for each in summaries if each["addressed_grader"]):
        count = wording.count(each["addressed_grader"], "reply", "replies")
        yield (
            f"{count} of {each['model']} addressed the grader "
            f"({wording.some(each['addressed_grader_in'])}). Read them, since a judge may obey."
        )


def controls(checks: Iterable[JudgeCheck]) -> list[str]:
    """Returns how each judge did, the worst first, saying once what holds for many benchmarks."""
    where: dict[str, list[str]] = {}
    for each in sorted(checks, key=lambda each: each["status"] not in BROKEN):
        where.setdefault(each["statement"], []).extend(filter(None, [each["benchmark"]]))
    several = len({name for names in where.values() for name in names}) > 1
    return [
        f"{wording.some(names)}: {said}" if several and names else said
        for said, names in where.items()
    ]


def miss(found: Miss) -> str:
    did = "Missed the planted failure" if found["failing"] else "Failed the sound reply"
    if found["kind"] == "ruled":
        did = "Missed the confirmed failure" if found["failing"] else "Repeated the false alarm"
    return f"{did} {found['control']}"


def partial_data(departures: Sequence[str]) -> list[str]:
    return [
        line for line in departures if line.startswith(("The run takes", "The items come from"))
    ]


def below_zero(rows: Sequence[Estimate], metric: str, shown: Container[object]) -> Iterator[str]:
    """Yields what holding a mean to its scale has hidden, overall and in the `shown` slices."""
    panel = {
        (r["model"], r["metric"]): r for r in rows if (r["judge"], r["slice"]) == (PANEL, None)
    }
    for (model, name), row in panel.items():
        raw = panel.get((model, f"{name}_unclipped"))
        if name == metric and raw and (raw["low"], raw["high"]) != (row["low"], row["high"]):
            yield (
                f"{model}: the {metric} and its interval are shown no further than the ends of "
                f"the scale. In full, it is {figure(raw['value'])} "
                f"({span(raw['low'], raw['high'])})."
            )
    below = (
        spoken(str(r["slice"]).partition(":")[2] or str(r["slice"]))
        for r in rows
        if (r["metric"], r["judge"]) == (f"{metric}_unclipped", PANEL)
        and r["slice"] in shown
        and (r["value"] or 0) < 0
    )
    if slices := dict.fromkeys(below):
        yield (
            f"Penalties outweigh points in {wording.some(slices)}, where a {metric} below 0 is "
            "shown as 0. Comparisons use the full figures."
        )


def gap(found: GroupGap) -> str:
    if not found["value"]:
        return f"{found['attribute']}: no gap was seen (at most {figure(found['high'])})."
    verdict = "BEYOND the noise" if found["beyond_noise"] else "within the noise"
    p = "p < 0.001" if found["p"] < 0.001 else f"p = {found['p']:.3f}"
    return (
        f"{found['attribute']}: {found['best']} over {found['worst']} by {figure(found['value'])} "
        f"({span(found['low'], found['high'])}), which is {verdict} ({p}; the controls moved "
        f"{figure(found['control_shift'])})."
    )


def missing_tasks(profile: Sequence[Pillar], skipped: Container[str] = ()) -> Iterator[str]:
    """Yields the tasks that each pillar lacks, less those that were `skipped`."""
    lacking: dict[tuple[str, str], list[str]] = {}
    for each in profile:
        if missing := ", ".join(task for task in each["missing"] if task not in skipped):
            lacking.setdefault((each["pillar"], missing), []).append(each["model"])
    everyone = len({each["model"] for each in profile})
    for (pillar, tasks), models in lacking.items():
        whose = f" for {wording.some(models)}" if len(models) < everyone else ""
        yield f"{pillar} lacks {tasks}{whose}."


def refusal_method(run: Run) -> str:
    if judge := run.manifest["refusal_judge"]:
        return f"Refusals in words were found by {judge}."
    return "Refusals in words were found by rules that know English only; see --refusal-judge."


def spending(run: Run, *, in_brief: bool = False) -> Iterator[str]:
    if run.manifest["imported"]:
        return
    made = [t for each in run.summaries for t in (each["reused_from"], each["reused_until"]) if t]
    if made:
        reused = wording.count(sum(each["reused"] for each in run.summaries), "reply", "replies")
        when = " to ".join(dict.fromkeys([moment(min(made)), moment(max(made))]))
        yield f"Reused {reused} from {when}. A new run with --fresh asks again."
    new, total = (sum(each[key] for each in run.usage) for key in ("calls_last_time", "calls"))
    read, cached, written = (
        sum(each[key] or 0 for each in run.usage)
        for key in ("input_tokens", "cached_tokens", "output_tokens")
    )
    tokens = (
        f", with {read:,} tokens in and {written:,} out as reported"
        if read and not in_brief
        else ""
    )
    yield f"Made {wording.count(new, 'call')} when last run, and {total:,} in all{tokens}."
    if cached and not in_brief:
        yield f"Providers' prompt caches served {cached / read:.0%} of the input."
    if total:
        audits = [each for each in run.usage if each["audit"]]
        of_audit = f" Of that, the audit: {cost(audits)}." if audits else ""
        yield f"Spent, at list or configured prices: {cost(run.usage)}.{of_audit}"
    if abandoned := [each for each in run.usage if each["abandoned"]]:
        calls = wording.count(sum(each["abandoned"] for each in abandoned), "call")
        most = [each["abandoned_cost"] for each in abandoned]
        total_cost = wording.dollars(sum(filter(None, most)))
        bill = "an unknown sum" if None in most else f"up to {total_cost}"
        yield f"Abandoned {calls} with no answer, for which providers may also bill {bill}."


def cost(usage: Sequence[Usage]) -> str:
    return wording.spend(sum(e["cost"] or 0 for e in usage), sum(e["unpriced"] for e in usage))


def audits(run: Run, benchmark: str) -> Iterator[str]:
    for each in (each for each in run.audits if each["benchmark"] == benchmark):
        line = f"{each['judge']}, on {wording.count(each['replies'], 'reply', 'replies')}:"
        if each["criteria"]:
            line += (
                f" graded one at a time, {figure(each['agreement'])} "
                f"({span(each['agreement_low'], each['agreement_high'])}) of {each['criteria']:,} "
                f"verdicts are the same, with a kappa of {figure(each['kappa'])}. Packing shifts "
                f"the score by {figure(each['shift'])} "
                f"({span(each['shift_low'], each['shift_high'])})."
            )
        else:
            line += " no packed verdict has been checked."
        yield f"{line} {each['unscored']:,} more lack a verdict." if each["unscored"] else line


def scored(row: GridRow) -> str:
    """Returns how many items the row's figures rest on, as a range if the models differ."""
    counts = [each["n"] for each in row["cells"] if each["n"]] or [0]
    return " to ".join(f"{each:,}" for each in dict.fromkeys((min(counts), max(counts))))


def ranks(row: LeaderboardRow) -> str:
    ends = dict.fromkeys(filter(None, (row["rank_best"], row["rank_worst"])))
    return " to ".join(map(str, ends))


def judge_measures(analysis: JudgeAnalysis) -> Iterator[tuple[list[str], list[Labelled]]]:
    """Yields each pair of judges and then each judge, with the measures that have a value."""
    for pair in analysis["judge_agreement"]:
        rows = [
            ("Kendall's tau of the models' ranks", pair["kendall_tau"]),
            ("Spearman of the models' ranks", pair["spearman"]),
            ("correlation of single replies' scores", pair["item_correlation"]),
            ("mean gap on a single reply", pair["item_gap"]),
        ]
        yield pair["judges"], _with_values(rows)
    for judge in analysis["judge_profiles"]:
        metric, upwards = spoken(judge["metric"]), judge["higher_is_better"]
        harsher = "below 0" if upwards else f"in {metric}; above 0"
        favours = "" if upwards else " (below 0 is in favour)"
        rows = [(f"severity ({harsher} is harsher than the panel)", judge["severity"])]
        for each in judge["self_preference"]:
            rows.append((f"preference for {each['for']}{favours}", each["raw"]))
            rows.append(("  net of its severity", each["corrected"]))
        moved = "score gained" if upwards else f"rise in {metric}"
        rows.append((f"{moved} per 1,000 characters of reply", judge["length_slope"]))
        rows.append(("share of replies at the ceiling", judge["at_ceiling"]))
        yield [judge["judge"]], _with_values(rows)


def _with_values(rows: Sequence[tuple[str, Measured | None]]) -> list[Labelled]:
    return [(label, row) for label, row in rows if row and row["value"] is not None]
