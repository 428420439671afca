"""Keeps what each token of anonymized work stands for, in a file that its processes share."""

import fcntl
import json
import os
from pathlib import Path
from typing import Any

from cuelight.drivers.private_files import write_privately
from cuelight.language import masking


class KeyMap:
    def __init__(self, path: Path) -> None:
        self.path = path

    def mask(self, value: Any) -> Any:
        """Replace private text by tokens. The map is saved before a token can reach a model."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder = os.open(self.path.parent, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            known = len(keys := self._read())
            # Twice, since a name may be recognised only after its first mention.
            for _ in range(2):
                masked = masking.map_strings(value, lambda text: masking.mask(text, keys))
                if len(keys) == known:
                    return masked
            write_privately(self.path, json.dumps(keys, indent=1).encode())
            return masked
        finally:
            os.close(folder)

    def restore(self, value: Any) -> Any:
        keys = self._read()
        return masking.map_strings(value, lambda text: masking.restore(text, keys))

    def _read(self) -> masking.KeyMap:
        return dict(json.loads(self.path.read_bytes())) if self.path.exists() else {}
