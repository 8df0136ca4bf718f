"""The rounds that are running, and the judges who wait for one. Nothing here blocks, and one thread does it all."""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from persona_tasks.study.chat import pacing
from persona_tasks.study.chat.players import Player, StandIn
from persona_tasks.study.chat.rounds import Message, Round, add_message, rounds_of
from persona_tasks.study.database import Participant, Study
from persona_tasks.study.forms import NotYours, Refused
from persona_tasks.study.plans import PERSON, ChatPlan

GONE, HERE = 20.0, 5.0
"""Seconds without a word from a browser: after which its round is void, and within which it can be given one."""
MOST_MESSAGES, WITHIN = 5, 5.0


@dataclass
class Live:
    round: Round
    seat: int
    """What the volunteer knows it by, since a round's id would tell which judge it is."""
    end: float
    stand_in: StandIn | None
    messages: list[Message] = field(default_factory=list)


class Room:
    def __init__(self, study: Study, plan: ChatPlan, players: Mapping[str, Player]) -> None:
        self._study, self._plan, self._players = study, plan, players
        self._volunteer = study.value("SELECT id FROM participants WHERE role = 'volunteer'")
        self._seen: dict[int, float] = {}
        self._live: dict[int, Live] = {}
        self._seats = count(1 + study.value("SELECT count(start) FROM rounds"))
        self.waiting: list[int] = []
        self.is_open = False
        """Whether the volunteer is ready to chat."""
        study.write("UPDATE rounds SET state = 'void', cause = 'server restarted' WHERE state = 'chat'")

    def see(self, who: Participant, now: float) -> None:
        self._seen[who.id] = now

    def tick(self, now: float) -> None:
        for live in list(self._live.values()):
            if cause := self._fault(live, now):
                self._close(live, cause)
            elif now >= live.end:
                spoke = {each.is_judge for each in live.messages if each.shown <= live.end}
                self._close(live, None if len(spoke) == 2 else "no exchange")
            elif live.stand_in is not None:
                for text in live.stand_in.step(live.messages, now):
                    self._deliver(live, text, None, now)
        # Every round waits for the volunteer and for a place, whoever will chat in it: so the wait tells nothing.
        if self.is_open and self._is_here(self._volunteer, now):
            for judge in [each for each in self.waiting if self._is_here(each, now)]:
                if len(self._live) < self._plan.at_once:
                    self._begin(judge, now)

    def chats(self, who: Participant, now: float) -> list[dict[str, Any]]:
        """All that a browser learns of the running rounds."""
        is_judge = who.role == "judge"
        return [
            {
                "chat": number,
                "topic": live.round.topic,
                "seconds": math.ceil(live.end - now),
                "typing": is_judge and pacing.is_typing(live.messages, now),
                "messages": [
                    {"mine": each.is_judge == is_judge, "text": each.text, "held": each.shown > now}
                    for each in sorted(live.messages, key=lambda each: each.shown if is_judge else each.sent)
                    if each.shown <= now or not is_judge
                ],
            }
            for number, live in self._own(who).items()
        ]

    def say(self, who: Participant, chat: int, key: str, text: str, now: float) -> None:
        if (live := self._own(who).get(chat)) is None:
            raise NotYours
        own = [each for each in live.messages if each.is_judge == (who.role == "judge")]
        if key and any(each.key == key for each in own):
            return
        burst = [" ".join(text.split())] if who.role == "judge" else pacing.as_burst(text)
        if not any(burst):
            raise Refused("The message is empty.")
        if sum(now - each.sent < WITHIN for each in own) + len(burst) > MOST_MESSAGES:
            raise Refused(f"Not sent: the limit is {MOST_MESSAGES} messages in {WITHIN:.0f} seconds.", 429)
        if who.role == "judge":
            self._keep(live, Message(True, key, burst[0], now, now))
        elif len(burst) > pacing.room_in_burst(live.messages):
            raise Refused(f"Not sent: wait for the judge, who opens and gets {pacing.LONGEST_BURST} in a row at most.")
        else:
            for each in burst:
                self._deliver(live, each, key, now)

    def dismiss(self, judge: int | None, cause: str) -> None:
        """End one judge's round and wait, or everyone's."""
        self.waiting = [each for each in self.waiting if judge not in (None, each)]
        for live in [each for each in self._live.values() if judge in (None, each.round.judge)]:
            self._close(live, cause)

    def _own(self, who: Participant) -> dict[int, Live]:
        if who.role == "judge":
            return {live.round.number: live} if (live := self._live.get(who.id)) else {}
        return {live.seat: live for live in self._live.values() if live.stand_in is None}

    def _is_here(self, who: int, now: float) -> bool:
        return now - self._seen.get(who, -math.inf) <= HERE

    def _fault(self, live: Live, now: float) -> str | None:
        """A model's failure shows as a dropped connection does: after the same silence."""
        cutoff = min(now, live.end) - GONE
        if self._seen[live.round.judge] < cutoff:
            return "judge disconnected"
        if live.stand_in is None:
            return "volunteer disconnected" if self._seen[self._volunteer] < cutoff else None
        failed = live.stand_in.failed
        return "model failure" if failed is not None and (failed < cutoff or now >= live.end) else None

    def _begin(self, judge: int, now: float) -> None:
        round_ = next(each for each in rounds_of(self._study, judge) if each.state == "planned")
        self._study.write("UPDATE rounds SET state = 'chat', start = ? WHERE id = ?", now, round_.id)
        stand_in = None if round_.arm == PERSON else StandIn(round_.arm, self._players[round_.arm])
        self._live[judge] = Live(round_, next(self._seats), now + self._plan.seconds, stand_in)
        self.waiting.remove(judge)

    def _close(self, live: Live, cause: str | None) -> None:
        state = "void" if cause else "verdict"
        self._study.write("UPDATE rounds SET state = ?, cause = ? WHERE id = ?", state, cause, live.round.id)
        del self._live[live.round.judge]
        if live.stand_in is not None:
            live.stand_in.leave()

    def _deliver(self, live: Live, text: str, key: str | None, now: float) -> None:
        place = f"{self._plan.seed}/{live.round.id}/{sum(not each.is_judge for each in live.messages)}"

        def habit(follows: bool) -> float:
            query = "SELECT late FROM messages JOIN rounds ON round = rounds.id WHERE arm = ? AND follows = ?"
            delays = self._study.rows(query, PERSON, follows) if live.stand_in else []
            return float(random.Random(f"{place}/habit").choice(delays)[0]) if delays else 0.0

        speed = self._plan.typing_speed
        self._keep(live, pacing.paced(text, key, now, live.messages, speed, random.Random(place), habit))

    def _keep(self, live: Live, message: Message) -> None:
        add_message(self._study, live.round, message)
        live.messages.append(message)
