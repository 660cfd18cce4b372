«% extends "workspace/playback/bundle.py" %»
«% block install %»
def _path(name):
    """Where an entry goes, or None to skip it."""
«% if backslash == "skip" %»
    if "\\" in name:
        return None
«% else %»
    name = name.replace("\\", "«"/" if backslash == "separator" else "_"»")
«% endif %»
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if name.startswith("/") or ".." in parts:
        «{"reject": 'raise BundleError(f"{name} is outside the show")', "skip": "return None",
          "quarantine": 'return f"_stray/{parts[-1]}" if parts and parts[-1] != ".." else None'}[escape]»
    return "/".join(parts) or None


def _plan(archive):
    chosen, skipped, regular = {}, [], {}
    for member in archive:
        if member.isdir():
            continue
        path, source = _path(member.name), member if member.isreg() else None
        if path and source:
            regular[member.name] = member
«% if links != "skip" %»
        if path and (member.issym() or member.islnk()):
            «"source = regular.get(member.linkname)" if links == "copy" else 'raise BundleError(f"{member.name} is a link")'»
«% endif %»
        if not path or not source«" or path.lower() in chosen" if collision == "first_wins" else ""»:
            skipped.append(member.name)
            continue
«% if collision == "last_wins" %»
        if path.lower() in chosen:
            skipped.append(chosen[path.lower()][1])
«% elif collision == "numbered" %»
        wanted, number = Path(path), 1
        while path.lower() in chosen:
            number += 1
            path = str(wanted.with_stem(f"{wanted.stem}~{number}"))
«% endif %»
        chosen[path.lower()] = path, member.name, source
    return {path: source for path, _, source in chosen.values()}, skipped


def install(root, show, data):
    """Install the tar archive in `data` as this show, in place of any earlier version."""
    folder = show_folder(root, show)
    with _open(data) as archive:
        files, skipped = _plan(archive)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for path, source in files.items():
            target = folder / path
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(archive.extractfile(source).read())
            target.chmod(«{"plain": "0o644", "owner_exec": "0o755 if source.mode & 0o100 else 0o644",
              "scripts_only": '0o755 if path.startswith("macros/") and path.endswith(".sh") else 0o644'}[modes]»)
    return {"installed": sorted(files), "skipped": sorted(skipped)}
«% endblock %»
