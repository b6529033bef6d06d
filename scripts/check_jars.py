"""Checks that release jars hold a library for every platform, and that each asks no more than its platform has."""

import argparse
import hashlib
import lzma
import re
import struct
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import lief

MAX_JAR_BYTES = 18_000_000
GLIBC = (2, 17)
MACOS = (11, 0, 0)
EXPORTS = set(Path(__file__).with_name("exports.def").read_text().partition("EXPORTS")[2].split())
# Zig's linker for macOS takes no list of exports. These clash with nothing, as each library has its own names there.
MACOS_EXTRAS = r"__mh_dylib_header|___dso_handle|_rust_eh_personality|__R.*EMPTY_PANIC"
GLIBC_PARTS = r"lib(c|m|dl|pthread)\.so\.\d|ld-linux-.*"
WINDOWS_PARTS = r"(?i)(kernel32|ntdll|bcryptprimitives|api-ms-win-(core|crt)-.*)\.dll"
MACOS_PARTS = r"/usr/lib/libSystem\.B\.dylib"

# For each library: its processor, as its file format names it, and what it may depend on.
LIBRARIES = {
    "natives/linux-aarch64/libzarith_bridge.so": ("AARCH64", GLIBC_PARTS),
    "natives/linux-musl-x86_64/libzarith_bridge.so": ("X86_64", r"libc\.so"),
    "natives/linux-x86_64/libzarith_bridge.so": ("X86_64", GLIBC_PARTS),
    "natives/macos-aarch64/libzarith_bridge.dylib": ("ARM64", MACOS_PARTS),
    "natives/macos-x86_64/libzarith_bridge.dylib": ("X86_64", MACOS_PARTS),
    "natives/windows-x86_64/zarith_bridge.dll": ("AMD64", WINDOWS_PARTS),
}


def check_links(entry: str, processor: str, exports: Iterable[str], dependencies: Iterable[str]) -> Iterator[str]:
    wanted_processor, allowed = LIBRARIES[entry]
    if processor != wanted_processor:
        yield f"is for {processor}, not {wanted_processor}"
    if wrong := EXPORTS.symmetric_difference(exports):
        yield f"lacks, or should not have, the exports {sorted(wrong)[:10]}"
    yield from (f"depends on {name}" for name in dependencies if not re.fullmatch(allowed, name))


def check_linux(entry: str, library: lief.ELF.Binary) -> Iterator[str]:
    exports = (str(symbol.name) for symbol in library.dynamic_symbols if symbol.exported)
    yield from check_links(entry, library.header.machine_type.name, exports, map(str, library.libraries))
    if any(re.search("TPOFF|TPREL", relocation.type.name.replace("DTP", "")) for relocation in library.relocations):
        yield "needs static thread-local storage, which a running JVM may not have to give"
    if "musl" in entry:
        return
    for symbol in (symbol for symbol in library.dynamic_symbols if symbol.imported):
        version = re.match(r"GLIBC_(\d+)\.(\d+)", str(symbol.symbol_version))
        if version is None and symbol.binding != lief.ELF.Symbol.BINDING.WEAK:
            yield f"needs {symbol.name!r}, which glibc does not have"
        if version is not None and (int(version[1]), int(version[2])) > GLIBC:
            yield f"needs {symbol.name!r} of {version[0]}"


def check_windows(entry: str, library: lief.PE.Binary) -> Iterator[str]:
    exports = (str(function.name) for function in library.exported_functions)
    yield from check_links(entry, library.header.machine.name, exports, map(str, library.libraries))


def check_macos(entry: str, library: lief.MachO.Binary, data: bytes) -> Iterator[str]:
    names = (str(symbol.name) for symbol in library.exported_symbols)
    exports = (name.removeprefix("_") for name in names if not re.fullmatch(MACOS_EXTRAS, name))
    dependencies = (dylib.name for dylib in library.libraries if dylib.command != dylib.TYPE.ID_DYLIB)
    yield from check_links(entry, library.header.cpu_type.name, exports, dependencies)
    minimum = library.build_version and tuple(library.build_version.minos)
    if minimum != MACOS:
        yield f"asks for macOS {minimum}, not {MACOS}"
    signature = library.code_signature
    if "aarch64" in entry and not (signature and is_signed_ad_hoc(data, signature.data_offset)):
        yield "has no valid ad-hoc signature, so macOS would kill the game"


def is_signed_ad_hoc(data: bytes, start: int) -> bool:
    """Whether the code directory of the signature at `start` holds the SHA-256 of every page before it."""
    directory = data[start + struct.unpack_from(">I", data, start + 16)[0] :]
    magic, flags, hashes_at, limit, page_bits = struct.unpack_from(">I8xII12xI3xB", directory)
    if magic != 0xFADE0C02 or not flags & 2 or limit != start:
        return False
    pages = (data[at : min(at + (1 << page_bits), limit)] for at in range(0, limit, 1 << page_bits))
    return directory[hashes_at:].startswith(b"".join(hashlib.sha256(page).digest() for page in pages))


def check_library(entry: str, file: Path, private: Iterable[str]) -> Iterator[str]:
    data = file.read_bytes()
    yield from (f"names the folder {folder}" for folder in private if f"{folder}/".encode() in data)
    match lief.parse(file), file.suffix:
        case lief.ELF.Binary() as library, ".so":
            yield from check_linux(entry, library)
        case lief.PE.Binary() as library, ".dll":
            yield from check_windows(entry, library)
        case lief.MachO.Binary() as library, ".dylib":
            yield from check_macos(entry, library, data)
        case _:
            yield "is not a library of its platform"


def check_jar(path: Path, private: Iterable[str]) -> Iterator[str]:
    if path.stat().st_size >= MAX_JAR_BYTES:
        yield f"has {path.stat().st_size:,} bytes, and must stay under {MAX_JAR_BYTES:,}"
    with zipfile.ZipFile(path) as jar, tempfile.TemporaryDirectory() as folder:
        if damaged := jar.testzip():
            yield f"has a damaged {damaged}"
            return
        for entry in LIBRARIES:
            if f"{entry}.xz" in jar.namelist():
                file = Path(folder, Path(entry).name)
                file.write_bytes(lzma.decompress(jar.read(f"{entry}.xz")))
                yield from (f"{entry} {problem}" for problem in check_library(entry, file, private))
            else:
                yield f"lacks {entry}.xz"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jars", nargs="+", type=Path)
    parser.add_argument("--private", nargs="+", default=[], help="folders that no library may name")
    arguments = parser.parse_args()
    lief.logging.disable()
    problems = [
        f"{jar.name}: {problem}" for jar in arguments.jars for problem in check_jar(jar, set(arguments.private))
    ]
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
