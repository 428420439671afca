"""The functions and filters that templates compiled from Studio and Open Design call."""

from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

from cuelight.formats.studio import javascript, yaml_text
from cuelight.language.templates import Dialect, Quoted


def _js_json(value: Any) -> str:
    quoted = Quoted(javascript.stringify(None if value is javascript.UNDEFINED else value))
    quoted.bare = value if isinstance(value, str) else quoted
    return quoted


def _js_text(value: Any, null: str = "", *, nested_as_json: bool = False) -> str:
    if value is None or value is javascript.UNDEFINED:
        return null if value is None else ""
    as_json = nested_as_json and isinstance(value, list | dict)
    return javascript.stringify(value) if as_json else javascript.string(value)


@pass_context
def _js_find(context: Context, *path: str) -> Any:
    return javascript.find_in_context(context.parent, path)


def _yaml(value: Any) -> Any:
    return yaml_text.dump(value) if isinstance(value, dict) else value


STUDIO = Dialect(
    {"js": _js_find},
    {"js_json": _js_json, "js_text": _js_text, "js_truth": javascript.is_truthy, "yaml": _yaml},
)
"""Plain templates plus these names, which stored snapshots use. It fills in any run's templates."""
