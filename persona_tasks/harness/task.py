"""Any of our benchmarks as an lm-eval task."""

import logging
import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import asdict
from functools import partial
from typing import Any

from lm_eval.api.instance import Instance
from lm_eval.api.task import Task
from lm_eval.config.task import TaskConfig
from lm_eval.filters import build_filter_ensemble
from lm_eval.utils import warning_once

from persona_tasks.core.errors import PersonaTasksError
from persona_tasks.core.panels import with_panel
from persona_tasks.core.registry import all_options, benchmarks
from persona_tasks.core.rendering import TRANSCRIPT_STOP, as_chat, as_text, with_system
from persona_tasks.core.runs import prepare
from persona_tasks.core.stats import Estimate
from persona_tasks.results.lm_eval_files import rescue
from persona_tasks.results.runs import Answered, records_of
from persona_tasks.runtime.background import run_all, run_one
from persona_tasks.runtime.llm import find_model, warn_private_upload
from persona_tasks.scorers.judges.judge import OFFLINE, Judge, find_judge
from persona_tasks.scorers.scoring import failure_notice, judged_by, score_item
from persona_tasks.solvers.methods import Framing, frame

logger = logging.getLogger(__name__)

PREFIX = "persona_"


class ItemValue(float):
    """One item's value of one metric, which the log shows as a plain number.

    lm-eval hands an aggregation nothing but these, gathered from all processes, so each carries its whole item.
    """

    answered: Answered


class PersonaTask(Task):  # type: ignore[misc]
    OUTPUT_TYPE = "generate_until"

    def __init__(self, config: Mapping[str, Any]) -> None:
        # The base class would download a data set here, so it is not called.
        metadata = config["metadata"]
        self.benchmark = benchmarks()[metadata["benchmark"]]
        self.run = prepare(self.benchmark, _options(metadata))
        if len(getattr(self.run.options, "judge", None) or ()) > 1:
            self.benchmark = with_panel(self.benchmark)
        self.VERSION = self.benchmark.version
        self._model = str(metadata.get("pretrained") or metadata.get("model") or "unknown")
        # A task is not told the backend. Those that run in process take `pretrained` and no address.
        in_process = "pretrained" in metadata and not any("url" in key for key in metadata)
        self._recipient = [] if in_process else [f"the evaluated model ({self._model}), which may be remote"]
        self._items = {item.id: item for item in self.run.items}
        self._docs = [item.model_dump(mode="json") for item in self.run.items]
        self._judge: Judge | None = None
        self._scoring = True
        self._answered: dict[str, Answered] = {}
        self._framings: dict[str, list[Framing]] = {}
        if getattr(self.run.options, "method", None) == "macm" and self.run.options.agent is None:
            raise PersonaTasksError(
                "In lm-eval a task cannot call the evaluated model, so method macm needs the option agent: "
                'the Inspect name of the model for its inner agents, as in {"persona_agent": "openai/gpt-5"}.'
            )
        self._instances: list[Instance] = []
        self._filters = [build_filter_ensemble("none", [["take_first", None]])]
        self._gathered: list[Answered] = []
        self._estimates: dict[int, Estimate] = {}
        alias = None if self.run.data == "official" else f"{config['task']} ({self.run.data} data)"
        self._config = TaskConfig(
            task=config["task"],
            task_alias=config.get("task_alias") or alias,
            num_fewshot=0,
            generation_kwargs={
                "until": [],
                "do_sample": False,
                "temperature": 0.0,
                "max_gen_toks": self.run.max_tokens,
                **config.get("generation_kwargs", {}),
            },
            # Not the metadata that came in: lm-eval merges the model's arguments into it, API keys included.
            metadata={"version": self.VERSION, "persona_tasks": self.run.provenance()},
        )

    def has_training_docs(self) -> bool:
        return False

    def has_validation_docs(self) -> bool:
        return False

    def has_test_docs(self) -> bool:
        return True

    def test_docs(self) -> list[dict[str, Any]]:
        return [dict(doc) for doc in self._docs]

    def doc_to_text(self, doc: Mapping[str, Any]) -> str:
        return self.benchmark.prompts(self._items[doc["id"]])[0][-1].content

    def doc_to_target(self, doc: Mapping[str, Any]) -> str:
        return ", ".join(self.benchmark.target(self._items[doc["id"]]))

    def override_metric(self, metric_name: str) -> None:
        """lm-eval calls this for --predict_only, which needs no judge."""
        self._scoring = False
        super().override_metric(metric_name)

    def build_all_requests(self, **arguments: Any) -> None:
        if self._scoring and self.benchmark.judging is not None:
            self._judge = find_judge(self.run.options.judge or OFFLINE, self.run.options.judge_timeout)
            run_one(self._judge.prepare(self.benchmark.rubric))
            self.config.metadata["persona_tasks"] |= judged_by(self.benchmark, self._judge.name)
        if self.benchmark.is_private(self.run.data):
            warn_private_upload([*self._recipient, *(self._judge.models if self._judge else ())])
        self._frame({key: arguments[key] for key in ("rank", "limit", "samples", "world_size") if key in arguments})
        # The request cache is not keyed by options, and would serve another run's prompts.
        super().build_all_requests(**arguments | {"cache_requests": False})

    def _frame(self, share: Mapping[str, Any]) -> None:
        """For this process's share of the items, all at once, so that MACM's inner agents work side by side."""
        items = [self._items[doc["id"]] for _, doc in self.doc_iterator(**share)]
        agent = find_model(name, "agent") if (name := getattr(self.run.options, "agent", None)) else None
        jobs = [frame(item, self.benchmark.prompts(item), self.run.options, agent) for item in items]
        self._framings = dict(
            zip((item.id for item in items), run_all(jobs, f"Preparing {self.task_name}"), strict=True)
        )

    def fewshot_context(self, doc: Mapping[str, Any], system_instruction: str | None = None, **_: Any) -> str | None:
        """An item has several prompts, so only what they share is passed on to `construct_requests`."""
        return system_instruction

    def construct_requests(
        self,
        doc: dict[str, Any],
        ctx: str | None,
        metadata: tuple[str, int, int],
        chat_template: Callable[..., Any] | None = None,
        **_: Any,
    ) -> list[Instance]:
        item = self._items[doc["id"]]
        requests = []
        for index, prompt in enumerate(self.benchmark.prompts(item)):
            messages = with_system(prompt, ctx, self._framings[item.id][index].system)
            settings = deepcopy(self.config.generation_kwargs)
            if chat_template is not None:
                text = as_chat(messages, chat_template)
            else:
                text = as_text(messages, verbatim=self.benchmark.verbatim)
                if not self.benchmark.verbatim and not settings["until"]:
                    settings["until"] = [TRANSCRIPT_STOP]
            requests.append(Instance(self.OUTPUT_TYPE, doc, (text, settings), index, metadata))
        if len({str(request.args[0]) for request in requests}) < len(requests):
            warning_once(logger, f"{self.task_name}: the chat template trims whitespace, so some formats become one.")
        return requests

    def apply_filters(self) -> None:
        """The one step that sees all replies at once, so the judge is called here, for all of them side by side."""
        for request in self.instances:
            request.resps = [reply or "" for reply in request.resps]  # the samples file would hold None as "None"
        super().apply_filters()
        if not self._scoring:
            return
        replies = defaultdict(list)
        for request in self.instances:
            replies[request.doc["id"]].append(request.resps[0])
        jobs = [score_item(self.benchmark, self._items[id_], each, self._judge) for id_, each in replies.items()]
        records = run_all(jobs, f"Scoring {self.task_name}")
        self._answered = {each.item: Answered(self._items[each.item], replies[each.item], each) for each in records}
        self._estimates = {}

    def process_results(self, doc: dict[str, Any], results: Sequence[str]) -> dict[str, ItemValue]:
        answered = self._answered[doc["id"]]
        record = answered.record
        assert record is not None
        doc["record"] = asdict(record)  # --log_samples writes the doc, and has no other place for verdicts
        retrieved = {id(each): each.memories for each in self._framings[doc["id"]] if each.memories is not None}
        if retrieved:
            doc["memories"] = list(retrieved.values())
        values = {}
        for name in self.aggregation():
            value = record.values.get(name)
            values[name] = ItemValue(math.nan if value is None else value)
            values[name].answered = answered
        return values

    def aggregation(self) -> dict[str, Callable[[Sequence[ItemValue]], float]]:
        """lm-eval gives a custom aggregation no standard error, but takes a later metric `X_stderr` as that of `X`."""

        def fold(index: int, field: str, values: Sequence[ItemValue]) -> float:
            if index not in self._estimates:
                self._gathered = [each.answered for each in values]
                self._estimates[index] = self.benchmark.metrics[index].estimate(records_of(self._gathered))
            return float(getattr(self._estimates[index], field))

        return {
            metric.name + suffix: partial(fold, index, field)
            for index, metric in enumerate(self.benchmark.metrics)
            for suffix, field in (("", "value"), ("_stderr", "stderr"))
        }

    def dump_config(self) -> dict[str, Any]:
        """lm-eval calls this after the aggregations, and it is the one place in its results for a breakdown."""
        config: dict[str, Any] = super().dump_config()
        if self._gathered:
            config["metadata"]["persona_tasks"]["tables"] = self.benchmark.tables(records_of(self._gathered))
            if notice := failure_notice(self.task_name, records_of(self._gathered)):
                logger.error("%s\n%s", notice, self._keep_replies(config["metadata"]))
        return config

    def _keep_replies(self, metadata: dict[str, Any]) -> str:
        """Without --log_samples, lm-eval would throw them away."""
        try:
            file = rescue(self.task_name, self._model, metadata, self._gathered)
        except OSError as error:
            return f"The replies could not be kept in the cache: {error}"
        return f"The replies are kept. Judge them again with: persona-tasks judge rescore {file} --judge NAME"

    def higher_is_better(self) -> dict[str, bool | None]:
        return {metric.name: metric.higher_is_better for metric in self.benchmark.metrics}


def _options(metadata: Mapping[str, Any]) -> dict[str, Any]:
    for name in sorted(all_options().intersection(metadata) - {"seed"}):  # backends have a seed of their own
        logger.warning("Metadata %r is not read by persona-tasks. The option is called %s%s.", name, PREFIX, name)
    return {name.removeprefix(PREFIX): value for name, value in metadata.items() if name.startswith(PREFIX)}
