"""Writing a bundle into a folder that also holds the owner's own files."""

import errno
import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from evaluation.publishing.swapping import CannotSwapError, change_whole
from tropebench import home
from tropebench.errors import UserError
from tropebench.files import limits

MANIFEST = "tropebench-manifest.json"
DRAFT = re.compile(r"(^|/)\.[^/]+\.\d+\.draft$")  # a file of ours that was being written

Openings = dict[str, tuple[int, str]]  # by passage: how many of its first words, and their hash


def digest_of(data: bytes) -> str:
    """Return a file's hash, whatever its line ends, since Git may change them on the way out and back."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


class Folder:
    """A folder that a bundle is written into, and that may hold the owner's files too.

    A file is ours only while it is as the manifest says that we left it. Any other is the owner's.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        if self.path.exists() and not self.path.is_dir():
            raise UserError(f"{path} is a file. Name a folder.")
        if home.HOME.resolve().is_relative_to(self.path):
            raise UserError(f"{path} holds this install's private data. Name another folder.")
        try:
            manifest = json.loads((self.path / MANIFEST).read_bytes())
            listed = {*dict(manifest["files"]).items(), *dict(manifest.get("replacing", {})).items()}
            openings = {pk: (int(n), str(run)) for pk, (n, run) in dict(manifest.get("openings", {})).items()}
        except (OSError, ValueError, KeyError, TypeError):
            listed, openings = set(), {}
        self.openings: Openings = openings
        present = list(self._walk())
        names = {name for name, _ in listed}
        self._ours = {
            name
            for name in present
            if DRAFT.search(name) or (name in names and (name, digest_of(self.read(name))) in listed)
        }
        self.theirs = sorted(set(present) - self._ours - {MANIFEST})

    def read(self, name: str) -> bytes:
        with (self.path / name).open("rb") as file:
            return file.read(limits.FILE_BYTES)

    def check(self, files: dict[str, bytes]) -> None:
        """Refuse what is sure to fail, before the publication goes on record."""
        nearest = next(path for path in (self.path, *self.path.parents) if path.exists())
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            cause = errno.EACCES if nearest.is_dir() else errno.ENOTDIR
            raise OSError(cause, os.strerror(cause), str(self.path))
        for name, data in files.items():
            self._place_for(name, data)

    def write(self, files: dict[str, bytes], stamp: Mapping[str, object]) -> list[str]:
        """Write the bundle's files and manifest, and remove those of our files that it leaves out.

        Return a warning for each file of the owner's that stood in the way.
        """
        try:
            return change_whole(self.path, lambda path: Folder(path)._write(files, stamp))
        except CannotSwapError:
            return [
                *self._write(files, stamp),
                "This folder cannot be swapped whole, so it was written file by file.",
            ]

    def _write(self, files: dict[str, bytes], stamp: Mapping[str, object]) -> list[str]:
        places = {name: self._place_for(name, data) for name, data in files.items()}
        placed = {places[name]: data for name, data in files.items()}
        listed = {name: digest_of(data) for name, data in placed.items()}
        # If this is cut short, the next attempt must know both the old files and the new as ours.
        old = {name: digest_of(self.read(name)) for name in self._ours}
        self._put(MANIFEST, json.dumps({**stamp, "files": listed, "replacing": old}).encode())
        for name, data in placed.items():
            self._put(name, data)
        for name in self._ours - set(placed):
            (self.path / name).unlink(missing_ok=True)
            if "/" in name:
                with suppress(OSError):  # it is not empty
                    (self.path / name).parent.rmdir()
        self._put(MANIFEST, json.dumps({**stamp, "files": listed}, indent=2).encode() + b"\n")
        return [
            f"Kept your own {name}. Ours is beside it, as {place}."
            for name, place in places.items()
            if place != name
        ]

    def _place_for(self, name: str, data: bytes) -> str:
        path = self.path / name
        if path.parent != self.path and (path.parent.is_symlink() or path.parent.is_file()):
            raise UserError(f"{path.parent} should be a plain folder. Move it away. Nothing was written.")
        is_taken = os.path.lexists(path) and name not in self._ours
        if not is_taken or (path.is_file() and digest_of(self.read(name)) == digest_of(data)):
            return name
        return self._place_for(Path(name).with_suffix(f".tropebench{path.suffix}").as_posix(), data)

    def _put(self, name: str, data: bytes) -> None:
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
        draft.write_bytes(data)
        draft.replace(path)

    def _walk(self) -> Iterator[str]:
        """Yield the relative path of each file in the folder.

        This skips .git, and any virtual environment that was made to try the instructions.
        """
        for folder, inner, names in os.walk(self.path):
            inner[:] = [
                name for name in inner if name != ".git" and not Path(folder, name, "pyvenv.cfg").exists()
            ]
            paths = (Path(folder, name) for name in names)
            yield from (path.relative_to(self.path).as_posix() for path in paths if path.is_file())
