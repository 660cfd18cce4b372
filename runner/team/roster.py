"""A condition with its roles: who takes part, and what each of them gets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from runner.team.roles import Role, TeamCondition


@dataclass(frozen=True, eq=False)
class Roster:
    condition: TeamCondition
    roles: Mapping[str, Role]
    """It may hold roles that take no part."""
    repair_rounds: int
    attester_runs: bool = False

    @cached_property
    def members(self) -> dict[str, Role]:
        """Those who have a phase, and then those who only answer questions."""
        names = [*self.condition.phases, *self.condition.on_fail]
        names += [asked for name in names if (asked := self.roles[name].asks)]
        return {name: self.roles[name] for name in names}

    @cached_property
    def workers(self) -> list[str]:
        return [name for name, role in self.members.items() if "workspace" in role.writes]

    @cached_property
    def seats(self) -> list[str]:
        """The keys of `roles` whose models work."""
        live = (name for name in self.members if name not in self.condition.scripted)
        return list(dict.fromkeys(map(self.seat, live)))

    def seat(self, name: str) -> str:
        return self.roles[name].model or name

    def can(self, *things: str) -> bool:
        """Whether any member has any of these tools or places."""
        return any(role.can(*things) for role in self.members.values())

    def interviews(self, name: str) -> bool:
        """Whether the role's questions are answered yes or no."""
        asked = self.roles[name].asks
        return asked is not None and self.roles[asked].answers == "yes_no"

    def recipients(self, name: str) -> list[str]:
        others = (other for other in self.members if other != name)
        return [other for other in others if self.members[other].can("messages")]

    def acting(self, name: str) -> Role:
        """The role with any tool that the protocol adds, which leaves the team what it was."""
        role = self.roles[name]
        if self.attester_runs and name == self.condition.attested_by and not role.can("run"):
            return role.model_copy(update={"tools": (*role.tools, "run")})
        return role

    def granted(self, name: str) -> Role:
        """The role as it is let to act. Where nothing is enforced, it has all that any has."""
        if self.condition.enforced:
            return self.acting(name)
        members = [self.acting(each) for each in self.members]
        shared = {
            key: tuple(dict.fromkeys(x for r in members for x in getattr(r, key)))
            for key in ("reads", "writes", "tools")
        }
        if not self.roles[name].asks:
            shared["tools"] = tuple(tool for tool in shared["tools"] if tool != "ask")
        return self.roles[name].model_copy(update=shared)

    def turns(self, name: str) -> int:
        """In one phase."""
        matched = self.condition.turns_of
        phases = [*matched, *usual_repair(matched, self.roles) * self.repair_rounds] or [name]
        return sum(self.roles[each].turns for each in phases)

    @property
    def longest_run(self) -> list[str]:
        """The phases of a run that needs every repair round."""
        return [*self.condition.phases, *self.condition.on_fail * self.repair_rounds]


def usual_repair(phases: Sequence[str], roles: Mapping[str, Role]) -> tuple[str, ...]:
    """The last two phases, if one only does the work and the next only judges it."""
    writes = [roles[name].writes for name in phases[-2:]]
    return tuple(phases[-2:]) if writes == [("workspace",), ("submission",)] else ()
