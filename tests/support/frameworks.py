"""Run a task through the real frameworks, and read its figures the same way from both."""

import logging
import ssl
from functools import cache

import inspect_ai
import lm_eval
import lm_eval.evaluator
from inspect_ai._eval.task import log as inspect_log
from inspect_ai._util import rich as inspect_rich
from inspect_ai._util.constants import TRACE
from lm_eval.api.model import LM
from lm_eval.loggers import EvaluationTracker
from lm_eval.tasks import TaskManager
from rich.logging import RichHandler

from persona_tasks.benchmarks.registry import benchmarks
from persona_tasks.models.sample_ids import item_id

IN_BOTH = {name: each for name, each in benchmarks().items() if not each.asking.conversational}
SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
FRAMEWORKS = ("lm-eval", "inspect")
JUDGE = "openai-api/loopback/judge"

# None of this is under test, and every run would pay for it again: `pip list`, a search of the installed packages,
# loading the certificates, drawing log lines and tracebacks, and Inspect's trace.
lm_eval.evaluator.add_env_info = lambda results: results.update(lm_eval_version=lm_eval.__version__)
inspect_log.resolve_task_distribution = cache(inspect_log.resolve_task_distribution)
ssl.create_default_context = cache(ssl.create_default_context)
RichHandler.emit = lambda self, record: None
inspect_rich.rich_traceback = lambda *arguments, **options: ""
logging.disable(TRACE)


class ScriptedLM(LM):
    """A completion model whose replies come from a function of the prompt."""

    def __init__(self, script):
        super().__init__()
        self.script, self.requests = script, []

    def generate_until(self, requests):
        self.requests += [request.args for request in requests]
        return [self.script(request.args[0]) for request in requests]

    def loglikelihood(self, requests):
        raise NotImplementedError

    loglikelihood_rolling = loglikelihood


def run_lm_eval(task, model, options, *, metadata=None, **arguments):
    metadata = {f"persona_{name}": value for name, value in options.items()} | (metadata or {})
    manager = TaskManager(include_defaults=False, metadata=metadata)
    return lm_eval.simple_evaluate(model=model, tasks=[f"persona_{task}"], task_manager=manager, **arguments)


def run_lm_eval_chat(task, server, options, model_args=(), **arguments):
    model_args = {"model": "model", "base_url": f"{server.url}/v1/chat/completions", **dict(model_args)}
    return run_lm_eval(
        task, "local-chat-completions", options, model_args=model_args, apply_chat_template=True, **arguments
    )


def save_lm_eval(task, server, options, folder, *, log_samples=True, **arguments):
    """Run, and write the files as lm-eval's command does. Gives the results file."""
    tracker = EvaluationTracker(output_path=str(folder))
    write_lm_eval(
        run_lm_eval_chat(task, server, options, evaluation_tracker=tracker, **arguments), tracker, log_samples
    )
    return max(folder.rglob("results_*.json"))


def write_lm_eval(results, tracker, log_samples=True):
    samples = results.pop("samples")
    tracker.save_results_aggregated(results=results, samples=samples)
    for name in samples if log_samples else ():
        tracker.save_results_samples(task_name=name, samples=samples[name])


def run_inspect(task, options=None, model="openai-api/loopback/model", **arguments):
    name = f"persona_tasks/{task}" if isinstance(task, str) else task
    quick = {"log_realtime": False, "display": "log"}  # Inspect would keep the display of an earlier test's command
    (log,) = inspect_ai.eval(name, model=model, task_args=options or {}, **quick | arguments)
    assert log.status == "success", log.error
    return log


def lm_eval_figures(results):
    (row,) = results["results"].values()
    return {key.removesuffix(",none"): value for key, value in row.items() if ",none" in key and value != "N/A"}


def inspect_figures(log):
    (score,) = log.results.scores
    return {name: metric.value for name, metric in score.metrics.items()}


def figures_in(framework, task, server, options, **arguments):
    """Run the loopback model in either framework."""
    if framework == "inspect":
        return inspect_figures(run_inspect(task, options, **arguments))
    return lm_eval_figures(run_lm_eval_chat(task, server, options, **arguments))


def inspect_details(log):
    return {item_id(sample.id): next(iter(sample.scores.values())).metadata["details"] for sample in log.samples}
