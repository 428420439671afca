"""Words for a command line that cannot be parsed, with the command that was probably meant."""

import click

from cuelight.protocol.errors import suggest

_OTHER_TOOLS_WORDS = {
    "": {
        "help": "--help",
        "version": "--version",
        "status": "ps",
        "list": "task list",
        "ls": "task list",
        "start": "up",
        "stop": "down",
    },
    "task": {"add": "task new", "create": "task new", "stop": "task cancel", "status": "task show"},
}
"""What a word from another tool is called here, by the group in which it was typed."""
_SYNONYMS = {
    "delete": ("remove", "discard"),
    "rm": ("remove", "discard"),
    "remove": ("discard",),
    "ls": ("list",),
    "new": ("add", "start"),
    "create": ("add", "start"),
}
_TAKE_A_TASK = ("logs", "why", "transcript", "review")


def unknown_command(ctx: click.Context, word: str) -> click.UsageError:
    """Return the error for a word that is no command of the context's group."""
    path = ctx.command_path.partition(" ")[2]
    own = _commands_of(ctx.command, ctx)
    meant = _meant(ctx, path, own, word)
    ending = f"; did you mean `cuelight {meant}`?" if meant else suggest(word, own)
    if not (path or ending.endswith("?")):  # The whole list is too long for one line.
        ending = ""
    return click.UsageError(f"there is no command `{f'{path} {word}'.strip()}`{ending}", ctx)


def _commands_of(command: click.Command | None, ctx: click.Context) -> list[str]:
    return command.list_commands(ctx) if isinstance(command, click.Group) else []


def _meant(ctx: click.Context, path: str, own: list[str], word: str) -> str | None:
    """Return the command that has another name, or that is in another group."""
    if known := _OTHER_TOOLS_WORDS.get(path, {}).get(word):
        return known
    if word == "help":
        return f"{path} --help"
    if synonym := next((each for each in _SYNONYMS.get(word, ()) if each in own), None):
        return f"{path} {synonym}".strip()
    if path == "task" and word in _TAKE_A_TASK:
        return word
    if not path and isinstance(root := ctx.command, click.Group):
        return f"task {word}" if word in _commands_of(root.get_command(ctx, "task"), ctx) else None
    return None


def message_of(error: click.UsageError) -> str:
    """Return an error's message. For an argument, Click's own lists the choices twice."""
    argument = error.param if isinstance(error, click.BadParameter) else None
    if not (isinstance(argument, click.Argument) and isinstance(argument.type, click.Choice)):
        return error.format_message()
    if isinstance(error, click.MissingParameter):
        return f"give one of: {', '.join(map(str, argument.type.choices))}"
    return error.message.removesuffix(".")
