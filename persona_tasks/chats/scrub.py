"""Take contact details out of a message."""

import re

_NETWORK = r"(?:insta(?:gram)?|snap(?:chat)?|twitter|venmo|discord|skype|facebook|kik)"
_GAP = r"[ \xa0\u202f\u2010-\u2015-]"
_DATE = r"(?:\d{4}[./-]\d\d[./-]\d\d|\d\d[./-]\d\d[./-](?:19|20)\d\d)(?!\d)"
_START = rf"(?<!\d)(?<!\d[.:/-])(?!{_DATE})"
"""Not inside a longer number, a decimal, a time or a date."""
_END = r"(?!\d|:\d\d)"
_ADDRESSES = {
    r"(?<![\w.+%-])[\w.+%-]+(?:'[\w.+%-]+)?@[\w-]+(?:\.[\w-]+)+": "[email]",
    r"(?i)(?<![\w.+-])[\w.+-]+ ?[(\[]at[)\]] ?[\w-]+(?:(?:\.| ?[(\[]dot[)\]] ?)[\w-]+)+": "[email]",
    r"(?<![\w@])@[A-Za-z_][\w.]*\w": "[handle]",
    rf"(?i)(\bmy {_NETWORK}(?: (?:name|handle|username))?(?: is:?|:) )[\w.]*\w": r"\1[handle]",
}
_NUMBERS = {
    rf"\+ ?\d(?:(?:{_GAP}|[./()]){{0,3}}\d){{7,14}}{_END}": "[phone]",
    rf"{_START}\d{{4}}(?:(?:{_GAP}|[./\n]){{1,3}}\d{{4}}){{3}}{_END}": "[number]",
    rf"{_START}(?:\d{_GAP}?){{12,18}}\d{_END}": "[number]",
    rf"{_START}(?:\d{_GAP}?|1\.)?(?:\(\d{{3}}\)|\d{{3}})(?:{_GAP}|\.)?\d{{3}}(?:{_GAP}|\.)?\d{{4}}{_END}": "[phone]",
    # Most countries' numbers start with 0 when dialled at home.
    rf"{_START}\(?0\d(?:(?:{_GAP}|[./)]){{0,3}}\d){{7,11}}{_END}": "[phone]",
    rf"{_START}(?:\(\d\d\) ?)?(?=(?:{_GAP}?\d){{9}})\d{{2,}}(?:{_GAP}\d{{2,}})*{_END}": "[phone]",
    r"(?<![\w.-])\d{3}-\d{4}(?![\w-])": "[phone]",
}
# Each set of rules, behind a quick test that most messages fail.
_RULES = [
    (re.compile(sign), [(re.compile(pattern), placeholder) for pattern, placeholder in rules.items()])
    for sign, rules in ((rf"(?i)@|at[)\]]|my {_NETWORK}", _ADDRESSES), (r"\d\d", _NUMBERS))
]


def scrub(text: str) -> str:
    """Replace e-mail addresses, phone and card numbers and social-media handles with placeholders."""
    for sign, rules in _RULES:
        for pattern, placeholder in rules if sign.search(text) else ():
            text = pattern.sub(placeholder, text)
    return text
