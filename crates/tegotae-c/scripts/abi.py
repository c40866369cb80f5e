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


def sizes(api: Api, releases: list[list[str]], struct: str) -> tuple[int, list[int]]:
    """`FIRST_SIZE` and `STARTS` of a struct that can grow. See boundary/sized.rs."""
    counts = [sum(line.startswith(f"{struct} ") for line in lines) for lines in releases]
    ends = api.ends(struct)[: next(filter(None, counts), None)]
    return ends[-1], [end for end in ends[:-1] if end > 8 and counts[0]]
