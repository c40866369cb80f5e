"""The facts of the interface that compiled programs rely on, a line each. A released line never goes."""

from pathlib import Path

from model import Api, Variable, c_type


def shown(variable: Variable) -> str:
    return (
        c_type(variable.type)
        + "*" * bool(variable.pointer)
        + (f"[{variable.length}]" if variable.length else "")
    )


def facts(api: Api) -> list[str]:
    lines = [
        f"{c.name} {c.value}{'f' * (c.type == 'f32')}" for c in api.constants if c.name != "TG_ABI_VERSION"
    ]
    lines += [f"{alias.name} {c_type(alias.base)}" for alias in api.aliases.values()]
    for struct in api.structs.values():
        fields = [f"{shown(member)} {member.name}" for member in struct.fields]
        if struct.name in api.growing or struct.union:
            lines += [
                f"{struct.name} {0 if struct.union else index} {text}" for index, text in enumerate(fields)
            ]
        else:
            lines.append(f"{struct.name} {', '.join(fields)}")
    lines += [" ".join([c_type(c.result), c.name, *map(shown, c.variables)]) for c in api.callbacks.values()]
    return lines + [" ".join([shown(f.result), f.name, *map(shown, f.variables())]) for f in api.functions]


def released(crate: Path) -> list[list[str]]:
    """The facts of each release, oldest first."""
    files = sorted((crate / "tests").glob("abi-*.txt"), key=lambda file: int(file.stem[4:]))
    return [file.read_text(encoding="utf-8").splitlines() for file in files]


def first_fields(api: Api, releases: list[list[str]]) -> dict[str, int]:
    """How many fields each struct that can grow had in the release that brought it."""
    counts: dict[str, int] = {}
    for lines in reversed(releases):
        names = [line.split()[0] for line in lines]
        counts |= {name: names.count(name) for name in api.growing if name in names}
    return counts
