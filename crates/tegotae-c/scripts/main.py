"""What `generate` runs."""

import argparse
import sys
from pathlib import Path

import abi
import c
import cpp
import csharp
import csharp_imports
import exports
import source


def main() -> str | None:
    parser = argparse.ArgumentParser(prog="generate")
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--abi", action="store_true")
    options = parser.parse_args()
    scripts = Path(__file__).resolve().parent
    crate = scripts.parent
    api, releases = source.read(crate), abi.released(crate)
    facts = abi.facts(api)
    if options.abi:
        print("\n".join(facts))
        return None
    if broken := [line for lines in releases for line in lines if line not in facts]:
        return "\n  ".join(["These were released, and have changed or gone:", *broken])
    files = {
        "src/exports.rs": exports.write(api, releases),
        "include/tegotae.h": c.write(api, (scripts / "tegotae.h.in").read_text(encoding="utf-8")),
        "include/tegotae.hpp": cpp.write(api, (scripts / "tegotae.hpp.in").read_text(encoding="utf-8")),
        "csharp/Tegotae.Generated.cs": csharp.write(api, {line.split()[1] for line in releases[0]}),
        "csharp/Tegotae.Pointers.cs": csharp_imports.write_pointers(api),
    }
    stale = [
        name
        for name, text in files.items()
        if not (crate / name).exists() or (crate / name).read_text(encoding="utf-8") != text
    ]
    if options.check and stale:
        return f"Run scripts/generate: {', '.join(stale)} would change"
    for name in stale:
        (crate / name).write_text(files[name], encoding="utf-8", newline="\n")
    return None


if __name__ == "__main__":
    sys.exit(main())
