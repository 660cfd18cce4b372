"""Runs in format 1, which release 0.1.0 wrote: which job each belongs to.

That release knew no cap, and left a target's imports and an address from the environment out of a
run's identity. It hashed most headers in clear.
"""

import copy
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from generators.digest import digest
from leaderboard.folders import CONFIG, Json, is_format_1
from runner import secrets
from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.job import Job
from runner.models import providers
from runner.models.target import imports_digest
from runner.store.folder import Attempt

_HASH_IN_NAME = re.compile(r"-seed[\w-]+-([0-9a-f]{12})(?![0-9a-f])")
_ATTEMPT_IN_NAME = re.compile(r"\.attempt(\d+)")
_DEFAULT_CAPS = {"dpbench": 16384, "teambench": 32768}
_MODEL_KEYS = ("kind", "target", "path", "reasoning_effort", "send_seed", "tool_calling")
_NOT_MET_AS_SUCH = {"format_version", "model", "roles", "prompt", "episodes", "tasks_dir"}


@dataclass(frozen=True)
class ReleaseRun:
    folder: Path
    config: Json
    identity: str
    """Or its start: a run with no result has it only in its folder's name, if at all."""
    attempt: int

    @property
    def place(self) -> tuple[str, str, str]:
        return str(self.config["task"]), str(self.config["seed"]), str(self.config["repeat"])

    def belongs_to(self, job: Job[Any]) -> bool:
        """Whether the release would have given this run to the job's command."""
        try:
            content = _content_as_released(job, self.config)
            if content is None or not self.identity:
                return content is not None and self._has_the_settings_of(job)
        except (KeyError, TypeError, AttributeError, OSError, UserError):
            return False  # Damaged, or a run that needs other variables than this job has.
        identity = digest([job.benchmark, content, job.config.seed, job.config.repeat])
        return identity.startswith(self.identity)

    def _has_the_settings_of(self, job: Job[Any]) -> bool:
        def is_same(model: ModelConfig, stored: Json) -> bool:
            names = model.name, (model.name or "").partition("/")[2]
            return stored["name"] in names and all(
                getattr(model, key) == stored[key] for key in _MODEL_KEYS
            )

        wanted, files = job.stored_config(), job.stored_files()
        if "roles" in wanted:  # The release knew only the published roles, with all their limits.
            facts, files = job.provenance(), {}
            wanted |= {"team": facts["settings"], "condition": job.content()["condition"]}
            if facts["team"]:
                return False
        return (
            all(self.config[key] == wanted[key] for key in self.config.keys() - _NOT_MET_AS_SUCH)
            and all(is_same(*pair) for pair in _seats(job, self.config).values())
            and all(
                (self.folder / name).read_text(encoding="utf-8") == text
                for name, text in files.items()
            )
        )


def open_run(folder: Path, result: Json | None) -> ReleaseRun | None:
    """None for a run in a later format. `result` is what its result.json holds, if it has one."""
    stored = result or _read_yaml(folder / CONFIG)
    if not is_format_1(stored):
        return None
    if result:
        return ReleaseRun(folder, result["config"], str(result["identity"]), int(result["attempt"]))
    start, attempt = _HASH_IN_NAME.search(folder.name), _ATTEMPT_IN_NAME.search(folder.name)
    return ReleaseRun(folder, stored, start[1] if start else "", int(attempt[1]) if attempt else 1)


def place_of(job: Job[Any]) -> tuple[str, str, str]:
    """Equal to the `place` of each run that could belong to the job."""
    return job.config.task, str(job.config.seed), str(job.config.repeat)


def could_have_run(job: Job[Any]) -> bool:
    """A cap that comes by default changes no command. Any other asks for another run."""
    if job.benchmark == "dpbench" and job.config.rules.is_second_release:
        return False
    caps = None, "auto", _DEFAULT_CAPS.get(job.benchmark)
    return all(model.max_tokens_cap in caps and not model.served_as for model in job.config.models)


def guesses(run: ReleaseRun, job: Job[Any]) -> list[str]:
    """What to tell the user when the run is tied to today's value of what it did not record."""
    guessed = [] if run.identity else [("an identity until they finished", "their settings")]
    for model, stored in _seats(job, run.config).values():
        if model.target and imports_digest(model.target):
            guessed.append((f"what {model.target} imports", "those files as they are now"))
        elif model.kind == "litellm" and not (stored["server"] or stored["base_url"]):
            address = model.base_url or model.server or "the provider's own"
            guessed.append((f"the address of {model.title}", f"today's, {address}"))
    return [
        f"runs of release 0.1.0 did not record {what}. They are tied to {value}. "
        "If they were made otherwise, move them out of output_dir."
        for what, value in guessed
    ]


def as_played(job: Job[Any], attempt: Attempt) -> Job[Any]:
    """To grade a team's run again adds no call, so it stays a run that had no cap."""
    if not (attempt.predates_cap and attempt.is_finished and job.benchmark == "teambench"):
        return job

    def uncapped(model: ModelConfig) -> ModelConfig:
        return model.model_copy(update={"max_tokens_cap": None})

    roles = job.config.roles.model_copy(update={seat: uncapped(m) for seat, m in job.config.roles})
    changes = {"model": uncapped(job.config.model), "roles": roles}
    played = copy.copy(job)
    played.config, played.identity = job.config.model_copy(update=changes), job.uncapped_identity
    return played


def _content_as_released(job: Job[Any], stored: Json) -> Json | None:
    """None where a model is not the stored one."""
    content = dict(job.content())
    is_team = "agents" in content
    agents: Json = dict(content["agents"]) if is_team else {"model": content.get("model")}
    for seat, (model, was) in _seats(job, stored).items():
        if not model.is_free:
            agents[seat] = _model_as_released(agents[seat], model, was)
            if agents[seat] is None:
                return None
    if is_team:
        return content | {"agents": agents}
    return content | agents if "model" in content else content


def _model_as_released(identity: Json, model: ModelConfig, stored: Json) -> Json | None:
    if stored["kind"] != model.kind:
        return None
    if model.kind == "python":
        return {key: value for key, value in identity.items() if key != "imports"}
    server = stored["server"] or stored["base_url"]
    is_same = (
        all(stored[key] == identity[key] for key in ("temperature", "max_tokens"))
        and (server == identity["server"] or (not server and providers.is_from_environment(model)))
        and secrets.without_credentials(stored["params"]) == identity["params"]
    )
    as_hashed = {"server": server, "params": secrets.without_keys(stored["params"])}
    return identity | as_hashed if is_same else None


def _seats(job: Job[Any], stored: Json) -> Mapping[str, tuple[ModelConfig, Json]]:
    """Each model of the job, beside the one that is stored for its seat."""
    if seated := getattr(job.config, "seated", None):
        return {seat: (model, stored["roles"][seat]) for seat, model in seated.items()}
    return {"model": (job.config.model, stored["model"])}


def _read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
