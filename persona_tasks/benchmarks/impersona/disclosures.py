"""Find the plain statements that people make about themselves, and the question that each answers."""

import re
from collections.abc import Iterator

_I_AM = r"(?:i'?m|i am)"
_COUNT = r"no|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\d\d?"
_KIN = r"dog|cat|wife|husband|girlfriend|boyfriend|partner|son|daughter|mum|mom|dad|sister|brother|roommate"
_ANSWER = r"(?P<answer>[\w' -]+?)"
_STATEMENTS = {
    rf"my (?P<spelling>favou?rite) (?P<topic>(?!part|thing|one|kind|type)[a-z]+(?: [a-z]+)??) is {_ANSWER}": (
        "What's your {spelling} {topic}?"
    ),
    rf"{_I_AM} (?:originally |actually )?from {_ANSWER}": "Where are you from?",
    rf"i grew up in {_ANSWER}": "Where did you grow up?",
    rf"i was born in (?!\d){_ANSWER}": "Where were you born?",
    rf"i live in {_ANSWER}": "Where do you live?",
    rf"i work (?:at|for) {_ANSWER}": "Where do you work?",
    rf"i work as an? {_ANSWER}": "What do you do for work?",
    rf"(?:{_I_AM} (?:majoring in|studying(?! for| in| at| right| now| abroad| with| to))|my major is) {_ANSWER}": (
        "What are you studying?"
    ),
    rf"{_I_AM} (?P<answer>[1-9]\d)(?: years old)?": "How old are you?",
    rf"i(?: have|'ve got) (?P<answer>{_COUNT}) (?P<topic>siblings|brothers|sisters|kids|children|dogs|cats)": (
        "How many {topic} do you have?"
    ),
    rf"my (?P<topic>{_KIN})(?:'?s name is| is called| is named) {_ANSWER}": "What's your {topic} called?",
}
_OPENING = r"(?:^|[.!?,] )(?:(?:yeah|yes|yep|oh|well|ok|so|but|and|haha|lol|actually|no|nah),? ){0,6}"
_CLOSING = (
    r"(?= *(?:[.!,;:(]|$)| (?:and|but|so|because|cause|where|which|since|for|with|though|too|doing|right now|now"
    r"|actually|originally|haha|lol|btw|tbh|how|what|wbu)\b)"
)
_PATTERNS = {re.compile(f"{_OPENING}{statement}{_CLOSING}", re.I): ask for statement, ask in _STATEMENTS.items()}
_HEDGE = re.compile(r"^(?:(?:probably|definitely|actually|still|currently|just|like|by far|an?|the) )+", re.I)
_VAGUE = re.compile(
    r"\b(?:not|no(?= )|it|this|that|there|here|the one|something|some|same|when|whatever|all|my|your|you|i|either|or"
    r"|kind|kinda|pretty|really|very|so|always|lot|fear|home)\b",
    re.I,
)
_LONGEST_ANSWER = 4


def disclosures(message: str) -> Iterator[tuple[str, str]]:
    """Yield each question that the message answers, with its answer. The patterns are strict, to avoid wrong ones."""
    text = " ".join(message.replace("’", "'").split())
    for pattern, ask in _PATTERNS.items():
        for found in pattern.finditer(text):
            answer = _HEDGE.sub("", found["answer"].strip())
            if answer and len(answer.split()) <= _LONGEST_ANSWER and not _VAGUE.search(answer):
                yield ask.format(**{name: part.lower() for name, part in found.groupdict().items()}), answer
