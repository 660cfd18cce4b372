"""The lock file, and how `bootstrap.py` installs from it."""

import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import bootstrap
from tests.support.sweeps import ROOT


def entries(path):
    lines = Path(path).read_text().replace("\\\n", "").splitlines()
    return [line for line in lines if not line.startswith("#")]


def test_every_locked_package_has_hashes_and_no_address():
    form = r"[\w.-]+==[\w.]+( ; [^/]+?)?( +--hash=sha256:[0-9a-f]{64})+"
    assert [one for one in entries(ROOT / "requirements.lock") if not re.fullmatch(form, one)] == []


def test_lock_meets_the_dependencies_and_the_build_backend():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = project["build-system"]["requires"] + project["project"]["dependencies"]
    pins = [entry.split()[0].split("==") for entry in entries(ROOT / "requirements.lock")]
    for requirement in map(Requirement, wanted):
        versions = [
            version for name, version in pins if name == canonicalize_name(requirement.name)
        ]
        assert versions, requirement
        assert all(version in requirement.specifier for version in versions), requirement


def test_bootstrap_fetches_nothing_without_a_hash(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "PYTHON", tmp_path)
    monkeypatch.setattr(bootstrap.subprocess, "call", commands.append)
    bootstrap.install()
    backend, locked, project = commands
    assert all({"--no-deps", "--no-build-isolation"} <= set(command) for command in commands)
    assert all("--require-hashes" in command for command in (backend, locked))
    assert entries(backend[-1]) == [e for e in entries(locked[-1]) if e.startswith("setuptools==")]
    assert entries(backend[-1])
    assert project[-2:] == ["--editable", str(ROOT)]
