"""Reads tegotae.h, and works out from its names what each parameter is for."""

import re
from dataclasses import dataclass
from typing import Literal

Role = Literal["value", "pointer", "text", "array", "out", "list"]
DOC = r"(?:/\*\*((?:(?!\*/).)*)\*/\s*)?"


@dataclass
class Variable:
    """A field or a parameter. Its type has no `const` and no star."""

    type: str
    name: str
    pointer: bool
    const: bool
    length: int
    doc: str


@dataclass
class Argument:
    """One or more parameters that belong together, such as an array and its count."""

    role: Role
    variable: Variable
    sized: bool


@dataclass
class Function:
    name: str
    result: Variable
    parameters: list[Variable]
    doc: str

    def arguments(self) -> list[Argument]:
        names = {parameter.name for parameter in self.parameters}
        return [
            Argument(role(parameter, names), parameter, parameter.name == "out" and "out_size" in names)
            for parameter in self.parameters
            if parameter.type != "size_t"
        ]


@dataclass
class Struct:
    name: str
    union: bool
    fields: list[Variable]
    doc: str


def role(parameter: Variable, names: set[str]) -> Role:
    if parameter.name == "out":
        return "list" if "capacity" in names else "out"
    if not parameter.pointer or parameter.type == "void":
        return "value"
    if parameter.type == "char":
        return "text"
    return "array" if f"{parameter.name}_count" in names else "pointer"


def prose(comment: str) -> str:
    return " ".join(re.sub(r"^\s*\*", "", comment, flags=re.MULTILINE).split())


def variable(text: str, doc: str = "") -> Variable:
    found = re.fullmatch(r"(const )?(?:struct |union )?(\w+) (\*?)(\w+)(?:\[(\d+)\])?", text.strip())
    if not found:
        raise ValueError(f"cannot read the declaration {text!r}")
    return Variable(found[2], found[4], bool(found[3]), bool(found[1]), int(found[5] or 0), prose(doc))


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def snake(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Header:
    def __init__(self, text: str) -> None:
        text = text.split("#ifndef TEGOTAE_HELPERS_H")[0]

        def each(pattern: str, within: str = text) -> list[tuple[str, ...]]:
            return re.findall(DOC + pattern, within, flags=re.DOTALL | re.MULTILINE)

        self.constants = [(name, value, prose(doc)) for doc, name, value in each(r"^#define (TG_\w+) (\S+)")]
        self.aliases = {name: (base, prose(doc)) for doc, base, name in each(r"^typedef (u?int32_t) (\w+);")}
        self.structs = [
            Struct(
                name, kind == "union", [variable(v, d) for d, v in each(r"(\w[\w \[\]]+);", body)], prose(doc)
            )
            for doc, kind, name, body in each(r"^typedef (struct|union) (\w+) \{(.*?)^\}")
        ]
        self.functions = [
            Function(head.name, head, [variable(p) for p in parameters.split(",") if p != "void"], prose(doc))
            for doc, start, parameters in each(r"^(\w[\w *]*?tg_\w+)\((.*?)\);")
            for head in [variable(start)]
        ]
        # What can be destroyed is an object, and what can be initialised is a setting.
        self.objects = [f.parameters[0].type for f in self.functions if f.name.endswith("_destroy")]
        self.settings = [f.parameters[0].type for f in self.functions if f.name.endswith("_init")]
        # What is passed with its size may gain fields.
        self.growing = {a.variable.type for f in self.functions for a in f.arguments() if a.sized}

    def methods(self, owner: str) -> list[tuple[str, Function]]:
        """An object's functions, with the names that they have in a class."""
        prefix = snake(owner) + "_"
        named = [(f.name.removeprefix(prefix), f) for f in self.functions if f.name.startswith(prefix)]
        return [(name, function) for name, function in named if name != "destroy"]
