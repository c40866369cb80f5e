"""Reads the interface from the crate's source, as rustfmt lays it out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from model import Alias, Api, Argument, Callback, Constant, Function, Struct, Variable, snake
from roles import Types

DOC = r"((?:^ *///.*\n)*)"
ATTRIBUTES = r"((?:^#\[.*\]\n)*)"


@dataclass
class Module:
    path: str
    text: str
    feature: str
    #: For a module that is compiled for each dimension: what its names stand for.
    names: dict[str, str]

    def each(self, pattern: str) -> list[tuple[str, ...]]:
        return re.findall(pattern, self.text, flags=re.MULTILINE)

    def named(self, text: str) -> str:
        """A name, a type or a comment as it is in this dimension."""
        if not self.names:
            return text
        dimension, ball = self.names["N"], self.names["Ball"].lower()
        text = re.sub(r"\b[A-Z]\w*", lambda word: self.names.get(word[0], word[0]), text)
        text = re.sub(r"(?<=[a-z])N(?=\b|_)|\bN(?=D\b)", dimension, text)
        return re.sub(r"(?<![a-z])ball(?=s?(?![a-z]))", ball, text)

    def prose(self, comment: str) -> str:
        return self.named(" ".join(re.sub(r"^ *//[/!]", "", comment, flags=re.MULTILINE).split()))


def feature_in(attributes: str) -> str:
    return "".join(re.findall(r'#\[cfg\(feature = "(.*?)"\)\]', attributes))


def modules(
    file: Path, path: str = "crate", feature: str = "", names: dict[str, str] | None = None
) -> Iterator[Module]:
    """A module and those below it, in the order in which they are declared."""
    module = Module(path, file.read_text(encoding="utf-8").split("#[cfg(test)]")[0], feature, names or {})
    children = module.each(r"((?:^#\[(?:.*\n)+?)??)^(?:pub\(crate\) )?mod (\w+);")
    for attributes, name in children:
        if name == "exports":
            continue
        own = (
            dict(
                re.findall(
                    r"^pub\(crate\) (?:type|const) (\w+)(?:: usize)? = (.+);", module.text, re.MULTILINE
                )
            )
            if "#[path" in attributes
            else names
        )
        child = file.parent / f"{name}.rs"
        child = child if child.exists() else file.parent / name / "mod.rs"
        if name == children[0][1] and "#[path" not in attributes:
            yield module
        yield from modules(child, f"{path}::{name}", feature or feature_in(attributes), own)
    if not children or "#[path" in children[0][0]:
        yield module


def split(parameters: str) -> list[tuple[str, str]]:
    """The names and types of a list of parameters. No type has a colon followed by a space."""
    return re.findall(r"(\w+): (.+?),?\s*(?=\w+: |$)", " ".join(parameters.split()))


def fields_of(module: Module, body: str) -> list[Variable]:
    fields = []
    for doc, name, kind in re.findall(DOC + r"^ +pub (\w+): (.*),$", body, flags=re.MULTILINE):
        kind, length = module.named(kind), 0
        if array := re.fullmatch(r"\[(\w+); (\d+)\]", kind):
            kind, length = array[1], int(array[2])
            if length == 0:
                continue
        usual = {
            "StructSize": "The size of this struct. Start from the defaults, which set it.",
            "Padding": "Keeps the struct free of padding.",
        }
        length = 0 if length == 1 else length
        fields.append(
            Variable(
                "u32" if kind in usual else kind,
                name,
                "",
                length,
                module.prose(doc) or usual.get(kind, ""),
                kind == "Padding",
            )
        )
    return fields


def read_types(module: Module, api: Api, types: Types) -> None:
    def declared(name: str) -> str:
        api.paths[module.named(name)] = (f"{module.path}::{name}", module.feature)
        return module.named(name)

    for doc, name, base in module.each(DOC + r"^pub type (Tg\w+) = ([iu]32);"):
        api.aliases[name] = Alias(declared(name), module.prose(doc), base)
    for doc, name, kind, value in module.each(DOC + r"^pub const (TG_\w+): (\w+) = (.*);"):
        api.constants.append(Constant(name, module.prose(doc), kind, value))
    for doc, _, kind, name, body in module.each(
        DOC + ATTRIBUTES + r"^pub (struct|union) (Tg\w+) \{\n((?: .*\n)*)\}"
    ):
        struct = Struct(declared(name), module.prose(doc), fields_of(module, body), kind == "union")
        api.structs[struct.name] = struct
    for macro, doc, name, number, rust, rest in module.each(
        r"^(handle|id|counted_id)! \{\n" + DOC + r" +(Tg\w+)(?:\((\w+)\))? => ([^,\n]+)((?:.*\n)*?)\}"
    ):
        name, rust = declared(name), module.named(rust)
        api.structs[name] = Struct(name, module.prose(doc), [Variable(number or "u64", "id")])
        if macro == "handle":
            api.objects.append(name)
            types.add_object(name, [rust, *re.findall(r"view (\w+)", rest)], "copyable" in rest)
        else:
            types.add_both(name, rust, f"Option<{rust}>")
    for doc, name, pointer, parameters, result in module.each(
        DOC
        + r'^pub type (Tg\w+) = Option<(\w+)>;\npub type \w+ =\s+unsafe extern "C" fn\(([^)]*)\)(?: -> (\w+))?;'
    ):
        variables = []
        for label, kind in split(parameters):
            star, _, kind = module.named(kind).rpartition(" ")
            variables.append(
                Variable(kind, module.named(label), "const" if star == "*const" else "mut" if star else "")
            )
        api.callbacks[module.named(name)] = Callback(declared(name), module.prose(doc), variables, result)
        types.callbacks[module.named(pointer)] = module.named(name)

    for names in re.findall(r"^grows!\((.*)\);", module.text, flags=re.MULTILINE):
        api.growing += module.named(names).split(", ")
    for name, no_init in module.each(r"^settings!\((\w+)(, no_init)?\);"):
        api.settings.append(module.named(name))
        api.growing.append(module.named(name))
        api.defaulted += [] if no_init else [module.named(name)]
    for direction, kind, rust in module.each(r"^impl (FromC|ToC)<(\w+)> for (.*) \{"):
        (types.inputs if direction == "FromC" else types.outputs)[module.named(rust)] = module.named(kind)
    for macro, kind, rust in module.each(r"^(choices|vector|alike)!\((\w+) => ([^,\n]+?)(?:,|\);)"):
        if macro != "alike":
            types.add_both(kind, rust)
        if macro != "choices":
            types.items[rust] = kind


def read_functions(module: Module, api: Api, types: Types) -> None:
    section = module.prose(module.text.split("\n\n")[0].split("\n//!\n")[0])
    for doc, attributes, name, parameters, result in module.each(
        DOC + ATTRIBUTES + r"^pub fn (tg_\w+)\(([^)]*)\) -> (.*) \{$"
    ):
        typed = [(module.named(label), module.named(kind)) for label, kind in split(parameters)]
        try:
            function = types.function(module.named(name), module.prose(doc), typed, module.named(result))
        except KeyError as error:
            raise ValueError(f"{module.path}::{name}: no C type is known for {error}") from None
        function.path, function.section = f"{module.path}::{name}", section
        function.feature = module.feature or feature_in(attributes)
        api.functions.append(function)

    def add(owner: str, verb: str, doc: str, *arguments: Argument) -> None:
        result = Variable("TgStatus", "")
        gives = arguments[-1].role == "out"
        name = f"{snake(owner)}_{verb}"
        api.functions.append(
            Function(name, doc, list(arguments), "status", result, verb, section, module.feature, gives)
        )

    for name, (path, _) in api.paths.items():
        if path.rpartition("::")[0] != module.path:
            continue
        label = snake(name).rstrip("23").split("_")[-1]
        if name in api.defaulted:
            add(
                name, "init", "Fills in the defaults, and the size.", Argument("out", "out", name, sized=True)
            )
        if name in types.copyable:
            copy = Argument("out", "out", name, creates="yes")
            add(
                name,
                "clone",
                "Creates a copy.",
                Argument("object", label, name),
                copy,
            )
            doc = "Overwrites it with a copy of `source`. Its handle stays the same."
            add(
                name,
                "copy_from",
                doc,
                Argument("object", label, name, writes=True),
                Argument("object", "source", name),
            )
        if name in api.objects:
            doc = "Destroys it. A zero handle, or one that is lent, is allowed and does nothing."
            add(name, "destroy", doc, Argument("value", label, name))


def read(crate: Path) -> Api:
    api = Api()
    types, every = Types(api), list(modules(crate / "src/lib.rs"))
    for module in every:
        read_types(module, api, types)
    for module in every:
        read_functions(module, api, types)
    ordered: dict[str, Struct] = {}

    def place(struct: Struct) -> None:
        for member in struct.fields:
            if member.type in api.structs:
                place(api.structs[member.type])
        ordered[struct.name] = struct

    for struct in api.structs.values():
        place(struct)
        api.layout(struct.name)
    api.structs = ordered
    return api
