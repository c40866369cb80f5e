"""Writes tegotae.h."""

import textwrap

from model import Api, Function, Variable, c_type, snake

WIDTH = 110


def comment(text: str, indent: str = "") -> list[str]:
    lines = textwrap.wrap(text, WIDTH - len(indent) - 7, break_on_hyphens=False, break_long_words=False)
    if len(lines) < 2:
        return [f"{indent}/** {line} */" for line in lines]
    return [
        f"{indent}/** {lines[0]}",
        *(f"{indent} *  {line}" for line in lines[1:-1]),
        f"{indent} *  {lines[-1]} */",
    ]


def declared(variable: Variable) -> str:
    start = (
        f"{'const ' * (variable.pointer == 'const')}{c_type(variable.type)} {'*' * bool(variable.pointer)}"
    )
    return start + variable.name + (f"[{variable.length}]" if variable.length else "")


def wrapped(head: str, parameters: list[str], tail: str) -> list[str]:
    lines = [head]
    for text in [*(f"{parameter}," for parameter in parameters[:-1]), (parameters or ["void"])[-1] + tail]:
        if lines[-1] == head:
            lines[-1] += text
        elif len(lines[-1]) + len(text) < WIDTH:
            lines[-1] += f" {text}"
        else:
            lines.append(f"    {text}")
    return lines


def notes(function: Function) -> str:
    """What the roles of its parameters allow."""
    nullable = [
        f"`{a.name}`"
        for a in function.arguments
        if a.optional and a.role != "object" and function.returns != "plain"
    ]
    text = f" {' and '.join(nullable)} may be null." * bool(nullable)
    text += "".join(
        f" `{a.name}` may be zero." for a in function.arguments if a.optional and a.role == "object"
    )
    text += " With a `capacity` of 0 it gets nothing." * function.has("room")
    return text + " The count includes the final zero." * any(
        a.role == "list" and a.type == "c_char" for a in function.arguments
    )


def types(api: Api) -> list[str]:
    lines: list[str] = []
    for kind in dict.fromkeys([*(constant.type for constant in api.constants), *api.aliases]):
        if alias := api.aliases.get(kind):
            lines += [*comment(alias.doc), f"typedef {c_type(alias.base)} {kind};"]
        for constant in (constant for constant in api.constants if constant.type == kind):
            lines += [
                *comment(constant.doc),
                f"#define {constant.name} {constant.value}{'f' * (kind == 'f32')}",
            ]
        lines.append("")
    for struct in api.structs.values():
        doc = struct.doc + " Later versions may add fields at its end." * (struct.name in api.growing)
        lines += [*comment(doc), f"typedef {'union' if struct.union else 'struct'} {struct.name} {{"]
        for member in struct.fields:
            lines += [*comment(member.doc, "    "), f"    {declared(member)};"]
        lines += [f"}} {struct.name};", ""]
    for callback in api.callbacks.values():
        head = f"typedef {c_type(callback.result)} (*{callback.name})("
        lines += [*comment(callback.doc), *wrapped(head, [declared(v) for v in callback.variables], ");"), ""]
    return lines


def write(api: Api, template: str) -> str:
    functions: list[str] = []
    section = ""
    for function in api.functions:
        if function.section != section:
            section = function.section
            functions += [
                f"/* {'-' * 20}",
                *(f" * {line}" for line in textwrap.wrap(section, WIDTH - 3)),
                " */",
                "",
            ]
        head = f"{declared(function.result)}{function.name}("
        functions += [
            *comment(function.doc + notes(function)),
            *wrapped(head, [declared(v) for v in function.variables()], ");"),
            "",
        ]
    defaults = [
        f"static inline {name} tg_default{snake(name)[2:]}(void) {{ {name} s; {snake(name)}_init(&s, sizeof s); return s; }}"
        for name in sorted(api.defaulted)
    ]
    parts = {"@TYPES@": types(api), "@FUNCTIONS@": functions, "@DEFAULTS@": defaults}
    for mark, lines in parts.items():
        template = template.replace(mark, "\n".join(lines))
    return template
