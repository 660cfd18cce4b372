"""What the roles are told. A system prompt holds nothing of the task, so that it can be cached."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from runner.team.protocol.messages import Message
from runner.team.protocol.tools import schemas
from runner.team.roles import ATTESTATION, QUESTION_CHARS
from runner.team.roster import Roster

if TYPE_CHECKING:
    from jinja2 import Template

_NOTICES = ("idle", "repeating", "missing", "bad", "bad_call")
_ANSWERERS_NOTICES = ("bad_call", "questions", "too_long", "unreadable")
_LONGEST = 10_000_000


class TemplateError(Exception):
    def __init__(self, key: str, cause: Exception) -> None:
        line = f"Line {cause.lineno}: " if hasattr(cause, "lineno") else ""
        super().__init__(f"The template cannot be filled in. {line}{str(cause).rstrip('.')}")
        self.key = key


@dataclass
class Prompts:
    """For one role, in a phase of its own or while it answers the role in `answering`."""

    roster: Roster
    name: str
    team: Mapping[str, Any]
    """The team's settings. Templates get plain values, and so can reach nothing else."""
    answering: str | None = None
    repair_round: int = 0
    has_worked: bool = field(default=False, kw_only=True)
    _notices: dict[tuple[str, str], str] = field(default_factory=dict, init=False)

    @cached_property
    def tools(self) -> dict[str, dict[str, Any]]:
        granted = self.roster.granted(self.name)
        withheld = ("ask", "send_message") if self.answering else ()
        return schemas([tool for tool in granted.tools if tool not in withheld], granted.access.cwd)

    @property
    def turns(self) -> int:
        return (
            self.roster.roles[self.name].turns if self.answering else self.roster.turns(self.name)
        )

    def system(self, in_text: bool) -> str:
        return self._render("system", prompt=self._render("prompt"), in_text=in_text)

    def opening(
        self,
        task_id: str,
        spec: str,
        brief: str,
        corpus: list[str],
        messages: Sequence[Message],
        interface: str | None = None,
    ) -> str:
        """The template gets only what the role may read."""
        can = self.roster.roles[self.name].can
        if self.team["messages_shown"] == "addressed":
            messages = [m for m in messages if m.to in (self.name, "all")]
        return self._render(
            "opening",
            task_id=task_id,
            brief=brief if can("brief") else None,
            interface=interface if can("interface") else None,
            spec=spec if can("spec") else None,
            corpus=corpus if can("corpus") else [],
            messages=[vars(message).copy() for message in messages] if can("messages") else [],
            repair_prompt=self._render("repair_prompt") if self.repair_round else "",
        )

    def notice(self, notice: str, text: str = "") -> str:
        if (notice, text) not in self._notices:
            self._notices[notice, text] = self._render("notice", notice=notice, text=text)
        return self._notices[notice, text]

    def _render(self, key: str, **values: object) -> str:
        source = getattr(self.roster.roles[self.name], key)
        source = sources().get(f"{key}.md", "") if source is None else source
        text = ""
        try:
            for piece in _template(source).generate(self._facts | values):
                if len(text := text + piece) > _LONGEST:
                    raise ValueError(f"it gives over {_LONGEST:,} characters")
        except Exception as error:
            raise TemplateError(key, error) from None
        return text.strip()

    @cached_property
    def _facts(self) -> dict[str, Any]:
        roster, name, condition = self.roster, self.name, self.roster.condition
        role, members = roster.acting(name), {each: roster.acting(each) for each in roster.members}
        return {
            "role": name,
            "reads": role.reads,
            "writes": role.writes,
            "mounted": roster.granted(name).access.mounted,
            "tools": self.tools,
            "own_tools": [tool for tool in role.tools if tool in self.tools],
            "turns": self.turns,
            "message_limit": role.message_limit,
            "teammates": [other for other in members if other != name],
            "recipients": roster.recipients(name),
            "workers": roster.workers,
            "attester": condition.attested_by,
            "attests": name == condition.attested_by,
            "attestation": ATTESTATION,
            "repairer": next(iter(condition.on_fail), None),
            "repair_round": self.repair_round,
            "repair_rounds": roster.repair_rounds,
            "has_worked": self.has_worked,
            "asks": role.asks,
            "asked_by": [other for other in members if members[other].asks == name],
            "answering": self.answering,
            "answers": role.answers,
            "interviews": roster.interviews(name),
            "question_chars": QUESTION_CHARS,
            "enforced": condition.enforced,
            "cannot": "cannot" if condition.enforced else "must not",
            "can": lambda who, *things: who in members and members[who].can(*things),
            "team": self.team,
        }


def samples(roster: Roster, name: str, team: Mapping[str, Any]) -> list[object]:
    """All that the role can be told, with a stand-in for the task. Raises `TemplateError`."""
    condition, found = roster.condition, list[object]()
    own = range(condition.phases.count(name))
    phases = [Prompts(roster, name, team, has_worked=number > 0) for number in own]
    for number in range(1, min(roster.repair_rounds, 10) + 1) if name in condition.on_fail else ():
        phases.append(Prompts(roster, name, team, repair_round=number, has_worked=bool(phases)))
    askers = (other for other, role in roster.members.items() if role.asks == name)
    for prompts in [*phases, *(Prompts(roster, name, team, asker) for asker in askers)]:
        message = Message(1, "sender", name, "MESSAGE")
        found += [prompts.tools, prompts.system(False), prompts.system(True)]
        for corpus in ([], ["FILE"]):
            found.append(prompts.opening("TASK", "SPEC", "BRIEF", corpus, [message], "INTERFACE"))
        notices = [*(_ANSWERERS_NOTICES if prompts.answering else _NOTICES)]
        notices += ["questions_left"] * ("ask" in prompts.tools)
        found += [prompts.notice(notice, "TEXT") for notice in notices]
    return found


@cache
def sources() -> Mapping[str, str]:
    """The templates that all roles share."""
    paths = sorted(Path(__file__).with_name("templates").glob("*.md"))
    return {path.name: path.read_text(encoding="utf-8") for path in paths}


@lru_cache(maxsize=256)
def _template(source: str) -> "Template":
    """A stored run's prompts may be a stranger's, so a template can run no code."""
    from jinja2 import StrictUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    environment = ImmutableSandboxedEnvironment(
        undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.clear()
    return environment.from_string(source)
