"""An agent host with Cuelight inside it: its own workers, and its own way to ask its user.

Run it with `python examples/host.py`. It needs no model, and leaves nothing behind.
"""

import asyncio
import tempfile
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


async def writer(context: dict[str, Any]) -> dict[str, Any]:
    words = [context["input"]["product"], "for", context["stages"]["audience"]["output"]]
    if previous := context["previous"]:
        words = [*previous["output"]["slogan"].split(), "today"]
    return {"slogan": " ".join(words)}


def critic(context: dict[str, Any]) -> dict[str, Any]:
    score = len(context["workers"]["writer"]["slogan"].split())
    return {"score": score, "critique": "Say when." if score < 4 else "Good."}


async def converse(supervisor: cuelight.Supervisor, conversation: str, product: str) -> None:
    run = await supervisor.start_run(PIPELINE, input=product, conversation=conversation)
    while (record := await run.result()).status == "blocked":
        for question in await supervisor.questions(run.id):
            print(f"{conversation}: {question.prompt} public")
            await supervisor.answer(question.id, "public")
    print(f"{conversation}: {record.output['slogan']} ({record.stages[-1].iterations} iterations)")


async def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        async with cuelight.Supervisor(home) as supervisor:
            supervisor.register("writer", writer)
            supervisor.register("critic", critic)
            await converse(supervisor, "first", "Tea")
            await converse(supervisor, "second", "Jam")  # The answer is remembered.


if __name__ == "__main__":
    asyncio.run(main())
