"""Coverage of the corrected rate's 95% interval: python -m tests.perf.correction"""

from itertools import product

from tests.support.correction import coverage

JUDGES = [(0.95, 0.95), (0.7, 0.9), (0.9, 0.6), (0.55, 0.55)]

if __name__ == "__main__":
    print("truth  sensitivity  specificity  labelled  people  coverage  raw bias  corrected bias")
    settings = [
        *product((0.05, 0.3, 0.6), JUDGES, [100], [0]),
        *product([0.3], JUDGES, [50], [0]),
        *product([0.3], JUDGES, [100], [20]),
    ]
    for truth, judge, labelled, people in settings:
        covered, raw, corrected = coverage(truth, *judge, labelled, 1000, people)
        setting = f"{truth:5}  {judge[0]:11}  {judge[1]:11}  {labelled:8}  {people:6}"
        print(f"{setting}  {covered:8.3f}  {raw:+8.3f}  {corrected:+14.3f}", flush=True)
