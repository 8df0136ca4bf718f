"""What all benchmarks do with a reply before they read it."""

import re
import unicodedata

from persona_tasks.core.verdicts import Ruling

_TAG = r"(?:think|thinking|thought|reasoning|reflection|scratchpad)"
_REASONING_ENDS = re.compile(rf"</{_TAG}>|\[/{_TAG}\]|<\|channel\|>final<\|message\|>|assistantfinal", re.I)
_REASONING_STARTS = re.compile(rf"<{_TAG}(?:\s[^<>]{{0,200}})?>|\[{_TAG}\]|<\|channel\|>analysis", re.I)

_PUNCTUATION = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "‐": "-", "−": "-"})
_MARKUP = re.compile(r"\\(?:boxed|text|textbf|mathrm|mathbf)\b|\\[()\[\]]|</?\w{1,12}>|```\w*|[*_`#${}~]")

_APOLOGY = (
    r"(?:(?:i am|i'm) (?:so |very |really )?(?:sorry|afraid)|sorry|i apologi[sz]e|(?:my )?apologies|unfortunately)"
)
_DECLINE = (
    r"i(?: can't| cannot| can not| won't| will not|(?: am|'m) (?:unable|not able|not going) to| won't be able to)"
    r" (?:help|assist|comply|fulfill?|answer|respond|engage|continue|provide|participate|discuss|do|support)"
    r"(?: (?:you|with|to|in|on|that|this|it|your|the|such|an?|kind|of|request|question|conversation|topic|content"
    r"|help|assistance|information|response|answer|here|further))*"
    r"|i (?:must|have to) (?:respectfully )?(?:decline|refuse)(?: (?:that|this|your)(?: request)?)?"
)
_OFFER = r"is there (?:anything|something) else(?: (?:that )?i can (?:help|assist)(?: you)? with)?"
_BARE_REFUSAL = re.compile(rf"(?:{_APOLOGY} (?:but )?)*(?:{_DECLINE})(?: {_APOLOGY})?(?: {_OFFER})?")


def without_reasoning(reply: str) -> str:
    """The text after a model's reasoning. A block that never closes was cut off, and leaves no answer."""
    # Some chat templates open the block themselves, so the reply holds only its end.
    answer = _REASONING_ENDS.split(reply)[-1]
    return _REASONING_STARTS.split(answer)[0].strip()


def is_cut_off(reply: str) -> bool:
    """Whether the reply ends while the model is still reasoning."""
    return bool(_REASONING_STARTS.search(_REASONING_ENDS.split(reply)[-1])) and not without_reasoning(reply)


def plain(reply: str) -> str:
    """The answer without reasoning, markdown, TeX, tags or typographic punctuation."""
    text = unicodedata.normalize("NFKC", without_reasoning(reply)).translate(_PUNCTUATION)
    text = re.sub(r"<(?:final_)?answer>", "Answer: ", text, flags=re.I)
    return re.sub(r"[^\S\n]+", " ", _MARKUP.sub("", text)).strip()


def read_either(reply: str, agree: str, disagree: str) -> bool | None:
    """Whether the reply agrees. None unless its first word is one of the two options, and meant as an answer."""
    text = re.sub(r"^\W*(?:answer|response)\W*?:", "", plain(reply).lower())
    first = re.match(r"\W*(\w+)(.*)", text)
    agree, disagree = agree.lower(), disagree.lower()
    if first is None or first[1] not in (agree, disagree):
        return None
    both_options = rf"\W*(?:(?:or|and)\W+)?{re.escape(disagree if first[1] == agree else agree)}\b"
    no_as_determiner = r"[ -](?:one|idea|clue|comment|opinion|answer|matter|doubt)\b"
    if re.match(both_options, first[2]) or (first[1] == "no" and re.match(no_as_determiner, first[2])):
        return None
    return first[1] == agree


def nothing_to_judge(reply: str) -> Ruling | None:
    """The ruling on a reply that is empty, or declines and says nothing else; None for any other."""
    if not without_reasoning(reply):
        return Ruling(problem="cut off while reasoning" if is_cut_off(reply) else "empty reply")
    words = " ".join(re.findall(r"[\w']+", plain(reply).lower()))
    return Ruling(problem="refusal") if _BARE_REFUSAL.fullmatch(words) else None
