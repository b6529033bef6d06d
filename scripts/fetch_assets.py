#!/usr/bin/env python3
"""Fetches the game's block models, textures and facts, and lays them out as a resource pack.

Progress goes to standard error. The last line of standard output is the pack's folder.
"""

from __future__ import annotations

import argparse
import itertools
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path, PurePosixPath
from typing import Any

GAME_VERSION = "26.1"
ASSETS_PACKAGE = "minecraft-assets@1.19.0"
DATA_PACKAGE = "minecraft-data@3.119.0"
# Raise the last number whenever the output changes, so that older caches are not reused.
PACK_FOLDER = f"assets-{GAME_VERSION}-2"
FACTS_FILE = "zarith-facts.json"
STATES_FILE = "states.txt"
TEXTURE_FOLDERS = {"blocks": "block", "colormap": "colormap"}
# The data gives one light level per block, which is wrong for blocks with these properties.
LIGHT_PROPERTIES = {"lit", "level", "pickles"}

Json = dict[str, Any]
Files = dict[str, bytes]


class FetchError(Exception):
    """A failure whose message is all the user needs."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="the folder to keep the pack in")
    pack = parser.parse_args().cache.expanduser().resolve() / PACK_FOLDER
    try:
        if not (pack / FACTS_FILE).is_file():
            build(pack)
    except (FetchError, OSError, tarfile.TarError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(pack)
    return 0


def build(pack: Path) -> None:
    """Builds the pack beside its place and renames it, so that it is there whole or not at all."""
    pack.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".fetch-", dir=pack.parent) as scratch:
        assets = download(ASSETS_PACKAGE, f"minecraft-assets/data/{GAME_VERSION}", Path(scratch))
        data = download(DATA_PACKAGE, f"minecraft-data/data/pc/{GAME_VERSION}", Path(scratch))
        print(f"Writing {pack}", file=sys.stderr)
        staged = Path(scratch, "pack")
        for name, content in pack_files(assets, data).items():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(content)
        # Another run may have finished meanwhile.
        if not (pack / FACTS_FILE).is_file():
            shutil.rmtree(pack, ignore_errors=True)
            staged.rename(pack)


def download(package: str, folder: str, scratch: Path) -> Files:
    """Returns the files under one folder of an npm package, without installing it."""
    npm = shutil.which("npm")
    if npm is None:
        raise FetchError("npm is needed to fetch the block assets; install Node.js")
    print(f"Downloading {package}", file=sys.stderr)
    command = [npm, "pack", "--ignore-scripts", "--loglevel=error", package]
    result = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise FetchError(f"npm could not fetch {package}:\n{result.stderr.strip()}")
    prefix = f"package/{folder}/"
    files: Files = {}
    with tarfile.open(scratch / result.stdout.split()[-1], "r|gz") as archive:
        for member in archive:
            if member.isfile() and member.name.startswith(prefix):
                content = archive.extractfile(member)
                if content is not None:
                    files[member.name.removeprefix(prefix)] = content.read()
    if not files:
        raise FetchError(f"{package} holds nothing under {folder}")
    return files


def pack_files(assets: Files, data: Files) -> Files:
    """Returns the pack's files by path."""
    root = "assets/minecraft"
    files: Files = {}
    for source, folder in [("blocks_states", "blockstates"), ("blocks_models", "models/block")]:
        for name, content in json.loads(assets[f"{source}.json"]).items():
            files[f"{root}/{folder}/{PurePosixPath(name).name}.json"] = compact(content)
    for name, content in assets.items():
        path = PurePosixPath(name)
        if str(path.parent) in TEXTURE_FOLDERS:
            files[f"{root}/textures/{TEXTURE_FOLDERS[str(path.parent)]}/{path.name}"] = content
    collisions = json.loads(data["blockCollisionShapes.json"])
    blocks = {f"minecraft:{block['name']}": block for block in json.loads(data["blocks.json"])}
    facts = {name: block_facts(block, collisions) for name, block in blocks.items()}
    files[FACTS_FILE] = compact({"blocks": facts})
    files[STATES_FILE] = "".join(state_lines(*entry) for entry in blocks.items()).encode()
    return files


def block_states(block: Json) -> list[tuple[str, ...]]:
    """Returns each state's values, in the order of their ids: the last property varies fastest."""
    return list(itertools.product(*(p.get("values", ["true", "false"]) for p in block["states"])))


def state_lines(name: str, block: Json) -> str:
    """Returns a line for each state of a block, such as `minecraft:snow[layers=1]`."""
    lists = (
        ",".join(f"{prop['name']}={value}" for prop, value in zip(block["states"], state, strict=True))
        for state in block_states(block)
    )
    return "".join(f"{name}[{text}]\n" if text else f"{name}\n" for text in lists)


def block_facts(block: Json, collisions: Json) -> Json:
    """Returns one block's entry in the facts file."""
    names = [prop["name"] for prop in block["states"]]
    states = block_states(block)
    facts: Json = {"hardness": block["hardness"], "blast_resistance": block["resistance"]}
    if names:
        default = states[block["defaultState"] - block["minStateId"]]
        facts["defaults"] = dict(zip(names, default, strict=True))
    if block["transparent"]:
        facts["see_through"] = True
    if block["emitLight"] and LIGHT_PROPERTIES.isdisjoint(names):
        facts["light_emission"] = block["emitLight"]

    shape_ids = collisions["blocks"][block["name"]]
    if isinstance(shape_ids, int):
        shape_ids = [shape_ids]
    if len(set(shape_ids)) == 1:
        facts["collision"] = collisions["shapes"][str(shape_ids[0])]
        # Where the shape varies, so does this: a double slab stops light and a single does not.
        facts["light_dampening"] = block["filterLight"]
        return facts
    shape_of = dict(zip(states, shape_ids, strict=True))
    deciding = [index for index in range(len(names)) if decides(index, shape_of)]
    facts["variants"] = {
        ",".join(f"{names[index]}={state[index]}" for index in deciding): {
            "collision": collisions["shapes"][str(shape)]
        }
        for state, shape in shape_of.items()
    }
    return facts


def decides(index: int, shape_of: dict[tuple[str, ...], int]) -> bool:
    """Whether two states that differ only in one property ever differ in shape."""
    seen: dict[tuple[str, ...], int] = {}
    return any(seen.setdefault(state[:index] + state[index + 1 :], shape) != shape for state, shape in shape_of.items())


def compact(content: Json) -> bytes:
    return json.dumps(content, separators=(",", ":")).encode()


if __name__ == "__main__":
    sys.exit(main())
