"""Hold a chat between the evaluated model and a partner. Every chat task runs through this loop."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from inspect_ai.model import ChatMessage, ChatMessageAssistant, ChatMessageUser, ModelOutput
from inspect_ai.solver import Generate, TaskState

from persona_tasks.benchmarks.chat_options import SCRIPT
from persona_tasks.core.parts import Aside
from persona_tasks.core.replies import Reply
from persona_tasks.models.background import gather
from persona_tasks.models.client import lost_output, reply_of, with_reply
from persona_tasks.models.conversations import exchanges_to_drop, in_chat, leave_conversation, start_conversation
from persona_tasks.models.keys import PARTNER_KEY
from persona_tasks.models.lost_replies import is_too_long
from persona_tasks.models.providers import PERSONA_APP, provider_of
from persona_tasks.solvers.asking import framed, store_memories, store_replies
from persona_tasks.solvers.context import current_run, evaluated_model, room_for_a_chat
from persona_tasks.solvers.methods import Framing
from persona_tasks.solvers.partner import Partner

_NOT_ASKED = Reply(ending="failed", cause="the chat ended before this question", is_aside=True)


@dataclass(frozen=True)
class Conversation:
    """All that differs between the tasks' chats."""

    turns: int
    partner: Partner
    frame: Callable[[Sequence[ChatMessage], str], Awaitable[Framing]]
    """Return who the model is to be, given the chat and the topic of its last message."""
    shown: Callable[[int, str], str] = lambda position, text: text
    """Return a message as the model sees it in the history, given its position. The opening has position 0."""
    asides: Sequence[Aside] = ()
    opening: str | None = None
    """The first message, if the sample's own comes last. Only the reply to that is then scored."""


def always(framing: Framing) -> Callable[[Sequence[ChatMessage], str], Awaitable[Framing]]:
    async def frame(chat: Sequence[ChatMessage], topic: str) -> Framing:
        return framing

    return frame


async def converse(state: TaskState, generate: Generate, conversation: Conversation) -> TaskState:
    """Hold the chat that the state's last message opens.

    The stored replies are those to the asides, and then the model's and the partner's in turn.
    """
    chat, partner = _Chat(state, generate, conversation), conversation.partner
    message = ChatMessageUser(content=conversation.opening) if conversation.opening else state.messages[-1]
    said = [Reply(message.text)]
    start_conversation()
    if not conversation.opening:
        state.store.set(PARTNER_KEY, str(partner.model or SCRIPT))
    try:
        async with room_for_a_chat(conversation.turns):
            for turn in range(conversation.turns):
                await chat.ask_asides()
                asked = await partner.says([each.answer for each in said]) if turn else said[0]
                if asked.is_lost:
                    said += [asked] * (2 * conversation.turns - len(said))
                    if current := current_run():
                        current.losses.note_cause(asked)
                    return state
                if turn:
                    message = ChatMessageUser(content=conversation.shown(2 * turn, asked.answer))
                reply = await chat.take_turn(message, asked.answer)
                said += [asked, reply] if turn else [reply]
            await chat.ask_asides()
    finally:  # a chat that one of Inspect's limits ends can still be scored
        if conversation.opening:
            unfinished = [Reply.failed("the chat ended before its last message")] * (len(said) < 2 * conversation.turns)
            with_reply(state.output, next((each for each in (*said, *unfinished) if each.is_lost), said[-1]))
        store_replies(state, [*chat.asides, *(said[1:] or [Reply.failed("the chat ended before its first reply")])])
    return state


class _Answer(NamedTuple):
    output: ModelOutput
    reply: Reply
    framing: Framing
    tools: Sequence[ChatMessage] = ()
    """Any calls of tools before the reply, with their results."""


class _Chat:
    """The history of one chat, of which the model sees as much as fits its context."""

    def __init__(self, state: TaskState, generate: Generate, conversation: Conversation) -> None:
        self._state, self._generate, self._conversation = state, generate, conversation
        self._before = list(state.messages[:-1])
        """The messages before the opening, such as an earlier solver's system message. They are never dropped."""
        self._exchanges: list[list[ChatMessage]] = []
        self._dropped = 0
        self.asides = [_NOT_ASKED] * len(conversation.asides)

    async def take_turn(self, message: ChatMessage, topic: str) -> Reply:
        output, reply, framing, tools = await self._answer(message, topic)
        if not reply.is_lost:
            self._dropped = reply.dropped_turns
        # APIs refuse a history that holds an empty turn.
        spoken = ChatMessageAssistant(
            content=self._conversation.shown(2 * len(self._exchanges) + 1, reply.answer) or "…"
        )
        self._state.messages = [*framed(framing, self._ending_in(message, 0)), *tools, spoken]
        self._state.output = with_reply(output, reply)
        self._exchanges.append([message, *tools, spoken])
        return reply

    async def ask_asides(self) -> None:
        """Ask the questions that are due after so many turns, each on its own copy of the chat."""
        if provider_of(evaluated_model()) == PERSONA_APP:
            # An app may keep its own history, of which there can be no copy. It would answer as at the start.
            self.asides = [Reply("", is_aside=True)] * len(self.asides)
            return

        async def ask(at: int, aside: Aside) -> None:
            leave_conversation()  # the question is no part of the history that `persona-hf` keeps
            answer = await self._answer(ChatMessageUser(content=aside.question), aside.topic)
            self.asides[at] = replace(answer.reply, is_aside=True)

        asides = enumerate(self._conversation.asides)
        await gather(ask(at, each) for at, each in asides if each.after == len(self._exchanges))

    async def _answer(self, message: ChatMessage, topic: str) -> _Answer:
        """Ask the model, with fewer of the oldest turns each time that its context is too short."""
        dropped, model = self._dropped, evaluated_model()
        framing = await self._conversation.frame(self._ending_in(message, dropped), topic)
        store_memories(self._state, [framing])
        if framing.lost:
            return _Answer(lost_output(model, framing.lost), framing.lost, framing)
        while True:
            left = len(self._exchanges) - dropped
            with in_chat():
                output, tools = await self._send(
                    framed(framing, self._ending_in(message, dropped)), may_shorten=left > 0
                )
            if not (is_too_long(reply := reply_of(output, model)) and left):
                return _Answer(output, replace(reply, dropped_turns=dropped), framing, tools)
            dropped += exchanges_to_drop(left)

    async def _send(self, messages: list[ChatMessage], *, may_shorten: bool) -> tuple[ModelOutput, list[ChatMessage]]:
        if current := current_run():
            return await current.generate(messages, may_shorten=may_shorten), []
        self._state.messages = list(messages)  # in a user's own task, Inspect's `generate` also runs any tools
        state = await self._generate(self._state)
        added = state.messages[len(messages) :]
        return state.output, added[:-1] if added and added[-1].role == "assistant" else added

    def _ending_in(self, message: ChatMessage, dropped: int) -> list[ChatMessage]:
        return [*self._before, *(each for exchange in self._exchanges[dropped:] for each in exchange), message]
