"""The classes of the C++ header."""

import textwrap

from header import Function, Header


def comment(text: str, indent: str) -> list[str]:
    text = text.replace(" `out` may be null.", "").replace(" The count includes the final zero.", "")
    return [f"{indent}/// {line}" for line in textwrap.wrap(text, 100)]


def method(header: Header, owner: str, name: str, function: Function) -> tuple[list[str], list[str]]:
    """A method's declaration and its definition."""
    arguments = function.arguments()
    static = arguments[0].variable.type != owner or arguments[0].role != "value"
    parameters: list[str] = []
    passed = [] if static else ["handle()"]
    result, before, finish = "void", [], "Result<void>(CALL)"
    for argument in arguments if static else arguments[1:]:
        kind, label = argument.variable.type, argument.variable.name
        size = [f"sizeof({kind})"] if argument.sized else []
        if argument.role == "out":
            result = kind[2:] if kind in header.objects else "bool" if kind == "TgBool" else kind
            before = [f"{kind} out{{}};"]
            passed += ["&out", *size]
            finish = f"detail::finish<{result}>(CALL, out)"
        elif argument.role == "list":
            passed += ["items", *size, "capacity", "count"]
            call = f"[&]({kind} *items, size_t capacity, size_t *count) {{ return CALL; }}"
            if kind == "char":
                result, finish = "std::string", f"detail::text({call})"
            else:
                parameters.append(f"std::vector<{kind}> &out")
                finish = f"detail::fill(out, {call})"
        elif argument.role == "array":
            parameters.append(f"Span<{kind}> {label}")
            passed += [f"{label}.data", f"{label}.count"]
        elif argument.role == "pointer":
            parameters.append(f"const {kind} &{label}")
            passed.append(f"&{label}")
        else:
            shown = {"char": "const char *", "void": "void *", "TgBool": "bool "}.get(kind, f"{kind} ")
            parameters.append(shown + label)
            passed.append(label)
    defaults = list(parameters)
    for index in reversed(range(len(parameters))):
        kind, _, label = parameters[index].removeprefix("const ").partition(" &")
        if (
            kind not in header.settings
            or f"`{label}`" not in function.doc
            or "may be null" not in function.doc
        ):
            break
        defaults[index] += f" = defaults<{kind}>()"
    const = "" if static else " const"
    declaration = f"    {'static ' * static}Result<{result}> {name}({', '.join(defaults)}){const};"
    body = [*before, f"return {finish};".replace("CALL", f"{function.name}({', '.join(passed)})")]
    head = f"inline Result<{result}> {owner[2:]}::{name}({', '.join(parameters)}){const} {{"
    return [*comment(function.doc, "    "), declaration], [head, *(f"    {line}" for line in body), "}", ""]


def classes(header: Header) -> str:
    lines: list[str] = []
    definitions: list[str] = []
    for function in header.functions:
        if function.name.endswith("_init"):
            kind, name = function.parameters[0].type, function.name[3:-5]
            lines.append(f"template <> inline {kind} defaults<{kind}>() {{ return tg_default_{name}(); }}")
    lines += ["", *(f"class {owner[2:]};" for owner in header.objects), ""]
    for struct in header.structs:
        if struct.name not in header.objects:
            continue
        destroy = next(
            f.name
            for f in header.functions
            if f.name.endswith("_destroy") and f.parameters[0].type == struct.name
        )
        lines += [
            *comment(struct.doc, ""),
            f"class {struct.name[2:]} : public Owner<{struct.name}, {destroy}> {{",
        ]
        lines += ["public:", "    using Owner::Owner;"]
        for name, function in header.methods(struct.name):
            declaration, definition = method(header, struct.name, name, function)
            lines += ["", *declaration]
            definitions += definition
        lines += ["};", ""]
    return "\n".join(lines + definitions)
