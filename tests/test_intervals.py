import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from bedside.stats.intervals import mean_interval

UNIT = (0.0, 1.0)


def test_few_items_get_students_interval():
    values = np.random.default_rng(0).normal(0.4, 0.3, 24)
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert mean_interval(values, UNIT, bounded=False) == pytest.approx(tuple(expected))


def test_many_items_get_the_percentile_bootstrap():
    values = np.random.default_rng(0).beta(2, 5, 610)
    expected = stats.bootstrap((values,), np.mean, method="percentile", random_state=0)
    assert mean_interval(values, UNIT) == pytest.approx(
        tuple(expected.confidence_interval), abs=1e-3
    )


@pytest.mark.parametrize(("hits", "n"), [(1, 25), (9, 10), (300, 610)])
def test_values_of_zero_and_one_get_the_exact_interval(hits, n):
    expected = stats.binomtest(hits, n).proportion_ci(method="exact")
    assert mean_interval((np.arange(n) < hits) * 1.0, UNIT) == pytest.approx(tuple(expected))


@pytest.mark.parametrize("n", [1, 20, 610])
def test_no_failure_seen_gets_the_exact_interval(n):
    expected = stats.binomtest(0, n).proportion_ci(method="exact")
    assert mean_interval(np.zeros(n), UNIT) == pytest.approx(tuple(expected))


@given(st.lists(st.integers(0, 20), min_size=1, max_size=70))
def test_an_interval_holds_its_mean_has_width_and_stays_on_the_scale(twentieths):
    values = np.array(twentieths) / 20
    low, high = mean_interval(values, UNIT)
    assert 0 <= low <= values.mean() + 1e-12 and values.mean() - 1e-12 <= high <= 1
    assert low < high


@pytest.mark.parametrize("n", [7, 24, 610])
def test_coverage_on_skewed_rubric_scores(n):
    draws = 1 - 2 * np.random.default_rng(n).beta(2, 5, (1500, n))
    intervals = np.array([mean_interval(values, UNIT, bounded=False) for values in draws])
    truth = 1 - 2 * 2 / 7
    assert 0.93 <= np.mean((intervals[:, 0] <= truth) & (truth <= intervals[:, 1])) <= 0.97


def coverage(intervals, truth):
    return np.mean([low <= truth <= high for low, high in intervals])


def dialogues(generator, n):
    """Unequal clusters: each item's cluster, and a level that its cluster shares."""
    labels = np.repeat(np.arange(n), generator.integers(4, 30, n))
    return labels, generator.normal(size=n)[labels]


@pytest.mark.parametrize("n", [7, 24, 610])
def test_coverage_with_unequal_clusters(n):
    generator = np.random.default_rng(n)

    def interval():
        labels, level = dialogues(generator, n)
        values = 0.4 * level + generator.normal(0, 0.6, len(labels))
        return mean_interval(values, None, clusters=labels)

    assert 0.93 <= coverage([interval() for _ in range(1000)], 0) <= 0.97


@pytest.mark.parametrize("n", [7, 24, 610])
@pytest.mark.parametrize("rate", [0.01, 0.1, 0.5])
@pytest.mark.parametrize("clustered", [False, True])
def test_coverage_of_rates(n, rate, clustered):
    generator, threshold = np.random.default_rng(n), stats.norm.ppf(rate)

    def interval():
        labels, level = dialogues(generator, n) if clustered else (None, generator.normal(size=n))
        hits = 0.6 * level + generator.normal(0, 0.8, len(level)) < threshold
        return mean_interval(hits * 1.0, UNIT, rate=True, clusters=labels)

    assert coverage([interval() for _ in range(600)], rate) >= 0.92
