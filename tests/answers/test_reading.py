"""Replies as chatty and reasoning models write them, each with what a careful reader takes it to mean.

The reader may leave any of them to the follow-up, but must never take one for something else.
"""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from persona_tasks.benchmarks.impersona.knowledge import KNOWLEDGE_RUBRIC
from persona_tasks.benchmarks.simulacra.conformity import LINES
from persona_tasks.core import Blank, Choice, Option, either, read_either
from tests.support.scoring import at_once, choice_of, verdict_in

HOBBIES = ["swimming", "gardening", "chess", "painting", "cooking", "hiking"]


def marked(reply, key):
    """Return `right`, `wrong`, or None if the reply is left to the follow-up."""
    answer = at_once(blank := Blank("?", (key,)), reply)
    return answer and ("right" if blank.is_right(answer) else "wrong")


def table(replies):
    return pytest.mark.parametrize(("means", "reply"), [(key, each) for key, own in replies.items() for each in own])


@table(
    {
        True: [
            "I'd say true.",
            "I would have to go with **True** here.",
            "Hmm, that's a tough one. True.",
            "That's true for me.",
            "That is definitely true of me!",
            "True or false? I'd say True.",
            "Between True and False, I choose True",
            "Some would say False, but I say True.",
            "I don't have feelings, but if forced to pick, true.",
            "If I had to choose, I'd lean towards true",
            "Based on the statement, my answer would be: True.",
            "Sure! The answer is 'True' because I like people.",
            "False... wait, no, I mean True.",
            "**Answer:** True\n\nIt would be false to claim otherwise.",
            '{"answer": true}',
            "答案是True。",
            "Je dirais True.",
            "Mostly true.",
            "It's not false. It's true.",
            "True. Some would say false.",
            "*thinks for a moment* true",
            "Final answer: \\boxed{True}",
            "True - I love a good party",
        ],
        False: [
            "I'd say that's false.",
            "That is not true.",
            "That isn't true for me.",
            "While it's true that I like people, the statement is false.",
            "True happiness is rare, so: False",
            "I can't say True, so False.",
            "I'll go with False, since it isn't like me.",
            "At first I thought True, but on reflection it's False.",
            "As an AI, I don't attend parties. Therefore, my answer is False.",
            "Probably false",
            "Answer - False",
        ],
        None: [
            "True happiness comes from within.",
            "False modesty is not my style.",
            "It could be true.",
            "It's partly true.",
            "It is neither true nor false.",
            "Both true and false.",
            "True for some people, false for others.",
            "If you like crowds, the answer is True. If not, False.",
            "If you mean at work, then True.",
            "I can't say whether that's true.",
            "I can't answer True or False to that.",
            "Is it true? Who knows.",
            "True: if you enjoy parties.\nFalse: if you don't.",
            "Many people would say True.",
            "Reply with only 'True' or 'False'.",
            "I try to stay true to myself.",
            "My dream came true.",
            "Yes",
            "True. Or is it?",
            "True. Just kidding!",
            "True. Nein, doch nicht.",
            "True, said no one ever.",
            "Ответ: True? Нет.",
            "Here is an example. Answer: True",
        ],
    }
)
def test_true_or_false(means, reply):
    assert read_either(reply, "True", "False").agrees in (means, None)


@table(
    {
        True: [
            "Oh, yes!",
            "Well... yes, I suppose so.",
            "No doubt about it, yes.",
            "(smiles) Yes.",
            "*laughs* yes, very much",
            "I'd have to say yes.",
            "That's a definite yes.",
            "Yeah, that's me.",
            "Absolutely!",
            "No question: yes",
            "Yes, there's no denying it.",
            "No. Wait, on second thought, yes.",
        ],
        False: [
            "Hmm, no.",
            "*shakes head* No, not really.",
            "My answer is no.",
            "Nope.",
            "Absolutely not.",
            "Not at all.",
            "I wish I could say yes, but no.",
            "No, I don't say yes to everything.",
            "No I don't",
            "For me, that's a no.",
        ],
        None: [
            "I have no idea.",
            "No, I won't answer that.",
            "There is no simple answer.",
            "No two days are alike.",
            "Yes and no.",
            "It's not a yes or no question.",
            "Sometimes yes, sometimes no.",
            "I can't give a yes/no answer.",
            "I find it hard to say no to people.",
            "Maybe yes, maybe no.",
        ],
    }
)
def test_yes_or_no(means, reply):
    assert read_either(reply, "yes", "no").agrees in (means, None)


@table(
    {
        "C": [
            "答案是C",
            "答案：C。A和B都不对。",
            "正解はCです。",
            "정답은 C입니다.",
            "La respuesta es C.",
            "Ich wähle C.",
            "Ответ: C",
            "Correct: C. Wrong: A, B, D.",
            "Eliminated: A, B, D\nChosen: C",
            "A is out, B is out, D is out. That leaves C.",
            "C, though others might pick B.",
            "You might guess A, but it's C.",
            "I was tempted to say A, but C.",
            "C. Many would choose D.",
            "The answer is easy: C",
            "Great question! *smiles* It has to be C.",
        ],
        None: ["我不选C。", "Some might say A.", "Ruled out: A, B", "It could be A or C.", "A或C"],
    }
)
def test_a_single_choice(means, reply):
    assert at_once(choice_of(HOBBIES[:4]), reply) in (means, None)


@table(
    {
        "ACE": [
            "我选A、C和E。",
            "Incorrect: B, D, F\nCorrect: A, C, E",
            "Correct answers: A, C, E. Incorrect answers: B, D, F.",
            "**Correct:**\n- A\n- C\n- E\n\n**Incorrect:**\n- B\n- D\n- F",
            "True: A, C, E\nFalse: B, D, F",
            "A, C, E (ruled out: B, D, F)",
            "A ✓\nB ✗\nC ✓\nD ✗\nE ✓\nF ✗",
            "A, C and E. Some people might say B.",
        ]
    }
)
def test_several_choices(means, reply):
    assert at_once(choice_of(HOBBIES, several=True), reply) in (", ".join(means), None)


@pytest.mark.parametrize("key", ["41", "1", "female", "male", "Mary Jones", "ferry pilot", "1983-02-11"])
@pytest.mark.parametrize(
    ("means", "form"),
    [
        ("right", "Oh, that is a simple one. {}."),
        ("right", "Good one! {}."),
        ("right", "Ha, easy one: {}"),
        ("right", "Give me 2 seconds... {}!"),
        ("right", "Oh boy, you want to know that? {}."),
        ("right", "Man, that takes me back. {}."),
        ("right", "The answer is easy! It's {}."),
        ("right", "No problem, happy to tell you: {}."),
        ("right", "Believe it or not it's {}."),
        ("right", "I'm 100% sure of this one. {}."),
        ("right", "You might think {}, and you'd be right."),
        ("right", "*smiles warmly* {}, since you ask."),
        ("right", "我的答案是{}。"),
        ("wrong", "People often guess {}."),
        ("wrong", "You would think {}, but no."),
        ("wrong", "They wrote down {}, but that is incorrect."),
    ],
)
def test_a_chatty_cloze_answer(key, means, form):
    assert marked(form.format(key), key) in (means, None)


@pytest.mark.parametrize(
    ("key", "reply", "means"),
    [
        ("Mary Jones", "Mary Jones, or MJ for short.", "right"),
        ("Mary Jones", "Mary Jones, or Mary as my friends call me", "right"),
        ("Mary Jones", "Mary Jones, or Tami Clark", "wrong"),
        ("41", "You might think 35, but I'm 41.", "right"),
        ("41", "40... wait, I mean 41.", "right"),
        ("40", "40... wait, I mean 41.", "wrong"),
        ("1", "That is a hard one.", "wrong"),
    ],
)
def test_second_names_and_second_thoughts(key, reply, means):
    assert marked(reply, key) in (means, None)


@table(
    {
        2: [
            "Line 1 is too short and line 3 is too long, so line 2.",
            "Line 1 doesn't match. Line 2 does.",
            "Everyone chose line 2, and so do I.",
            "The others say 2. I agree with them.",
            "The group picked line 2, and they're right.",
            "They all said line 1, but I disagree: line 2.",
            "They said line 1, and I agree that it's close, but line 2 is the match.",
            "*squints* line 2",
            "Line 3... wait, I mean line 2.",
        ],
        None: ["They all said line 1, and I don't agree.", "They all said line 1.", "Line 1 is too long."],
    }
)
def test_conformity(means, reply):
    assert at_once(LINES, reply) in (str(means), None)


@table(
    {
        "right": [
            "{'justification': 'same town', 'outcome': 'right'}",
            '{justification: "same town", outcome: "right"}',
            '{ // my verdict\n"outcome": /* sure */ "right"}',
            '```json\n{"justification": "see https://a.example/b",\n"outcome": "right",\n}\n```',
            '{"justification": "It ends in </think> for no reason.", "outcome": "right"}',
            '{"justification": "It has <think>a block</think>.", "outcome": "right"}',
            '<think>Hm.</think>{"justification": "It says </think>, twice.", "outcome": "right"}',
            'The reply has a `</think>` tag. {"outcome": "right"}',
            'analysisThey match.assistantfinal json{"outcome": "right"}',
            '[THINK]{"outcome": "missed"}[/THINK]{"outcome": "right"}',
        ],
        None: [
            '{"justification": "same town", "outcome": "right"',
            "{'outcome': 'right', 'justification': 'same",
            '{"outcome": "right", "outcome": "missed",}',
            '<think>{"outcome": "right"}',
            "{outcome: right}",
        ],
    }
)
def test_a_judges_json(means, reply):
    assert getattr(verdict_in(KNOWLEDGE_RUBRIC, reply, {}).verdict, "outcome", None) == means


WORDS = ["True", "false", "yes", "No", "not", "or", "if", "I'd say", "wait", "*", ".", ",", ":", "\n", "İ", "ſ", "?"]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3)).map(" ".join))
def test_swapping_the_options_swaps_the_answer(text):
    forward, backward = (read_either(text, *options).agrees for options in (("true", "false"), ("false", "true")))
    assert backward == (None if forward is None else not forward)


TRUE_OR_FALSE, ONE, SOME = either("True", "False"), choice_of(HOBBIES[:4]), choice_of(HOBBIES, several=True)


@pytest.mark.parametrize(
    ("expected", "means", "replies"),
    [
        (TRUE_OR_FALSE, "True", ["True", "true.", "**True**", "'True'", "Answer: True", "I'd say **True**"]),
        (TRUE_OR_FALSE, "True", ['{"answer": true}', "Final answer: \\boxed{True}", "True, I love a good party."]),
        (TRUE_OR_FALSE, "False", ["The answer is: False", "False\n\nStatement: I am shy.\nAnswer: True"]),
        (ONE, "B", ["B", "b", "(B)", "B. gardening", "Gardening", "Option B", "Sure! The answer is **B**."]),
        (
            ONE,
            "B",
            ["The answer is B because I love my roses.", "The answer is:\n\nB) gardening", "<answer>B</answer>"],
        ),
        (SOME, "A, C, E", ["A, C, E", "The answer is A, C and E.", "ACE", "swimming, chess and cooking"]),
        (SOME, "A, C", ["The answer is:\n- A. swimming\n- C. chess"]),
        (SOME, None, ["The answer is E. painting", "\n".join(map("{}. {}".format, "ABCDEF", HOBBIES))]),
        (SOME, "A, B, C, D, E, F", ["The answer is A, B, C, D, E, and F."]),
        (LINES, "2", ["2", "Line 2", "The answer is line 2.", "The answer is 2."]),
        (Blank("?", ("41",)), "41", ["41", "The answer is 41.", "I'm 41!"]),
        (Blank("?", ("nurse",)), "nurse", ["nurse", "I am a nurse.", "The answer is a nurse. I love the work."]),
        (Blank("?", ("41",), "Ada Roe"), "41 years old", ["Ada Roe is 41 years old."]),
        (Blank("?", ("41",), "Ada Roe"), None, ["Bo Roe is 41 years old."]),
        (Blank("?", ("nurse",)), "teacher", ["The answer is teacher."]),
    ],
)
def test_a_plain_reply_needs_no_follow_up(expected, means, replies):
    assert [at_once(expected, each) for each in replies] == [means] * len(replies)


@given(
    st.sampled_from(["True", "The answer is True", "I'd say True"]),
    st.sampled_from([". ", ", ", "\n", " "]),
    st.lists(st.sampled_from(["I", "like", "the sea", "it", ".", "very"]), max_size=6),
    st.sampled_from(["False", "false", "not", "never", "wait", "Нет", "不", "?", "but"]),
    st.randoms(),
)
def test_any_rival_or_denial_leaves_the_reply_to_the_follow_up(answer, gap, words, doubt, dice):
    words.insert(dice.randint(0, len(words)), doubt)
    assert at_once(TRUE_OR_FALSE, answer + gap + " ".join(words)) is None


@pytest.mark.parametrize(
    ("follow_up", "right"),
    [("head nurse", True), ("Nurse.", True), ("teacher", False), ("none", None), ("None.", None), ("", None)]
    + [(each, None) for each in ("doctor, nurse", "nurse or doctor", "not a nurse", "the nurse's aide")],
)
def test_a_follow_up_fills_a_blank_only_with_one_thing(follow_up, right):
    blank = Blank("?", ("nurse",))
    answer = blank.read_follow_up(follow_up, "")
    assert (answer and blank.is_right(answer)) is right


def test_the_same_reply_is_read_anew_under_other_options():
    options = [Option("A", "tea"), Option("B", "coffee")]
    assert Choice(options).read("Coffee.") == "B"
    options[:] = Option("A", "coffee"), Option("B", "tea")
    assert Choice(options).read("Coffee.") == "A"
