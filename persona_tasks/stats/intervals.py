"""Compute 95% intervals that stay inside a metric's range, and that never have zero width."""

import math

from persona_tasks.stats.estimates import ROUNDING, Estimate

Span = tuple[float, float]
"""The lowest and the highest value that a metric can take."""

RATE: Span = (0, 1)


def interval_within(estimate: Estimate, span: Span | None, comparisons: int = 1) -> Span:
    """Return Korn and Graubard's interval, which is Clopper and Pearson's on the effective sample size.

    A few clusters often miss the rare one that differs from the rest, and their standard error cannot show that. So
    the interval also holds any value that one more cluster could lead to. Without a span, it is Student's.
    """
    from scipy.special import betainccinv, betaincinv, ndtri, stdtrit  # slow to import

    error = max(estimate.stderr, estimate.independent_stderr)
    if math.isnan(estimate.value + estimate.stderr):
        return math.nan, math.nan
    if span is None or not span[0] - ROUNDING <= estimate.value <= span[1] + ROUNDING:
        return estimate.interval(comparisons) if estimate.stderr > ROUNDING else (math.nan, math.nan)
    clusters, width = estimate.effective_clusters or estimate.clusters, span[1] - span[0]
    share = (estimate.value - span[0]) / width
    if error < ROUNDING or not ROUNDING < share < 1 - ROUNDING:
        return moved(estimate.value, span, unseen_share(clusters, comparisons))
    below, above = 0.025 / comparisons, 0.05 / max(2, estimate.lowest_of) / comparisons
    count = share * (1 - share) * (width / error * ndtri(below) / stdtrit(max(1, clusters - 1), below)) ** 2
    low = betaincinv(count * share, count * (1 - share) + 1, below)
    high = betainccinv(count * share + 1, count * (1 - share), above)
    least, most = moved(estimate.value, span, 1 / (clusters + 1))
    return min(least, span[0] + width * float(low)), max(most, span[0] + width * float(high))


def unseen_share(count: float, comparisons: int = 1) -> float:
    """Return the largest share of something that a sample of this size could have missed."""
    return float(1 - (0.025 / comparisons) ** (1 / count))


def moved(value: float, span: Span, share: float) -> Span:
    """Return the value as it would be if this share of the data lay at the lower end of the span, and at the upper."""
    least, most = map(float, span)
    return max(least, value - share * (value - least)), min(most, value + share * (most - value))


def wilson_interval(share: float, count: float) -> tuple[float, float]:
    """Return Wilson's 95% interval for a share. It stays between 0 and 1, and never has zero width."""
    from statsmodels.stats.proportion import proportion_confint  # slow to import

    if not count > 0 or math.isnan(share):
        return math.nan, math.nan
    low, high = map(float, proportion_confint(share * count, count, method="wilson"))
    return min(share, low), max(share, high)  # rounding could leave a share of 0 or 1 outside


def effective_count(share: Estimate, count: int) -> float:
    """Return the effective sample size of clustered trials. If they do not vary, each cluster counts once."""
    if not share.stderr > 0:
        return count if 0 < share.value < 1 else share.clusters
    return min(count, share.value * (1 - share.value) / share.stderr**2)


def share_interval(share: Estimate, count: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a share of clustered trials, with Korn and Graubard's correction."""
    from scipy.special import stdtrit  # slow to import

    if share.clusters < 2:
        return math.nan, math.nan
    of_trials, of_clusters = stdtrit([count - 1, share.clusters - 1], 0.025).tolist()
    return wilson_interval(share.value, effective_count(share, count) * (of_trials / of_clusters) ** 2)


def newcombe_interval(first: float, first_count: float, second: float, second_count: float) -> tuple[float, float]:
    """Return Newcombe's 95% interval for the difference of two independent shares."""
    from statsmodels.stats.proportion import confint_proportions_2indep  # slow to import

    if not (first_count and second_count):
        return math.nan, math.nan
    counts = (first * first_count, first_count, second * second_count, second_count)
    low, high = map(float, confint_proportions_2indep(*counts, method="newcomb"))
    return low, high
