"""Commands that list, answer and ask questions, and that manage remembered answers."""

import sys
from collections.abc import Iterable
from typing import Any

import click

from cuelight.commands import display
from cuelight.commands.completion import pipeline_names, question_ids, run_ids
from cuelight.commands.forms import interview
from cuelight.commands.invocation import Command, Duration, Group, Invocation, pass_invocation
from cuelight.language.text import headline
from cuelight.protocol import codec
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.questions import Question
from cuelight.protocol.requests import Origin, fresh_key
from cuelight.protocol.requests.questions import (
    Answer,
    AskAsAgent,
    ListAnswers,
    ListQuestions,
    Prefill,
    Revoke,
)

# So that an answer such as -1 is not taken for an option.
_ANY_VALUE = {"ignore_unknown_options": True}


@click.command(cls=Command)
@click.argument("run_id", metavar="[RUN]", required=False, shell_complete=run_ids)
@pass_invocation
def questions(invocation: Invocation, run_id: str | None) -> None:
    """List the questions that wait for an answer."""
    found = invocation.link.call(ListQuestions(run_id))
    rows = (
        (
            q.id,
            (q.run or q.session or "") + f" and {len(q.runs) - 1} more" * bool(q.runs[1:]),
            q.stage,
            q.kind,
            f"{display.elapsed(q.asked_at)} ago",
            headline(q.prompt) + _options(q),
        )
        for q in found
    )
    headings = ["QUESTION", "FROM", "STAGE", "KIND", "ASKED", "PROMPT"]
    invocation.print(found, lambda _: display.table(headings, rows, "No questions."))


def _options(question: Question) -> str:
    options = question.schema.get("enum")
    return f" ({headline(', '.join(map(str, options)))})" if options else ""


@click.command(cls=Command, context_settings=_ANY_VALUE)
@click.argument("question_id", metavar="ID", shell_complete=question_ids)
@click.argument("value", required=False)
@pass_invocation
def answer(invocation: Invocation, question_id: str, value: str | None) -> None:
    """Answer with an option, yes or no, text or JSON. With no VALUE, it asks field by field."""
    link = invocation.link
    if value is not None:
        answered = link.call(Answer(id=question_id, value=value, typed=True, key=fresh_key()))
    elif not sys.stdin.isatty():
        raise click.UsageError("give a VALUE, since this is no terminal")
    elif asked := [q for q in link.call(ListQuestions()) if q.id == question_id]:
        answered = interview(link, asked[0])
    else:
        raise CuelightError("not_found", f"no question `{question_id}` is waiting for an answer")
    goes_on = f" Follow it with `cuelight wait {answered.runs[0]}`." if answered.runs else ""
    invocation.print(answered, lambda _: display.say(f"Answered {answered.id}.{goes_on}"))


@click.command(cls=Command)
@click.argument("prompt")
@click.option("--option", "options", multiple=True, help="One of the answers to choose from.")
@click.option("--approval", is_flag=True, help="It needs a person's yes or no.")
@pass_invocation
def ask(invocation: Invocation, prompt: str, options: tuple[str, ...], approval: bool) -> None:
    """For an agent: ask a question. The answer comes as a later message."""
    request = AskAsAgent(prompt=prompt, options=options, approval=approval, key=fresh_key())
    asked = invocation.link.call(request)
    told = f"Asked, as {asked.id}. End your turn now, with no report."
    invocation.print(asked, lambda _: display.say(told))


@click.group(cls=Group, invoke_without_command=True)
@click.pass_context
def answers(ctx: click.Context) -> None:
    """List, prefill and revoke this project's remembered answers."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(list_answers)


@answers.command("list")
@pass_invocation
def list_answers(invocation: Invocation) -> None:
    """List them."""
    found = invocation.link.call(ListAnswers(Origin.here()))
    invocation.print(found, lambda _: _table(found, "No answers are remembered here."))


def _table(found: Iterable[Question], empty: str) -> None:
    rows = (
        (
            q.id,
            q.pipeline,
            q.name,
            q.persist if q.persist == "project" else f"{q.persist} {q.scope}",
            q.answered_by,
            headline(codec.encode(q.value).decode()),
        )
        for q in found
    )
    display.table(["ID", "PIPELINE", "QUESTION", "FOR", "BY", "ANSWER"], rows, empty)


@answers.command(context_settings=_ANY_VALUE)
@click.argument("pipeline", shell_complete=pipeline_names)
@click.argument("name", metavar="QUESTION")
@click.argument("value")
@click.option("--conversation", metavar="ID", help="For a question that is kept for one.")
@click.option("--run", metavar="RUN", help="Likewise.")
@click.option("--for", "lasts", type=Duration(), help="Forget it after this long.")
@pass_invocation
def prefill(invocation: Invocation, /, **fields: Any) -> None:
    """Answer a question before it is asked."""
    kept = invocation.link.call(Prefill(origin=Origin.here(), **fields))
    invocation.print(kept, lambda _: _table([kept], ""))


@answers.command()
@click.argument("which", metavar="ID|QUESTION")
@pass_invocation
def revoke(invocation: Invocation, which: str) -> None:
    """Forget an answer, or every answer to a question, so that it is asked again."""
    revoked = invocation.link.call(Revoke(origin=Origin.here(), which=which))
    invocation.print(revoked, lambda _: display.say(f"Revoked {len(revoked)}."))
