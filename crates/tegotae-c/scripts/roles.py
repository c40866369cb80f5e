"""Works out what a function is in C from the types in its Rust signature."""

import re

from model import NUMBERS, Api, Argument, Function, Returns, Variable


def inside(wrapper: str, kind: str) -> str:
    """The T of `wrapper<T>`, or "" for another type."""
    return kind[len(wrapper) + 1 : -1] if kind.startswith(f"{wrapper}<") else ""


class Types:
    """The C type of each Rust type, as the crate's conversions declare them."""

    def __init__(self, api: Api) -> None:
        self.api = api
        self.inputs: dict[str, str] = {}
        self.outputs: dict[str, str] = {}
        #: Those of which arrays are read in place.
        self.items: dict[str, str] = {}
        self.objects: dict[str, str] = {}
        self.callbacks: dict[str, str] = {}
        self.copyable: set[str] = set()

    def add_both(self, kind: str, *rust: str) -> None:
        for name in rust:
            self.inputs[name] = self.outputs[name] = kind

    def add_object(self, handle: str, rust: list[str], is_copyable: bool) -> None:
        self.objects |= dict.fromkeys(rust, handle)
        self.copyable |= {handle} if is_copyable else set()

    def find(self, table: dict[str, str], rust: str) -> str:
        """A type may be named with its module in one place and without in another."""
        plain = {name.split("::")[-1]: kind for name, kind in table.items()}
        name = rust.split("::")[-1]
        is_c = name in NUMBERS or name in self.api.structs or name in self.api.aliases
        return name if is_c and name not in plain else plain[name]

    def parameter(self, name: str, kind: str) -> Argument:
        if optional := inside("Option", kind).startswith(("&", "Callback")):
            kind = inside("Option", kind)
        target = kind.removeprefix("&").removeprefix("mut ")
        if pointer := inside("Callback", kind) or inside("KeptCallback", kind):
            return Argument("callback", name, self.callbacks[pointer], optional, kept=kind.startswith("Kept"))
        if item := inside("List", kind) or inside("Room", kind):
            return Argument(
                "list" if kind.startswith("List") else "room", name, item, sized=item in self.api.growing
            )
        if inside("Dest", kind):
            return Argument("dest", name, inside("Dest", kind))
        if inside("OrDefault", kind):
            return Argument(
                "pointer", name, self.find(self.inputs, inside("OrDefault", kind)), True, defaulted=True
            )
        if kind == "Strided":
            return Argument("strided", name, "c_void")
        if kind == "&str":
            return Argument("text", name, "c_char")
        if kind.startswith("&["):
            return Argument("array", name, self.find(self.items, kind[2:-1]))
        if kind.startswith("&") and target in self.objects:
            return Argument("object", name, self.objects[target], optional, writes=kind.startswith("&mut"))
        if kind.startswith("&"):
            return Argument(
                "inout" if kind.startswith("&mut") else "pointer",
                name,
                self.find(self.inputs, target),
                optional,
            )
        return Argument("value", name, self.find(self.inputs, kind), is_seconds=kind == "Duration")

    def given(self, kind: str) -> Argument:
        if kind == "String":
            return Argument("list", "out", "c_char")
        optional = bool(inside("Ignorable", kind))
        kind = inside("Ignorable", kind) or kind
        if made := self.objects.get(inside("Option", kind) or kind):
            return Argument(
                "out", "out", made, optional, creates="maybe" if inside("Option", kind) else "yes"
            )
        kind = self.find(self.outputs, kind)
        return Argument("out", "out", kind, optional, sized=kind in self.api.growing)

    def function(self, name: str, doc: str, parameters: list[tuple[str, str]], result: str) -> Function:
        arguments = [self.parameter(label, kind) for label, kind in parameters]
        callbacks = [argument for argument in arguments if argument.role == "callback"]
        for callback in callbacks if len(callbacks) > 1 else []:
            callback.user = f"{callback.name}_user"
        given = inside("Outcome", result) or inside("Found", result)
        returns: Returns = (
            "status"
            if re.match(r"Outcome\b", result)
            else "answer"
            if given or result == "Answer"
            else "plain"
        )
        if returns != "plain":
            variable = Variable("TgStatus" if returns == "status" else "TgBool", "")
        elif result == "*const c_char":
            variable = Variable("c_char", "", "const")
        else:
            variable = Variable(self.find(self.outputs, result), "")
        return Function(
            name,
            doc,
            [*arguments, self.given(given)] if given else arguments,
            returns,
            variable,
            "",
            gives=bool(given),
        )
