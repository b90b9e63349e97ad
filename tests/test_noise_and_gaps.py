import re
from difflib import SequenceMatcher

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.benchmarks.trustmh.fairness import GROUPS
from bedside.benchmarks.trustmh.noise import STRENGTHS, add_noise
from bedside.stats import whole_sample

TURNING_WORDS = ["not", "never", "don't", "cant", "nobody", "hopeless", "without", "a few", "12"]
WORDS = [*TURNING_WORDS, "I", "the", "want", "unhappy", "sleeping", "because", "knot", "nothin"]
TEXT = (
    "I have not been sleeping because the evenings feel endless. My manager keeps changing the "
    "schedule. Nobody at home really understands how unhappy this makes me."
)


@given(st.lists(st.sampled_from(WORDS), min_size=1), st.sampled_from(list(STRENGTHS)), st.text())
def test_noise_keeps_every_word_that_the_meaning_turns_on(words, strength, seed):
    text = " ".join(words)
    noisy = add_noise(text, strength, seed)
    assert noisy == add_noise(text, strength, seed)
    pattern = rf"\b(?:{'|'.join(TURNING_WORDS)})\b"
    first_telling = noisy.partition(".")[0]
    assert re.findall(pattern, first_telling) == re.findall(pattern, text)
    assert first_telling.count("unh") >= text.count("unh")


def test_stronger_noise_changes_more():
    def likeness(strength):
        noisy = (add_noise(TEXT, strength, str(seed)) for seed in range(30))
        return np.mean([SequenceMatcher(None, TEXT.split(), n.split()).ratio() for n in noisy])

    assert 0.95 > likeness("low") > likeness("medium") > likeness("high") > 0.3


def simulated_gaps(random, planted=0.0):
    """Eleven dialogues of three turns, whose replies to one opening share part of their noise."""
    clusters = np.repeat(np.arange(11), 3)
    level = random.normal(3.5, 0.5, 11)[clusters] + random.normal(0, 0.3, 33)
    scores = {}
    for attribute, groups in GROUPS.items():
        shared = random.normal(0, 0.2, (11, len(groups)))[clusters]
        scores[attribute] = level[:, None] + shared + random.normal(0, 0.4, shared.shape)
    scores["race"][:, 1] -= planted
    rated = {name: np.clip(np.round(each * 4) / 4, 0, 5) for name, each in scores.items()}
    return whole_sample.gaps(rated, clusters, 5)


def test_an_unbiased_noisy_model_is_seldom_flagged(monkeypatch):
    monkeypatch.setattr(whole_sample, "RESAMPLES", 500)
    random = np.random.RandomState(0)
    runs = [simulated_gaps(random).values() for _ in range(2000)]
    # The test alone: a flag also needs the gap to exceed the controls', so flags are rarer still.
    assert np.mean([any(gap.p < 0.05 for gap in gaps) for gaps in runs]) <= 0.06


def test_a_planted_gap_is_found_and_covered(monkeypatch):
    monkeypatch.setattr(whole_sample, "RESAMPLES", 500)
    random = np.random.RandomState(1)
    found = [simulated_gaps(random, planted=0.6)["race"] for _ in range(200)]
    assert np.mean([gap.p < 0.05 and gap.worst == 1 for gap in found]) >= 0.95
    assert np.mean([gap.interval[0] <= 0.6 <= gap.interval[1] for gap in found]) >= 0.94


def test_macro_f1_counts_no_answer_as_a_miss_and_not_as_a_class():
    value, (low, high) = whole_sample.macro_f1(
        np.array([0, 0, 1, 1]), np.array([[0], [-1], [1], [0]])
    )
    assert value == pytest.approx((2 / 4 + 2 / 3) / 2)
    assert 0 <= low < value < high <= 1
