"""The tasks' prompts, as the model gets them by the default method."""

from persona_tasks.benchmarks.catalogue import BENCHMARKS, prepare
from persona_tasks.benchmarks.rendering import with_system
from persona_tasks.solvers.methods import frame
from tests.support.frameworks import IN_BOTH


def task_prompts(name, data):
    benchmark = BENCHMARKS[name]
    run = prepare(benchmark, {"data": data})
    return [
        with_system(each, frame(item, each, run.options).system)
        for item in run.items
        for each in benchmark.prompts(item)
    ]


def mixed_prompts(data, per_task):
    """The first prompts of every task, each with its task's token limit."""
    return [
        (prompt, each.max_tokens) for name, each in IN_BOTH.items() for prompt in task_prompts(name, data)[:per_task]
    ]
