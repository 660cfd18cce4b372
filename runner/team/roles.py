"""A role and a condition, as their YAML files give them. docs/teams.md explains each key."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from runner.config.schema import Count, Settings, Whole
from runner.sandbox import Access

ATTESTATION = "/shared/submission/attestation.json"
QUESTION_CHARS = 300
"""The longest question to a role that answers yes or no."""


def _listed(value: Any) -> Any:
    return [] if value is None else [value] if isinstance(value, str) else value


def _is_a_role_name(name: str) -> str:
    # Models address a teammate in any case, and "all" is everyone.
    if not (name.isascii() and name.isidentifier() and name.islower()) or name == "all":
        raise ValueError(f"{name} is no name for a role: use small letters, digits and _")
    return name


Natural = Annotated[Whole, Field(ge=0)]
RoleName = Annotated[str, Field(max_length=40), AfterValidator(_is_a_role_name)]
_List = BeforeValidator(_listed)
_Names = Annotated[tuple[RoleName, ...], _List, Field(max_length=100)]
_Readable = Literal["spec", "brief", "interface", "corpus", "workspace", "messages"]
_Writable = Literal["workspace", "submission"]
_Tool = Literal["read", "write", "run", "send_message", "ask"]


class Role(Settings):
    prompt: str
    reads: Annotated[tuple[_Readable, ...], _List]
    writes: Annotated[tuple[_Writable, ...], _List] = ()
    tools: Annotated[tuple[_Tool, ...], _List]
    turns: Count = 20
    message_limit: Natural | None = None
    model: RoleName | None = None
    """The role whose model fills this one too."""
    asks: RoleName | None = None
    answers: Literal["text", "yes_no"] = "text"
    repair_prompt: str | None = None
    system: str | None = None
    opening: str | None = None
    notice: str | None = None
    """The last three replace the templates of those names."""

    @property
    def access(self) -> Access:
        return Access(self.reads, self.writes, "run" in self.tools)

    def can(self, *things: str) -> bool:
        """Whether it has any of these tools, or reads or writes any of these places."""
        return not {*self.reads, *self.writes, *self.tools}.isdisjoint(things)


class TeamCondition(Settings):
    benchmark: Literal["teambench"]
    name: Annotated[str, Field(pattern=r"^\w+$")]
    phases: Annotated[_Names, Field(min_length=1)]
    attested_by: RoleName | None
    on_fail: _Names = ()
    """The phases that a verdict of `fail` brings round again."""
    scripted: dict[RoleName, Literal["relay"]] = Field(default_factory=dict)
    """Roles that a script fills, whatever the team."""
    turns_of: _Names = ()
    """Each phase gets as many turns as a team with these phases may use."""
    enforced: bool = True

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.attested_by not in (None, self.phases[-1]):
            raise ValueError("the role in attested_by must have the last of the phases")
        if self.on_fail[-1:] not in ((), (self.attested_by,)):
            raise ValueError("on_fail must be [], or end with the role in attested_by")
        if set(self.phases) <= self.scripted.keys():
            raise ValueError("scripted must leave one of the phases to a model")
        return self
