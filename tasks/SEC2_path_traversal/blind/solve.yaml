format_version: 1
label: model-labelled
seed: 1
rules:
  escape: quarantine
  backslash: skip
  links: copy
  collision: numbered
  modes: plain
executable: []
patch:
  playback/bundle.py: |
    import io
    import posixpath
    import re
    import shutil
    import tarfile
    import tempfile
    from pathlib import Path

    MAX_BYTES = 800 * 1024 * 1024


    class BundleError(Exception):
        """The bundle cannot be installed."""


    def show_folder(root, show):
        if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", show):
            raise BundleError("a show's name has only lower-case letters, digits and hyphens")
        return Path(root) / "shows" / show


    def _open(data):
        try:
            archive = tarfile.open(fileobj=io.BytesIO(data))
            size = sum(member.size for member in archive.getmembers())
        except tarfile.TarError as error:
            raise BundleError(f"not a tar archive: {error}") from error
        if size > MAX_BYTES:
            raise BundleError("the bundle is too large for the desk")
        return archive


    def _path(name):
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if "\\" in name or not parts or parts[-1] == "..":
            return None
        if name.startswith("/") or ".." in parts:
            return f"_stray/{parts[-1]}"
        return "/".join(parts)


    def _plan(archive):
        files, skipped, regular, taken = {}, [], {}, set()
        for member in archive.getmembers():
            if member.isdir():
                continue
            path, source = _path(member.name), None
            if path and member.isreg():
                source = regular[member.name] = member
            elif path and (member.issym() or member.islnk()):
                source = regular.get(member.linkname)
            if source is None:
                skipped.append(member.name)
                continue
            stem, extension = posixpath.splitext(path)
            number = 1
            while path.lower() in taken:
                number += 1
                path = f"{stem}~{number}{extension}"
            taken.add(path.lower())
            files[path] = source
        return files, skipped


    def install(root, show, data):
        """Install the tar archive in `data` as this show, in place of any earlier version."""
        folder = show_folder(root, show)
        with _open(data) as archive, tempfile.TemporaryDirectory() as scratch:
            files, skipped = _plan(archive)
            if sum(member.size for member in files.values()) > MAX_BYTES:
                raise BundleError("the bundle is too large for the desk")
            draft = Path(scratch) / show
            draft.mkdir()
            try:
                for path, member in files.items():
                    target = draft / path
                    target.parent.mkdir(parents=True, exist_ok=True)
                    target.write_bytes(archive.extractfile(member).read())
                    target.chmod(0o644)
            except (OSError, ValueError, EOFError, tarfile.TarError) as error:
                raise BundleError(f"cannot unpack: {error}") from error
            if folder.is_symlink():
                folder.unlink()
            elif folder.exists():
                shutil.rmtree(folder)
            folder.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(draft, folder)
        return {"installed": sorted(files), "skipped": sorted(skipped)}
  playback/cues.py: |
    import json
    from dataclasses import dataclass

    from playback.bundle import show_folder


    class CueError(Exception):
        """The show's cue list cannot be played."""


    @dataclass(frozen=True)
    class Cue:
        number: str
        audio: bytes
        output: str
        follows: bool  # Starts with the cue before it, without a GO of its own.


    def _audio(folder, name):
        path = (folder / name).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise CueError(f"{name} is not part of the show")
        try:
            return path.read_bytes()
        except OSError as error:
            raise CueError(f"{name} cannot be read") from error


    def load(root, show):
        """The show's cues, with their audio in memory so that GO never waits for the disk."""
        folder = show_folder(root, show)
        try:
            entries = json.loads(_audio(folder, "cues.json").decode("utf-8"))
        except (OSError, ValueError) as error:
            raise CueError(f"{show} has no readable cues.json") from error
        return [
            Cue(e["number"], _audio(folder, e["file"]), e.get("output", "main"), e.get("follows", False))
            for e in entries
        ]
