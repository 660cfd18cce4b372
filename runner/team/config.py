"""The settings of a team job. docs/teambench.md explains each."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from runner.config.schema import Count, JobConfig, ModelConfig, Positive, Settings, Whole
from runner.sandbox import Limits, Software
from runner.team.roles import ROLES, SEATS, RoleName, Seat

Natural = Annotated[Whole, Field(ge=0)]
_MIB = 1 << 20


class TeamCondition(Settings):
    benchmark: Literal["teambench"]
    name: Annotated[str, Field(pattern=r"^\w+$")]
    phases: Annotated[tuple[RoleName, ...], Field(min_length=1)]
    attested_by: Literal["verifier", "oracle", "restricted"] | None
    scripted: dict[RoleName, Literal["relay"]] = Field(default_factory=dict)
    """Roles that a script fills, whatever the team."""
    turns_of: tuple[RoleName, ...] = ()
    """Each phase gets as many turns as a team with these phases may use."""

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.attested_by not in (None, self.phases[-1]):
            raise ValueError("the role that attests must have the last phase")
        if self.scripted.keys() - {"planner"} or set(self.phases) <= self.scripted.keys():
            raise ValueError("a script can only replace the Planner of a team")
        return self

    @property
    def seats(self) -> list[Seat]:
        """Those whose model works."""
        working = {ROLES[role].seat for role in self.phases if role not in self.scripted}
        return [seat for seat in SEATS if seat in working]


class Turns(Settings):
    planner: Count = 20
    executor: Count = 20
    verifier: Count = 20
    oracle: Count = 20
    restricted: Count = 30


class MessageLimit(Settings):
    """The characters that a role may send in a whole run."""

    planner: Natural | None = None
    executor: Natural | None = None
    verifier: Natural | None = None


class TeamSettings(Settings):
    turns: Turns = Turns()
    repair_rounds: Annotated[Natural, Field(le=10_000)] = 2
    message_limit: MessageLimit = MessageLimit()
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

    @field_validator("turns", "message_limit", mode="before")
    @classmethod
    def _one_value_is_for_every_role(cls, value: Any, info: Any) -> Any:
        if isinstance(value, Mapping | Settings):
            return value
        return dict.fromkeys(ROLES if info.field_name == "turns" else SEATS, value)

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

    def longest_run(self, phases: tuple[RoleName, ...]) -> list[RoleName]:
        """The phases of a run that needs every repair round."""
        return [*phases, *repair_phases(phases) * self.repair_rounds]

    def turns_for(self, role: RoleName, condition: TeamCondition) -> int:
        roles = self.longest_run(condition.turns_of) or [role]
        return sum(getattr(self.turns, each) for each in roles)

    def met_in(self, condition: TeamCondition) -> dict[str, Any]:
        """Without the settings of roles that take no part, so that those change no identity."""
        roles = condition.phases
        return self.model_dump(mode="json") | {
            "turns": {role: self.turns_for(role, condition) for role in roles},
            "message_limit": {role: getattr(self.message_limit, role, None) for role in roles},
            "repair_rounds": self.repair_rounds if repair_phases(roles) else 0,
        }


def repair_phases(phases: tuple[RoleName, ...]) -> tuple[RoleName, ...]:
    """The phases that a verdict of `fail` brings round again."""
    return phases[-2:] if phases[-2:] == ("executor", "verifier") else ()


class Roles(Settings):
    planner: ModelConfig
    executor: ModelConfig
    verifier: ModelConfig

    @field_validator("*")
    @classmethod
    def _sample_as_published(cls, model: ModelConfig) -> ModelConfig:
        return _with_defaults(model)


class TeamConfig(JobConfig):
    condition: TeamCondition
    roles: Roles
    team: TeamSettings = TeamSettings()
    tasks_dir: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _a_missing_role_is_the_model(cls, values: Any) -> Any:
        if isinstance(values, Mapping) and isinstance(roles := values.get("roles") or {}, Mapping):
            return {**values, "roles": dict.fromkeys(SEATS, values.get("model")) | dict(roles)}
        return values

    @field_validator("model")
    @classmethod
    def _sample_as_published(cls, model: ModelConfig) -> ModelConfig:
        return _with_defaults(model)

    @property
    def seated(self) -> dict[Seat, ModelConfig]:
        """The models that work in this condition."""
        return {seat: getattr(self.roles, seat) for seat in self.condition.seats}

    @property
    def models(self) -> list[ModelConfig]:
        return list(self.seated.values())


def _with_defaults(model: ModelConfig) -> ModelConfig:
    return model.with_defaults(temperature=0.2, max_tokens=8192, cap=32768)
