"""Lists what the Rust libraries offer and C lacks, and fails unless tests/lacks.txt has a reason for just those.

What Rust offers is read from the pages that `cargo doc` has written. What C has is whatever this crate's code uses, as
the compiler tells in its MIR. Pipe `cargo build --message-format=json` into it, and give it the target folder.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

CRATE = Path(__file__).resolve().parent.parent
DEPENDENCIES = ("tegotae", "tegotae_io", "serde_json", "toml")


def offered(docs: Path) -> Iterator[tuple[str, str]]:
    """Each function, and each method, constant, variant and field of a type, with what sort of item it is."""
    for library in (docs / "tegotae", docs / "tegotae_io"):
        index = (library / "all.html").read_text(encoding="utf-8")
        for page, sort, name in re.findall(r'href="([\w/]*?(fn|struct|enum)\.(\w+)\.html)"', index):
            if sort == "fn":
                yield name, "fn"
            # An error is a status and its message.
            elif not re.search("Error(Kind)?$", name):
                text = (library / page).read_text(encoding="utf-8")
                own = re.split(r'id="(?:trait-implementations|deref-methods)', text)[0]
                sorts = "method|associatedconstant|structfield|variant"
                for sort, item, field in re.findall(
                    rf'id="({sorts})\.(\w+)(?:\.field\.([a-z_]+))?[-\d]*"', own
                ):
                    yield (f"{name}::{item}::{field}", "structfield") if field else (f"{name}::{item}", sort)


def compiled(messages: str) -> str:
    """The crate's MIR, with each method named as `Type::method`."""
    artifacts = [message for message in map(json.loads, messages.splitlines()) if "filenames" in message]
    rlibs = {
        it["target"]["name"]: file for it in artifacts for file in it["filenames"] if file.endswith(".rlib")
    }
    command = ["rustc", "--edition=2024", "--crate-type=rlib", "--emit=mir=-", str(CRATE / "src/lib.rs")]
    command += [
        '--cfg=feature="world-files"',
        '--cfg=feature="data-files"',
        f"-Ldependency={Path(rlibs['toml']).parent}",
    ]
    command += [f"--extern={name}={rlibs[name]}" for name in DEPENDENCIES]
    mir = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    # Most lines differ only in the numbers of their variables and blocks.
    lines = set(re.sub(r"\b(_|bb)\d+|->", "", mir).splitlines())
    mir, changes = "\n".join(lines), 1
    while changes:
        mir = re.sub(r"<impl ([\w:]+)>::", r"\1::", mir)
        mir, changes = re.subn(r"(?:::)?<(?!impl [\w:]+>::)[^<>\n]*>", "", mir)
    return mir


def main() -> str | None:
    mir = compiled(sys.stdin.read())
    source = "".join(
        file.read_text(encoding="utf-8").split("#[cfg(test)]")[0] for file in CRATE.glob("src/**/*.rs")
    )

    def paths(text: str) -> set[str]:
        return set(re.findall(r"\b(?=([A-Z]\w*::\w+))", text))

    # MIR numbers fields, and variants that hold nothing, so those are looked for by name in the source.
    used = {
        "fn": set(re.findall(r"\b(\w+)\(", mir)),
        "variant": paths(source),
        "structfield": set(re.findall(r"\w+", source)),
    }
    in_mir = paths(mir)
    lacking = {
        item
        for item, sort in offered(Path(sys.argv[1]) / "doc")
        if (item.split("::")[-1] if sort == "structfield" else item) not in used.get(sort, in_mir)
    }
    excused: set[str] = set()
    for paragraph in (CRATE / "tests/lacks.txt").read_text(encoding="utf-8").strip().split("\n\n")[1:]:
        reason, items = paragraph.split("\n  ", 1)
        print(paragraph, end="\n\n")
        excused |= set(items.split()) if reason.endswith(".") else set()
    problems = [f"C lacks {item}, and lacks.txt gives no reason" for item in sorted(lacking - excused)]
    problems += [f"lacks.txt lists {item}, which C does not lack" for item in sorted(excused - lacking)]
    return "\n".join(problems) or None


if __name__ == "__main__":
    sys.exit(main())
