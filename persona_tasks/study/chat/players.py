"""The models' side of the chat."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from datetime import datetime
from functools import partial

from inspect_ai.model import Model

from persona_tasks.benchmarks.impersona.dialogue import ContextTurn, stamp
from persona_tasks.benchmarks.impersona.people import Person, one_person
from persona_tasks.core.errors import PersonaTasksError
from persona_tasks.core.options import is_own
from persona_tasks.runtime.background import start
from persona_tasks.runtime.llm import warn_private_upload
from persona_tasks.solvers.live import find_player, next_messages
from persona_tasks.study.chat.pacing import LONGEST_BURST, as_burst
from persona_tasks.study.chat.rounds import Message
from persona_tasks.study.plans import ChatPlan, Configuration

logger = logging.getLogger(__name__)

QUIET, LONGEST_WAIT = 2.0, 6.0
"""A model starts on its reply once the judge's burst has paused, or has gone on for this long."""
PATIENCE = 60.0

Player = Callable[[Sequence[ContextTurn]], Future[tuple[str, ...]]]


def person_of(plan: ChatPlan) -> Person:
    chats = one_person(plan.data, plan.person)
    if chats.history_sha256 != plan.history_sha256:
        raise PersonaTasksError(f"The history in {plan.data} has changed since this study was made.")
    return chats.person(0)


def load_players(plan: ChatPlan) -> dict[str, Player]:
    """Each has replied once, so no judge waits for a model or a memory to load, and a wrong key shows now."""
    person = person_of(plan)
    models = [find_player(plan.data, each.model, each.adapter) for each in plan.configurations]
    if is_own(plan.data):
        warn_private_upload(models)
    players: dict[str, Player] = {}
    for configuration, model in zip(plan.configurations, models, strict=True):
        players[configuration.name] = player = partial(_reply, model, person, configuration)
        player([ContextTurn(is_me=False, messages=("Hello!",), time=stamp(datetime.now()))]).result()
    return players


def _reply(model: Model, person: Person, how: Configuration, context: Sequence[ContextTurn]) -> Future[tuple[str, ...]]:
    return start(next_messages(model, person, context, how.method, how.tiers))


class StandIn:
    """A model in one round."""

    def __init__(self, name: str, player: Player) -> None:
        self._name, self._player = name, player
        self._context: list[ContextTurn] = []
        self._read, self._asked = 0, 0.0
        self._job: Future[tuple[str, ...]] | None = None
        self.failed: float | None = None

    def step(self, messages: Sequence[Message], now: float) -> list[str]:
        """What it has to say by now."""
        if self.failed is not None:
            return []
        if self._job is None:
            self._ask(messages, now)
        elif self._job.done():
            job, self._job = self._job, None
            if job.exception() is None and (burst := as_burst(*job.result())[:LONGEST_BURST]):
                self._context.append(ContextTurn(is_me=True, messages=tuple(burst)))
                return burst
            self._fail(str(job.exception() or "its reply was empty"), now)
        elif now - self._asked > PATIENCE:
            self._fail(f"it gave no reply in {PATIENCE:.0f} seconds", now)
        return []

    def leave(self) -> None:
        if self._job is not None:
            self._job.cancel()

    def _ask(self, messages: Sequence[Message], now: float) -> None:
        unread = [each for each in messages if each.is_judge][self._read :]
        if not unread or any(each.shown > now for each in messages):
            return
        if now - unread[-1].sent >= QUIET or now - unread[0].sent >= LONGEST_WAIT:
            time = stamp(datetime.fromtimestamp(unread[0].sent))
            self._context.append(ContextTurn(is_me=False, messages=tuple(each.text for each in unread), time=time))
            self._job, self._asked, self._read = self._player(tuple(self._context)), now, self._read + len(unread)

    def _fail(self, cause: str, now: float) -> None:
        logger.warning("A round with %s is void: %s", self._name, cause)
        self.failed = now
        self.leave()
