"""Any study's results and exports."""

from pathlib import Path
from typing import Any

from persona_tasks.benchmarks.core import without_nan
from persona_tasks.errors import PersonaTasksError
from persona_tasks.files import private_folder
from persona_tasks.study.chat import exports as chat_exports
from persona_tasks.study.chat import figures as chat_figures
from persona_tasks.study.database import Study
from persona_tasks.study.plans import ChatPlan
from persona_tasks.study.rating import figures as rating_figures
from persona_tasks.tables import write_table


def results(study: Study, difference: float) -> dict[str, Any]:
    plan = study.plan
    if isinstance(plan, ChatPlan):
        tables = chat_figures.tables(study, plan, difference)
    else:
        tables = rating_figures.tables(study, plan)
    about = {"stopped": study.is_stopped(), "withdrawn": study.value("SELECT withdrawn FROM study")}
    tables = {name: list(map(without_nan, table)) for name, table in tables.items()}
    return {"plan": plan.model_dump(mode="json"), **about, "tables": tables}


def export(study: Study, folder: Path) -> list[Path]:
    plan = study.plan
    tables = chat_exports.files(study, plan) if isinstance(plan, ChatPlan) else rating_figures.files(study, plan)
    files = {folder / f"{name}.csv": table for name, table in tables.items()}
    if taken := [file for file in files if file.exists()]:
        raise PersonaTasksError(f"{taken[0]} exists. Delete the old export, or name another folder.")
    if not any(files.values()):
        raise PersonaTasksError("The study holds no answers, so there is nothing to export.")
    if not folder.exists():
        private_folder(folder)
    for file in filter(files.get, files):
        write_table(file, files[file])
    return list(filter(files.get, files))
