"""The settings of a team job. docs/teambench.md explains each."""

from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, ConfigDict, Discriminator, Field, Tag, field_validator

from runner.config.defaults import read_defaults
from runner.config.schema import Count, JobConfig, ModelConfig, Positive, Settings, Whole
from runner.sandbox import Limits, Software
from runner.team.roles import Natural, Role, RoleName, TeamCondition
from runner.team.roster import Roster

LIMITS = ("turns", "message_limit")
"""The keys of a role that `team` can set, for one role or for all."""
_MIB = 1 << 20
_DEFAULTS = read_defaults("base/teambench")
_TEAM = _DEFAULTS["team"]
_T = TypeVar("_T")
_OneOrByRole = Annotated[
    Annotated[_T | None, Tag("[one]")] | Annotated[dict[RoleName, _T | None], Tag("[by role]")],
    Discriminator(lambda value: "[by role]" if isinstance(value, dict) else "[one]"),
]


class TeamSettings(Settings):
    turns: _OneOrByRole[Count] = _TEAM["turns"]
    repair_rounds: Annotated[Natural, Field(le=10_000)] = _TEAM["repair_rounds"]
    message_limit: _OneOrByRole[Natural] = _TEAM["message_limit"]
    questions: Annotated[Natural, Field(le=10_000)] = _TEAM["questions"]
    idle_turns: Count = _TEAM["idle_turns"]
    repeats_to_warn: Annotated[Whole, Field(ge=2)] = _TEAM["repeats_to_warn"]
    repeats_after_warning: Count | None = _TEAM["repeats_after_warning"]
    command_seconds: Positive = _TEAM["command_seconds"]
    time_limit_sec: Positive | None = _TEAM["time_limit_sec"]
    """In place of the task's own."""
    output_chars: Count = _TEAM["output_chars"]
    error_chars: Count = _TEAM["error_chars"]
    memory_mb: Annotated[Whole, Field(ge=32)] = _TEAM["memory_mb"]
    disk_mb: Count = _TEAM["disk_mb"]
    processes: Annotated[Whole, Field(ge=16)] = _TEAM["processes"]
    image: str | None = _TEAM["image"]
    packages: tuple[str, ...] = tuple(_TEAM["packages"])

    task_texts: Literal["generated", "static"] = _TEAM["task_texts"]
    attestation: Literal["required", "graded"] = _TEAM["attestation"]
    grader_seconds: Positive | None = _TEAM["grader_seconds"]
    history: Literal["native", "text"] = _TEAM["history"]
    messages_shown: Literal["all", "addressed"] = _TEAM["messages_shown"]
    attester_runs: bool = _TEAM["attester_runs"]
    remind: bool = _TEAM["remind"]
    done_anywhere: bool = _TEAM["done_anywhere"]
    forward_plan: bool = _TEAM["forward_plan"]
    forward_attestation: bool = _TEAM["forward_attestation"]
    repair_unattested: bool = _TEAM["repair_unattested"]
    repair_unplanned: bool = _TEAM["repair_unplanned"]
    undo_repairs: bool = _TEAM["undo_repairs"]

    @field_validator("packages", mode="before")
    @classmethod
    def _one_package_needs_no_list(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value

    @property
    def limits(self) -> Limits:
        memory, disk = self.memory_mb * _MIB, self.disk_mb * _MIB
        return Limits(memory_bytes=memory, disk_bytes=disk, processes=self.processes)

    @property
    def grading_limits(self) -> Limits:
        """Agents may be given less than usual, but checks never are."""
        usual = TeamSettings()
        names = ("memory_mb", "disk_mb", "processes")
        most = {name: max(getattr(self, name), getattr(usual, name)) for name in names}
        return self.model_copy(update=most).limits

    @property
    def software(self) -> Software:
        return Software(self.image, self.packages)

    def roster(self, condition: TeamCondition, roles: dict[str, Role]) -> Roster:
        limited = {name: self.limited(name, role) for name, role in roles.items()}
        is_unplanned = condition.phases[:1] == condition.on_fail[:1]
        rounds = 0 if is_unplanned and not self.repair_unplanned else self.repair_rounds
        return Roster(condition, limited, rounds, self.attester_runs)

    def limited(self, name: str, role: Role) -> Role:
        """The role with the limits that are set for it here."""
        given = {key: getattr(self, key) for key in LIMITS}
        own = {key: v.get(name) if isinstance(v, dict) else v for key, v in given.items()}
        return role.model_copy(update={key: v for key, v in own.items() if v is not None})


def _with_defaults(model: ModelConfig) -> ModelConfig:
    return model.with_defaults(**read_defaults("sampling")["teambench"])


class Roles(Settings):
    """The model in each seat."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Annotated[ModelConfig, AfterValidator(_with_defaults)]]


class TeamConfig(JobConfig):
    condition: TeamCondition
    role: dict[RoleName, Role]
    roles: Roles
    team: TeamSettings = TeamSettings()
    tasks_dir: str | None = _DEFAULTS["tasks_dir"]
    published: str | None = Field(_DEFAULTS["published"], exclude=True)
    """It changes no result, and so is not stored with one."""
    explain: bool = _DEFAULTS["explain"]

    @field_validator("model")
    @classmethod
    def _sample_as_published(cls, model: ModelConfig) -> ModelConfig:
        return _with_defaults(model)

    @property
    def roster(self) -> Roster:
        roles = tuple(self.role.items())
        return _roster(self.condition.model_dump_json(), roles, self.team.model_dump_json())

    @property
    def seated(self) -> dict[str, ModelConfig]:
        """The models that work in this condition."""
        models = dict(self.roles)
        return {seat: models[seat] for seat in self.roster.seats}

    @property
    def models(self) -> list[ModelConfig]:
        return list(self.seated.values())

    def model_of(self, role: str) -> ModelConfig:
        if script := self.condition.scripted.get(role):
            return ModelConfig(kind="scripted", name=script)
        return self.seated[self.roster.seat(role)]


@lru_cache(maxsize=256)
def _roster(condition: str, roles: tuple[tuple[str, Role], ...], settings: str) -> Roster:
    """Jobs with the same team share one, and so all that is worked out from it."""
    team = TeamSettings.model_validate_json(settings)
    return team.roster(TeamCondition.model_validate_json(condition), dict(roles))
