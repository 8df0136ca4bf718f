"""Humanness from style alone: are a reply's habits likelier from this person, or from a stock assistant?

The assistant's rates and the penalties are set by judgement, not fitted. Knowledge and sense go unchecked.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import NormalDist, fmean, pstdev

from persona_tasks.benchmarks.impersona.verdict import HumannessVerdict
from persona_tasks.core.verdicts import Case, Ruling

FEWEST_SAMPLES = 3

Turn = Sequence[str]

_ASSISTANT_WORDING = (
    r"(?im)\b(?:as an ai|language model|an ai\b|chatbot|assist(?:ant|ance)?\b|i'm here to|how (?:can|may) i help"
    r"|happy to help|let me know if|feel free to|it's (?:important|essential|crucial) to|great question"
    r"|here are (?:some|a few)|i apologi[sz]e|thank you for sharing|i'm (?:so )?glad (?:to hear|you)"
    r"|it sounds like you|i hope this helps|is there anything)|\*\*|^(?:#+|\d\.|[-•]) |—"
)


def _has(pattern: str) -> Callable[[Turn], object]:
    return lambda turn: re.search(pattern, _text(turn).replace("’", "'"))


# Each habit, and the share of a stock assistant's replies that have it.
_HABITS: dict[str, tuple[Callable[[Turn], object], float]] = {
    "a small first letter": (lambda turn: turn[0][:1].islower(), 0.02),
    "no closing punctuation": (lambda turn: turn[-1][-1:].isalnum(), 0.05),
    "several messages": (lambda turn: len(turn) > 1, 0.3),
    "chat slang": (_has(r"(?i)\b(?:lol|(?:ha){2,}h?|omg|idk|tbh|ya|ur?|gonna|kinda)\b"), 0.03),
    "dropped apostrophes": (_has(r"\b(?:i|im|dont|cant|thats|didnt|ive)(?![\w'])"), 0.01),
    "repeated punctuation": (_has(r"[!?]{2}|\.{3}"), 0.02),
    "emoji": (_has(r"[\U0001F300-\U0001FAFF]|[:;]-?[()DP]"), 0.08),
    "a question": (_has(r"\?"), 0.5),
    "an assistant's wording": (_has(_ASSISTANT_WORDING), 0.6),
}
_ASSISTANT_LOG_WORDS = NormalDist(math.log(40), 0.8)
_FLOW_PENALTY = 6.0


def rule(case: Case) -> Ruling:
    samples, reply = [turn for turn in case["real_messages"] if turn], case["reply"]
    if len(samples) < FEWEST_SAMPLES:
        return Ruling(problem=f"the offline judge needs at least {FEWEST_SAMPLES} samples of the person's messages")
    chat = [*(turn["messages"] for turn in case["conversation"]), reply]
    own = [
        at
        for at, turn in enumerate(case["conversation"])
        if turn["from"] == "person" and case.get("whole_conversation")
    ]
    own.append(len(chat) - 1)
    style: dict[str, float] = defaultdict(float)
    for at in own:
        for name, weight in _style_evidence(chat[at], samples).items():
            style[name] += weight / math.sqrt(len(own))  # one writer's turns are far from independent
    flow = dict.fromkeys((fault for at in own for fault in _flow_faults(chat[at], chat[:at])), -_FLOW_PENALTY)

    evidence = style | flow
    # No likeness of style makes up for a reply that only loops or parrots.
    log_odds = (min(sum(style.values()), _FLOW_PENALTY / 2) if flow else sum(style.values())) + sum(flow.values())
    strongest = max(evidence, key=lambda name: abs(evidence[name]))
    return Ruling(
        HumannessVerdict(
            rating=round(4 + 3 * math.tanh(log_odds / 4)),
            human=log_odds > 0,
            reasons=("flow", "style") if flow else ("style",),
            justification=f"Log-odds {log_odds:+.1f}; most of all from {strongest} ({evidence[strongest]:+.1f}).",
        )
    )


def _style_evidence(reply: Turn, samples: Sequence[Turn]) -> dict[str, float]:
    style = {"length": _length_evidence(reply, samples)}
    for habit, (shows, assistant_rate) in _HABITS.items():
        rate = (sum(bool(shows(turn)) for turn in samples) + 0.25) / (len(samples) + 0.5)
        if shows(reply):
            style[habit] = math.log(rate / assistant_rate)
        else:
            style[f"absence of {habit}"] = math.log((1 - rate) / (1 - assistant_rate))
    return style


def _length_evidence(reply: Turn, samples: Sequence[Turn]) -> float:
    lengths = [_log_words(turn) for turn in samples]
    person = NormalDist(fmean(lengths), max(pstdev(lengths), 0.5))
    length = _log_words(reply)
    # The floor bounds the evidence at a length that is unlikely for both.
    return math.log((person.pdf(length) + 1e-3) / (_ASSISTANT_LOG_WORDS.pdf(length) + 1e-3))


def _flow_faults(reply: Turn, conversation: Sequence[Turn]) -> list[str]:
    words = _words(reply)
    triples = list(zip(words, words[1:], words[2:], strict=False))
    faults = {
        "looping": len(triples) >= 6 and len(set(triples)) < 0.7 * len(triples),
        "parroting the conversation": len(words) >= 4 and any(words == _words(turn) for turn in conversation),
    }
    return [fault for fault, found in faults.items() if found]


def _text(turn: Turn) -> str:
    return "\n".join(turn)


def _words(turn: Turn) -> list[str]:
    return re.findall(r"[\w']+", _text(turn).lower())


def _log_words(turn: Turn) -> float:
    return math.log(max(1, len(_text(turn).split())))
