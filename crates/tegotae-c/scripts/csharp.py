"""The generated half of the C# binding: types, imports, and a class for each object."""

import html
import re

from header import Function, Header, Struct, Variable, pascal, snake

PLAIN = {
    "int32_t": "int", "uint32_t": "uint", "uint64_t": "ulong", "uint8_t": "byte", "char": "byte",
    "size_t": "UIntPtr", "void": "IntPtr", "TgBlock": "int", "TgBool": "int",
}  # fmt: skip


def camel(name: str) -> str:
    return "result" if name == "out" else name[0] + pascal(name)[1:]


def summary(text: str) -> list[str]:
    text = text.replace(" `out` may be null.", "").replace(" The count includes the final zero.", "")
    text = re.sub(r"`(.*?)`", r"<c>\1</c>", html.escape(text, quote=False))
    return [f"/// <summary>{text}</summary>"] if text else []


def block(head: str, lines: list[str]) -> list[str]:
    return [head, "{", *(line and f"    {line}" for line in lines), "}", ""]


class Writer:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.left = list(header.constants)

    def raw(self, kind: str) -> str:
        return f"{kind}Handle" if kind in self.header.objects else PLAIN.get(kind, kind)

    def friendly(self, kind: str) -> str:
        return kind if kind in self.header.objects else "bool" if kind == "TgBool" else self.raw(kind)

    def enum(self, name: str, base: str, doc: str) -> list[str]:
        prefix = (
            "TG_(?:ERROR_|(?=OK$))" if name == "TgStatus" else snake(name).upper().removesuffix("_KIND") + "_"
        )
        members: list[str] = []
        for constant in [constant for constant in self.left if re.match(prefix, constant[0])]:
            self.left.remove(constant)
            members += [*summary(constant[2]), f"{pascal(re.sub(prefix, '', constant[0]))} = {constant[1]},"]
        flags = ["[Flags]"] if base == "uint32_t" else []
        return [*summary(doc), *flags, *block(f"public enum {name} : {PLAIN[base]}", members)]

    def struct(self, struct: Struct) -> list[str]:
        name, lines = self.raw(struct.name), list[str]()
        for field in struct.fields:
            label, kind = pascal(field.name), self.raw(field.type)
            if field.length:
                # Fields, since an array would not be blittable. Only a union's reserve of 8-byte words is one.
                lines += [
                    f"[FieldOffset({8 * i})] internal {kind} {field.name}{i};" for i in range(field.length)
                ]
            elif field.name == "unused":
                lines.append(f"internal {kind} unused;")
            elif field.type == "TgBool":
                own = camel(field.name)
                lines += [f"private int {own};", *summary(field.doc)]
                lines.append(
                    f"public bool {label} {{ get {{ return {own} != 0; }} set {{ {own} = value ? 1 : 0; }} }}"
                )
            else:
                lines += [*summary(field.doc), f"{'[FieldOffset(0)] ' * struct.union}public {kind} {label};"]
        # A constructor that takes every field would change when one is added.
        is_plain = not struct.union and struct.name not in self.header.growing
        if name in self.header.settings:
            call = f"Native.{snake(name)}_init(out s, Interop.SizeOf<{name}>.Value)"
            lines += summary("The defaults, from which settings must start.")
            lines.append(
                f"public static {name} Default {{ get {{ {name} s; Interop.Check({call}); return s; }} }}"
            )
        elif is_plain and len(struct.fields) <= 5 and all(f.name != "unused" for f in struct.fields):
            parameters = ", ".join(
                f"{self.raw(f.type) if f.type != 'TgBool' else 'bool'} {camel(f.name)}" for f in struct.fields
            )
            sets = " ".join(f"{pascal(f.name)} = {camel(f.name)};" for f in struct.fields)
            lines.append(f"public {name}({parameters}) : this() {{ {sets} }}")
        layout = f"[StructLayout(LayoutKind.{'Explicit' if struct.union else 'Sequential'})]"
        return [*summary(struct.doc), layout, *block(f"public partial struct {name}", lines)]

    def extern(self, function: Function) -> list[str]:
        roles = {argument.variable.name: argument.role for argument in function.arguments()}

        def parameter(variable: Variable) -> str:
            role = roles.get(variable.name, "out" if variable.pointer else "value")
            forms = {"value": "{}", "pointer": "ref {}", "out": "out {}", "list": "[Out] {}[]"}
            return f"{forms.get(role, '[In] {}[]').format(self.raw(variable.type))} {camel(variable.name)}"

        result = "IntPtr" if function.result.pointer else self.raw(function.result.type)
        return [
            "[DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]",
            f"public static extern {result} {function.name}({', '.join(map(parameter, function.parameters))});",
        ]

    def method(self, owner: str, name: str, function: Function) -> list[str]:
        arguments = function.arguments()
        static = not arguments or arguments[0].variable.type != owner or arguments[0].role != "value"
        parameters: list[str] = []
        passed = [] if static else ["Handle"]
        result, body = "void", ["Interop.Check(CALL);"]
        if function.result.type == "TgBool":
            result, body = "bool", ["return Interop.Answer(CALL);"]
        elif function.result.type != "TgStatus":
            result, body = self.raw(function.result.type), ["return CALL;"]
        before: list[str] = []
        for argument in arguments if static else arguments[1:]:
            kind, label = argument.variable.type, camel(argument.variable.name)
            raw, friendly = self.raw(kind), self.friendly(kind)
            size = [f"Interop.SizeOf<{raw}>.Value"] if argument.sized else []
            if argument.role == "out" and result == "bool":
                parameters.append(f"out {raw} result")
                before.append(f"result = default({raw});")
                passed.append("out result")
            elif argument.role == "out":
                given = (
                    f"new {kind}(result)"
                    if kind in self.header.objects
                    else "result" + " != 0" * (kind == "TgBool")
                )
                result, body = friendly, [f"{raw} result;", *body, f"return {given};"]
                passed += ["out result", *size]
            elif argument.role == "list":
                passed += ["results", *size, "(UIntPtr)results.Length", "out count"]
                body = ["UIntPtr count;", f"if (results == null) results = new {raw}[16];"]
                body.append("while (Interop.Grow(CALL, ref results, count)) { }")
                if kind == "char":
                    result, body = (
                        "string",
                        ["byte[] results = null;", *body, "return Interop.Text(results, count);"],
                    )
                else:
                    parameters.append(f"ref {raw}[] results")
                    result, body = "int", [*body, "return (int)count;"]
            elif argument.role == "array":
                parameters.append(f"{raw}[] {label}, int {label}Count")
                passed += [label, f'Interop.Count({label}, {label}Count, "{label}Count")']
            elif argument.role == "text":
                parameters.append(f"string {label}")
                passed.append(f"Interop.Utf8({label})")
            elif argument.role == "pointer" and f"`{label}`" in function.doc and kind in self.header.settings:
                parameters.append(f"{raw}? {label}")
                before.append(f"var {label}Value = {label} ?? {raw}.Default;")
                passed.append(f"ref {label}Value")
            elif argument.role == "pointer":
                parameters.append(f"{'' if argument.variable.const else 'ref '}{raw} {label}")
                passed.append(f"ref {label}")
            else:
                parameters.append(f"{friendly} {label}")
                passed.append(label + " ? 1 : 0" * (kind == "TgBool"))
        for index in reversed(range(len(parameters))):
            if "?" not in parameters[index]:
                break
            parameters[index] += " = null"
        call = f"Native.{function.name}({', '.join(passed)})"
        head = f"public {'static ' * static}{result} {pascal(name)}({', '.join(parameters)})"
        doc = function.doc + " Returns their count, and makes `results` if it is null or too short." * (
            result == "int" and "results" in passed
        )
        return [*summary(doc), *block(head, before + [line.replace("CALL", call) for line in body])]

    def owner(self, struct: Struct) -> list[str]:
        name = struct.name
        lines = [
            f"public {name}Handle Handle {{ get; private set; }}",
            f"internal {name}({name}Handle handle) {{ Handle = handle; }}",
            f"public static implicit operator {name}Handle({name} owner) {{ return owner == null ? default({name}Handle) : owner.Handle; }}",
            "partial void Disposed();",
            "",
            *summary("Frees it. There is no finalizer, so do call this."),
            *block(
                "public void Dispose()",
                [
                    f"Interop.Check(Native.{snake(name)}_destroy(Handle));",
                    f"Handle = default({name}Handle);",
                    "Disposed();",
                ],
            ),
        ]
        for method, function in self.header.methods(name):
            # Tegotae.cs wraps what takes a callback.
            if all(parameter.type != "TgBlockCallback" for parameter in function.parameters):
                lines += self.method(name, method, function)
        return [*summary(struct.doc), *block(f"public sealed partial class {name} : IDisposable", lines)]

    def free_functions(self) -> list[str]:
        lines: list[str] = []
        for name, value, doc in self.left:
            kind = "float" if value.endswith("f") else "int"
            label = "BindingAbiVersion" if name == "TG_ABI_VERSION" else pascal(name[3:])
            lines += [*summary(doc), f"public const {kind} {label} = {value};", ""]
        for function in self.header.functions:
            if function.result.type != "TgStatus" and not function.result.pointer:
                lines += self.method("", function.name[3:], function)
        return [
            *summary("Constants, shapes, and questions about them."),
            *block("public static partial class Tg", lines),
        ]


def binding(header: Header) -> str:
    writer, lines = Writer(header), list[str]()
    for name, (base, doc) in header.aliases.items():
        if name not in PLAIN:
            lines += writer.enum(name, base, doc)
    for struct in header.structs:
        lines += writer.struct(struct)
    for struct in header.structs:
        if struct.name in header.objects:
            lines += writer.owner(struct)
    lines += writer.free_functions()
    externs = [line for function in header.functions for line in writer.extern(function)]
    lines += [
        *summary("The functions of tegotae.h, as they are."),
        *block("public static partial class Native", externs),
    ]
    top = ["// <auto-generated> From tegotae.h, by scripts/generate. MIT OR Apache-2.0. </auto-generated>"]
    top += ["using System;", "using System.Runtime.InteropServices;", ""]
    return "\n".join(top + block("namespace Tegotae", lines))
