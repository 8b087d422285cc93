"""A sample's mean, with its 95 % interval."""

from collections.abc import Iterable
from statistics import NormalDist, fmean, stdev

from export.publish.views import Figures


def mean_of(values: Iterable[float]) -> Figures:
    sample = list(values)
    mean = NormalDist(fmean(sample), stdev(sample) / len(sample) ** 0.5)
    return {"value": mean.mean, "low": mean.inv_cdf(0.025), "high": mean.inv_cdf(0.975)}
