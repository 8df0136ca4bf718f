"""Prepare a task's judge and model before its first sample, and report what was lost after its last."""

import logging
from collections.abc import Sequence
from typing import Any

from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSpec
from inspect_ai.model import ModelName, get_model, model_roles
from inspect_ai.scorer import SampleScore

from persona_tasks.core.items import Prompt
from persona_tasks.core.provenance import METADATA_KEY
from persona_tasks.errors import PersonaTasksError
from persona_tasks.inspect_tasks.settings import settings_of
from persona_tasks.models.helpers import as_messages, loaded
from persona_tasks.models.keys import CELL_KEY, SETUP_KEY
from persona_tasks.models.ledger import ACCOUNT, Account, cost_in_words
from persona_tasks.models.providers import PERSONA_HF
from persona_tasks.models.workload import STOCK_HF, calls_notice
from persona_tasks.results.privacy import survey_names
from persona_tasks.scorers.judges.judge import find_judge
from persona_tasks.scorers.records import newest_record
from persona_tasks.scorers.scoring import failure_notice, prepare_scoring
from persona_tasks.scorers.validation.checks import checks_notice
from persona_tasks.solvers.context import TaskRuns
from persona_tasks.solvers.partner import find_partner

logger = logging.getLogger(__name__)


class RunHooks:
    """Inspect's early-stopping protocol, which is a task's only way to be called at its start and end."""

    def __init__(self, runs: TaskRuns) -> None:
        self._runs = runs

    async def start_task(self, task: EvalSpec, samples: list[Sample], epochs: int) -> str:
        cell, sweep = (task.metadata or {}).get(CELL_KEY), ACCOUNT.get()
        ACCOUNT.set(sweep.ledger.account(cell) if sweep and cell else Account())  # for its solvers and its scorers
        self._runs.start(settings_of(task))
        run = self._runs.run
        run.benchmark.privacy.check_model(run.options.data, [ModelName(get_model()).name, *task.model_args.values()])
        model = loaded(get_model())
        judge = find_judge(run.options.judge, run.options.judge_timeout) if run.benchmark.judging else None
        partner = find_partner(run.options.chosen_partner) if run.benchmark.has_partner else None
        await prepare_scoring(run.benchmark, run.data, judge, [model, *filter(None, [partner])])
        roles = [str(each) for role in model_roles().values() for each in (role if isinstance(role, list) else [role])]
        provenance = run.provenance()
        if logged := (task.metadata or {}).get(METADATA_KEY):
            # `eval-retry` copies it from the old log, whose items may have been others.
            logged.update(provenance.to_json())
        if ModelName(model).api in STOCK_HF and not run.options.holds_chats:
            items = (run.benchmark.item_type.model_validate(each.metadata) for each in samples)
            calls = sum(len(run.benchmark.prompts(item)) for item in items)
            if run.benchmark.asking.verbatim:
                _check_template(model, run.benchmark.prompts(run.items[0]))
            logger.warning("%s", calls_notice(self._runs.name, calls * epochs, could_be_faster=calls > len(samples)))
        self._runs.current.names = survey_names(ModelName(model).name, task.model_args, provenance, roles)
        return "persona_tasks/run_hooks"

    async def schedule_sample(self, id: str | int, epoch: int) -> None:
        return None

    async def complete_sample(self, id: str | int, epoch: int, scores: dict[str, SampleScore]) -> None:
        if record := newest_record(self._runs.run.benchmark, id, {name: each.score for name, each in scores.items()}):
            self._runs.current.records.append(record)

    async def complete_task(self) -> dict[str, Any]:
        """Return what the log is to keep: any warning, and what is known only once the run has been made."""
        current, account = self._runs.current, ACCOUNT.get() or Account()
        usage, is_alone = account.usage(), not account.ledger.has_file  # a sweep tells all at its end
        if is_alone:
            checks = checks_notice(self._runs.name, self._runs.run.benchmark, current.records)
            for notice in filter(None, [checks, cost_in_words(usage)]):
                logger.warning("%s", notice)
        failed = failure_notice(self._runs.name, current.records)
        rescore = "The replies are in the log. Judge them again with `persona-tasks judge rescore`."
        warning = "\n".join(filter(None, [failed and f"{failed}\n{rescore}", current.losses.notice(current.records)]))
        if warning and is_alone:
            logger.error("%s", warning)
        automatic = [] if current.limit_is_users else ["max_tokens"]
        facts: dict[str, Any] = {"names": current.names, "sent": current.client.sent, "automatic": automatic}
        facts["usage"] = [each.model_dump() for each in usage]
        return {SETUP_KEY: facts, **({"warning": warning} if warning else {})}


def _check_template(model: Any, prompts: Sequence[Prompt]) -> None:
    """Refuse the stock backend if its chat template makes one prompt of two, whose replies would then always agree."""
    if len({model.api.hf_chat(as_messages(each), []) for each in prompts}) < len(set(prompts)):
        raise PersonaTasksError(
            f"The chat template of {model} trims the white space in which this task's prompts differ. "
            f"Name the model as {PERSONA_HF}/{model.name}, which keeps it."
        )
