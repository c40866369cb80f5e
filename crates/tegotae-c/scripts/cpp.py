"""Writes the classes and functions of tegotae.hpp."""

import textwrap
from dataclasses import dataclass, field

from model import Api, Argument, Function, c_type, is_method, snake

#: The types of the header's own that take the place of C's in parameters, as they convert from more.
WIDER = {"TgShape2": "Shape2", "TgShape3": "Shape3", "TgRect": "Rect"}

#: What some classes have besides their functions.
MEMBERS = {
    "TgClock": """
    /// Slows the game to the usual scale for some real time.
    Result<TgStopId> hit_stop(Seconds seconds) const { return hit_stop(seconds, TG_HIT_STOP_SCALE); }
""",
    "TgWorld": """
    /// Creates a world that reads your own storage through `block_at(x, y, z)`, which it keeps. If that throws, the
    /// cell counts as not loaded, and the call that asked throws when it ends.
    template <class F> static Result<World> create_custom(F block_at, int32_t lowest_y, int32_t highest_y) {
        const auto kept = std::make_shared<F>(std::move(block_at));
        const Callback<TgBlockCallback> callback(*kept);
        TgWorld out{};
        const TgStatus status = tg_world_create_custom(callback.function, callback.user, lowest_y, highest_y, &out);
        World world(out);
        world.block_at_ = kept;
        return {status, std::move(world)};
    }

private:
    std::shared_ptr<void> block_at_;
""",
}


@dataclass
class Signature:
    """A function in C++, put together from its arguments."""

    #: Each with its default, or "".
    parameters: list[tuple[str, str]] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    template: str = ""
    result: str = "Result<void>"
    finish: str = "Result<void>(CALL)"
    must_use: bool = False


def add_input(api: Api, it: Signature, argument: Argument) -> None:
    kind, name = c_type(argument.type), argument.name
    default, passed = "", [name]
    match argument.role:
        case "array":
            shown, passed = f"Span<{kind}> ", [f"{name}.data", f"{name}.count"]
        case "strided":
            shown, passed = "Strided ", [f"{name}.data", f"{name}.count", f"{name}.stride"]
        case "pointer":
            shown, passed = f"const {WIDER.get(kind, kind)} &", [f"&{name}"]
            default = (f"defaults<{kind}>()" if kind in api.defaulted else "{}") * argument.defaulted
        case "dest" | "inout":
            # Only rectangles are changed in place.
            shown, passed, it.template = "AnyRect &", ["&changed"], "template <class AnyRect> "
            it.before.append(f"TgRect changed{f' = Rect({name})' if argument.role == 'inout' else '{}'};")
            it.after.append(f"detail::assign({name}, changed);")
        case "text":
            shown = "Text "
        case "callback" if argument.kept:
            it.parameters.append((f"{kind} {name}", ""))
            shown, name, passed = "void *", argument.user, [name, argument.user]
        case "callback":
            shown, passed, default = (
                f"Callback<{kind}> ",
                [f"{name}.function", f"{name}.user"],
                "nullptr" * argument.optional,
            )
        case _:
            shown = "Seconds " if argument.is_seconds else "bool " if kind == "TgBool" else f"{kind} "
            default = "{}" * argument.optional
    it.parameters.append((shown + name, default))
    it.passed += passed


def add_output(api: Api, it: Signature, function: Function, argument: Argument) -> None:
    kind = c_type(argument.type)
    size = [f"sizeof({kind})"] * argument.sized
    if argument.role == "room":
        count = next(other.name for other in function.arguments if other.role == "array") + ".count"
        it.parameters.append((f"Answers<{kind}> out", "{}"))
        it.before.append(f"const auto room = out.room({count});")
        it.passed += ["room.first", *size, "room.second"]
    elif argument.role == "list":
        it.passed += ["buffer", *size, "capacity", "length"]
        call = f"[&]({kind} *buffer, size_t capacity, size_t *length) {{ return CALL; }}"
        if kind == "char":
            it.result, it.finish, it.must_use = "Result<std::string>", f"detail::text({call})", True
        else:
            it.parameters.append((f"std::vector<{kind}> &out", ""))
            it.finish = f"Result<void>(detail::fill(out, {call}))"
    else:
        it.before.append(f"{kind} out{{}};")
        it.passed += ["&out", *size]
        it.must_use = not argument.optional
        if function.returns == "answer":
            it.result, it.finish = f"std::optional<{kind}>", "detail::found(CALL, out)"
        else:
            shown = kind[2:] if kind in api.objects else "bool" if kind == "TgBool" else kind
            it.result, it.finish = f"Result<{shown}>", f"detail::finish<{shown}>(CALL, out)"


def signature(api: Api, function: Function, owner: str) -> Signature:
    it = Signature(passed=["handle()"] * is_method(function, owner))
    if function.returns == "answer":
        it.result, it.finish = "bool", "detail::answer(CALL)"
    elif function.returns == "plain":
        is_truth = function.result.type == "TgBool"
        it.result, it.finish = ("bool", "CALL != 0") if is_truth else (c_type(function.result.type), "CALL")
    for argument in function.arguments[len(it.passed) :]:
        if argument.role in ("out", "list", "room"):
            add_output(api, it, function, argument)
        else:
            add_input(api, it, argument)
    return it


def comment(text: str, indent: str = "") -> list[str]:
    return [f"{indent}/// {line}" for line in textwrap.wrap(text, 104, break_on_hyphens=False)]


def with_defaults(it: Signature) -> str:
    """Only the last parameters can have defaults."""
    last_needed = max((index for index, (_, default) in enumerate(it.parameters) if not default), default=-1)
    return ", ".join(
        text + f" = {default}" * (index > last_needed) for index, (text, default) in enumerate(it.parameters)
    )


def defined(head: str, it: Signature, function: Function) -> list[str]:
    finish = it.finish.replace("CALL", f"{function.name}({', '.join(it.passed)})")
    ending = (
        [f"const auto result = {finish};", *it.after, "return result;"] if it.after else [f"return {finish};"]
    )
    return [f"{head} {{", *(f"    {line}" for line in it.before + ending), "}", ""]


def free_functions(api: Api) -> list[str]:
    lines: list[str] = []
    for name, function in api.methods(""):
        it = signature(api, function, "")
        # The template has these in other forms: the texts of errors, making shapes, and the direct tests.
        if function.result.pointer or function.result.type in WIDER or name.startswith("overlaps_"):
            continue
        # A question about shapes is overloaded for 2D and 3D.
        name = name.rstrip("23") if function.returns == "answer" else name
        head = f"{it.template}{'[[nodiscard]] ' * it.must_use}inline {it.result} {name}({with_defaults(it)})"
        lines += [*comment(function.doc), *defined(head, it, function)]
    return lines


def ids(api: Api) -> list[str]:
    """Marks the ids and handles, which get `==`."""
    return [
        f"template <> inline constexpr bool is_id<{name}> = true;"
        for name, struct in api.structs.items()
        if [member.name for member in struct.fields] == ["id"]
    ]


def write(api: Api, template: str) -> str:
    template = template.replace("@IDS@", "\n".join(ids(api)))
    lines = [
        f"template <> inline {kind} defaults<{kind}>() {{ return tg_default{snake(kind)[2:]}(); }}"
        for kind in api.defaulted
    ]
    lines += ["", *(f"class {owner[2:]};" for owner in api.objects), ""]
    definitions: list[str] = []
    for owner in api.objects:
        lines += [
            *comment(api.structs[owner].doc),
            f"class {owner[2:]} : public Owner<{owner}, {snake(owner)}_destroy> {{",
        ]
        lines += ["public:", "    using Owner::Owner;"]
        for name, function in api.methods(owner):
            it, const = signature(api, function, owner), " const" * is_method(function, owner)
            start = f"{'[[nodiscard]] ' * it.must_use}{'static ' * (not const)}{it.result}"
            lines += ["", *comment(function.doc, "    "), f"    {start} {name}({with_defaults(it)}){const};"]
            head = f"inline {it.result} {owner[2:]}::{name}({', '.join(text for text, _ in it.parameters)}){const}"
            definitions += defined(head, it, function)
        lines += [MEMBERS.get(owner, "") + "};", ""]
    return template.replace("@GENERATED@", "\n".join(lines + definitions + free_functions(api)))
