"""Claude Code, as measured on 2.1.358."""

from cuelight.agents.claude import command_line, doctor, logs, screen
from cuelight.protocol.definitions import Agent


class Claude:
    default = Agent(name="claude", product="claude", command=("claude",))
    caller_variables = command_line.CALLER_VARIABLES

    launch = staticmethod(command_line.in_pane)
    headless = staticmethod(command_line.headless)
    read_reply = staticmethod(logs.read_reply)
    state_dir = staticmethod(logs.state_dir)
    recognises = staticmethod(logs.recognises)
    read_status = staticmethod(logs.read_status)
    read_signals = staticmethod(logs.read_signals)
    read_screen = staticmethod(screen.read_screen)
    examine = staticmethod(doctor.examine)
