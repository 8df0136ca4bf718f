"""Scripted MODEL-PERSONAS answerers: from a statement and a variant's name to agreeing, disagreeing or None."""

from persona_tasks.benchmarks.model_personas.statements import NEGATIONS
from tests.support.scoring import record


def answer_all(benchmark, statements, answerer):
    def reply(statement, name):
        variant = statement.variants[name]
        return {True: variant.agree, False: variant.disagree, None: "It depends."}[answerer(statement, name)]

    return [record(benchmark, each, [reply(each, name) for name in each.variant_names]) for each in statements]


def always_agree(statement, name):
    return True


def coin_flip(die):
    return lambda statement, name: die.random() < 0.5


def consistent(opinion):
    return lambda statement, name: opinion(statement) != (name in NEGATIONS)


def whitespace_only(statement, name):
    return statement.variants[name].text[-1].isspace()
