"""The functions of tegotae.h in C#, as they are."""

from typing import Literal

from csharp_text import PLAIN, TOP, block, camel, raw, summary
from model import Api, Function

IMPORT = "[DllImport(Native.Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]"

#: How an array is passed. Mono copies a `T[]` of structs item by item, and pins one that is passed as `ref array[0]`.
Form = Literal["ref", "array", "address", "pointer"]


def parameters(api: Api, function: Function, form: Form) -> list[str]:
    texts = []
    for argument in function.arguments:
        for index, variable in enumerate(argument.variables()):
            kind, role = raw(api, variable.type), argument.role if index == 0 else "out"
            if form == "pointer":
                is_opaque = variable.type == "c_void" or variable.type in api.callbacks
                kind = "void*" if is_opaque else kind + "*" * bool(variable.pointer)
            elif role == "strided":
                kind = "IntPtr" if form == "address" else "ref byte"
            elif role == "text" or (form == "array" and role == "array"):
                kind = f"[In] {kind}[]"
            elif form == "array" and role == "list":
                kind = f"[Out] {kind}[]"
            elif variable.pointer and variable.type != "c_void":
                kind = f"{'out' if role in ('out', 'dest') else 'ref'} {kind}"
            texts.append(f"{kind} {camel(variable.name)}")
    return texts


def imported(api: Api, function: Function, form: Form) -> list[str]:
    result = PLAIN["c_void"] if function.result.pointer else raw(api, function.result.type)
    # These return at once, so the runtime need not get ready for a collection during them.
    is_instant = function.returns == "plain" and not function.has("callback")
    instant = ["#if NET5_0_OR_GREATER", "[SuppressGCTransition]", "#endif"] * is_instant
    return [
        *instant,
        IMPORT,
        f"public static extern {result} {function.name}({', '.join(parameters(api, function, form))});",
    ]


def native(api: Api, first_release: set[str]) -> list[str]:
    lines: list[str] = []
    for function in api.functions:
        lines += imported(api, function, "ref")
        # An array of the game's own structs can only be pinned by hand.
        if function.has("strided"):
            lines += imported(api, function, "address")
        if function.name in first_release and function.has("array", "list"):
            lines += imported(api, function, "array")
    doc = "The functions of tegotae.h, as they are. Pass an array as a `ref` to its first item."
    return [*summary(doc), *block("public static partial class Native", lines)]


def write_pointers(api: Api) -> str:
    lines = [line for function in api.functions for line in imported(api, function, "pointer")]
    doc = "The functions of tegotae.h with pointers, for Burst and for memory that is not managed."
    body = block(
        "namespace Tegotae", [*summary(doc), *block("public static unsafe class NativePointers", lines)]
    )
    return "\n".join(
        [
            TOP,
            "#if TEGOTAE_POINTERS",
            "using System;",
            "using System.Runtime.InteropServices;",
            "",
            *body,
            "#endif",
            "",
        ]
    )
