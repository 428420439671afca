"""Reads the file of added agents, which is Cuelight's own and lies beside the user's config."""

from pathlib import Path

import msgspec

from cuelight.formats.text import read_text
from cuelight.protocol.agents import Receipt
from cuelight.protocol.errors import Fault, invalid_file


def path_beside(user_config: str | Path) -> Path:
    return Path(user_config).parent / "agents.json"


def read(user_config: str | Path) -> dict[str, Receipt]:
    if not (path := path_beside(user_config)).exists():
        return {}
    try:
        receipts = msgspec.json.decode(read_text(path, str(path)), type=list[Receipt])
    except msgspec.DecodeError as error:
        fault = f"is damaged ({error}); delete it, and add its agents again"
        raise invalid_file([Fault(str(path), None, fault)]) from None
    return {receipt.name: receipt for receipt in receipts if receipt.command}
