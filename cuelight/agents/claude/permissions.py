"""What is particular to Claude Code's requests: its questions, its plans and its rules."""

import os
import re
from collections.abc import Sequence
from typing import Any

from cuelight.agents import permissions
from cuelight.agents.permissions import ALLOWED, Decision
from cuelight.drivers.journals import text_of
from cuelight.protocol.permissions import HookRequest, PermissionForm

_OTHER = "Other"
_MODES_AFTER_A_PLAN = {"approve": "default", "approve_and_accept_edits": "acceptEdits"}
_HOST = re.compile(r"https?://([\w.-]+)(?::\d+)?(?:[/?#]|$)")
_TO_DRAW = 0.5
"""Seconds by which the status of a dialog may follow its hook."""


def form(agent: str, request: HookRequest) -> PermissionForm:
    if request.tool == "ExitPlanMode":
        fields = {
            "decision": {"title": "Decision", "enum": [*_MODES_AFTER_A_PLAN, "reject"]},
            "reason": {"title": "If you reject it, what should change", "type": "string"},
        }
        return PermissionForm(
            name="plan",
            kind="form",
            prompt=f"`{agent}` asks you to approve its plan",
            detail=text_of(request.input.get("plan")) or "It has written down no plan.",
            schema=_object(fields, required=["decision"]),
        )
    if not (asked := _questions(request)):
        return permissions.form(agent, request, _rule_for(request))
    choices = {text_of(each["question"]): _choice(each) for each in asked}
    own_words = {"title": f"For “{_OTHER}”, your own answer", "type": "string"}
    fields = {}
    for number, (question, choice) in enumerate(choices.items(), 1):
        fields |= {question: choice, _own_words(number): own_words}
    return PermissionForm(
        name="question",
        kind="form",
        prompt=f"`{agent}` asks: {' '.join(choices)}",
        detail="\n\n".join(filter(None, map(_legend, asked))) or None,
        schema=_object(fields, required=list(choices)),
    )


def _object(fields: dict[str, Any], required: list[str]) -> dict[str, Any]:
    closed = {"required": required, "additionalProperties": False}
    return {"type": "object", "properties": fields, **closed}


def _questions(request: HookRequest) -> list[dict[str, Any]]:
    """Return the multiple-choice questions that a call asks, if all of them are well formed."""
    asked = request.input.get("questions") if request.tool == "AskUserQuestion" else None
    for each in asked if isinstance(asked, list) else [None]:
        match each:
            case {"question": str(), "options": list(options)}:
                if all(isinstance(option, dict) and option.get("label") for option in options):
                    continue
        return []
    return list(asked or ())


def _choice(question: dict[str, Any]) -> dict[str, Any]:
    labels = [text_of(option["label"]) for option in question["options"]]
    one = {"enum": list(dict.fromkeys([*labels, _OTHER]))}
    return {"type": "array", "items": one, "minItems": 1} if question.get("multiSelect") else one


def _own_words(number: int) -> str:
    """Return the name of the field for the person's own answer to one of the questions."""
    return "other" if number == 1 else f"other_{number}"


def _legend(question: dict[str, Any]) -> str:
    described = (option for option in question["options"] if option.get("description"))
    lines = [f"  {text_of(each['label'])}: {text_of(each['description'])}" for each in described]
    return "\n".join([text_of(question["question"]), *lines]) if lines else ""


def decision(request: HookRequest, answer: Any) -> Decision:
    """Return what the hook says. A call that asks the person goes on only with `updatedInput`."""
    if request.tool == "ExitPlanMode" and (mode := _MODES_AFTER_A_PLAN.get(answer["decision"])):
        change = {"type": "setMode", "mode": mode, "destination": "session"}
        return ALLOWED | {"updatedInput": request.input, "updatedPermissions": [change]}
    if not (asked := _questions(request)):
        return permissions.decision(answer)
    answers = {}
    for number, each in enumerate(asked, 1):
        chosen = answer[text_of(each["question"])]
        labels = chosen if isinstance(chosen, list) else [chosen]
        if words := answer.get(_own_words(number)):
            labels = [*(label for label in labels if label != _OTHER), words]
        answers[each["question"]] = ", ".join(labels)
    return ALLOWED | {"updatedInput": request.input | {"answers": answers}}


def _rule_for(request: HookRequest) -> str | None:
    match request.tool, request.input:
        case "Edit" | "Write" | "Read", {"file_path": str(path)} if os.path.isabs(path):
            tool = "Read" if request.tool == "Read" else "Edit"
            is_inside = os.path.normpath(path).startswith(f"{request.cwd}/")
            return f"{tool}(./**)" if is_inside else f"{tool}(/{text_of(path)})"
        case "WebFetch", {"url": str(url)} if host := _HOST.match(url):
            return f"WebFetch(domain:{host[1]})"
        case "WebSearch", _:
            return request.tool
    return permissions.rule_for(request)


def answered_in_pane(requests: Sequence[HookRequest], status: dict[str, Any]) -> set[str]:
    """Return the ids of the requests whose dialogs have closed. A yes leaves the hook running."""
    changed_at = status.get("statusUpdatedAt")
    if not isinstance(changed_at, int | float):
        return set()
    if status.get("status") != "waiting":
        return {request.id for request in requests if request.at < changed_at / 1000}
    latest = {request.subagent: request for request in requests}
    earlier = (request for request in requests if request is not latest[request.subagent])
    return {request.id for request in earlier if request.at + _TO_DRAW < changed_at / 1000}
