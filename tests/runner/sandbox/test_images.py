import os
import shutil
import subprocess
from pathlib import Path
from unittest.mock import Mock

import pytest

from runner.errors import UserError
from runner.resources import data_dir
from runner.sandbox import Software, _base, _images, grading_sandbox, image_digest
from runner.sandbox._engine import client
from runner.sandbox._settings import container_user
from tests.runner.sandbox.support import inspect

PROJECT = Path(__file__).parents[3]
PACKAGES = (data_dir("images") / "base/packages.txt").read_text().split()
HARDENING = [
    *("NetworkMode", "IpcMode", "CapAdd", "CapDrop", "SecurityOpt", "ReadonlyRootfs", "Privileged"),
    *("Memory", "MemorySwap", "PidsLimit", "CpuPeriod", "CpuQuota", "Tmpfs"),
]


def test_tag_changes_with_every_input(tmp_path, monkeypatch):
    shutil.copytree(data_dir("images"), tmp_path / "images")
    tags = [_images._tag("executor", Software())]
    monkeypatch.setattr(_images, "data_dir", lambda name: tmp_path / name)
    assert _images._tag("executor", Software()) == tags[0]
    for name in ("base/packages.txt", "base/install.sh", "helper/disk.py", "executor/Dockerfile"):
        with (tmp_path / "images" / name).open("a") as file:
            file.write("\n")
        tags.append(_images._tag("executor", Software()))
    tags.append(_images._tag("executor", Software(packages=("bc",))))
    assert len(set(tags)) == 6


@pytest.mark.parametrize("role", ["planner", "executor", "verifier"])
def test_dockerfile_starts_from_the_runners_debian(role):
    assert f"ARG BASE={_base.DEBIAN}\n" in (data_dir("images") / role / "Dockerfile").read_text()


@pytest.mark.parametrize("name", ["a b", "--force", "a;b", "a,b", "", "bash-"])
def test_only_a_package_name_is_accepted(name):
    with pytest.raises(UserError, match="package's name"):
        Software(packages=(name,))


@pytest.fixture
def empty_engine(monkeypatch):
    engine = Mock(**{"images.return_value": [], "pull.return_value": [{"error": "no route"}]})
    monkeypatch.setattr(_base, "client", lambda: engine)
    return engine


def test_registry_is_used_where_it_answers(empty_engine):
    empty_engine.pull.return_value = [{"status": "Downloaded"}]
    assert _base.base_image(["bash"], is_standard=True) == _base.DEBIAN
    empty_engine.tag.assert_not_called()


def test_base_that_we_built_never_takes_debians_tag(empty_engine):
    empty_engine.images.side_effect = lambda name: [] if name == _base.DEBIAN else [{}]
    built = _base.base_image(["bash"], is_standard=True)
    empty_engine.tag.assert_called_once_with(built, "coordbench-base", "standard")


def test_compose_starts_from_the_runners_debian():
    assert f"BASE_IMAGE:-{_base.DEBIAN}}}" in (PROJECT / "docker-compose.yml").read_text()


def test_missing_mmdebstrap_is_named(empty_engine, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UserError, match="apt-get install mmdebstrap"):
        _base.base_image(["bash"], is_standard=True)


def test_bootstrap_takes_our_suite_from_the_machines_mirrors(empty_engine, tmp_path, monkeypatch):
    mirrors = (
        "http://m.invalid/ trixie\nhttp://m.invalid/ trixie-backports\nhttp://s.invalid/ a-security"
    )
    scripts = {
        "apt-get": f"echo '{mirrors}'",
        "mmdebstrap": 'printf "%s\\n" "$@" > "$0.log"; exit 1',
    }
    for name, script in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match="could not build Debian"):
        _base.base_image(["bash", "bc"], is_standard=False)
    arguments = (tmp_path / "mmdebstrap.log").read_text().splitlines()
    assert arguments[:2] == ["--variant=minbase", "--include=bash,bc"]
    assert [argument for argument in arguments if argument.startswith("deb ")] == [
        "deb http://m.invalid/ bookworm main",
        "deb http://s.invalid/ bookworm-security main",
    ]


@pytest.mark.docker
def test_bootstrapped_base_is_found_under_its_tag(tmp_path, monkeypatch):
    script = tmp_path / "mmdebstrap"
    script.write_text('#!/bin/sh\nfor a; do case $a in *.tar) tar -cPf "$a" "$0";; esac; done')
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    tag = f"coordbench-test-{os.getpid()}:base"
    _base._bootstrap(["bash"], tag)
    labels = client().inspect_image(tag)["Config"]["Labels"]
    client().remove_image(tag)
    assert labels == {"coordbench.bootstrapped": "true"}


@pytest.mark.docker
def test_digest_names_the_image_that_runs_commands(team):
    assert image_digest() == inspect(team["executor"])["Image"]


@pytest.fixture
def bare_image():
    """Python and a shell, with a variable and a command of its own."""
    programs = "/bin/sh /bin/bash /usr/bin/id /usr/bin/python3"
    with grading_sandbox({}) as sandbox:
        sandbox.run(
            f"ldd {programs} /usr/lib/python3.*/lib-dynload/_ctypes.* | grep -o '/lib.* ' >libs;"
            f"tar -chf image.tar --exclude=config-* --exclude=__pycache__ {programs}"
            " /etc/passwd /usr/lib/python3.* $(sort -u libs)",
            timeout=60,
        )
        archive = sandbox.read("image.tar")
    name = f"coordbench-test-{os.getpid()}"
    changes = [f"ENV ORIGIN={name}", 'CMD ["false"]', "USER 0"]
    client().import_image_from_data(archive, name, changes=changes)
    yield name
    client().remove_image(_images._tag("executor", Software(name)))
    client().remove_image(name)


@pytest.mark.docker
def test_users_image_gets_the_helper_and_the_hardening(bare_image):
    software = Software(bare_image)
    with grading_sandbox({}, software=software) as sandbox:
        shown = sandbox.run("id -u; echo $ORIGIN; type -p node").stdout
        assert shown.split() == [str(container_user()[0]), bare_image]
        assert inspect(sandbox)["Image"] == image_digest(software) != image_digest()


@pytest.mark.docker
def test_unknown_image_is_named(empty_engine):
    with pytest.raises(UserError, match="coordbench-absent is not on this machine"):
        image_digest(Software(image="coordbench-absent"))


def essentials(container):
    config = container["Config"]
    return {
        "mounts": {
            (
                Path(m["Source"]).read_text() if m["Destination"] == "/etc/hosts" else m["Source"],
                m["Destination"],
                m["RW"],
            )
            for m in container["Mounts"]
        },
        "variables": {variable for variable in config["Env"] if not variable.endswith("=")},
        "ulimits": sorted(container["HostConfig"]["Ulimits"], key=lambda limit: limit["Name"]),
        **{key: config[key] for key in ("User", "Entrypoint", "Hostname")},
        **{key: container["HostConfig"].get(key) or None for key in HARDENING},
    }


@pytest.mark.docker
def test_compose_gives_the_runners_containers(team, team_dirs):
    program = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    variables = {
        "RUN_DIR": str(team_dirs.spec.parent),
        "BASE_IMAGE": _base.base_image(PACKAGES, is_standard=True),
        "RUN_USER": "{}:{}".format(*container_user()),
    }

    project = f"coordbench-test-{os.getpid()}"

    def compose(*arguments):
        command = [*program, "-p", project, *arguments]
        return subprocess.check_output(command, cwd=PROJECT, env=os.environ | variables, text=True)

    try:
        compose("up", "--build", "--detach")
        containers = [client().inspect_container(name) for name in compose("ps", "-q").split()]
    finally:
        compose("down")
        for image in client().images(f"{project}?*"):
            for tag in image["RepoTags"]:
                if tag.startswith(project):
                    client().remove_image(tag)
    by_role = {c["Config"]["Labels"]["com.docker.compose.service"]: c for c in containers}
    assert sorted(by_role) == ["executor", "planner", "verifier"]
    for role, container in by_role.items():
        assert container["State"]["Running"]
        assert essentials(container) == essentials(inspect(team[role]))
