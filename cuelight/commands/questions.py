"""Commands that list, answer and ask questions, and that manage remembered answers."""

import sys
from textwrap import indent
from typing import Any

import click

from cuelight.commands import display
from cuelight.commands.completion import pipeline_names, question_ids, run_ids
from cuelight.commands.forms import ask_question
from cuelight.commands.invocation import Command, Duration, Group, Invocation, flag
from cuelight.language.text import headline
from cuelight.protocol import codec
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.questions import Question
from cuelight.protocol.records import TaskLabel
from cuelight.wording.review import counted

# These settings keep an answer such as -1 from being taken for an option.
_ANY_VALUE = {"ignore_unknown_options": True}


@click.command(cls=Command)
@click.argument("run_id", metavar="[RUN]", required=False, shell_complete=run_ids)
def questions(invocation: Invocation, run_id: str | None) -> None:
    """List the questions that wait for an answer."""
    found = invocation.client.questions(run_id)
    invocation.print(found, lambda _: _list_questions(invocation, found))


def _list_questions(invocation: Invocation, found: list[Question]) -> None:
    """Print the table, and then in full each call, diff or plan that a person is to approve."""
    tasks = invocation.client.runs.tasks(tuple(each.run for each in found if each.run))
    display.table((_question_row(each, tasks) for each in found), "No questions.")
    for question in found:
        if question.detail and question.audience == "person":
            display.say(f"\n{question.id}:\n{indent(question.detail, '  ')}")
    if found:
        which = "QUESTION" if found[1:] else found[0].id
        display.say(f"\nNext: `cuelight answer {which} VALUE`", err=True)


def _question_row(question: Question, tasks: dict[str, TaskLabel]) -> display.Row:
    others = f" and {len(question.runs) - 1} more" if question.runs[1:] else ""
    options = ", ".join(map(str, question.schema.get("enum") or ()))
    return {
        "QUESTION": question.id,
        "FROM": (question.run or question.session or "") + others,
        **({"TASK": display.task_cell(tasks.get(question.run or ""))} if tasks else {}),
        "STAGE": question.stage,
        "KIND": question.kind,
        "ASKED": display.ago(question.asked_at),
        "PROMPT": headline(question.prompt) + (f" ({headline(options)})" if options else ""),
    }


@click.command(cls=Command, context_settings=_ANY_VALUE)
@click.argument("question_id", metavar="ID", shell_complete=question_ids)
@click.argument("value", required=False)
@click.option(
    "--reason", metavar="TEXT", help="Tell the agent why you reject its tool call or its plan."
)
def answer(invocation: Invocation, question_id: str, value: str | None, reason: str | None) -> None:
    """Answer a question with an option, yes or no, text or JSON.

    With no VALUE, Cuelight asks you for each field in turn.
    """
    if value is not None:
        answered = invocation.client.answer(question_id, value, typed=True, reason=reason)
    elif reason:
        raise click.UsageError("--reason goes with a VALUE")
    elif not sys.stdin.isatty():
        raise click.UsageError("give a VALUE, since there is no terminal to ask you on")
    elif asked := [q for q in invocation.client.questions() if q.id == question_id]:
        answered = ask_question(invocation, asked[0])
    else:
        message = f"no question `{question_id}` is waiting for an answer"
        raise CuelightError("not_found", message, "`cuelight questions` lists those that are.")
    invocation.print(answered, lambda _: _confirm(invocation, answered))


def _confirm(invocation: Invocation, answered: Question) -> None:
    """Say that a question is answered, and how to follow the work that waited for it."""
    goes_on = ""
    if run_id := next(iter(answered.runs), None):
        goes_on = f" Follow the run with `cuelight wait {run_id}`."
        if task := invocation.client.runs.tasks((run_id,)).get(run_id):
            goes_on = f" Follow the task with `cuelight task wait {task.identifier}`."
    display.say(f"Answered {answered.id}.{goes_on}")


@click.command(cls=Command)
@click.argument("prompt")
@click.option(
    "--option",
    "options",
    multiple=True,
    help="Offer this answer as a choice. Repeat the option for each choice.",
)
@flag("--approval", help="Ask for a yes or no that only a person may give.")
def ask(invocation: Invocation, prompt: str, options: tuple[str, ...], approval: bool) -> None:
    """Ask a question as an agent. The answer comes as a later message."""
    asked = invocation.client.ask(prompt, options=options, approval=approval)
    told = f"Asked, as {asked.id}. End your turn now, with no report."
    invocation.print(asked, told)


@click.group(cls=Group, invoke_without_command=True)
@click.pass_context
def answers(ctx: click.Context) -> None:
    """List, prefill and revoke this project's remembered answers."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(list_answers, ctx.ensure_object(Invocation))


@answers.command("list")
def list_answers(invocation: Invocation) -> None:
    """List this project's remembered answers."""
    found = invocation.client.answers.list()
    invocation.print(found, display.as_table(_answer_row, "No answers are remembered here."))


def _answer_row(kept: Question) -> display.Row:
    return {
        "ID": kept.id,
        "PIPELINE": kept.pipeline,
        "QUESTION": kept.name,
        "FOR": kept.persist if kept.persist == "project" else f"{kept.persist} {kept.scope}",
        "BY": kept.answered_by,
        "ANSWER": headline(codec.encode(kept.value).decode()),
    }


@answers.command(context_settings=_ANY_VALUE)
@click.argument("pipeline", shell_complete=pipeline_names)
@click.argument("name", metavar="QUESTION")
@click.argument("value")
@click.option(
    "--conversation",
    metavar="ID",
    help="Answer for this conversation, if the question has `persist: conversation`.",
)
@click.option(
    "--run",
    metavar="RUN",
    shell_complete=run_ids,
    help="Answer for this run, if the question has `persist: run`.",
)
@click.option("--for", "lasts", type=Duration(), help="Forget the answer after this long.")
def prefill(invocation: Invocation, /, **fields: Any) -> None:
    """Answer a question before it is asked."""
    kept = invocation.client.answers.prefill(**fields)
    invocation.print(kept, lambda _: display.table([_answer_row(kept)]))


@answers.command()
@click.argument("which", metavar="ID|QUESTION")
def revoke(invocation: Invocation, which: str) -> None:
    """Forget an answer, or every answer to a question, so that it is asked again."""
    revoked = invocation.client.answers.revoke(which)
    invocation.print(revoked, f"Revoked {counted(len(revoked), 'answer')}.")
