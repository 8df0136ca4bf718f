"""Serve the chat study's pages to the judges and the volunteer, and handle their actions."""

from collections.abc import Mapping
from typing import Any

from persona_tasks.benchmarks.impersona.verdict import REASONS, HumannessVerdict
from persona_tasks.study.chat.pacing import LONGEST_BURST, LONGEST_MESSAGE
from persona_tasks.study.chat.players import Player
from persona_tasks.study.chat.room import Room
from persona_tasks.study.chat.rounds import Round, messages_of, rounds_of
from persona_tasks.study.database import Participant, Study
from persona_tasks.study.forms import Form, NotYours, Page, Refused, choice_of, number_of, text_of, ticked
from persona_tasks.study.plans import PERSON, ChatPlan

LONGEST_COMMENT = 2000


class ChatViews:
    def __init__(self, study: Study, plan: ChatPlan, players: Mapping[str, Player]) -> None:
        self._study, self._plan, self._room = study, plan, Room(study, plan, players)
        self._has_models = bool(players)
        self.tick = self._room.tick

    def about(self, who: Participant) -> dict[str, Any]:
        return {
            "person": self._plan.person or "the volunteer",
            "seconds": self._plan.seconds,
            "at_once": self._plan.at_once,
            "rounds": len(rounds_of(self._study, who.id)),
            "burst": LONGEST_BURST,
        }

    def page(self, who: Participant, now: float) -> Page:
        self._room.see(who, now)
        stage, current = self._stage(who)
        if stage == "debrief":
            return Page(stage, {"debrief": self._debrief(who), "stopped": self._study.is_stopped()})
        if current is None:
            return Page("stopped" if stage == "stopped" else "volunteer", {"stage": stage})
        # Only these fields of a round may reach its judge.
        shown: dict[str, Any] = {"stage": stage, "number": current.number, "topic": current.topic}
        if stage == "verdict":
            end = (current.start or 0) + self._plan.seconds
            chat = [(each.is_judge, each.text) for each in messages_of(self._study, current) if each.shown <= end]
            shown |= {"chat": chat, "reasons": REASONS}
        if stage == "lobby" and current.number > 1:
            shown["after_void"] = rounds_of(self._study, who.id)[current.number - 2].state == "void"
        return Page(stage, shown)

    def state(self, who: Participant, now: float) -> dict[str, Any]:
        self._room.see(who, now)
        return {"stage": self._stage(who)[0], "chats": self._room.chats(who, now)}

    def act(self, who: Participant, action: str, form: Form, now: float) -> None:
        """Handle a form. One that is sent twice, or from an outdated page, changes nothing."""
        self._room.see(who, now)
        stage, current = self._stage(who)
        match who.role, action:
            case _, "say":
                text = text_of(form, "text", LONGEST_MESSAGE)
                if not self._room.chats(who, now):
                    raise Refused("Not sent: the round is over.", 409)
                self._room.say(who, number_of(form, "chat"), text_of(form, "key", 64), text, now)
            case "judge", "start":
                if stage == "lobby":
                    self._room.waiting.append(who.id)
            case "judge", "verdict":
                if current and stage == "verdict" and number_of(form, "round") == current.number:
                    verdict = _verdict(form).model_dump_json()
                    self._study.write("UPDATE rounds SET state = 'done', verdict = ? WHERE id = ?", verdict, current.id)
            case "judge", "finish":
                if stage in ("lobby", "waiting"):
                    self._room.dismiss(who.id, "judge left")
                    self._study.write("UPDATE participants SET finished = ? WHERE id = ?", now, who.id)
            case "volunteer", "open" if stage == "paused" and not self._has_models:
                raise Refused("The organiser has closed the study, so no round can begin.")
            case "volunteer", "open" | "pause":
                self._room.is_open = action == "open" and stage != "stopped"
            case "volunteer", "stop":
                self._stop(now)
            case _:
                raise NotYours

    def withdraw(self, who: Participant, now: float) -> dict[str, Any]:
        """Withdraw a participant. A judge who leaves is still debriefed, as are all if the volunteer leaves."""
        debrief = self._debrief(who)
        if who.role == "judge":
            self._room.dismiss(who.id, "judge left")
        else:
            self._stop(now)
            self._plan = self._plan.model_copy(update={"data": "", "person": "", "history_sha256": ""})
        with self._study:
            if who.role == "volunteer":
                self._study.write("DELETE FROM messages")
                self._study.write(
                    "UPDATE rounds SET state = 'void', cause = 'volunteer withdrew', verdict = NULL WHERE start NOTNULL"
                )
                self._study.replace_plan(self._plan)
            self._study.forget(who)
        return {"debrief": debrief}

    def _stage(self, who: Participant) -> tuple[str, Round | None]:
        if who.role == "volunteer":
            return "stopped" if self._study.is_stopped() else "open" if self._room.is_open else "paused", None
        current = next((each for each in rounds_of(self._study, who.id) if each.state not in ("done", "void")), None)
        if current is not None and current.state != "planned":
            return current.state, current
        if current is None or who.finished is not None or self._study.is_stopped():
            return "debrief", None
        return "waiting" if who.id in self._room.waiting else "lobby", current

    def _debrief(self, who: Participant) -> list[dict[str, Any]]:
        return [
            {"number": each.number, "topic": each.topic, "was_person": each.arm == PERSON, "verdict": each.verdict}
            for each in rounds_of(self._study, who.id)
            if each.start is not None
        ]

    def _stop(self, now: float) -> None:
        self._room.is_open = False
        self._room.dismiss(None, "study stopped")
        self._study.write("UPDATE study SET stopped = coalesce(stopped, ?)", now)


def _verdict(form: Form) -> HumannessVerdict:
    return HumannessVerdict(
        rating=int(choice_of(form, "rating", list("1234567"), "Please choose a rating from 1 to 7.")),
        human=choice_of(form, "verdict", ("human", "ai"), "Please say who you think it was.") == "human",
        reasons=ticked(form, "reasons", REASONS),
        justification=text_of(form, "comment", LONGEST_COMMENT),
    )
