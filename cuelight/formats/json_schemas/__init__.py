"""JSON Schemas of pipeline and config files, for editors.

The loader has the last word: it also checks names, templates and what goes with what.
`tests/formats/test_json_schemas.py` fails when it allows a key that is missing here.
"""

from copy import deepcopy
from typing import Literal

from cuelight.formats.json_schemas.config import CONFIG
from cuelight.formats.json_schemas.pipeline import PIPELINE
from cuelight.formats.json_schemas.shapes import Schema

Kind = Literal["pipeline", "config"]
_DRAFT = "http://json-schema.org/draft-07/schema#"  # The one that every editor knows.


def schema_for(kind: Kind) -> Schema:
    """Return the JSON Schema of a pipeline file, or of a config file."""
    schema = {"pipeline": PIPELINE, "config": CONFIG}[kind]
    return {"$schema": _DRAFT, "title": f"Cuelight {kind}", **deepcopy(schema)}
