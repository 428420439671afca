"""Writes the pages of the keys in config and pipeline files, from their JSON Schemas."""

from collections.abc import Iterator

from cuelight.formats.json_schemas import schema_for
from cuelight.formats.json_schemas.shapes import DURATION_HINT, Schema, as_yaml, default_sentence
from docgen.markdown import alternatives, prose, table

_NOTATION = f"""`NAME` stands for a name that you choose. Where no default is shown, the key is
unset. {DURATION_HINT}"""
_CONFIG = f"""# Config keys

Cuelight reads settings from two files, and both are optional. They take the same keys.

| File | Applies to |
|---|---|
| `~/.config/cuelight/config.yaml` ([elsewhere on macOS](platforms.md#macos)) | All your projects |
| `.cuelight/config.yaml`, at or above the current folder | That project |

The project's file overrides yours key by key. An entry under `prices`, `tools`, `mcp_servers` or
`workers` is replaced whole, and the project's `notify.urls` are added to yours.
`cuelight schema config` prints these keys as a JSON Schema, for your editor.

{_NOTATION}"""
_PIPELINE = f"""# Pipeline keys

This page lists every key of a pipeline file. [Pipeline files](pipelines.md) explains how they work
together, with examples. `cuelight schema pipeline` prints these keys as a JSON Schema, for your
editor.

{_NOTATION} `[]` stands for each item of a list."""
_TYPES = {"string": "text", "integer": "integer", "array": "list", "object": "mapping"}


def config_page() -> str:
    return "\n\n".join([_CONFIG, *_Sections().of("Top level", schema_for("config"), "", level=1)])


def pipeline_page() -> str:
    root, sections = schema_for("pipeline"), _Sections()
    entry = root["definitions"]["entry"]
    parts = {"Top level": root, "Stage": entry["else"], "Group": entry["then"]}
    blocks = (block for title, part in parts.items() for block in sections.of(title, part, ""))
    return "\n\n".join([_PIPELINE, *blocks])


class _Sections:
    """Gives each mapping a heading and a table. Keys that share a mapping link to one table."""

    def __init__(self) -> None:
        self._titles: dict[int, str] = {}

    def of(self, title: str, mapping: Schema, prefix: str, level: int = 2) -> Iterator[str]:
        rows, inner = [], []
        for key, schema in mapping["properties"].items():
            links = []
            for path, nested in _mappings(schema, prefix + key):
                if id(nested) not in self._titles:
                    self._titles[id(nested)] = path
                    inner.append((path, nested))
                anchor = self._titles[id(nested)].translate(str.maketrans("", "", ".[]")).lower()
                links.append(f"[`{path.removeprefix(prefix)}`](#{anchor})")
            default = f"`{as_yaml(schema['default'])}`" if "default" in schema else ""
            default = "required" if key in mapping.get("required", ()) else default
            rows.append((", ".join(links) or f"`{key}`", _type(schema), default, _meaning(schema)))
        yield f"{'#' * max(level, 2)} {title}"
        yield prose(mapping["description"])
        yield table(("Key", "Type", "Default", "Meaning"), rows)
        for path, nested in inner:
            yield from self.of(f"`{path}`", nested, f"{path}.", min(level + 1, 3))


def _mappings(schema: Schema, path: str) -> Iterator[tuple[str, Schema]]:
    """Yield each mapping with fixed keys that a value may be or may hold, with its path."""
    if schema.get("additionalProperties") is False:
        yield path, schema
    elif "additionalProperties" in schema:
        fixed = schema.get("properties", {})
        for name, entry in {"NAME": schema["additionalProperties"], **fixed}.items():
            yield from _mappings(entry, f"{path}.{name}")
    elif "items" in schema:
        yield from _mappings(schema["items"], f"{path}[]")
    elif "anyOf" in schema:  # A mapping comes before its short form.
        yield from _mappings(schema["anyOf"][0], path)


def _type(schema: Schema) -> str:
    if "enum" in schema:
        return alternatives([f"`{word}`" for word in schema["enum"]])
    if "anyOf" in schema:
        return alternatives(list(dict.fromkeys(map(_type, schema["anyOf"]))))
    if DURATION_HINT in schema.get("description", ""):
        return "duration"
    kinds = schema.get("type", "any")
    kinds = [kind for kind in ([kinds] if isinstance(kinds, str) else kinds) if kind != "null"]
    if kinds[0] in ("string", "integer"):  # The other kinds are only other ways to write these.
        kinds = kinds[:1]
    name = alternatives([_TYPES.get(kind, kind) for kind in kinds])
    if schema.get("maximum", 10**6) < 10**6:  # A larger bound only keeps out nonsense.
        return f"{name}, {schema['minimum']} to {schema['maximum']}"
    if "enum" in schema.get("items", ()):
        return f"list of {_type(schema['items'])}"
    return name


def _meaning(schema: Schema) -> str:
    """Return a key's description, without the sentences that other columns make needless."""
    text = schema["description"].replace(DURATION_HINT, "")
    if "default" in schema:
        text = text.replace(default_sentence(schema["default"]), "")
    return prose(text)
