"""Writes the package's types and functions from openapi.yaml. Run it after a change to the API.

It needs PyYAML and ruff. With --check, it only says whether they are up to date.
"""

import re
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).parent
SPEC = yaml.safe_load((HERE.parent / "openapi.yaml").read_text(encoding="utf-8"))
SCHEMAS = SPEC["components"]["schemas"]
NOTICE = "# Generated from openapi.yaml by python/generate.py. Do not edit it."
MODULES = {
    "nqueens": "N-Queens: count, list, complete, check, explain, and make puzzles.",
    "regions": "Region puzzles: one queen in each row, column and region, with no two touching.",
    "zhangqi": "Zhangqi, the two-player number game.",
}
# These only mean something to a server.
SERVER_FIELDS = {"cached", "elapsed_ms", "wait_ms"}
SCALARS = {"integer": "int", "number": "float", "string": "str", "boolean": "bool", "null": "None"}

TYPES = '''"""The dicts that qisolve's functions take and return."""
{notice}

from __future__ import annotations
from collections.abc import Mapping, Sequence
from typing import Literal, Protocol, TypedDict

class Array(Protocol):
    """A NumPy array, or anything else with `tolist`."""

    def tolist(self) -> object: ...

{classes}'''

MODULE = '''"""{summary}"""
{notice}

from __future__ import annotations
from typing import TYPE_CHECKING, {typing}cast
from . import _calls, types

if TYPE_CHECKING:
    {imports}from threading import Event
    from typing_extensions import Unpack

__all__ = {names}

{functions}'''

FUNCTION = '''def {name}(
    *, {own}cancel: Event | None = None, **fields: Unpack[types.{request}]
) -> types.{answer}:
    """{summary}.

    Takes:
{takes}

    Returns a dict of:
{gives}
    """
    return cast(types.{answer}, {call})
'''

PACK = '''def puzzles(
    *, count: int | None = None, sort: bool = False, threads: int | None = None,
    cancel: Event | None = None, **fields: Any
) -> Iterator[types.{answer}]:
    """Make many puzzles, no two alike under rotation, reflection or relettering.

    It takes the fields of `puzzle`, but `n` and `difficulty` may each have several values. If time
    runs out, or there are too few different puzzles, it raises `Error` after those that it made.

    Also takes:
        count: How many, shared evenly among the sizes and difficulties. Default: one of each.
        sort: Order them by `effort`. All are then made before the first is given.
        threads: The cores to work on. The puzzles do not depend on it. Default: all of them.
        cancel: Setting this event stops the work, which raises `Cancelled`.
    """
    return _calls.puzzles({path!r}, fields, count, sort, threads, cancel)
'''

COUNT_ARGUMENTS = {
    "threads": {"description": "The cores to count on. Default: all of them."},
    "progress": {"description": "Is called with `done` and `total`, twenty times a second."},
}

COMMON_ARGUMENTS = {
    "cancel": {"description": "Setting this event stops the call, which raises `Cancelled`."},
}

Schema = dict[str, Any]
classes: dict[str, str] = {}


def name_of(reference: Schema) -> str:
    return str(reference["$ref"].rsplit("/", 1)[1])


def resolved(schema: Schema) -> Schema:
    return resolved(SCHEMAS[name_of(schema)]) if "$ref" in schema else schema


def fields_of(schema: Schema) -> dict[str, tuple[Schema, bool]]:
    """Each field's schema, and whether it is required."""
    schema = resolved(schema)
    fields = {
        name: field for part in schema.get("allOf", []) for name, field in fields_of(part).items()
    }
    for name, field in schema.get("properties", {}).items():
        if name not in SERVER_FIELDS:
            fields[name] = (field, name in schema.get("required", []))
    return fields


def type_of(schema: Schema, is_input: bool) -> str:
    """Input is taken in more forms than answers come in."""
    if "$ref" in schema and fields_of(schema):
        return declare(name_of(schema), is_input)
    schema = resolved(schema)
    if "enum" in schema:
        return f"Literal[{', '.join(map(repr, schema['enum']))}]"
    if "oneOf" in schema:
        return union([type_of(option, is_input) for option in schema["oneOf"]])
    kinds = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    return union([SCALARS.get(kind) or collection(kind, schema, is_input) for kind in kinds])


def collection(kind: str, schema: Schema, is_input: bool) -> str:
    if kind == "object":
        return f"Mapping[str, {type_of(schema['additionalProperties'], is_input)}]"
    item = type_of(schema["items"], is_input)
    return f"Sequence[{item}] | Array" if is_input else f"list[{item}]"


def union(options: list[str]) -> str:
    return " | ".join(sorted(dict.fromkeys(options), key=lambda option: option == "None"))


def declare(name: str, is_input: bool) -> str:
    """A request's fields may all be left out or None. The API says which it needs."""
    if name not in classes:
        fields = fields_of(SCHEMAS[name])
        lines: dict[bool, list[str]] = {True: [], False: []}
        for field, (schema, is_required) in fields.items():
            kind = type_of(schema, is_input)
            none = " | None" if is_input and not kind.endswith("None") else ""
            lines[is_required and not is_input].append(f"    {field}: {kind}{none}\n")
        doc = f'    """{wrapped(SCHEMAS[name].get("description", name), 4, 4).lstrip()}"""\n\n'
        always, sometimes = "".join(lines[True]), "".join(lines[False])
        base = f"class _{name}(TypedDict):\n{always}\n" if always and sometimes else ""
        head = f"{f'_{name}' if base else 'TypedDict'}{', total=False' if sometimes else ''}"
        classes[name] = f"{base}class {name}({head}):\n{doc}{sometimes or always}"
    return name


def wrapped(text: str, first: int, rest: int) -> str:
    text = re.sub(r"\b[Nn]ull\b", "None", " ".join(text.split()))
    return textwrap.fill(text, 92, initial_indent=" " * first, subsequent_indent=" " * rest)


def described(fields: dict[str, Schema]) -> str:
    lines = []
    for name, field in fields.items():
        options = [field, *map(resolved, [field, *field.get("oneOf", [])])]
        text = next((it["description"] for it in options if "description" in it), "")
        if values := next((it["enum"] for it in options if "enum" in it), None):
            text += f" One of: {', '.join(values)}."
        if "maximum" in field:
            text += f" From {field.get('minimum', 0)} to {field['maximum']}."
        lines.append(wrapped(f"{name}: {text}" if text else name, 8, 12))
    return "\n".join(lines)


def function(path: str, name: str, operation: Schema) -> str:
    request, answer = (
        body["content"]["application/json"]["schema"]
        for body in (operation["requestBody"], operation["responses"]["200"])
    )
    takes, gives = (
        {key: it for key, (it, _) in fields_of(body).items()} for body in (request, answer)
    )
    is_count = path == "/nqueens"
    own = "threads: int | None = None, progress: Callable[[int, int], object] | None = None, "
    return FUNCTION.format(
        name=name,
        own=own if is_count else "",
        request=type_of(request, is_input=True),
        answer=type_of(answer, is_input=False),
        summary=operation["summary"],
        takes=described(takes | (COUNT_ARGUMENTS if is_count else {}) | COMMON_ARGUMENTS),
        gives=described(gives),
        call="_calls.count(fields, threads, progress, cancel)"
        if is_count
        else f"_calls.ask({path!r}, fields, cancel)",
    )


def module(name: str) -> str:
    paths = [path for path in SPEC["paths"] if path.split("/")[1] == name]
    names = [path.removeprefix(f"/{name}").lstrip("/") or "count" for path in paths]
    functions = [
        function(path, it, SPEC["paths"][path]["post"])
        for path, it in zip(paths, names, strict=True)
    ]
    abstract_types = ["Callable"] if name == "nqueens" else []
    has_puzzles = "puzzle" in names
    if has_puzzles:
        path = f"/{name}/puzzle"
        answer = SPEC["paths"][path]["post"]["responses"]["200"]["content"]["application/json"]
        functions.append(PACK.format(path=path, answer=type_of(answer["schema"], is_input=False)))
        names.append("puzzles")
        abstract_types.append("Iterator")
    imports = f"from collections.abc import {', '.join(abstract_types)}\n    "
    return MODULE.format(
        summary=MODULES[name],
        typing="Any, " if has_puzzles else "",
        notice=NOTICE,
        imports=imports if abstract_types else "",
        names=sorted(names),
        functions="\n".join(functions),
    )


def main() -> None:
    sources = {name: module(name) for name in MODULES}
    sources["types"] = TYPES.format(notice=NOTICE, classes="\n".join(classes.values()))
    for name, source in sources.items():
        path = HERE / "qisolve" / f"{name}.py"
        for command in (["check", "--quiet", "--select", "I", "--fix"], ["format"]):
            ruff = ["ruff", *command, "--no-cache", "--stdin-filename", str(path)]
            source = subprocess.check_output(ruff, input=source, encoding="utf-8")
        if "--check" not in sys.argv:
            path.write_text(source, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != source:
            sys.exit(f"{path} is out of date; run python/generate.py")


if __name__ == "__main__":
    main()
