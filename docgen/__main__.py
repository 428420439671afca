"""Writes the generated pages into docs/. `make docs` runs this."""

from pathlib import Path

from docgen.pages import GENERATED, generate

for name in GENERATED:
    (Path(__file__).parents[1] / name).write_text(generate(name), "utf-8")
