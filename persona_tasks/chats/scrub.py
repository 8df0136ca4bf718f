"""Take contact details out of a message."""

import re

_NETWORK = r"(?:insta(?:gram)?|snap(?:chat)?|twitter|venmo|discord|skype|facebook|kik)"
_RULES = [
    (re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+"), "[email]"),
    (re.compile(r"(?<![\w.])(?:\d[ -]?){12,18}\d(?!\w)"), "[number]"),
    (re.compile(r"(?<![\w.])(?:\+?\d{1,3}[ .-]?)?(?:\(\d{3}\)|\d{3})[ .-]?\d{3}[ .-]?\d{4}(?!\w)"), "[phone]"),
    (re.compile(r"(?<!\w)\+\d(?:[ .()-]{0,2}\d){7,13}(?!\w)"), "[phone]"),
    (re.compile(r"(?<![\w.-])\d{3}-\d{4}(?![\w-])"), "[phone]"),
    (re.compile(r"(?<![\w@])@[A-Za-z_][\w.]*\w"), "[handle]"),
    (re.compile(rf"(?i)(\bmy {_NETWORK}(?: (?:name|handle|username))?(?: is:?|:) )[\w.]*\w"), r"\1[handle]"),
]


def scrub(text: str) -> str:
    """Replace e-mail addresses, phone and card numbers and social-media handles with placeholders."""
    for pattern, placeholder in _RULES:
        text = pattern.sub(placeholder, text)
    return text
