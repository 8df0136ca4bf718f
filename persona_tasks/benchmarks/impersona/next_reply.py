"""The offline form of the study: the model writes a person's next reply in a conversation that it has not seen."""

import random
import re
from collections.abc import Sequence
from pathlib import Path

from pydantic import Field

from persona_tasks.benchmarks.impersona import passing
from persona_tasks.benchmarks.impersona.detectability import detectability, giveaways, past_wording, with_odds
from persona_tasks.benchmarks.impersona.dialogue import (
    ContextTurn,
    as_prompt,
    context_of,
    humanness_case,
    nothing_said,
    split_reply,
)
from persona_tasks.benchmarks.impersona.options import ImpersonaOptions
from persona_tasks.benchmarks.impersona.people import PersonItem, find_examples
from persona_tasks.benchmarks.impersona.verdict import HUMANNESS
from persona_tasks.chats import chitchat
from persona_tasks.core.benchmark import Benchmark, Judging
from persona_tasks.core.errors import PersonaTasksError
from persona_tasks.core.items import Prompt, interleave
from persona_tasks.core.metrics import mean
from persona_tasks.core.options import is_own
from persona_tasks.core.records import Metric, Record
from persona_tasks.core.replies import Reply
from persona_tasks.core.verdicts import Case, Ruling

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


class NextReply(PersonItem):
    conversation: str
    context: tuple[ContextTurn, ...] = Field(min_length=1)
    real_reply: tuple[str, ...] = Field(min_length=1)


class NextReplyOptions(ImpersonaOptions):
    replies: int | None = Field(default=None, gt=0, strict=True)
    """How many of each person. By default 20, or 200 from a person folder."""


def load(options: NextReplyOptions) -> list[NextReply]:
    items, count = [], options.replies or (REPLIES_OF_ONE if is_own(options.data) else REPLIES_OF_MANY)
    for chats in options.people():
        person, held_out = chats.person(options.seed), find_examples(chats.name, chats.held_out)
        if not held_out:
            raise PersonaTasksError(
                f"{chats.name} has no usable reply to hold out. One needs three words or more, "
                "and four turns before it in a conversation of two."
            )
        random.Random(f"{options.seed}/{chats.name}/items").shuffle(held_out)
        items += [
            NextReply(
                id=f"{chats.name}/{example.conversation.id}/{example.position}",
                person=person,
                conversation=example.conversation.id,
                context=context_of(chats.name, example),
                real_reply=example.reply,
            )
            for example in held_out[:count]
        ]
    return interleave(items, lambda item: item.person.name)


def prompts(item: NextReply) -> list[Prompt]:
    return [as_prompt(item.context)]


def cases(item: NextReply, replies: Sequence[Reply]) -> list[Case | Ruling]:
    """The model's reply, then the real one: two cases, alike in all else, for the judge to see one at a time."""
    (reply,) = replies
    return [
        nothing_said(reply) or humanness_case(item.person, item.context, split_reply(reply.answer)),
        humanness_case(item.person, item.context, split_reply(*item.real_reply)),
    ]


def kind_of(item: NextReply) -> str:
    """Contextual if the turn before asks about the person's life, or the real reply tells of it. A rule of thumb."""
    asked, said = (" ".join(each).replace("’", "'") for each in (item.context[-1].messages, item.real_reply))
    return "contextual" if _ASKS_ABOUT_LIFE.search(asked) or _TELLS_OF_LIFE.search(said) else "stylistic"


def score(item: NextReply, replies: Sequence[Reply], rulings: Sequence[Ruling]) -> Record:
    (reply,) = replies
    messages = () if nothing_said(reply) else split_reply(reply.answer)
    values, details = passing.judged(item.person, kind_of(item), *rulings)
    values["copy_rate"] = float(past_wording(item.person).is_copied_in(messages)) if messages else None
    values["unscored_rate"] = float(None in (values["pass_rate"], values["human_pass_rate"]))
    details |= {
        "conversation": item.conversation,
        "model_reply": list(messages),
        "real_reply": list(split_reply(*item.real_reply)),
    }
    return Record(item.id, item.person.name, values, details=details)


IMPERSONA = Benchmark(
    name="impersona",
    description="IMPersona: can a model's next reply pass for a particular person's?",
    texts=Path(__file__).with_name("about.yaml"),
    version=3,
    source=chitchat.SOURCE,
    personal=True,
    item_type=NextReply,
    options_type=NextReplyOptions,
    load=load,
    prompts=prompts,
    score=score,
    metrics=(
        *passing.METRICS,
        Metric("detectability", detectability, rests_on="copy_rate", span=(0, 1)),
        mean("copy_rate"),
    ),
    headline=("pass_rate", "human_pass_rate", "humanness", "detectability"),
    max_tokens=256,
    breakdowns={**passing.BREAKDOWNS, "giveaways": giveaways},
    target=lambda item: item.real_reply,
    judging=Judging(
        HUMANNESS, cases, main_marks=("human",), metric_of=passing.metric_of, unjudged=("detectability", "copy_rate")
    ),
    with_derived=with_odds,
    control_values=passing.OF_THE_PERSON,
    caveat=passing.CAVEAT,
    pictures=(passing.ladder_pictures,),
    private_tables=("giveaways",),
    public_details=("kind", "odds"),
    scorer="humanness",
)
