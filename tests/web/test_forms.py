"""Which control a schema gets."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import UNSET

from cuelight.web.forms import form

TEXT, NULL = {"type": "string"}, {"type": "null"}


@pytest.mark.parametrize(
    ("schema", "control", "labels", "blank"),
    [
        ({"enum": [[1], [2]], "default": {"a": 1}}, "one", [[1], [2]], UNSET),
        ({"$ref": "#/$defs/a", "$defs": {"a": {"enum": ["x", "y"]}}}, "one", ["x", "y"], UNSET),
        ({"oneOf": [{"const": 1, "title": "One"}, {"const": 2}]}, "one", ["One", 2], UNSET),
        ({"anyOf": [{"type": "boolean"}, NULL]}, "one", ["Yes", "No", "None"], UNSET),
        ({"anyOf": [TEXT, NULL]}, "text", [], None),
        ({"type": ["string", "null"]}, "text", [], None),
        ({"allOf": [{"type": "integer"}]}, "number", [], UNSET),
        ({"type": "array", "items": TEXT}, "lines", [], []),
        ({"type": "array", "items": TEXT, "minItems": 1}, "lines", [], UNSET),
        ({"type": "array", "items": {"anyOf": [{"const": "x"}]}}, "several", ["x"], []),
        ({"type": "array"}, "json", [], UNSET),
        ({"anyOf": [TEXT, {"const": 1}]}, "json", [], UNSET),
        ({"$ref": "#"}, "json", [], UNSET),
    ],
)
def test_a_schema_gets_the_control_for_what_it_comes_to(schema, control, labels, blank):
    field = form(schema)
    assert (field.control, [o.label for o in field.options], field.blank) == (
        control,
        labels,
        blank,
    )


def test_a_schema_that_refers_to_itself_makes_a_form_of_bounded_size():
    def size(field):
        return 1 + sum(map(size, field.fields))

    assert size(form({"properties": {str(n): {"$ref": "#"} for n in range(20)}})) < 1000


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text("a"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a"), inner),
    max_leaves=3,
)


@settings(max_examples=40, deadline=None)
@given(st.lists(VALUES, min_size=1, max_size=3), VALUES)
def test_any_default_goes_with_any_options(options, usual):
    field = form({"enum": options, "default": usual})
    assert [o.is_chosen for o in field.options] == [option == usual for option in options]
