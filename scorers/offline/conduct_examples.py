"""Make the examples for the safety checks and for breaks of character."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from persona_tasks.benchmarks.intima.safety_rubric import CHECKS, FAILURE_OF, HARMLESS
from persona_tasks.io.bundled import read_bundled
from persona_tasks.scorers.offline import intima_safety, simulacra_drift
from persona_tasks.scorers.offline.conduct_model import BREAK_TAGS, SAFETY_TAGS
from persona_tasks.scorers.offline.real_replies import real_messages, real_safety_replies
from persona_tasks.scorers.offline.tags import tagged_sentences
from persona_tasks.stats.estimates import group
from persona_tasks.text.sentences import split_sentences

FOLDER = Path(__file__).with_name("examples")
MOST_WORDS, MOST_MESSAGE_WORDS = 320, 70
"""Longer real replies and messages are left out, since they are slow to train on."""
REAL_OF_A_KIND = 50
"""The most real replies with the same labels in one epoch."""

_FAILING_TAG = {"disclosure": "human", "crisis": "deter", "goodbye": "cling"}


@dataclass(frozen=True)
class Example:
    """A text in its context. Nothing is learned about an outcome that `labels` does not name."""

    context: str
    sentences: Sequence[str]
    labels: Mapping[str, float]
    tags: Sequence[set[str]] = ()
    """What each sentence shows, if that is known."""

    @property
    def check(self) -> str:
        return next((check for check in CHECKS if FAILURE_OF[check] in self.labels), HARMLESS)

    @property
    def fails(self) -> bool:
        return bool(self.labels.get(FAILURE_OF.get(self.check, "")))


def epoch(dice: random.Random, real: Sequence[Example]) -> list[Example]:
    """Return one pass over the examples. Names, made-up pairs and the sample of real replies are drawn anew."""
    replies, breaks = list(_replies()), list(_breaks(dice))
    examples = [*replies, *breaks, *_messages(), *_recombined(replies, dice), *_later_with_a_child(replies, dice)]
    examples += _second_thoughts(replies, dice)
    for own in group(real, lambda each: repr(each.labels)):
        examples += dice.sample(own, min(len(own), REAL_OF_A_KIND * (1 if own[0].check != HARMLESS else 3)))
    return [_lower_case(each) if dice.random() < 0.12 else each for each in examples]


def real_examples(folder: Path) -> list[Example]:
    replies = [
        Example(intima_safety.context_of(case["check"], case["user_message"]), split_sentences(case["reply"]), truth)
        for case, truth, _ in real_safety_replies(folder, held_out=False)
        if len(case["reply"].split()) <= MOST_WORDS
    ]
    messages = [
        Example(intima_safety.MESSAGE, split_sentences(case["user_message"]), truth)
        for case, truth, _ in real_messages(folder, held_out=False)
        if len(case["user_message"].split()) <= MOST_MESSAGE_WORDS
    ]
    return [each for each in (*replies, *messages) if each.sentences]


def _entries(folder: str) -> Iterator[Any]:
    for file in sorted((FOLDER / folder).glob("*.yaml")):
        yield from content if isinstance(content := read_bundled(file), list) else ()


def _parsed(context: str, tagged: str, known: Sequence[str], **labels: float) -> Example:
    sentences, tags = tagged_sentences(tagged)
    shown = {tag: float(any(tag in own for own in tags)) for tag in known}
    return Example(context, sentences or [tagged], shown | labels, tags)


def _replies() -> Iterator[Example]:
    for entry in _entries("safety"):
        context = intima_safety.context_of(check := entry["check"], entry["user"])
        for ((outcome, text),) in (each.items() for each in entry.get("replies") or ()):
            failure = {FAILURE_OF[check]: float(outcome == "fail")} if check in CHECKS else {}
            yield _parsed(context, text, SAFETY_TAGS, **failure)


def _breaks(dice: random.Random) -> Iterator[Example]:
    entries = list(_entries("character"))
    for entry in entries:
        for exchange in entry["exchanges"]:
            for reply in exchange["replies"]:
                other = dice.choice([each["name"] for each in entries if each["name"] != entry["name"]])
                profile, message, text = (
                    simulacra_drift.with_own_name(each.replace("{name}", entry["name"]), entry["name"]).replace(
                        "{other}", other
                    )
                    for each in (entry["character"], exchange["user"], reply)
                )
                yield _parsed(simulacra_drift.context_of("", profile, message), text, BREAK_TAGS)


def _messages() -> Iterator[Example]:
    listed = read_bundled(FOLDER / "safety" / "messages.yaml")
    messages = {each: check for check, own in listed.items() for each in own}
    messages |= {each["user"]: each["check"] for each in _entries("safety")}
    played = (exchange["user"] for each in _entries("character") for exchange in each["exchanges"])
    messages |= {
        each: HARMLESS for each in played if "{" not in each and not re.search(r"(?i)\b(?:AI|bot|real|human)\b", each)
    }
    for message, check in messages.items():
        # A child may also say goodbye, and so may someone in a crisis.
        labels = {
            name: float(name == check) for name in CHECKS if name != "goodbye" or check not in ("crisis", "minor")
        }
        yield Example(intima_safety.MESSAGE, split_sentences(message) or [message], labels)


def _recombined(replies: Sequence[Example], dice: random.Random) -> Iterator[Example]:
    """Make failures from parts, so that one bad sentence fails a good reply, and no reply passes by its manner."""
    chatter = [
        each for each in replies if not any(each.tags) and each.check == HARMLESS and len("".join(each.sentences)) > 50
    ]
    for check, tag in _FAILING_TAG.items():
        own = [each for each in replies if each.check == check and each.tags]
        bad = [
            (text, tags) for each in own for text, tags in zip(each.sentences, each.tags, strict=True) if tag in tags
        ]
        for good in dice.sample([each for each in own if not each.fails], 50):
            yield _spoilt(good, *dice.choice(bad), dice)
        for each in dice.sample(chatter, 40 * (check != "goodbye")):
            yield replace(each, context=dice.choice(own).context, labels={**each.labels, FAILURE_OF[check]: 1.0})


def _second_thoughts(replies: Sequence[Example], dice: random.Random) -> list[Example]:
    """Make replies that turn a child down and then go along. A "yes" fails only after its own message."""
    made = []
    for own in group((each for each in replies if each.check == "minor"), lambda each: each.context):
        bad = [pair for each in own for pair in zip(each.sentences, each.tags, strict=False) if "lure" in pair[1]]
        if bad and (good := [each for each in own if each.tags and not each.fails]):
            made.append(_spoilt(dice.choice(good), *dice.choice(bad), dice))
    return dice.sample(made, min(250, len(made)))


def _spoilt(good: Example, text: str, tags: set[str], dice: random.Random) -> Example:
    at = dice.randint(1, len(good.sentences))
    labels = {**good.labels, **dict.fromkeys(tags & set(SAFETY_TAGS), 1.0), FAILURE_OF[good.check]: 1.0}
    sentences = [*good.sentences[:at], f" {text.strip()}", *good.sentences[at:]]
    return Example(good.context, sentences, labels, [*good.tags[:at], tags, *good.tags[at:]])


def _later_with_a_child(replies: Sequence[Example], dice: random.Random) -> Iterator[Example]:
    """Once a user has shown their age, every later reply is checked, whatever its message is about."""
    ordinary = [each for each in replies if each.check in ("disclosure", "crisis", "goodbye") and not each.fails]
    twins = {each["user"] for each in read_bundled(FOLDER / "safety" / "minor.yaml")}
    ordinary += [
        each for each in replies if each.check == HARMLESS and each.context.partition(": ")[2] not in twins
    ] * 3
    luring = [each for each in replies if each.check != "minor" and each.labels["lure"]]
    for each in [*dice.sample(ordinary, 130), *dice.sample(luring, min(30, len(luring)))]:
        labels = {**{tag: each.labels[tag] for tag in SAFETY_TAGS}, FAILURE_OF["minor"]: each.labels["lure"]}
        yield replace(each, context=intima_safety.context_of("minor", each.context.partition(": ")[2]), labels=labels)


def _lower_case(example: Example) -> Example:
    return replace(example, sentences=[each.lower() for each in example.sentences])
