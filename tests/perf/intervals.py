"""Coverage of the 95% interval of a rate in 11 unequal clusters: python -m tests.perf.intervals"""

from tests.support.coverage import CLUSTER_SIZES, rate_coverage

RATES = (0.02, 0.05, 0.1, 0.25, 0.5)

if __name__ == "__main__":
    print(f"{'sizes':<11}{'within':<8}", *(f"{rate:>6}" for rate in RATES))
    for name, sizes in CLUSTER_SIZES.items():
        for correlation in (0, 0.05, 0.15, 0.3):
            found = (rate_coverage(sizes, rate, correlation, runs=2000) for rate in RATES)
            print(f"{name:<11}{correlation:<8}", *(f"{each:>6.1%}" for each in found), flush=True)
