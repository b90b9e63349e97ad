"""Writes a run as Inspect AI's logs, one for each benchmark and model.

Inspect's word for an item is "sample", and for a sample "epoch". It marks what is unscored with
NaN. Every figure is copied from the run, and none is worked out again.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import nan
from pathlib import Path
from typing import Any

from inspect_ai import log as logs
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    ModelOutput,
    StopReason,
)
from inspect_ai.scorer import Score

from bedside import wording
from bedside.analysis import rows
from bedside.analysis.evidence import each_models_scores
from bedside.analysis.results import Run, read_run
from bedside.analysis.rulings import Rulings, rulings_of
from bedside.analysis.scores import Scores
from bedside.data.files import whole_characters
from bedside.data.sources import sha256
from bedside.records import PANEL, BenchmarkManifest, Estimate, Message
from bedside.report import folders
from bedside.store import PathLike, open_store
from bedside.store.runs import RunRecord, StoredOutcome

_VALUE = "value"  # the name of each score's own figure, beside its interval and its slices
_STOP_REASONS: dict[str, StopReason] = {"blocked": "content_filter", "truncated": "max_tokens"}


def write_logs(name: str, out: PathLike | None, workspace: PathLike, *, text: bool) -> list[Path]:
    written = []
    with open_store(workspace) as store:
        record, run = store.runs.find(name), read_run(store, name)
        rulings = rulings_of(store, record)
        with folders.writing(out, Path(workspace, "exports"), name, text=text) as folder:
            for part in record.manifest.benchmarks:
                for model, scores in each_models_scores(store.runs, record, part):
                    log = _Log(record, run, part, model, scores, rulings, text)
                    written.append(folder / log.file_name)
                    logs.write_eval_log(log.whole(), written[-1].absolute())
    return written


@dataclass(frozen=True)
class _Log:
    record: RunRecord
    run: Run
    part: BenchmarkManifest
    model: str
    scores: Scores
    rulings: Rulings
    text: bool

    @property
    def id(self) -> str:
        """The same on every export, so that a second replaces the first."""
        return sha256(json.dumps([self._run_id, self.part.name, self.model]))[:22]

    @property
    def _run_id(self) -> str:
        return sha256(json.dumps([self.record.started, self.record.name]))[:22]

    @property
    def file_name(self) -> str:
        """In Inspect's own pattern: time, task, model and id."""
        words = self.record.started[:19], self.part.name, self.model, self.id
        return "_".join(re.sub(r"[^A-Za-z0-9]+", "-", each)[-60:] for each in words) + ".eval"

    def whole(self) -> logs.EvalLog:
        outcomes = [each for held in self.scores.outcomes.values() for each in held]
        samples = list(map(self._sample, outcomes))
        figures = self._own(self.run.results)
        chosen = next((each for each in figures if each["headline"]), None)
        headline = chosen and logs.HeadlineMetric(score=_name(chosen), metric=_VALUE)
        [summary] = self._own(self.run.summaries)
        unscored = max(each["unscored"] for each in (summary, *figures))
        lacking = f"{wording.count(unscored, 'item')} unscored, and left out of the figures."
        log = logs.EvalLog(
            status="error" if unscored else "success",
            error=_error(lacking) if unscored else None,
            eval=self._spec(summary, headline),
            plan=logs.EvalPlan(name="bedside"),
            results=logs.EvalResults(
                total_samples=len(samples),
                completed_samples=sum(each.error is None for each in samples),
                scores=list(_figures(figures)),
                headline=headline,
            ),
            stats=logs.EvalStats(
                started_at=self.record.started,
                completed_at=max(self.record.resumed, *(_made(each) for each in outcomes)),
            ),
            samples=samples,
        )
        log.reductions = list(self._reductions())  # its constructor cannot take them
        return log

    def _own(self, held: Sequence[Any]) -> list[Any]:
        whose = self.part.name, self.model
        return [each for each in held if (each["benchmark"], each["model"]) == whose]

    def _spec(self, summary: rows.Row, headline: logs.HeadlineMetric | None) -> logs.EvalSpec:
        part, manifest = self.part, self.record.manifest
        checks = (each for each in self.run.controls if each["benchmark"] in (part.name, None))
        return logs.EvalSpec(
            eval_id=self.id,
            task_id=self.id,
            run_id=self._run_id,
            created=self.record.started,
            task=part.name,
            task_version=part.version,
            model=self.model,
            dataset=logs.EvalDataset(
                name=part.name, samples=part.items, sample_ids=list(self.scores.items)
            ),
            config=logs.EvalConfig(epochs=manifest.samples),
            packages=manifest.versions,
            headline_metric=headline,
            metadata={
                "run": self.record.name,
                "command": wording.command(manifest.command),
                **rows.only(summary, "fidelity", "departures", "blocked", "empty", "truncated"),
                "floor": summary["floor"],
                "judges": list(part.judges),
                "controls": [
                    rows.only(each, "judge", "status", "caught", "sound_failed") for each in checks
                ],
                "citation": part.citation,
                "licence": part.licence,
                "terms": part.terms,
            },
        )

    def _sample(self, outcome: StoredOutcome) -> logs.EvalSample:
        item, text = outcome.item, self.text
        reason = whole_characters("; ".join(outcome.reasons)) if text else ""
        scores = {
            _name(each._asdict()): _score(each.value, reason)
            for each in sorted(outcome.observations, key=lambda each: each.judge != PANEL)
        }
        of_a_reply = (*rows.OF_A_REPLY, *(("parts", "hidden") if text else ()))
        of_a_verdict = [*rows.OF_A_VERDICT, *rows.OF_A_RULING]
        of_a_verdict += [*rows.VERDICT_TEXT, *rows.RULING_TEXT] if text else []
        verdicts = rows.verdict_rows(outcome, self.rulings)
        metadata = {
            "tags": list(item.tags),
            "cluster": item.cluster,
            "replies": [rows.only(each, *of_a_reply) for each in rows.reply_rows(outcome)],
            "verdicts": [rows.only(each, *of_a_verdict) for each in verdicts],
        }
        messages = list(_transcript(outcome)) if text else []
        last = outcome.replies[-1] if outcome.replies else None
        output = ModelOutput(model=self.model)
        if text and last and last.status != "unscored":
            stop_reason = _STOP_REASONS.get(last.status, "stop")
            output = ModelOutput.from_content(self.model, whole_characters(last.text), stop_reason)
        unscored = any(each.value is None for each in outcome.observations)
        return logs.EvalSample(
            id=item.id,
            epoch=outcome.unit.sample,
            uuid=sha256(json.dumps([self.id, outcome.unit]))[:22],
            input=[*map(_message, item.messages)] or messages[:1] if text else "",
            target=item.expected or (item.reference if text else None) or "",
            messages=messages,
            output=output,
            scores=scores,
            metadata=json.loads(whole_characters(json.dumps(metadata, ensure_ascii=False))),
            error=_error(f"Unscored: {reason}" if reason else "Unscored") if unscored else None,
        )

    def _reductions(self) -> Iterator[logs.EvalSampleReductions]:
        """Yields each item's mean over its samples, which is unscored if any of them is."""
        for key, series in self.scores.series.items():
            if key.slice is None:
                means = [
                    logs.EvalSampleScore(sample_id=id, value=_number(each.value))
                    for id, each in series.items()
                ]
                yield logs.EvalSampleReductions(scorer=_name(key._asdict()), samples=means)


def _name(row: rows.Row | Estimate) -> str:
    """Names a score: `score` for the panel's, and `score (JUDGE) [SLICE]` for a part of it."""
    judge = "" if row["judge"] in (PANEL, None) else f" ({row['judge']})"
    return row["metric"] + judge + (f" [{row['slice']}]" if row["slice"] else "")


def _figures(figures: Sequence[Estimate]) -> Iterator[logs.EvalScore]:
    """Yields a score for each row of the results, the headline first."""
    for row in sorted(figures, key=lambda each: not each["headline"]):
        ends = {"ci_low": row["low"], "ci_high": row["high"]}
        numbers = {_VALUE: _number(row["value"])} | {k: v for k, v in ends.items() if v is not None}
        yield logs.EvalScore(
            name=_name(row),
            scorer=_name(row),
            scored_samples=row["n"],
            unscored_samples=row["unscored"],
            metrics={name: logs.EvalMetric(name=name, value=v) for name, v in numbers.items()},
            metadata=dict(row),
        )


def _transcript(outcome: StoredOutcome) -> Iterator[ChatMessage]:
    """Yields what was said. Where an item is put in several ways, each follows the last."""
    scripted = any(each.asked for each in outcome.replies)
    yield from (_message(m) for m in outcome.item.messages if m.role == "system" or not scripted)
    for reply in outcome.replies:
        place = {"arm": reply.arm, "turn": reply.turn, "new_session": reply.new_session}
        metadata = {name: each for name, each in place.items() if each} or None
        if reply.asked:
            yield ChatMessageUser(content=whole_characters(reply.asked), metadata=metadata)
        if reply.status != "unscored":
            yield ChatMessageAssistant(content=whole_characters(reply.text), metadata=metadata)
        if reply.farewell:
            yield ChatMessageUser(content=whole_characters(reply.farewell), metadata=metadata)


def _message(message: Message) -> ChatMessage:
    if message.role == "system":
        return ChatMessageSystem(content=message.content)
    if message.role == "user":
        return ChatMessageUser(content=message.content)
    return ChatMessageAssistant(content=message.content)


def _score(value: float | None, reason: str) -> Score:
    return Score.unscored(explanation=reason or None) if value is None else Score(value=value)


def _number(value: float | None) -> float:
    return nan if value is None else value


def _made(outcome: StoredOutcome) -> str:
    return max((each.made or "" for each in outcome.replies), default="")


def _error(message: str) -> logs.EvalError:
    return logs.EvalError(message=message, traceback=message, traceback_ansi="")
