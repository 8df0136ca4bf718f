"""Any of our benchmarks as an Inspect task."""

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import GenerateConfig
from inspect_ai.scorer import Scorer
from inspect_ai.solver import Solver

from persona_tasks.benchmarks.simulacra.characters import CharacterItem
from persona_tasks.core.benchmark import AnyBenchmark
from persona_tasks.core.items import Item
from persona_tasks.core.runs import Run
from persona_tasks.inspect_tasks import registration
from persona_tasks.inspect_tasks.judge_hooks import JudgeHooks
from persona_tasks.runtime.llm import VERBATIM_KEY, as_messages
from persona_tasks.scorers.scoring import judged_by
from persona_tasks.solvers.characters import plan_questions
from persona_tasks.solvers.decoding import greedy_decoding


def build_task(run: Run, solver: Solver, scorer: Scorer) -> Task:
    benchmark, data = run.benchmark, run.data
    # Roles are settled after a task is built, so each score names the judge that gave it.
    judge = ", ".join(getattr(run.options, "judge", None) or ["the grader role if set, else offline"])
    setup = [greedy_decoding()]
    if issubclass(benchmark.item_type, CharacterItem):
        setup.append(plan_questions(benchmark.name, run.options.reasoning_tokens))
    return Task(
        dataset=MemoryDataset([_sample(benchmark, item) for item in run.items], name=f"{benchmark.name} ({data} data)"),
        setup=setup,
        solver=solver,
        scorer=scorer,
        config=GenerateConfig(
            temperature=0,
            max_tokens=run.max_tokens,
            # Inspect would start with 20 calls at a time, too few for `persona-hf` to find their common prefixes.
            adaptive_connections=False if registration.is_evaluated() else None,
        ),
        early_stopping=JudgeHooks(run) if benchmark.judging else None,
        version=benchmark.version,
        metadata={"persona_tasks": run.provenance() | judged_by(benchmark, judge)},
    )


def _sample(benchmark: AnyBenchmark, item: Item) -> Sample:
    return Sample(
        id=item.id,
        input=as_messages(benchmark.prompts(item)[0], **{VERBATIM_KEY: benchmark.verbatim}),
        target=list(benchmark.target(item)) or "",
        metadata=item.model_dump(mode="json", exclude={"id"}),
    )
