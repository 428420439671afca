"""`cuelight schema`: the JSON Schemas with which an editor checks and completes files."""

import json
from typing import get_args

import click

from cuelight.commands.invocation import Command, Invocation
from cuelight.formats.json_schemas import Kind, schema_for


@click.command(cls=Command)
@click.argument("kind", type=click.Choice(get_args(Kind)))
def schema(invocation: Invocation, kind: Kind) -> None:
    """Print the JSON Schema of pipeline or config files.

    With the schema, an editor completes keys, explains them and marks mistakes. Save the schema
    beside your file, and make this the file's first line:

    \b
      # yaml-language-server: $schema=pipeline.schema.json

    `cuelight check` finds more, such as a misspelt name in a template.
    """
    found = schema_for(kind)
    invocation.print(found, json.dumps(found, indent=2))
