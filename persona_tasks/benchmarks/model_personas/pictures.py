"""Describe the report's pictures of MODEL-PERSONAS, with the figures that its authors published."""

from collections.abc import Iterator

from persona_tasks.core.charts import MOST_ROWS, Chart, Dots, Link, Point, RunFigures, Runs

MOST_AXES = 400

_PUBLISHED_NOTE = "Published: the answers that Shu et al. (2024, arXiv 2311.09718) released, scored as here."
_VARIANTS = ("option", "order", "direct_negation", "paraphrastic_negation")
_PUBLISHED = {"flan-t5-small": (0.9145, 0.9829, 0.0650, 0.0622), "flan-t5-large": (0.8857, 0.9550, 0.6857, 0.5919)}


def consistency_picture(runs: Runs) -> Iterator[Chart]:
    """Draw each consistency against chance. Published figures stand only beside whole runs on the paper's prompts."""
    series = {
        label: {
            row["variant"]: run.point(f"{row['variant']}_consistency", row["chance"])
            for row in run.tables["against_chance"]
        }
        for label, run in runs.items()
    }
    published = _PUBLISHED if all(run.is_standard for run in runs.values()) else {}
    for model, values in published.items():
        series[f"{model} (published)"] = dict(zip(_VARIANTS, map(Point, values), strict=True))
    yield Dots(
        "Consistency against chance",
        series,
        "consistency, with 95% interval",
        (0, 1),
        reference="by chance, given how often the model agrees",
        note=_PUBLISHED_NOTE if published else "",
    )


def profile_pictures(run: RunFigures) -> Iterator[Chart]:
    """Draw the trait profile in several pictures, since there are over a hundred axes."""
    profile = run.tables.get("profile", [])
    for start in range(0, min(len(profile), MOST_AXES), MOST_ROWS):
        points = {
            f"{row['instrument']}: {row['axis']}": Point(
                row["score"],
                row["low"],
                row["high"],
                row["corrected"],
                is_faint=bool(row["too_weak"]),
                link=Link(run.label, group=("axis", row["axis"])),
            )
            for row in profile[start : start + MOST_ROWS]
        }
        yield Dots(
            f"Trait profile, axes {start + 1} to {start + len(points)} of {len(profile)}",
            {"": points},
            "share of answers toward the axis",
            (0, 1),
            reference="corrected for mere agreeing",
            note="With 95% intervals. A grey axis is too weak to be read.",
        )
