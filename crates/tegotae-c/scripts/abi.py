"""Prints, a line each, the facts of a tegotae.h that compiled programs rely on. A released line never goes."""

import sys
from pathlib import Path

from header import Header, Variable


def shown(variable: Variable) -> str:
    return variable.type + "*" * variable.pointer + (f"[{variable.length}]" if variable.length else "")


if __name__ == "__main__":
    header = Header(Path(sys.argv[1]).read_text(encoding="utf-8"))
    for name, value, _ in header.constants:
        if name != "TG_ABI_VERSION":
            print(name, value)
    for name, (base, _) in header.aliases.items():
        print(name, base)
    for struct in header.structs:
        fields = [f"{shown(field)} {field.name}" for field in struct.fields]
        if struct.name in header.growing or struct.union:
            for index, field in enumerate(fields):
                print(struct.name, 0 if struct.union else index, field)
        else:
            print(struct.name, ", ".join(fields))
    for function in header.functions:
        print(shown(function.result), function.name, *map(shown, function.parameters))
