"""The settings of a team job. docs/teambench.md explains each."""

from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, ConfigDict, Discriminator, Field, Tag, field_validator

from runner.config.schema import Count, JobConfig, ModelConfig, Positive, Settings, Whole
from runner.sandbox import Limits, Software
from runner.team.roles import Natural, Role, RoleName, TeamCondition
from runner.team.roster import Roster

LIMITS = ("turns", "message_limit")
"""The keys of a role that `team` can set, for one role or for all."""
_MIB = 1 << 20
_T = TypeVar("_T")
_OneOrByRole = Annotated[
    Annotated[_T | None, Tag("[one]")] | Annotated[dict[RoleName, _T | None], Tag("[by role]")],
    Discriminator(lambda value: "[by role]" if isinstance(value, dict) else "[one]"),
]


class TeamSettings(Settings):
    turns: _OneOrByRole[Count] = None
    repair_rounds: Annotated[Natural, Field(le=10_000)] = 2
    message_limit: _OneOrByRole[Natural] = None
    idle_turns: Count = 3
    repeats_to_warn: Annotated[Whole, Field(ge=2)] = 3
    repeats_after_warning: Count = 2
    command_seconds: Positive = 60.0
    time_limit_sec: Positive | None = None
    """In place of the task's own."""
    output_chars: Count = 4000
    error_chars: Count = 2000
    memory_mb: Annotated[Whole, Field(ge=32)] = 1024
    disk_mb: Count = 128
    processes: Annotated[Whole, Field(ge=16)] = 256
    image: str | None = None
    packages: tuple[str, ...] = ()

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

    def limited(self, name: str, role: Role) -> Role:
        """The role with the limits that are set for it here."""
        given = {key: getattr(self, key) for key in LIMITS}
        own = {key: v.get(name) if isinstance(v, dict) else v for key, v in given.items()}
        return role.model_copy(update={key: v for key, v in own.items() if v is not None})


def _with_defaults(model: ModelConfig) -> ModelConfig:
    return model.with_defaults(temperature=0.2, max_tokens=8192, cap=32768)


class Roles(Settings):
    """The model in each seat."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Annotated[ModelConfig, AfterValidator(_with_defaults)]]


class TeamConfig(JobConfig):
    condition: TeamCondition
    role: dict[RoleName, Role]
    roles: Roles
    team: TeamSettings = TeamSettings()
    tasks_dir: str | None = None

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
    limited = {name: team.limited(name, role) for name, role in roles}
    return Roster(TeamCondition.model_validate_json(condition), limited, team.repair_rounds)
