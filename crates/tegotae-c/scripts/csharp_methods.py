"""The methods of the C# binding."""

from dataclasses import dataclass, field

from csharp_text import HAS_SPAN, block, camel, friendly, raw, summary
from model import Api, Argument, Function, is_method, pascal

CHECK = "Interop.CheckVersion();"

#: An attribute, since Mono's compiler can read neither `T?` nor a `#nullable`.
MAYBE_NULL = [
    "#if NETCOREAPP3_0_OR_GREATER || NETSTANDARD2_1_OR_GREATER",
    "[return: System.Diagnostics.CodeAnalysis.MaybeNull]",
    "#endif",
]


@dataclass
class Method:
    """A method, put together from its arguments."""

    api: Api
    #: It takes spans, and not arrays.
    spans: bool
    #: Each with whether it may be left out.
    parameters: list[tuple[str, bool]] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    generics: list[str] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    held: list[str] = field(default_factory=list)
    result: str = "void"
    body: list[str] = field(default_factory=lambda: ["Interop.Check(CALL);"])
    note: str = ""
    #: The private members that it adds to its class.
    members: list[str] = field(default_factory=list)

    def take(self, text: str, *passed: str, optional: bool = False) -> None:
        self.parameters.append((text, optional))
        self.passed += passed

    def add_array(self, argument: Argument) -> None:
        name, kind = camel(argument.name), raw(self.api, argument.type)
        if argument.role == "strided":
            kind = f"T{pascal(argument.name)}"
            self.generics.append(kind)
        count = f'Interop.Count({name}, {name}Count, "{name}Count")'
        stride = f"Items<{kind}>.Stride"
        if self.spans and argument.role == "strided":
            first = f"ref MemoryMarshal.GetReference(MemoryMarshal.AsBytes({name}))"
            self.take(f"ReadOnlySpan<{kind}> {name}", first, f"(UIntPtr){name}.Length", stride)
        elif self.spans:
            self.take(
                f"ReadOnlySpan<{kind}> {name}",
                f"ref MemoryMarshal.GetReference({name})",
                f"(UIntPtr){name}.Length",
            )
        elif argument.role == "strided":
            self.held.append(f"using (var {name}Held = Held.Array({name}))")
            self.take(f"{kind}[] {name}, int {name}Count", f"{name}Held.Address", count, stride)
        else:
            self.take(f"{kind}[] {name}, int {name}Count", f"ref Interop.First({name})", count)

    def add_input(self, argument: Argument) -> None:
        name, kind = camel(argument.name), raw(self.api, argument.type)
        match argument.role:
            case "array" | "strided":
                self.add_array(argument)
            case "text":
                self.take(f"string {name}", f"Interop.Utf8({name})")
            case "pointer" if argument.defaulted:
                usual = f"{kind}.Default" if kind in self.api.defaulted else f"default({kind})"
                self.before.append(f"var {name}Value = {name} ?? {usual};")
                self.take(f"{kind}? {name}", f"ref {name}Value", optional=True)
            case "pointer":
                self.take(f"{kind} {name}", f"ref {name}")
            case "inout":
                self.take(f"ref {kind} {name}", f"ref {name}")
            case "callback":
                self.held.append(f"using (var {name}Held = Held.Delegate({name}))")
                function = f"{name} == null ? null : Callbacks.{kind}"
                self.take(f"{kind}Func {name}", function, f"{name}Held.Address", optional=argument.optional)
            case _:
                passed = name + " ? 1 : 0" * (argument.type == "TgBool")
                self.take(f"{friendly(self.api, argument.type)} {name}", passed, optional=argument.optional)

    def add_list(self, argument: Argument, size: list[str]) -> None:
        kind = raw(self.api, argument.type)
        array = ["ref Interop.First(results)", *size, "Interop.Length(results)"]
        span = ["ref MemoryMarshal.GetReference(results)", *size, "(UIntPtr)results.Length"]
        grow = [
            "UIntPtr count;",
            f"if (results == null) results = new {kind}[16];",
            "while (Interop.Grow(CALL, ref results, count)) { }",
        ]
        if argument.role == "room" and self.spans:
            self.take(f"Span<{kind}> results = default", *span)
        elif argument.role == "room":
            self.take(f"{kind}[] results", *array, optional=True)
        elif argument.type == "c_char":
            self.passed += [*array, "out count"]
            self.result, self.body = (
                "string",
                ["byte[] results = null;", *grow, "return Interop.Text(results, count);"],
            )
        elif self.spans:
            self.take(f"Span<{kind}> results", *span, "out count")
            self.result, self.body = "int", ["UIntPtr count;", "return Interop.Listed(CALL, count);"]
            self.note = " Returns their count, which may be more than `results` has room for."
        else:
            self.take(f"ref {kind}[] results", *array, "out count")
            self.result, self.body = "int", [*grow, "return (int)count;"]
            self.note = " Returns their count, and makes `results` if it is null or too short."

    def add_lent(self, kind: str) -> None:
        """The owner keeps the wrapper of a part that it lends, so that asking in each frame makes no garbage."""
        kept = f"lent{kind[2:]}"
        self.members.append(f"{kind} {kept};")
        self.passed.append("out result")
        self.result = kind
        self.body = [
            f"{raw(self.api, kind)} result;",
            *self.body,
            f"return {kept} ?? ({kept} = new {kind}(result, isLent: true));",
        ]

    def add_output(self, argument: Argument, function: Function) -> None:
        kind = raw(self.api, argument.type)
        size = [f"Interop.SizeOf<{kind}>.Value"] * argument.sized
        if argument.role in ("list", "room"):
            self.add_list(argument, size)
        elif function.returns == "answer":
            self.before.append(f"result = default({kind});")
            self.take(f"out {kind} result", "out result")
        elif argument.type in self.api.objects and not argument.creates:
            self.add_lent(argument.type)
        else:
            given = "result" + " != 0" * (argument.type == "TgBool")
            if argument.type in self.api.objects:
                given = (
                    "result.Id == 0 ? null : " * (argument.creates == "maybe")
                    + f"new {argument.type}(result)"
                )
            self.passed += ["out result", *size]
            self.result, self.body = (
                friendly(self.api, argument.type),
                [f"{kind} result;", *self.body, f"return {given};"],
            )


def overload(api: Api, owner: str, name: str, function: Function, spans: bool) -> list[str]:
    is_static = not is_method(function, owner)
    it = Method(api, spans, passed=["Handle"] * (not is_static))
    if function.returns == "answer":
        it.result, it.body = "bool", ["return Interop.Answer(CALL);"]
    elif function.returns == "plain":
        it.result = friendly(api, function.result.type)
        it.body = [f"return CALL{' != 0' * (function.result.type == 'TgBool')};"]
    # Every object comes from a static method, so the others need not check.
    it.before += [CHECK] * (is_static and function.name != "tg_abi_version")
    for argument in function.arguments[len(it.passed) :]:
        if argument.role in ("out", "dest", "list", "room"):
            it.add_output(argument, function)
        else:
            it.add_input(argument)
    # Only a struct of 32 bytes or more is copied with wide instructions.
    if any(a.role == "pointer" and api.layout(a.type)[0] >= 32 for a in function.arguments):
        it.before.append("Interop.EndWideCopies();")
    last_needed = max(
        (index for index, (_, optional) in enumerate(it.parameters) if not optional), default=-1
    )
    parameters = ", ".join(
        text + " = null" * (index > last_needed) for index, (text, _) in enumerate(it.parameters)
    )
    generics = f"<{', '.join(it.generics)}>" * bool(it.generics)
    head = f"public {'static ' * is_static}{it.result} {pascal(name)}{generics}({parameters})"
    head += "".join(f" where {generic} : struct" for generic in it.generics)
    body = [line.replace("CALL", f"Native.{function.name}({', '.join(it.passed)})") for line in it.body]
    if function.returns == "plain" and CHECK in it.before:
        # .NET looks such an import up as it compiles the method that calls it. So that is a method apart
        # from the check, or an old library would fail with no word of its version.
        inner = f"Call{pascal(name)}"
        it.members.append("[MethodImpl(MethodImplOptions.NoInlining)]")
        it.members.append(f"static {it.result} {inner}({parameters}) {{ {' '.join(body)} }}")
        body = [f"return {inner}({', '.join(text.split()[-1] for text, _ in it.parameters)});"]
    if it.held:
        body = [*it.held[:-1], *block(it.held[-1], body)[:-1]]
    doc, attributes = function.doc + it.note, []
    if any(argument.creates == "maybe" for argument in function.arguments):
        doc, attributes = doc.replace("gives zero", "returns null"), MAYBE_NULL
    return [*it.members, *summary(doc), *attributes, *block(head, it.before + body)]


def methods(api: Api, owner: str) -> list[str]:
    """Those of an object's class, or with "" those of `Tg`."""
    arrays: list[str] = []
    spans: list[str] = []
    for name, function in api.methods(owner):
        # Tegotae.cs wraps the texts of errors, and a callback that is kept.
        if function.result.pointer or any(argument.kept for argument in function.arguments):
            continue
        arrays += overload(api, owner, name, function, spans=False)
        if function.has("array", "strided", "room") or any(
            a.role == "list" and a.type != "c_char" for a in function.arguments
        ):
            spans += overload(api, owner, name, function, spans=True)
    return arrays + [HAS_SPAN, *spans[:-1], "#endif"] * bool(spans)
