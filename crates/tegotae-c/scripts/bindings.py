"""Writes tegotae.hpp and Tegotae.Generated.cs from the tegotae.h in the folder that is given."""

import sys
from pathlib import Path

import cpp
import csharp
from header import Header

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    header = Header((folder / "include/tegotae.h").read_text(encoding="utf-8"))
    template = Path(__file__).with_name("tegotae.hpp.in").read_text(encoding="utf-8")
    (folder / "include/tegotae.hpp").write_text(
        template.replace("@CLASSES@", cpp.classes(header)), encoding="utf-8"
    )
    (folder / "csharp/Tegotae.Generated.cs").write_text(csharp.binding(header), encoding="utf-8")
