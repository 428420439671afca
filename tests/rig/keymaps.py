"""Each agent's key bindings, with Enter making a new line and another key submitting."""

import json

REBOUND = {
    "claude": (
        ".claude/keybindings.json",
        {
            "bindings": [
                {
                    "context": "Chat",
                    "bindings": {"enter": "chat:newline", "meta+enter": "chat:submit"},
                }
            ]
        },
    ),
    "codex": (
        ".codex/config.toml",
        '\n[tui.keymap.composer]\nsubmit = ["ctrl-enter"]\n'
        '[tui.keymap.editor]\ninsert_newline = ["enter"]\n',
    ),
    "gemini": (
        ".gemini/keybindings.json",
        [
            {"command": "-input.submit", "key": "enter"},
            {"command": "input.newline", "key": "enter"},
            {"command": "-input.newline", "key": "ctrl+enter"},
            {"command": "input.submit", "key": "ctrl+enter"},
        ],
    ),
    "opencode": (
        ".config/opencode/tui.json",
        {"keybinds": {"input_submit": "ctrl+return", "input_newline": "return"}},
    ),
}


def rebind_enter(box, agent):
    name, bindings = REBOUND[agent]
    text = bindings if isinstance(bindings, str) else json.dumps(bindings)
    box.write(box.root / name, box.read(box.root / name) + text)
