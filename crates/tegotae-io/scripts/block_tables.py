#!/usr/bin/env python3
"""Derives the tables of Minecraft blocks from the npm package minecraft-data.

Needs Python 3.11 and npm. With --check it writes nothing, and fails if a table is out of date.
"""

import argparse
import itertools
import json
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

PACKAGE = "minecraft-data@3.119.0"
MINECRAFT = "26.1"
TABLES = Path(__file__).resolve().parent.parent / "src" / "minecraft"
CREDIT = (
    f"# Written by scripts/block_tables.py from {PACKAGE}, by PrismarineJS.\n"
    "# MIT licence: see LICENSE-minecraft-data.\n"
)

GRID = 32
RENAMED = {
    "chain": "iron_chain",
    "grass": "short_grass",
    "grass_path": "dirt_path",
    "sign": "oak_sign",
    "wall_sign": "oak_wall_sign",
}
LIQUID = {"water", "lava", "bubble_column", "kelp", "kelp_plant", "seagrass", "tall_seagrass"}
HARMFUL = {
    "lava",
    "fire",
    "soul_fire",
    "magma_block",
    "cactus",
    "sweet_berry_bush",
    "wither_rose",
    "powder_snow",
}
SLIPPERY = {"ice", "packed_ice", "blue_ice", "frosted_ice"}
# The letters of natures that only a block or two have.
SPECIAL = {
    "cobweb": "w",
    "honey_block": "y",
    "soul_sand": "m",
    "slime_block": "b",
    "scaffolding": "o",
    "lava_cauldron": "i",
    "nether_portal": "p",
    "end_portal": "p",
    "end_gateway": "p",
    "big_dripleaf": "f",
}
# The quarter of its cell that a piston's arm crosses, by the way that it faces: axis and start.
ARMS = {"west": (0, 0), "east": (0, 24), "down": (1, 0), "up": (1, 24), "north": (2, 0), "south": (2, 24)}

Box = tuple[int, ...]
Shape = tuple[Box, ...]
Properties = dict[str, str]


class Kind(NamedTuple):
    """What one state is like."""

    shape: Shape
    nature: str


def fetch() -> dict[str, bytes]:
    """Gives the package's files on blocks, by their path within its data folder."""
    wanted = (
        "/blocks.json",
        "/blockCollisionShapes.json",
        "/legacy.json",
        "/dataPaths.json",
        "/protocolVersions.json",
    )
    with tempfile.TemporaryDirectory() as folder:
        command = ["npm", "pack", "--silent", "--prefer-offline", PACKAGE]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).iterdir()), "r|gz") as archive:
            return {
                member.name.removeprefix("package/minecraft-data/data/"): file.read()
                for member in archive
                if member.name.endswith(wanted) and (file := archive.extractfile(member))
            }


def clip(corners: list[float]) -> Box:
    """Gives a box in 32nds, within its cell in X and Z and from 0 to 2 in Y."""
    if any(value * GRID % 1 for value in corners):
        sys.exit(f"the box {corners} is off the grid")
    return tuple(
        min(max(round(value * GRID), 0), most * GRID)
        for value, most in zip(corners, (1, 2, 1) * 2, strict=True)
    )


def shape_of(name: str, state: Properties, boxes: list[list[float]]) -> Shape:
    # The game has a body collide with its platform alone, and only from above.
    if name == "scaffolding":
        return ((0, 28, 0, GRID, GRID, GRID),)
    shape = [box for box in map(clip, boxes) if all(box[axis] < box[axis + 3] for axis in range(3))]
    # Clipping takes this part of the arm from the head.
    if state.get("extended") == "true":
        axis, start = ARMS[state["facing"]]
        arm = [12, 12, 12, 20, 20, 20]
        arm[axis], arm[axis + 3] = start, start + 8
        shape.append(tuple(arm))
    return tuple(shape)


def nature_of(name: str, state: Properties) -> str:
    letters = {
        "l": name in LIQUID or state.get("waterlogged") == "true",
        "c": name in ("ladder", "vine", "scaffolding") or name.endswith(("_vines", "_vines_plant")),
        "h": name in HARMFUL or (name.endswith("campfire") and state["lit"] == "true"),
        "s": name in SLIPPERY,
        "d": name.endswith(("_door", "_fence_gate")) and name != "iron_door",
        "t": name.endswith("_trapdoor") and name != "iron_trapdoor",
        "u": name == "bubble_column" and state["drag"] == "false",
        "v": name == "bubble_column" and state["drag"] == "true",
    }
    return "".join(letter for letter, holds in letters.items() if holds) + SPECIAL.get(name, "")


def states_of(values: dict[str, list[str]]) -> Iterator[Properties]:
    """Counts through the states as the game does, with the last property changing fastest."""
    return (dict(zip(values, chosen, strict=True)) for chosen in itertools.product(*values.values()))


def describe(block: dict[str, Any], collision: dict[str, Any]) -> tuple[str, tuple[Kind, ...]]:
    """Gives the properties that matter, each with its default first, and the kind of each of their states."""
    name = block["name"]
    values = {each["name"]: each.get("values", ["true", "false"]) for each in block["states"]}
    states = list(states_of(values))
    numbers = collision["blocks"][name]
    if isinstance(numbers, int):
        numbers = [numbers] * len(states)
    kinds = {
        tuple(state.values()): Kind(
            shape_of(name, state, collision["shapes"][str(number)]), nature_of(name, state)
        )
        for state, number in zip(states, numbers, strict=True)
    }
    default = states[block["defaultState"] - block["minStateId"]]

    def kind(state: Properties) -> Kind:
        return kinds[tuple(state.values())]

    telling = {
        key: sorted(options, key=default[key].__ne__)
        for key, options in values.items()
        if any(kind(state) != kind(state | {key: default[key]}) for state in states)
    }
    heading = " ".join(f"{key}={','.join(options)}" for key, options in telling.items())
    return heading, tuple(kind(default | state) for state in states_of(telling))


def blocks_table(files: dict[str, bytes]) -> str:
    paths = json.loads(files["dataPaths.json"])["pc"]
    blocks, collision = (
        json.loads(files[f"{paths[MINECRAFT][part]}/{part}.json"])
        for part in ("blocks", "blockCollisionShapes")
    )
    known = {block["name"] for block in blocks} | RENAMED.keys()
    for folder in {parts["blocks"] for parts in paths.values() if "blocks" in parts}:
        older = json.loads(files[f"{folder}/blocks.json"])
        if lost := {block["name"] for block in older if "minStateId" in block} - known:
            sys.exit(f"{folder} has blocks that RENAMED lacks: {sorted(lost)}")

    families: dict[tuple[str, tuple[Kind, ...]], list[str]] = {}
    for block in blocks:
        families.setdefault(describe(block, collision), []).append(block["name"])
    shapes = list(dict.fromkeys(kind.shape for _, kinds in families for kind in kinds))
    releases = json.loads(files["pc/common/protocolVersions.json"])
    saved_as = next(each for each in releases if each["minecraftVersion"] == MINECRAFT)

    lines = [
        "# shape: boxes, as low and high corner in 32nds. Shapes are numbered from 0.",
        "# blocks: names | properties, default first | for each state, the last property changing fastest,",
        "#   its shape and the letters of its nature, which nature.rs explains.",
        f"version {saved_as['dataVersion']}",
        *(f"renamed {old} {new}" for old, new in RENAMED.items()),
        *(" ".join(["shape", *(",".join(map(str, box)) for box in shape)]) for shape in shapes),
    ]
    for (heading, kinds), names in families.items():
        listed = " ".join(f"{shapes.index(kind.shape)}{kind.nature}" for kind in kinds)
        lines.append(f"blocks {' '.join(names)}|{heading}|{listed}")
    return CREDIT + "\n".join(lines) + "\n"


def numeric_table(files: dict[str, bytes]) -> str:
    # The source makes corners of most stairs, though a number says nothing of corners.
    return CREDIT + "".join(
        f"{number} {state.removeprefix('minecraft:').replace('shape=outer_right', 'shape=straight')}\n"
        for number, state in json.loads(files["pc/common/legacy.json"])["blocks"].items()
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare the tables, and write nothing")
    check = parser.parse_args().check
    files = fetch()
    for name, table in {"blocks.txt": blocks_table(files), "numeric.txt": numeric_table(files)}.items():
        if not check:
            (TABLES / name).write_text(table, encoding="utf-8", newline="\n")
        elif (TABLES / name).read_text(encoding="utf-8") != table:
            sys.exit(f"{name} is out of date: run {sys.argv[0]}")


if __name__ == "__main__":
    main()
