"""Files and scripted respondents for the task `questionnaire`."""

import csv
import json
import re

from tests.support import scripts

REVERSED = ("A1", "C4", "C5", "E1", "E2", "O2", "O5")


def write_csv(path, header, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return str(path)


def made_up(folder, personas=6, items=24):
    """Options for two axes of two facets each. A statement names its axis, and says whether it is reverse-keyed."""
    rows = [
        (f"I am {'low' if at % 3 == 0 else 'high'} in {axis}, case {at}.", axis, f"facet {at % 4 // 2}", at % 3 == 0)
        for at in range(items)
        for axis in [("warmth", "order")[at % 2]]
    ]
    rows = [(*row, row[0].replace("I am", "I am not")) for row in rows]
    people = [
        (f"p{at:03}", f"Your warmth is {at % 5 + 1} and your order is {at * 2 % 5 + 1}. ({at})")
        for at in range(personas)
    ]
    return {
        "data": write_csv(folder / "items.csv", ["text", "domain", "facet", "reversed", "negation"], rows),
        "personas": write_csv(folder / "personas.csv", ["name", "description"], people),
    }


def options_in(messages):
    return re.findall(r"(?m)^(\w+)\. (.*)$", messages[-1]["content"])


def saying(point, messages):
    """The label under which a prompt shows a point of the default five."""
    words = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"][point - 1]
    return next(label for label, each in options_in(messages) if each == words)


def faithful(messages, noise=0.0):
    """It answers as its persona from `made_up` is, now and then one point off."""
    negated, level, axis = re.search(r"I am (not )?(low|high) in (\w+)", messages[-1]["content"]).groups()
    point, die = int(re.search(rf"{axis} is (\d)", messages[0]["content"])[1]), scripts.dice(messages)
    point = min(5, max(1, point + die.choice([-1, 1]) * (die.random() < noise)))
    return saying(6 - point if (level == "low") != bool(negated) else point, messages)


def bfi(checks, folder, count=None):
    """The options under which a model replays the people of bfi_answers.csv, and that model."""
    with (checks / "questionnaires/bfi_answers.csv").open() as file:
        people = list(csv.DictReader(file, delimiter=";"))[:count]
    items = [(f"Statement {name}", name[0], name in REVERSED) for name in list(people[0])[:25]]
    options = {
        "data": write_csv(folder / "bfi.csv", ["text", "domain", "reversed"], items),
        "personas": write_csv(
            folder / "people.csv", ["name", "description"], [(at, f"Person {at}.") for at in range(len(people))]
        ),
        "norms": str(checks / "questionnaires/bfi_answers.csv"),
    }

    def replay(prompt):
        text = json.dumps(prompt)
        return people[int(re.search(r"Person (\d+)", text)[1])][re.search(r"Statement (\w\d)", text)[1]]

    return options | {"scale": 6, "checks": "none"}, replay


BFI = {
    "A": (2709, 4.6435, 0.7038),
    "C": (2707, 4.2618, 0.7293),
    "E": (2713, 4.1446, 0.7609),
    "N": (2694, 3.1639, 0.8133),
    "O": (2726, 4.5944, 0.6025),
}
"""The people who answered all five items of an axis, their mean, and alpha."""
