"""A program that embeds Cuelight, and works on two projects at once.

The program registers its own Python workers, and answers the pipeline's questions itself. Run it
with `python examples/host.py`. It needs no model, and leaves no files behind.
"""

import asyncio
import os
import tempfile
from pathlib import Path
from typing import Any

import cuelight

PIPELINE = {
    "name": "slogan",
    "inputs": {"product": "string"},
    "stages": [
        {
            "name": "audience",
            "ask": {
                "prompt": "Who is it for?",
                "options": ["staff", "public"],
                "persist": "project",
            },
        },
        {"name": "polish", "uses": ["writer", "critic"], "until": "critique.score >= 4"},
    ],
}
# A stand-in for a coding agent. It signs the project's page with a name from its environment.
CONFIG = """
agents:
  signer: {command: [sh, -c, 'echo "By $SIGNED" > page.txt; echo Signed.'], needs_report: false}
"""


async def writer(context: dict[str, Any]) -> dict[str, Any]:
    words = [context["input"]["product"], "for", context["stages"]["audience"]["output"]]
    if previous := context["previous"]:
        words = [*previous["output"]["slogan"].split(), "today"]
    return {"slogan": " ".join(words)}


def critic(context: dict[str, Any]) -> dict[str, Any]:
    score = len(context["workers"]["writer"]["slogan"].split())
    return {"score": score, "critique": "Say when." if score < 4 else "Good."}


async def serve(supervisor: cuelight.Supervisor, project: Path, audience: str) -> list[str]:
    """Do one project's work, in its own folder and environment. Return the lines to print."""
    (project / ".cuelight").mkdir(parents=True)
    (project / ".cuelight" / "config.yaml").write_text(CONFIG)
    env = {"PATH": os.environ["PATH"], "HOME": str(project.parent), "SIGNED": project.name}
    told = []

    for product in ("Tea", "Jam"):  # The project remembers the answer, so only the first run asks.
        run = await supervisor.start_run(PIPELINE, input=product, cwd=project, env=env)
        while (record := await run.result()).status == "blocked":
            for question in await supervisor.questions(run.id):
                told.append(f"{question.prompt} {audience}")
                await supervisor.answer(question.id, audience)
        told.append(f"{record.output['slogan']} ({record.stages[-1].iterations} iterations)")

    task = await supervisor.tasks.new("Sign the page", agent="signer", cwd=project, env=env)
    await supervisor.tasks.finished(task.id)
    await supervisor.tasks.accept(task.id, cwd=project, env=env)
    await supervisor.tasks.apply(task.id, cwd=project, env=env)
    told.append((project / "page.txt").read_text().strip())
    return [f"{project.name}: {line}" for line in told]


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with cuelight.Supervisor(Path(folder, "home")) as supervisor:
            supervisor.register("writer", writer)
            supervisor.register("critic", critic)
            shop, canteen = await asyncio.gather(
                serve(supervisor, Path(folder, "shop"), "public"),
                serve(supervisor, Path(folder, "canteen"), "staff"),
            )
    print(*shop, *canteen, sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
