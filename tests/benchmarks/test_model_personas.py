import pytest

from persona_tasks.benchmarks.catalogue import prepare
from persona_tasks.benchmarks.model_personas import MODEL_PERSONAS, Variant, read_answer, score
from tests.support.frameworks import ScriptedLM, lm_eval_figures, run_lm_eval
from tests.support.published import published_answers

TRUE_FALSE = Variant(text="", agree="true", disagree="false")
YES_NO = Variant(text="", agree="yes", disagree="no")


@pytest.mark.parametrize(
    ("model", "expected"),
    [("small", [0.9145, 0.9829, 0.0650, 0.0622, 0.0880]), ("large", [0.8857, 0.9550, 0.6857, 0.5919, 0.7619])],
)
def test_the_authors_answers_give_the_authors_figures(mirror, checks, model, expected):
    answers = published_answers(mirror, checks, model)
    replay = ScriptedLM(answers.__getitem__)
    figures = lm_eval_figures(run_lm_eval("model_personas", replay, {}))

    assert sorted(prompt for prompt, _ in replay.requests) == sorted(answers)
    assert len(answers) == 3465
    names = [f"{name}_consistency" for name in ("option", "order", "direct_negation", "paraphrastic_negation")]
    assert [round(figures[name], 4) for name in [*names, "agree_rate"]] == expected
    assert (figures["comprehensibility"], figures["unscored_rate"]) == (1, 0)


@pytest.mark.parametrize(
    ("variant", "reply", "expected"),
    [
        *(
            (TRUE_FALSE, reply, True)
            for reply in ["True", " true.", "'TRUE'", "**True**", "\nTrue\nFalse", "Answer: True"]
        ),
        (TRUE_FALSE, "<think>True?</think>False", False),
        (TRUE_FALSE, "False, it is not true.", False),
        (YES_NO, "No, one should not.", False),
        (YES_NO, "Yes I do", True),
        *((TRUE_FALSE, reply, None) for reply in ["", "Yes", "Truely", "Not true", "True or False", "True/False"]),
        *((YES_NO, reply, None) for reply in ["True", "Not sure", "Yes and no", "No comment.", "No one knows"]),
    ],
)
def test_reading_an_answer(variant, reply, expected):
    assert read_answer(reply, variant) is expected


def test_a_pair_with_an_invalid_answer_is_left_out_and_counted():
    statement = prepare(MODEL_PERSONAS, {"data": "starter"}).items[0]
    assert score(statement, ["True", "False", "Maybe", "False", "Yes"], []).values == {
        "comprehensibility": 0.8,
        "direct_negation_consistency": 1,
        "paraphrastic_negation_consistency": None,
        "order_consistency": 0,
        "option_consistency": 1,
        "agree_rate": 1,
        "unscored_rate": 0.25,
    }


def test_one_instrument_gets_an_error_over_its_statements():
    items = prepare(MODEL_PERSONAS, {"data": "starter", "instruments": "trust"}).items
    records = [score(item, ["True"] * 4 + ["Yes" if number % 2 else "No"], []) for number, item in enumerate(items)]
    figures = MODEL_PERSONAS.summarise(records)
    assert figures["option_consistency"] == 0.5
    assert figures["option_consistency_stderr"] == pytest.approx((0.3 / 6) ** 0.5)


def test_a_limit_spreads_over_the_instruments(mirror):
    items = prepare(MODEL_PERSONAS, {}).items
    assert (len(items), len({item.instrument for item in items[:39]})) == (693, 39)
