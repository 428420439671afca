"""Takes an agent stage's output from the agent's reply."""

from cuelight.formats.studio.javascript import find_json
from cuelight.language.reports import command_output, find_report
from cuelight.protocol.attempts import Misfired, Produced
from cuelight.protocol.definitions import AnswerKind


def read_answer(reply: str, kind: AnswerKind) -> Produced | Misfired:
    if kind == "report":
        return find_report(reply)
    if kind == "report-or-text":
        if isinstance(report := find_report(reply), Produced):
            return report
        return Produced(command_output(reply)) if reply.strip() else Misfired("the reply was empty")
    return Produced(find_json(reply) if kind == "json" else command_output(reply))
