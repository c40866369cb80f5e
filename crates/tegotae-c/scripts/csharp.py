"""Writes Tegotae.Generated.cs: the types, a class for each object, and the imports."""

import re

from csharp_imports import native
from csharp_methods import methods
from csharp_text import PLAIN, TOP, block, camel, friendly, raw, summary
from model import Alias, Api, Callback, Struct, Variable, pascal, snake

#: Large primes, so that the cells of a small box have different hashes.
MIX = ("", " * 19349663", " * 83492791")


def enum(api: Api, alias: Alias) -> list[str]:
    prefix = (
        "TG_(?:ERROR_)?"
        if alias.name == "TgStatus"
        else snake(alias.name).upper().removesuffix("_KIND") + "_"
    )
    members: list[str] = []
    for constant in (constant for constant in api.constants if constant.type == alias.name):
        members += [
            *summary(constant.doc),
            f"{pascal(re.sub(prefix, '', constant.name))} = {constant.value},",
        ]
    flags = ["[Flags]"] * (alias.base == "u32")
    return [*summary(alias.doc), *flags, *block(f"public enum {alias.name} : {PLAIN[alias.base]}", members)]


def member(api: Api, struct: Struct, field: Variable) -> list[str]:
    label, kind = pascal(field.name), raw(api, field.type)
    if field.length:
        # Fields, since an array would not be blittable. Only a union's reserve is of 8-byte words.
        return [
            f"{f'[FieldOffset({8 * i})] ' * struct.union}internal {kind} {field.name}{i};"
            for i in range(field.length)
        ]
    if field.is_padding:
        return [f"internal {kind} {field.name};"]
    if field.type == "TgBool":
        own = camel(field.name)
        accessors = f"get {{ return {own} != 0; }} set {{ {own} = value ? 1 : 0; }}"
        return [f"private int {own};", *summary(field.doc), f"public bool {label} {{ {accessors} }}"]
    return [*summary(field.doc), f"{'[FieldOffset(0)] ' * struct.union}public {kind} {label};"]


def equality(name: str, fields: list[str]) -> list[str]:
    """The runtime's own would box a dictionary's key at each look-up."""
    same = " && ".join(f"{field} == other.{field}" for field in fields)
    mixed = " ^ ".join(f"{field}.GetHashCode(){factor}" for field, factor in zip(fields, MIX, strict=False))
    return [
        f"public bool Equals({name} other) {{ return {same}; }}",
        f"public override bool Equals(object obj) {{ return obj is {name} && Equals(({name})obj); }}",
        f"public override int GetHashCode() {{ return unchecked({mixed}); }}",
        f"public static bool operator ==({name} a, {name} b) {{ return a.Equals(b); }}",
        f"public static bool operator !=({name} a, {name} b) {{ return !a.Equals(b); }}",
    ]


def value_type(api: Api, struct: Struct) -> list[str]:
    name = raw(api, struct.name)
    lines = [line for field in struct.fields for line in member(api, struct, field)]
    # A constructor that takes every field would change when one is added.
    is_final = not struct.union and struct.name not in api.growing
    if name in api.defaulted:
        call = f"Native.{snake(name)}_init(out s, Interop.SizeOf<{name}>.Value)"
        lines += summary("The defaults, from which settings must start.")
        lines.append(
            f"public static {name} Default {{ get {{ Interop.CheckVersion(); {name} s; Interop.Check({call}); return s; }} }}"
        )
    elif is_final and len(struct.fields) <= 5 and not any(field.is_padding for field in struct.fields):
        parameters = ", ".join(
            f"{'bool' if f.type == 'TgBool' else raw(api, f.type)} {camel(f.name)}" for f in struct.fields
        )
        sets = " ".join(f"{pascal(f.name)} = {camel(f.name)};" for f in struct.fields)
        lines.append(f"public {name}({parameters}) : this() {{ {sets} }}")
    labels = [pascal(field.name) for field in struct.fields]
    is_key = labels == ["Id"] or name in ("TgCell", "TgPoint")
    if is_key:
        lines += equality(name, labels)
    head = f"public partial struct {name}" + f" : IEquatable<{name}>" * is_key
    layout = f"[StructLayout(LayoutKind.{'Explicit' if struct.union else 'Sequential'})]"
    return [*summary(struct.doc), layout, *block(head, lines)]


def callback_doc(text: str) -> str:
    """A delegate may throw, and has neither pointers nor numbers for truth."""
    text = re.sub(r",? (and )?must return( normally|: no exception and no `longjmp`)(,(?= and))?", "", text)
    text = (
        text.replace(" It.", "").replace("hit->outcome", "hit.Outcome").replace("returns 1", "returns true")
    )
    return text + " If it throws, it is not called again, and the call that asked throws that when it ends."


def callback(api: Api, it: Callback) -> tuple[list[str], list[str]]:
    """Its two delegates, and the static method by which the library's calls the game's."""
    variables = it.variables[1:]
    result, shown = raw(api, it.result), friendly(api, it.result)
    taken = ", ".join(
        ["IntPtr user", *(f"{'ref ' * bool(v.pointer)}{raw(api, v.type)} {camel(v.name)}" for v in variables)]
    )
    given = ", ".join(f"{'ref ' * (v.pointer == 'mut')}{raw(api, v.type)} {camel(v.name)}" for v in variables)
    passed = ", ".join("ref " * (v.pointer == "mut") + camel(v.name) for v in variables)
    delegates = [
        *summary(f"`{it.name}` as the library takes it."),
        "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]",
        f"public delegate {result} {it.name}({taken});",
        "",
        *summary(callback_doc(it.doc)),
        f"public delegate {shown} {it.name}Func({given});",
        "",
    ]
    call = f"(({it.name}Func)GCHandle.FromIntPtr(user).Target)({passed}){' ? 1 : 0' * (shown == 'bool')}"
    body = [
        f"try {{ if (Interop.Thrown == null) {'return ' * bool(it.result)}{call}; }}",
        "catch (Exception exception) { Interop.Thrown = exception; }",
        *[f"return ({result})(-1);"] * bool(it.result),
    ]
    method = [
        f"internal static readonly {it.name} {it.name} = Call{it.name[2:]};",
        f"[MonoPInvokeCallback(typeof({it.name}))]",
        *block(f"static {result} Call{it.name[2:]}({taken})", body),
    ]
    return delegates, method


def owner(api: Api, name: str) -> list[str]:
    handle = raw(api, name)
    dispose = [
        "if (isLent) return;",
        f"Interop.Check(Native.{snake(name)}_destroy(Handle));",
        f"Handle = default({handle});",
        "Disposed();",
    ]
    lines = [
        f"public {handle} Handle {{ get; private set; }}",
        "readonly bool isLent;",
        f"internal {name}({handle} handle, bool isLent = false) {{ Handle = handle; this.isLent = isLent; }}",
        f"public static implicit operator {handle}({name} owner) {{ return owner == null ? default({handle}) : owner.Handle; }}",
        "partial void Disposed();",
        "",
        *summary("Frees it. There is no finalizer, so do call this. It does nothing to one that is lent."),
        *block("public void Dispose()", dispose),
        *methods(api, name),
    ]
    return [
        *summary(api.structs[name].doc),
        *block(f"public sealed partial class {name} : IDisposable", lines),
    ]


def free_functions(api: Api) -> list[str]:
    lines: list[str] = []
    for constant in (constant for constant in api.constants if constant.type in PLAIN):
        label = "BindingAbiVersion" if constant.name == "TG_ABI_VERSION" else pascal(constant.name[3:])
        kind, value = ("float", f"{constant.value}f") if constant.type == "f32" else ("int", constant.value)
        lines += [*summary(constant.doc), f"public const {kind} {label} = {value};", ""]
    return [
        *summary("Constants, shapes, and questions about them."),
        *block("public static partial class Tg", lines + methods(api, "")),
    ]


def write(api: Api, first_release: set[str]) -> str:
    lines = [line for alias in api.aliases.values() if alias.name not in PLAIN for line in enum(api, alias)]
    lines += [line for struct in api.structs.values() for line in value_type(api, struct)]
    callbacks = [callback(api, it) for it in api.callbacks.values()]
    lines += [line for delegates, _ in callbacks for line in delegates]
    lines += block("static partial class Callbacks", [line for _, method in callbacks for line in method])
    lines += [line for name in api.objects for line in owner(api, name)]
    lines += free_functions(api) + native(api, first_release)
    return "\n".join(
        [
            TOP,
            "using System;",
            "using System.Runtime.CompilerServices;",
            "using System.Runtime.InteropServices;",
            "",
            *block("namespace Tegotae", lines),
        ]
    )
