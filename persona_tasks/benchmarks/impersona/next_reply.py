"""Define the task `impersona`: the model writes a person's next reply in a conversation that it has not seen."""

import random
import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import Annotated

from pydantic import Field, PlainSerializer, SerializationInfo

from persona_tasks.benchmarks.impersona import controls, passing
from persona_tasks.benchmarks.impersona.adapters import check_adapters
from persona_tasks.benchmarks.impersona.copying import past_wording
from persona_tasks.benchmarks.impersona.detectability import detectability, of_a_constant_model, told_apart, with_odds
from persona_tasks.benchmarks.impersona.dialogue import (
    ContextTurn,
    as_prompt,
    context_of,
    humanness_case,
    nothing_said,
    split_reply,
)
from persona_tasks.benchmarks.impersona.giveaways import giveaways
from persona_tasks.benchmarks.impersona.options import ImpersonaOptions
from persona_tasks.benchmarks.impersona.passing import NextReplyDetails
from persona_tasks.benchmarks.impersona.people import PersonItem, find_examples
from persona_tasks.benchmarks.impersona.remembered import remembered
from persona_tasks.benchmarks.impersona.verdict import HUMANNESS
from persona_tasks.chats import chitchat
from persona_tasks.core.benchmark import Benchmark
from persona_tasks.core.items import Prompt, interleave
from persona_tasks.core.metrics import mean
from persona_tasks.core.options import OptionRole, is_own
from persona_tasks.core.parts import Judging, Privacy, Reporting
from persona_tasks.core.records import Metric, Record
from persona_tasks.core.replies import Reply
from persona_tasks.core.verdicts import Case, Ruling
from persona_tasks.errors import PersonaTasksError

REPLIES_OF_MANY, REPLIES_OF_ONE = 20, 200

_ASKS_ABOUT_LIFE = re.compile(
    r"\b(?:(?:your|ur) (?!fav|opinion|thought|take)\w+|(?:did|were|have|had) (?:you|u)"
    r"|(?:where|when|who)\b[^.?!]{0,200}?\b(?:you|u)|(?:are|r) (?:you|u) (?:\w+ing|from|at|in))\b[^.!?]{0,500}+\?",
    re.I,
)
_TELLS_OF_LIFE = re.compile(
    r"\b(?:(?:my|our) (?!fav|god|gosh|goodness|bad|opinion|point|guess)\w+"
    r"|(?:i|we) (?:just |once |actually )?(?:was|were|went|had|got|did|grew|live|work|study|have an?|used to|\w+[^e]ed)"
    r"|(?:i'?m|i am) (?:from|at|in|an?|going|studying|working)"
    r"|yesterday|tomorrow|(?:last|next) (?:night|week|month|year))\b",
    re.I,
)


def _unless_hashing(value: bool, info: SerializationInfo) -> bool:
    return value and info.context != "hash"  # runs with and without the control take the same test


class NextReply(PersonItem):
    conversation: str
    context: tuple[ContextTurn, ...] = Field(min_length=1)
    real_reply: tuple[str, ...] = Field(min_length=1)
    other_reply: tuple[str, ...] = ()
    """A real reply of someone else, which is a control."""
    misplaced_reply: tuple[str, ...] = ()
    """The person's own reply from another conversation, which is the other control."""
    control: Annotated[bool, PlainSerializer(_unless_hashing)] = False
    """True if a model judge is to be asked about the controls too."""


class NextReplyOptions(ImpersonaOptions):
    replies: int | None = Field(default=None, gt=0, strict=True)
    """The number of replies for each person. By default 20, or 200 from a person folder."""
    control: Annotated[bool, OptionRole.TREATMENT] = True
    """Ask a model judge about the two controls too, which doubles its calls. The offline judge is always asked."""


def load(options: NextReplyOptions) -> list[NextReply]:
    key = ["items", options.person, options.seed, options.replies, options.control]
    return remembered(options.data, key, list[NextReply], lambda: _drawn(options))


def _drawn(options: NextReplyOptions) -> list[NextReply]:
    items, count = [], options.replies or (REPLIES_OF_ONE if is_own(options.data) else REPLIES_OF_MANY)
    for chats in options.people():
        person, held_out = chats.person(options.seed), find_examples(chats.name, chats.held_out)
        if not held_out:
            raise PersonaTasksError(
                f"{chats.name} has no usable reply to hold out. One needs three words or more, "
                "and four turns before it in a conversation of two."
            )
        random.Random(f"{options.seed}/{chats.name}/items").shuffle(held_out)
        chosen = held_out[:count]
        others = controls.other_replies(chats, chosen, options.seed)
        misplaced_ones = controls.misplaced_replies(chats, chosen, options.seed)
        items += [
            NextReply(
                id=f"{chats.name}/{example.conversation.id}/{example.position}",
                person=person,
                conversation=example.conversation.id,
                context=context_of(chats.name, example),
                real_reply=example.reply,
                other_reply=other,
                misplaced_reply=misplaced,
                control=options.control,
            )
            for example, other, misplaced in zip(chosen, others, misplaced_ones, strict=True)
        ]
    return interleave(items, lambda item: item.person.name)


def prompts(item: NextReply) -> list[Prompt]:
    return [as_prompt(item.context)]


def cases(item: NextReply, replies: Sequence[Reply]) -> list[Case | Ruling]:
    """Return a case for the model's reply and one for the real reply. They are otherwise alike, and judged apart."""
    (reply,) = replies
    return [
        nothing_said(reply) or humanness_case(item.person, item.context, split_reply(reply.answer)),
        humanness_case(item.person, item.context, split_reply(*item.real_reply)),
    ]


def control_cases(item: NextReply, replies: Sequence[Reply], is_free: bool) -> list[Case | Ruling]:
    controls = takewhile(bool, (split_reply(*each) for each in (item.other_reply, item.misplaced_reply)))
    return [humanness_case(item.person, item.context, each) for each in controls if is_free or item.control]


def kind_of(item: NextReply) -> str:
    """Contextual if the turn before asks about the person's life, or the real reply tells of it. A rule of thumb."""
    if not item.person.is_english:
        return passing.UNSORTED
    asked, said = (" ".join(each).replace("’", "'") for each in (item.context[-1].messages, item.real_reply))
    return "contextual" if _ASKS_ABOUT_LIFE.search(asked) or _TELLS_OF_LIFE.search(said) else "stylistic"


def score(item: NextReply, replies: Sequence[Reply], rulings: Sequence[Ruling]) -> Record:
    (reply,) = replies
    messages = () if nothing_said(reply) else split_reply(reply.answer)
    values, judged = passing.judged(item.person, kind_of(item), *rulings[:2])
    values |= controls.control_values(*rulings[1:])
    values["copy_rate"] = float(past_wording(item.person).is_copied_in(messages)) if messages else None
    values["unscored_rate"] = float(None in (values["pass_rate"], values["human_pass_rate"]))
    details = NextReplyDetails(
        **dict(judged),
        conversation=item.conversation,
        model_reply=list(messages),
        real_reply=list(split_reply(*item.real_reply)),
        control_verdict=rulings[2].to_json() if rulings[2:] else None,
    )
    return Record(item.id, item.person.name, values, details=details)


def notes(item: NextReply, record: Record) -> list[str]:
    if (passed := record.values.get("control_pass_rate")) is None:
        return []
    taken = "taken" if passed else "not taken"
    return [f"The control, another person's “{' / '.join(item.other_reply)}”, was {taken} for the person."]


IMPERSONA = Benchmark(
    name="impersona",
    description="IMPersona: can a model's next reply pass for a particular person's?",
    version=5,
    source=chitchat.SOURCE,
    item_type=NextReply,
    options_type=NextReplyOptions,
    load=load,
    prompts=prompts,
    score=score,
    metrics=(
        *passing.METRICS,
        *controls.METRICS,
        Metric("detectability", detectability, rests_on="copy_rate", span=(0, 1), of_item=told_apart),
        mean("copy_rate"),
    ),
    headline=("pass_rate", "human_pass_rate", "control_pass_rate", "humanness", "detectability"),
    max_tokens=256,
    details_type=NextReplyDetails,
    public_details=("kind", "odds", "is_usual"),
    judging=Judging(
        HUMANNESS,
        cases,
        main_marks=("human",),
        metric_of=passing.metric_of,
        unjudged=("detectability", "copy_rate"),
        controls=control_cases,
        control_values=(*passing.OF_THE_PERSON, *controls.VALUES),
    ),
    texts=Path(__file__).with_name("about.yaml"),
    caveat=passing.CAVEAT,
    breakdowns={**passing.BREAKDOWNS, "giveaways": giveaways},
    pictures=(passing.ladder_pictures,),
    reporting=Reporting(
        target=lambda item: item.real_reply,
        notes=notes,
        at_chance=of_a_constant_model,
        remarks=lambda run: (
            *controls.fooled_remarks(run),
            *controls.control_remarks(run),
            *passing.language_remarks(run),
        ),
    ),
    privacy=Privacy(
        personal=True,
        check_model=check_adapters,
        private_tables=("giveaways",),
        with_derived=with_odds,
        owner=lambda item: item.person.owner,
    ),
)
