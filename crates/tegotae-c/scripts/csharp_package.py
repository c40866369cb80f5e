"""Makes the NuGet package and the Unity package from ready native libraries."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import tomllib
import uuid
from dataclasses import dataclass
from pathlib import Path

CRATE = Path(__file__).resolve().parent.parent
UNITY_NAME = "org.tegotae.tegotae"


@dataclass
class Platform:
    file: str
    #: Unity's names for the platform, if it has it, for the processor, and for the system of an editor there.
    target: str = ""
    cpu: str = ""
    editor: str = ""


#: By .NET's runtime identifier.
PLATFORMS = {
    "win-x64": Platform("tegotae_c.dll", "Standalone: Win64", "x86_64", "Windows"),
    "win-x86": Platform("tegotae_c.dll", "Standalone: Win", "x86"),
    "win-arm64": Platform("tegotae_c.dll"),
    "linux-x64": Platform("libtegotae_c.so", "Standalone: Linux64", "x86_64", "Linux"),
    "linux-arm64": Platform("libtegotae_c.so"),
    # One file for both processors, as `lipo` makes it.
    "osx": Platform("libtegotae_c.dylib", "Standalone: OSXUniversal", "AnyCPU", "OSX"),
    "osx-x64": Platform("libtegotae_c.dylib", "Standalone: OSXUniversal", "x86_64", "OSX"),
    "osx-arm64": Platform("libtegotae_c.dylib", "Standalone: OSXUniversal", "ARM64", "OSX"),
    "android-arm64": Platform("libtegotae_c.so", "Android: Android", "ARM64"),
    "android-arm": Platform("libtegotae_c.so", "Android: Android", "ARMv7"),
    "ios-arm64": Platform("libtegotae_c.a", "iPhone: iOS", "ARM64"),
}


def nuget(libraries: dict[str, Path], version: str, out: Path) -> int:
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        for runtime, library in libraries.items():
            # .NET loads no static library.
            if library.suffix != ".a":
                folder = work / "runtimes" / runtime / "native"
                folder.mkdir(parents=True)
                shutil.copy(library, folder)
        # It depends on no package, so its only source is this folder, which has none.
        command = ["dotnet", "pack", str(CRATE / "packaging/Tegotae.csproj"), "--source", name]
        command += ["--artifacts-path", str(work / "build"), "--output", str(out)]
        command += [f"-p:Version={version}", f"-p:Natives={work / 'runtimes'}"]
        command += ["--disable-build-servers", "--nologo", "--verbosity", "quiet"]
        return subprocess.run(command, check=False).returncode


def plugin_importer(platform: Platform) -> list[str]:
    """Turns a library on for its own platform alone, since several have one name."""

    def entry(target: str, enabled: bool, settings: str) -> list[str]:
        return [
            "  - first:",
            f"      {target}",
            "    second:",
            f"      enabled: {enabled:d}",
            f"      settings: {{{settings}}}",
        ]

    editor = f"CPU: {platform.cpu}, DefaultValueInitialized: true, OS: {platform.editor or 'AnyOS'}"
    return [
        "PluginImporter:",
        "  serializedVersion: 2",
        "  platformData:",
        *entry("Any: ", False, ""),
        *entry("Editor: Editor", bool(platform.editor), editor),
        *entry(platform.target, True, f"CPU: {platform.cpu}"),
    ]


def unity(libraries: dict[str, Path], version: str, package: Path) -> None:
    shutil.copytree(CRATE / "csharp", package / "Runtime")
    shutil.copy(CRATE / "packaging/README.md", package)
    licences = [(CRATE / name).read_text(encoding="utf-8") for name in ("LICENSE-MIT", "LICENSE-APACHE")]
    manifest = {
        "name": UNITY_NAME,
        "version": version,
        "displayName": "Tegotae",
        "description": "Hit detection, movement and paths in block worlds, and hit stop.",
        "unity": "2021.2",
        "license": "MIT OR Apache-2.0",
    }
    assembly = {
        "name": "Tegotae",
        "allowUnsafeCode": True,
        "noEngineReferences": True,
        # An assembly definition can define a symbol only by a version: here, any of this very package.
        "versionDefines": [{"name": UNITY_NAME, "expression": "0.0.0", "define": "TEGOTAE_POINTERS"}],
    }
    write(package / "LICENSE.md", ["Use it under either of these two licences.", "", *licences])
    write(package / "package.json", [json.dumps(manifest, indent=2)])
    write(package / "Runtime/Tegotae.asmdef", [json.dumps(assembly, indent=2)])
    importers = {}
    for runtime, library in libraries.items():
        if PLATFORMS[runtime].target:
            plugin = package / "Plugins" / runtime / library.name
            plugin.parent.mkdir(parents=True)
            shutil.copy(library, plugin)
            importers[plugin] = plugin_importer(PLATFORMS[runtime])
    for path in sorted(package.rglob("*")):
        # It follows from the path, so that a game's references outlast an update.
        guid = uuid.uuid5(uuid.NAMESPACE_URL, f"{UNITY_NAME}/{path.relative_to(package).as_posix()}")
        rest = ["folderAsset: yes"] if path.is_dir() else importers.get(path, [])
        write(path.with_name(path.name + ".meta"), ["fileFormatVersion: 2", f"guid: {guid.hex}", *rest])


def write(path: Path, lines: list[str]) -> None:
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(prog="package-csharp", description=__doc__)
    parser.add_argument("natives", type=Path, help=f"has a folder for any of: {', '.join(PLATFORMS)}")
    parser.add_argument("out", type=Path, help="gets both packages")
    options = parser.parse_args()
    libraries = {}
    for folder in sorted(path for path in options.natives.glob("*") if path.is_dir()):
        if folder.name not in PLATFORMS:
            parser.error(f"{folder} is not named after one of: {', '.join(PLATFORMS)}")
        libraries[folder.name] = folder / PLATFORMS[folder.name].file
        if not libraries[folder.name].is_file():
            parser.error(f"{libraries[folder.name]} is missing")
    if not libraries:
        parser.error(f"{options.natives} has no library, such as linux-x64/libtegotae_c.so")
    if (options.out / UNITY_NAME).exists():
        parser.error(f"{options.out / UNITY_NAME} is there already")
    workspace = tomllib.loads((CRATE / "../../Cargo.toml").read_text(encoding="utf-8"))
    version = workspace["workspace"]["package"]["version"]
    if status := nuget(libraries, version, options.out.resolve()):
        return status
    unity(libraries, version, options.out / UNITY_NAME)
    return 0


if __name__ == "__main__":
    sys.exit(main())
