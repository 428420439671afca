"""How deep a JSON value may be. All that handles one recurses, so it is checked on its way in."""

MAX_NESTING = 100
TOO_DEEP = f"nested more than {MAX_NESTING} levels deep"


def is_too_deep(value: object) -> bool:
    layer = [value]
    for _ in range(MAX_NESTING):
        nests = [v.values() if type(v) is dict else v for v in layer if isinstance(v, dict | list)]
        if not (layer := [member for nest in nests for member in nest]):
            return False
    return True
