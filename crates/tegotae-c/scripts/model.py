"""The C interface as the generators see it. `boundary/roles.rs` says what each role is in C."""

import re
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal

Role = Literal[
    "value", "object", "pointer", "inout", "text", "array", "strided", "callback", "dest", "out", "list", "room"
]  # fmt: skip
Returns = Literal["status", "answer", "plain"]

#: Rust's numbers: their names in C, and their sizes.
NUMBERS = {
    "u8": ("uint8_t", 1), "u16": ("uint16_t", 2), "i32": ("int32_t", 4), "u32": ("uint32_t", 4), "i64": ("int64_t", 8),
    "u64": ("uint64_t", 8), "f32": ("float", 4), "f64": ("double", 8), "c_char": ("char", 1),
}  # fmt: skip


@dataclass
class Variable:
    """One field, or one parameter of the function in C. Its type has the name that it has in Rust, and no star."""

    type: str
    name: str
    pointer: Literal["", "const", "mut"] = ""
    length: int = 0
    doc: str = ""
    is_padding: bool = False


@dataclass
class Argument:
    """A parameter or the result of the function in Rust, which may be several parameters in C."""

    role: Role
    name: str
    type: str
    #: It may be null, or zero.
    optional: bool = False
    #: Null stands for its defaults.
    defaulted: bool = False
    #: Its struct can grow, so it goes with its size.
    sized: bool = False
    #: For an object: the call changes it.
    writes: bool = False
    #: For a result: it is an object that is made, or with "maybe" none.
    creates: Literal["", "yes", "maybe"] = ""
    #: For a callback: the object that is made keeps it.
    kept: bool = False
    is_seconds: bool = False
    user: str = "user"

    def variables(self) -> list[Variable]:
        kind, name = self.type, self.name
        size = [Variable("usize", "out_size")] * self.sized
        room = [Variable(kind, "out", "mut"), *size, Variable("usize", "capacity")]
        count = Variable("usize", f"{name}_count")
        return {
            "value": [Variable(kind, name)],
            "object": [Variable(kind, name)],
            "pointer": [Variable(kind, name, "const")],
            "text": [Variable(kind, name, "const")],
            "inout": [Variable(kind, name, "mut")],
            "dest": [Variable(kind, name, "mut")],
            "array": [Variable(kind, name, "const"), count],
            "strided": [Variable("c_void", name, "const"), count, Variable("usize", f"{name}_stride")],
            "callback": [Variable(kind, name), Variable("c_void", self.user, "mut")],
            "out": [Variable(kind, "out", "mut"), *size],
            "room": room,
            "list": [*room, Variable("usize", "out_count", "mut")],
        }[self.role]


@dataclass
class Function:
    name: str
    doc: str
    arguments: list[Argument]
    returns: Returns
    result: Variable
    #: The Rust function that does the work.
    path: str
    #: The title of its part of the header.
    section: str = ""
    feature: str = ""
    #: The last argument is what the Rust function returns.
    gives: bool = False

    def variables(self) -> list[Variable]:
        return [variable for argument in self.arguments for variable in argument.variables()]

    def has(self, *roles: Role) -> bool:
        return any(argument.role in roles for argument in self.arguments)


@dataclass
class Struct:
    name: str
    doc: str
    fields: list[Variable]
    union: bool = False


@dataclass
class Alias:
    """A name for a number. Its constants make it an enum, or if it is unsigned a set of flags."""

    name: str
    doc: str
    base: str


@dataclass
class Constant:
    name: str
    doc: str
    type: str
    value: str


@dataclass
class Callback:
    name: str
    doc: str
    variables: list[Variable]
    result: str


@dataclass
class Api:
    aliases: dict[str, Alias] = field(default_factory=dict)
    constants: list[Constant] = field(default_factory=list)
    #: Each comes after those that it holds.
    structs: dict[str, Struct] = field(default_factory=dict)
    callbacks: dict[str, Callback] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)
    #: The handles of objects.
    objects: list[str] = field(default_factory=list)
    #: The structs that begin with their size, and those of them that have defaults.
    settings: list[str] = field(default_factory=list)
    defaulted: list[str] = field(default_factory=list)
    growing: list[str] = field(default_factory=list)
    #: Where each type is declared in Rust, and the feature that it needs.
    paths: dict[str, tuple[str, str]] = field(default_factory=dict)

    def owner(self, function: Function) -> str:
        """The object in whose class a function goes: the one with the longest prefix of its name, if any."""
        owners = [name for name in self.objects if function.name.startswith(snake(name) + "_")]
        return max(owners, key=len, default="")

    def methods(self, owner: str) -> list[tuple[str, Function]]:
        """An object's functions, or with "" the others, with the names that they have without the prefix."""
        prefix = snake(owner or "Tg") + "_"
        named = [(f.name.removeprefix(prefix), f) for f in self.functions if self.owner(f) == owner]
        hidden = {"destroy", *(snake(name)[3:] + "_init" for name in self.defaulted)}
        return [(name, function) for name, function in named if name not in hidden]

    def ends(self, struct: str) -> list[int]:
        """The offset at which each field of a struct ends."""
        fields = self.structs[struct].fields
        return list(accumulate(self.layout(member.type)[0] * (member.length or 1) for member in fields))

    def layout(self, kind: str) -> tuple[int, int]:
        """The size and the alignment of a type. Padding is refused."""
        if kind not in self.structs:
            size = NUMBERS[self.aliases[kind].base if kind in self.aliases else kind][1]
            return size, size
        struct, end, widest = self.structs[kind], 0, 1
        for member in struct.fields:
            size, alignment = self.layout(member.type)
            size *= member.length or 1
            if end % alignment and not struct.union:
                raise ValueError(f"{kind} has padding before `{member.name}`")
            end, widest = max(end, size) if struct.union else end + size, max(widest, alignment)
        if end % widest:
            raise ValueError(f"{kind} has padding at its end")
        return end, widest


def is_method(function: Function, owner: str) -> bool:
    """Whether it acts on the object, and is not a static function of its class."""
    return any(first.type == owner and first.role in ("object", "value") for first in function.arguments[:1])


def c_type(kind: str) -> str:
    return (
        NUMBERS[kind][0]
        if kind in NUMBERS
        else {"usize": "size_t", "c_void": "void", "": "void"}.get(kind, kind)
    )


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def snake(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()
