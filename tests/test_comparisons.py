"""Paired tests and agreement, against libraries and in seeded simulation."""

from itertools import combinations

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.power import TTestPower

from bedside.stats import agreement, comparisons


def draws(*shape, seed=0):
    return np.random.default_rng(seed).normal(size=shape)


def test_the_paired_test_takes_only_the_items_that_both_have():
    first, second = draws(2, 40)
    first[:3], second[-2:] = np.nan, np.nan
    test = comparisons.paired(first, second, np.arange(40), None)
    expected = stats.ttest_rel(first[3:-2], second[3:-2])
    assert (test.t, test.p, test.n) == pytest.approx((*expected, 35))
    assert test.interval == pytest.approx(tuple(expected.confidence_interval()))


def test_equal_clusters_get_statsmodels_clustered_error():
    values, clusters = draws(60), np.arange(60) // 5
    fit = sm.OLS(values, np.ones(60)).fit(cov_type="cluster", cov_kwds={"groups": clusters})
    assert comparisons.paired(values, 0 * values, clusters, 1).error == pytest.approx(fit.bse[0])


def test_differences_that_never_vary_get_the_sign_test():
    three, twenty = (comparisons.paired(np.ones(n), np.zeros(n), np.arange(n), 9) for n in (3, 20))
    assert (three.p, twenty.p) == pytest.approx([stats.binomtest(n, n).pvalue for n in (3, 20)])
    assert three.interval[0] < 0 < twenty.interval[0]


def test_rare_failures_get_mcnemars_exact_test():
    test = comparisons.paired((np.arange(60) < 4) * 1.0, np.zeros(60), np.arange(60), 1)
    assert test.p == pytest.approx(mcnemar([[0, 4], [0, 56]]).pvalue)
    assert test.interval[0] < 0 < test.difference < test.interval[1]


def test_the_detectable_difference_has_the_stated_power():
    first, second = draws(2, 200)
    size = comparisons.paired(first, second, np.arange(200), 1).detectable()
    power = TTestPower().power(size / np.std(first - second, ddof=1), 200, 0.05)
    assert power == pytest.approx(0.8, abs=1e-3)


@pytest.mark.parametrize("n", [1, 5, 190])
def test_holm(n):
    p_values = np.random.default_rng(n).random(n).round(2) ** 4
    expected = multipletests(p_values, method="holm")[1]
    assert comparisons.holm(p_values) == pytest.approx(list(expected))


@given(st.lists(st.integers(0, 9), min_size=1, max_size=6), st.data())
def test_worst_of_k_is_the_mean_over_all_subsets(samples, data):
    k = data.draw(st.integers(1, len(samples)))
    expected = np.mean([min(each) for each in combinations(samples, k)])
    assert comparisons.lowest_of(np.array([samples], float), k) == pytest.approx([expected])


def test_correlations():
    x, y = draws(2, 21)
    x, y = x.round(), y.round()
    assert agreement.kendall_tau(x, y) == pytest.approx(stats.kendalltau(x, y).statistic)
    assert agreement.spearman(x, y) == pytest.approx(stats.spearmanr(x, y).statistic)
    pearson = agreement.pearson(np.ones((1, 7)), x.reshape(7, 3), y.reshape(7, 3))
    assert pearson == pytest.approx([stats.pearsonr(x, y).statistic])


def test_length_bias_is_the_slope_with_an_intercept_for_each_item():
    x, y = draws(2, 10, 4)
    design = np.column_stack([x.ravel(), np.repeat(np.eye(10), 4, axis=0)])
    slope = agreement.slope_within_items(np.ones((1, 10)), x, y)
    assert slope == pytest.approx([sm.OLS(y.ravel(), design).fit().params[0]])


def study(generator, truths, items):
    """Skewed scores that share each item's difficulty."""
    noise = generator.beta(2, 5, (len(truths), items)) + generator.normal(0, 0.25, items)
    scores = list(np.asarray(truths)[:, None] - noise)
    wins = comparisons.clear_wins(comparisons.all_pairs(scores, np.arange(items), 1))
    return wins, comparisons.rank_ranges(wins, len(truths))


@pytest.mark.parametrize("items", [24, 610])
def test_twenty_equal_models_seldom_yield_a_winner(items):
    generator = np.random.default_rng(items)
    assert np.mean([bool(study(generator, [0] * 20, items)[0]) for _ in range(300)]) <= 0.06


@pytest.mark.parametrize(("items", "gap"), [(7, 0.05), (24, 0.02), (610, 0.001), (610, 0.02)])
def test_rank_ranges_hold_together(items, gap):
    generator, covered, widths = np.random.default_rng(items), [], []
    for _ in range(300):
        ranges = study(generator, -gap * np.arange(10), items)[1]
        covered.append(all(best <= at <= worst for at, (best, worst) in enumerate(ranges, 1)))
        widths += [worst - best for best, worst in ranges]
    assert np.mean(covered) >= 0.93
    assert items * gap < 10 or np.mean(widths) < 3


@pytest.mark.parametrize("gains", [[1, 0, 1, 0, 1, 0, 1], [1, 1, 1, 1, 1, 1, 1, 1], [1 / 3, 0] * 5])
def test_a_handful_of_rare_differences_separates_nothing_when_items_come_in_pairs(gains):
    first = np.array([*gains, *[0.0] * (172 - len(gains))])
    test = comparisons.paired(first, np.zeros(172), np.arange(172) // 2, 1.0)
    assert test.p >= 0.0625 and test.interval[0] <= 0
