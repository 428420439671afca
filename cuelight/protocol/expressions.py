"""The tree of an expression. Snapshots store it, so a run never parses one."""

from typing import Literal

from msgspec import Struct

Operator = Literal["==", "!=", "<", "<=", ">", ">="]


class Constant(Struct, frozen=True, tag="constant"):
    value: bool | int | float | str | None


class Lookup(Struct, frozen=True, tag="lookup"):
    path: tuple[str, ...]


class Compare(Struct, frozen=True, tag="compare"):
    operator: Operator
    left: "Node"
    right: "Node"


class LooseCompare(Struct, frozen=True, tag="loose"):
    """A comparison by JavaScript's rules. It is never unknown: with nothing there, it is false."""

    operator: Literal[Operator, "===", "!=="]
    left: Lookup
    right: Constant


class Not(Struct, frozen=True, tag="not"):
    operand: "Node"


class All(Struct, frozen=True, tag="all"):
    operands: "tuple[Node, ...]"


class Some(Struct, frozen=True, tag="some"):
    operands: "tuple[Node, ...]"


Node = Constant | Lookup | Compare | LooseCompare | Not | All | Some


class Expression(Struct, frozen=True):
    source: str
    tree: Node
