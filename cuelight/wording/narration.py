"""Events, costs and schedules in words, for a terminal or a page."""

from cuelight.language.text import headline
from cuelight.protocol import codec, durations, events
from cuelight.protocol.activity import Usage
from cuelight.protocol.records import TaskLabel
from cuelight.protocol.routines import When


def describe_cost(usage: Usage | None) -> str:
    """Return a cost in words, such as `about $1.20`. What is unknown never reads as $0."""
    if usage is None or (cost := usage.cost_usd) is None:
        return "cost unknown"
    tokens, attempts = usage.unpriced_tokens, usage.unreported_attempts
    unknown = [f"{tokens:,} tokens of unknown price"] if tokens else []
    unknown += [f"{attempts} attempt{'s' * (attempts > 1)} of unknown cost"] if attempts else []
    if unknown and not cost:
        return "cost unknown"
    amount = f"${max(cost, 0.0001):.4f}" if 0 < cost < 0.1 else f"${cost:,.2f}"
    return " + ".join([f"about {amount}" if usage.cost_is_estimate else amount, *unknown])


def describe_usage(usage: Usage | None, tool_calls: int = 0, prefix: str = "") -> str:
    cached = usage.cached_input_tokens if usage else 0
    of_cache = f" ({cached:,} cached)" if cached else ""
    parts = [f"{usage.total_tokens:,} tokens{of_cache}", describe_cost(usage)] if usage else []
    parts += [f"{tool_calls} tool call{'s' if tool_calls > 1 else ''}"] if tool_calls else []
    return prefix + ", ".join(parts) if parts else ""


def describe_task(task: TaskLabel | None) -> str:
    return f"{task.identifier} {task.title}" if task else ""


def status_in_list(run_status: str, task: TaskLabel | None) -> str:
    """Return the status to show for a run. A task's own run has the task's, until it is revised."""
    if task is None:
        return run_status
    return task.status if task.is_latest else "revised"


def as_text(output: object) -> str:
    if output is None or isinstance(output, str):
        return output or ""
    return codec.encode(output).decode()


def stage_label(event: events.StageChanged) -> str:
    counts = {"iteration": event.iteration, "attempt": event.attempt}
    repeats = [f"{what} {count}" for what, count in counts.items() if count > 1]
    if event.recheck:
        repeats.append("again, as the files changed")
    return f"{event.stage} ({', '.join(repeats)})" if repeats else event.stage


def describe(event: events.Event, *, whole: bool = False) -> str:
    match event:
        case events.RunChanged():
            what, why = f"run {event.run_id}: {event.status}", event.reason
        case events.StageChanged():
            what, why = f"{stage_label(event)}: {event.status}", event.reason
        case events.Placed():
            what, why = f"{event.stage}: goes to {event.machine}, of the pool {event.pool}", None
        case events.GroupChanged():
            step = f"iteration {event.iteration}" if event.step == "iteration" else event.step
            what, why = f"group {event.group}: {event.status or step}", event.reason
        case events.IterationEnded(audit=row):
            what = f"{event.stage} (iteration {row.iteration}): {row.verdict}"
            why = ", ".join(f"{name} {as_text(value)}" for name, value in row.signals.items())
        case events.QuestionChanged():
            what = f"question {event.question_id} ({event.name}): {event.state}"
            why = event.prompt or (event.by and f"by {event.by}")
        case events.TaskChanged():
            what, why = f"task {event.task}: {event.change}, by {event.by}", None
        case events.LandingChanged():
            what, why = f"task {event.task}: landing: {event.state}", event.reason
        case events.RoutineChanged():
            what, why = f"routine {event.routine}: {event.change}", None
        case events.FiringChanged():
            what = f"routine {event.routine}: firing {event.firing}: {event.status}"
            why = event.reason or event.task
        case events.ContextBuilt():
            sizes = (f"{part} ({size:,} characters)" for part, size in event.sizes.items())
            what, why = f"{event.stage}: context built", ", ".join(sizes)
        case events.AgentSaid():
            what, why = f"{event.stage}: {event.kind}", event.text
        case events.Warned():
            what, why = f"{event.stage}: warning", event.text
        case events.ToolCalled():
            what, why = f"{event.stage}: calls {event.tool}", as_text(event.arguments)
        case events.ToolReturned():
            what = f"{event.stage}: {event.tool} {'returned' if event.error is None else 'failed'}"
            why = event.error or as_text(event.result)
        case events.UsageChanged():
            what, why = f"run {event.run_id} has used {describe_usage(event.usage)}", None
        case events.ChildChanged():
            item = "" if event.item is None else f" (item {event.item})"
            what, why = f"{event.stage}: child {event.child}{item}: {event.status}", event.reason
        case events.NoticeChanged():
            state = "collected" if event.collected else "written"
            what, why = f"notice {event.seq} ({event.state}): {state}", None
        case events.SessionChanged():
            state = "closing" if event.closing else event.state
            what, why = f"session {event.session}: {state}", event.reason
        case events.MessageChanged():
            what, why = f"message {event.message_id}: {event.state}", event.held_because
        case events.TurnEnded():
            what, why = f"session {event.session}: turn ended ({event.ending})", None
        case events.CompactionChanged():
            what = f"session {event.session}: compaction {event.step or event.outcome}"
            why = event.reason
        case events.Alerted():
            what, why = f"alert about {event.session}" if event.session else "alert", event.reason
        case events.PauseChanged():
            what, why = "paused" if event.paused else "resumed", None
    return f"{what}: {why if whole else headline(why)}" if why else what


def describe_trigger(when: When) -> str:
    match when.kind:
        case "cron":
            return f"{when.cron} ({when.tz})"
        case "interval":
            return f"every {durations.format_duration(when.every or 0)}"
        case "issues":
            return f"issues labelled {when.label}"
    return f"webhook ({when.signing})" if when.signing else "manual"
