import itertools
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuelight.language.expressions import ExpressionError, alternatives, evaluate, parse, why_not

CONTEXT = {
    "input": {"n": 3, "yes": True, "no": False, "word": "b", "nothing": None, "list": [1, 2]},
    "stages": {"unit-test": {"output": {"a b": 1.0}}},
}


@pytest.mark.parametrize(
    ("source", "truth"),
    [
        ("input.n == 3.0 && input.n != 4 && input.n >= 3 && input.n > -1", True),
        ("input.n < 3 || input.n <= 2", False),
        ("input.word == 'b' && input.word < \"c\"", True),
        ("input.yes", True),
        ("!input.no && !(input.n > 5 || input.no)", True),
        ("true || false && false", True),
        ("(true || false) && false", False),
        ("input.list.length == 2 && input.list.0 == 1 && input.list[-1] == 2", True),
        ("stages.unit-test.output['a b'] == 1", True),
        ("input.nothing == null && input.n != null", True),
        ("'a && b' == \"a && b\"", True),
        ("input.absent == 1", None),
        ("input.absent != 1", None),
        ("input.absent == null", None),
        ("!input.absent", None),
        ("!(input.absent.deeper > 1)", None),
        ("input.list[2] == 1", None),
        ("input.absent || input.yes", True),
        ("input.absent || input.no", None),
        ("input.absent && input.no", False),
        ("input.absent && input.yes", None),
        ("input.n", None),
        ("input.n != '3'", None),
        ("input.yes == 1", None),
        ("input.nothing != 'rejected'", None),
    ],
)
def test_logic_has_three_values(source, truth):
    assert evaluate(parse(source), CONTEXT) is truth


def test_unknown_never_passes_and_says_what_was_absent():
    assert "there is no input.absent" in why_not(parse("input.absent != 1"), CONTEXT)


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("a = 1", "write `==` in place of `=` (column 3)"),
        ("a and b", "write `&&`"),
        ("a ||", "found the end"),
        ("(a", "expected `)`"),
        ("a == 'b", "never closed"),
        ("1 < a < 2", "expected an operator"),
        ("{{ a }}", "needs no"),
        ("__import__('os')", "expected an operator"),
        ("(" * 500, "nested more than"),
    ],
)
def test_a_mistake_is_named_and_located(source, complaint):
    with pytest.raises(ExpressionError) as raised:
        parse(source)
    assert complaint in str(raised.value)


@given(st.text() | st.text("ab.01 ()[]!&|=<>'\"\\-"))
def test_any_text_gives_a_tree_or_a_located_error(source):
    try:
        outcome = evaluate(parse(source), {"a": [1, {"b": "x"}]}) in (True, False, None)
    except ExpressionError as error:
        outcome = 1 <= error.column <= len(source) + 1
    assert outcome


PIECES = [
    "a",
    "a.b",
    "1",
    "9" * 400 + ".5",
    "'x'",
    "true",
    "(",
    ")",
    "!",
    "&&",
    "||",
    "==",
    ">=",
    "[",
    " ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join), st.integers(1, 3000))
def test_the_parsers_work_is_linear_in_its_text(piece, times):
    """Counted in calls, so that a slow machine changes nothing."""
    source, calls = piece * times, itertools.count()
    sys.setprofile(lambda frame, event, _: event == "call" and next(calls))
    try:
        with suppress(ExpressionError):
            parse(source)
    finally:
        sys.setprofile(None)
    assert next(calls) <= 100 + 30 * min(len(source), 4000)


@given(
    st.recursive(
        st.sampled_from(["a", 'a["b c"]', "a.0", "1.5", "'it\\'s'", "null"]),
        lambda inner: (
            st.tuples(inner, st.sampled_from(["&&", "||", "==", "<"]), inner).map(
                lambda parts: f"({' '.join(parts)})"
            )
            | inner.map("!{}".format)
        ),
        max_leaves=8,
    )
)
def test_an_alternative_is_written_so_that_it_reads_back_the_same(source):
    for alternative in alternatives(parse(f"{source} || false")):
        assert parse(alternative.source).tree == alternative.tree
