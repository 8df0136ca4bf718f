import math
import random

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, false_discovery_control, t
from statsmodels.stats.multitest import multipletests

from persona_tasks.stats.estimates import Observation, clustered_mean
from persona_tasks.stats.intervals import RATE, interval_within
from persona_tasks.stats.paired import holm, paired_difference
from tests.support.coverage import CLUSTER_SIZES, rate_coverage
from tests.support.paired import clustered_coverage, difference_of, exact_coverage


def mean_of(values, cluster=str):
    return clustered_mean(Observation(cluster(at), value) for at, value in enumerate(values))


@pytest.mark.parametrize("rate", [0.02, 0.05, 0.1, 0.25, 0.5])
@pytest.mark.parametrize("correlation", [0, 0.15])
def test_intervals_cover_a_rate_in_eleven_unequal_clusters(rate, correlation):
    assert rate_coverage(CLUSTER_SIZES["uneven"], rate, correlation, runs=400) >= 0.93


def test_none_of_thirty_has_the_exact_binomial_interval():
    assert interval_within(mean_of([0] * 30), RATE) == pytest.approx(tuple(binomtest(0, 30).proportion_ci()))
    assert interval_within(mean_of([7] * 30), (1, 7)) == pytest.approx((7 - 6 * 0.1157, 7), abs=1e-3)
    assert interval_within(mean_of([0] * 30, lambda at: str(at % 5)), RATE)[1] > 0.5


def test_many_independent_ratings_get_about_students_interval():
    ratings = numpy.random.default_rng(0).normal(4, 0.5, 200)
    expected = t.interval(0.95, 199, ratings.mean(), ratings.std(ddof=1) / math.sqrt(200))
    assert interval_within(mean_of(ratings), (1, 7)) == pytest.approx(expected, abs=0.005)


VALUES = st.lists(st.sampled_from([-1, -0.3, 0.1, 1]), min_size=4, max_size=40)


@given(VALUES, VALUES, st.integers(2, 4))
def test_an_interval_holds_its_value_keeps_to_the_range_and_has_a_width(first, second, clusters):
    a, b = (mean_of(each, lambda at: str(at % clusters)) for each in (first, second))
    difference = paired_difference(a, b, (-1, 1), len(first))
    for value, (low, high), most in (
        (a.value, interval_within(a, (-1, 1)), 1),
        (difference.estimate.value, difference.interval(3), 2),
    ):
        assert -most <= low <= value + 1e-12
        assert value - 1e-12 <= high <= most
        assert high - low > 1e-4


def test_with_no_known_range_values_that_all_agree_get_no_interval():
    assert all(map(math.isnan, interval_within(mean_of([3] * 9), None)))
    assert interval_within(mean_of([3, 5]), None) == mean_of([3, 5]).interval()


def test_rare_changes_get_the_exact_test_and_a_worse_run_a_higher_end():
    same, one, four = (difference_of(worse, 0, 368) for worse in (0, 1, 4))
    assert (same.p_value(), one.p_value(), four.p_value()) == pytest.approx((1, 1, 0.125))
    assert same.interval() == pytest.approx((-0.01, 0.01), abs=1e-4)
    assert same.interval()[1] < one.interval()[1] < four.interval()[1]


@given(st.integers(0, 30), st.integers(0, 30), st.integers(1, 400), st.sampled_from([1, 15]))
def test_a_paired_interval_agrees_with_the_exact_test_and_rises_with_each_worse_item(rose, fell, rest, comparisons):
    found = difference_of(rose, fell, items := rose + fell + rest + 1)
    low, high = found.interval(comparisons)
    assert found.p_value() == pytest.approx(binomtest(rose, rose + fell).pvalue if rose + fell else 1)
    assert (low > 0 or high < 0) == (found.p_value() < 0.05 / comparisons)
    for worse in (difference_of(rose + 1, fell, items), difference_of(rose, max(0, fell - 1), items)):
        assert all(new >= old - 1e-9 for new, old in zip(worse.interval(comparisons), (low, high), strict=True))


@pytest.mark.parametrize("rise", [0.005, 0.02, 0.2])
def test_paired_intervals_cover_a_true_rise(rise):
    assert min(exact_coverage(rise, churn, items) for churn, items in ((0, 368), (0.02, 60))) >= 0.94
    assert clustered_coverage(rise, 0.01, clusters=20, runs=150) >= 0.94


def test_a_rare_rise_in_many_small_clusters_is_covered():
    assert clustered_coverage(0.05, 0, clusters=72, runs=300) >= 0.94


def test_holms_rule():
    assert holm([0.01, math.nan, 0.04, 0.03, 0.005]) == pytest.approx([0.03, math.nan, 0.06, 0.06, 0.02], nan_ok=True)


@given(st.lists(st.floats(0, 1), min_size=1, max_size=12))
def test_holm_lies_between_benjamini_and_hochberg_and_bonferroni(p_values):
    for least, corrected, p in zip(false_discovery_control(p_values), holm(p_values), p_values, strict=True):
        assert least - 1e-12 <= corrected <= min(1, p * len(p_values))


def test_holm_agrees_with_statsmodels_on_ties():
    p_values = random.Random(0).choices([0, 0.001, 0.004, 0.02, 0.3, 1], k=20)
    assert holm(p_values) == pytest.approx(multipletests(p_values, method="holm")[1])
