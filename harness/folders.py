"""Where the shipped files are, and how a name or a path finds one."""

import os
from pathlib import Path

from catcanon.harness.errors import InputError, unknown

ROOT = Path(__file__).resolve().parents[1]  # the checkout, or the installed package
CANON = ROOT / "canon"
MODELS = ROOT / "models"
RESULTS = ROOT / "results"
LOCAL = Path("results-local")  # where runs with a user's own files are written
IN_CHECKOUT = (ROOT / "pyproject.toml").is_file()


def _names(folder: Path, suffixes: tuple[str, ...]) -> list[str]:
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    return [name for name in names if name.lower().endswith(suffixes) and not name.startswith((".", "_"))]


def listing(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    return sorted(folder / name for name in _names(folder, suffixes))


def find(which: str | Path, folder: Path, suffixes: tuple[str, ...], kind: str) -> Path:
    """The file that `which` is the path of, or the id of within `folder`."""
    path = Path(which).expanduser()
    if isinstance(which, Path) or path.suffix.lower() in suffixes or len(path.parts) > 1:
        if not path.is_file():
            raise InputError(f"{path}: there is no such {kind} file (looked in {path.parent.resolve()}).")
        return path
    wanted = [which.lower() + suffix for suffix in suffixes]
    found = sorted(folder / name for name in _names(folder, suffixes) if name.lower() in wanted)
    if len(found) > 1:
        raise InputError(f'{found[1]}:1: {found[0]} has the same id, "{which}". Rename one.')
    if not found and path.is_file():
        return path
    if not found:
        why = unknown(kind, which, [file.stem for file in listing(folder, suffixes)])
        raise InputError(
            f"{why} Looked in {folder}; a file elsewhere needs its path, ending in {suffixes[0]}."
        )
    return found[0]


def write_atomically(path: Path, text: str) -> None:
    """Replace a file in one step, so that an interruption leaves the old one whole."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_text(text, encoding="utf-8", newline="\n")
        partial.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}.") from None
