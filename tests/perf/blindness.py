"""How well timing and counts tell the arm, in simulated studies: python -m tests.perf.blindness [ROUNDS]"""

import random
import sys

from persona_tasks.study.plans import PERSON
from tests.support.blindness import PACES, aurocs, first_rounds, simulate


def main(count=600):
    print(f"AUROC over {count} rounds, by the study's own check and by a random forest")
    for name, pace in PACES.items():
        orders = (random.Random(seed).sample([PERSON, "model"] * 6, 12) for seed in range(int(count) // 12))
        for label, rounds in (
            ("first round, no practice", first_rounds(pace, int(count), practice=False)),
            ("first round", first_rounds(pace, int(count))),
            ("studies of 12 rounds", [each for seed, arms in enumerate(orders) for each in simulate(arms, pace, seed)]),
        ):
            print(f"{name:<34}{label:<26}", *(f"{each:.2f}" for each in aurocs(rounds)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
