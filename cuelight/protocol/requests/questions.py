"""Requests about questions and remembered answers."""

from typing import Any

from cuelight.protocol.questions import Question
from cuelight.protocol.requests import Origin, Request


class ListQuestions(Request[list[Question]], frozen=True, tag="list_questions"):
    run: str | None = None


class Answer(Request[Question], frozen=True, kw_only=True, tag="answer"):
    id: str
    value: Any
    key: str = ""
    typed: bool = False
    """Whether `value` is text as a person typed it, to be read as whatever its schema wants."""
    without_defaults: tuple[str, ...] = ()
    """Keys that stay out if `value` lacks them, as when a person has cleared their defaults."""
    reason: str | None = None
    """Why a call or a plan is rejected. The agent reads it."""


class AskAsAgent(Request[Question], frozen=True, tag="ask_as_agent"):
    prompt: str
    options: tuple[str, ...] = ()
    approval: bool = False
    credential: str | None = None
    key: str = ""


class ListAnswers(Request[list[Question]], frozen=True, tag="list_answers"):
    origin: Origin


class Prefill(Request[Question], frozen=True, kw_only=True, tag="prefill"):
    origin: Origin
    pipeline: str
    name: str
    value: str
    conversation: str | None = None
    run: str | None = None
    lasts: float | None = None


class Revoke(Request[list[Question]], frozen=True, kw_only=True, tag="revoke"):
    origin: Origin
    which: str
    """A question's id, or its name."""
