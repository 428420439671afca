"""Maps structs to rows and back. A field is the column of the same name."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct, inspect

from cuelight.protocol import codec

S = TypeVar("S", bound=Struct)

_SCALARS = (inspect.StrType, inspect.IntType, inspect.FloatType, inspect.LiteralType)


class _Column(NamedTuple):
    name: str
    dump: Callable[[Any], Any] | None = None
    load: Callable[[Any], Any] | None = None


def to_json(value: object) -> str:
    return "null" if value is None else codec.encode(value).decode()


@lru_cache(maxsize=64)  # One commit stores the same few times over and over.
def time(moment: datetime) -> str:
    """Format a time as it is stored, so that times can be compared as text."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


def _column(field: msgspec.structs.FieldInfo) -> _Column:
    kind = inspect.type_info(field.type)
    if isinstance(kind, inspect.UnionType):
        kind = kind.types[0]
    if isinstance(kind, _SCALARS):
        return _Column(field.name)
    if isinstance(kind, inspect.BoolType):
        return _Column(field.name, int, bool)
    if isinstance(kind, inspect.DateTimeType):
        return _Column(field.name, lambda moment: moment and time(moment), datetime.fromisoformat)
    return _Column(field.name, to_json, codec.decoder(field.type).decode)


@cache
def _columns(kind: type[Struct]) -> tuple[_Column, ...]:
    return tuple(map(_column, msgspec.structs.fields(kind)))


@cache
def _dumpers(kind: type[Struct]) -> list[tuple[int, Callable[[Any], Any]]]:
    return [(index, column.dump) for index, column in enumerate(_columns(kind)) if column.dump]


@cache
def _names(kind: type[Struct]) -> str:
    return ", ".join(f"[{column.name}]" for column in _columns(kind))


@cache
def _loader(kind: type[S]) -> Callable[[Sequence[Any]], S]:
    loads = [(column.name, column.load) for column in _columns(kind) if column.load]

    def load(row: Sequence[Any]) -> S:
        fields = dict(zip(kind.__struct_fields__, row, strict=True))
        for name, load_column in loads:
            if fields[name] is not None:
                fields[name] = load_column(fields[name])
        return kind(**fields)

    return load


def select(db: sqlite3.Connection, kind: type[S], source: str, *values: object) -> list[S]:
    """Run `SELECT <the fields of kind> FROM <source>`, and return a struct for each row."""
    found = db.execute(f"SELECT {_names(kind)} FROM {source}", values).fetchall()
    return list(map(_loader(kind), found)) if found else []


def each(db: sqlite3.Connection, kind: type[S], source: str, *values: object) -> Iterator[S]:
    """Yield what `select` would return, for a caller that may stop early."""
    with closing(db.execute(f"SELECT {_names(kind)} FROM {source}", values)) as rows:
        yield from map(_loader(kind), rows)


def first(db: sqlite3.Connection, kind: type[S], source: str, *values: object) -> S | None:
    row = db.execute(f"SELECT {_names(kind)} FROM {source} LIMIT 1", values).fetchone()
    return _loader(kind)(row) if row else None


def save(db: sqlite3.Connection, table: str, key: Sequence[str], record: Struct) -> None:
    """Insert `record`, or update the row with the same `key` columns."""
    db.execute(*saving(table, key, record))


def saving(table: str, key: Sequence[str], record: Struct) -> tuple[str, list[object]]:
    """Return the statement and the values with which `save` writes a record."""
    values = list(msgspec.structs.astuple(record))
    for index, dump in _dumpers(type(record)):
        values[index] = dump(values[index])
    return _upsert(table, tuple(key), type(record)), values


@cache
def _upsert(table: str, key: tuple[str, ...], kind: type[Struct]) -> str:
    names = [column.name for column in _columns(kind)]
    changes = ", ".join(f"[{name}] = excluded.[{name}]" for name in names if name not in key)
    return (
        f"INSERT INTO {table} ({_names(kind)}) VALUES ({', '.join('?' * len(names))}) "
        f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {changes}"
    )


def narrow(record: Struct, kind: type[S], **more: object) -> S:
    """Copy a record into another struct type, without the fields which that type lacks."""
    names, values_of = _shared(type(record), kind)
    return kind(**dict(zip(names, values_of(record), strict=True), **more))


@cache
def _shared(wide: type[Struct], kind: type[Struct]) -> tuple[list[str], Callable[[Struct], Any]]:
    names = [name for name in kind.__struct_fields__ if name in wide.__struct_fields__]
    return names, attrgetter(*names)
