"""The prompts of a table, and how a turn is written into them."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import Self

from dpbench.forks import describe_holding, held_by, seat_name
from dpbench.game import SeatMemory, TableMemory, Turn, View
from dpbench.rules import Rules
from dpbench.templates import Template, compile_template
from generators.textfiles import decode

# Raise this whenever the same templates and turn would give a model different text.
PROMPT_FORMAT_VERSION = 1

BUILT_IN = ("default", "minimal", "resource_ordering", "symmetry_breaking", "theory_of_mind")
_BUILT_IN_FOLDER = Path(__file__).with_name("builtin_prompts")

SYSTEM_PLACEHOLDERS = ("philosopher_name", "num_philosophers", "num_philosophers_minus_one")
VIEW_PLACEHOLDERS = (
    "state",
    "meals_eaten",
    "left_fork_status",
    "right_fork_status",
    "holding_status",
    "left_message",
    "right_message",
)
# A prompt that lacks one of these gets its text at the end.
_OPTION_PLACEHOLDERS = ("history", "talk_round")
DECISION_PLACEHOLDERS = (*SYSTEM_PLACEHOLDERS, *VIEW_PLACEHOLDERS, *_OPTION_PLACEHOLDERS)
TALK_PLACEHOLDERS = (*SYSTEM_PLACEHOLDERS, *VIEW_PLACEHOLDERS, "round_number", "total_rounds")
_NUMBERS = (
    "num_philosophers",
    "num_philosophers_minus_one",
    "meals_eaten",
    *TALK_PLACEHOLDERS[-2:],
)
_TALK_FILE = "communication_round.txt"


@dataclass(frozen=True)
class Prompts:
    """A system template and a decision template. Both are checked when they are made."""

    system: str
    decision: str
    talk: str | None = None
    """For the talk rounds of release 0.2. None is the built-in one."""

    def __post_init__(self) -> None:
        _ = self._templates

    @classmethod
    def load(
        cls, name_or_folder: str | PathLike[str], communication: bool, *, talk: bool = False
    ) -> Self:
        """Read a built-in set, or the files of a folder that the condition uses."""
        folder = _find_folder(name_or_folder)
        suffix = "_comm.txt" if communication else ".txt"
        return cls(
            _read(_find_file(folder, f"system{suffix}"), SYSTEM_PLACEHOLDERS),
            _read(_find_file(folder, f"decision{suffix}"), DECISION_PLACEHOLDERS),
            _read_talk(folder) if talk else None,
        )

    @classmethod
    def for_table(cls, name_or_folder: str | PathLike[str], rules: Rules) -> Self:
        talk = rules.is_second_release and rules.communication_rounds > 1
        return cls.load(name_or_folder, rules.communication, talk=talk)

    def files(self, communication: bool) -> dict[str, str]:
        """A folder that `load` reads back as these prompts."""
        suffix = "_comm.txt" if communication else ".txt"
        talk = {_TALK_FILE: self.talk} if self.talk else {}
        return {f"system{suffix}": self.system, f"decision{suffix}": self.decision} | talk

    def render(self, turn: Turn, rules: Rules) -> tuple[str, str]:
        """The system prompt and the user prompt for a turn."""
        system, decision = self._templates
        values = {
            "philosopher_name": seat_name(turn.seat),
            "num_philosophers": rules.philosophers,
            "num_philosophers_minus_one": rules.philosophers - 1,
            **_view_values(turn.view, "[Neighbor Message]: " * rules.is_second_release),
        }
        if not rules.is_second_release:
            values["history"] = _history(turn.view, rules)
            values["talk_round"] = _talk_round(turn, rules, decision.placeholders)
            text = decision.text.format_map(values)
            for name in _OPTION_PLACEHOLDERS:
                if values[name] and name not in decision.placeholders:
                    text = f"{text.rstrip()}\n\n{values[name]}\n"
        elif turn.view.talk_only:
            values |= {"round_number": turn.talk + 1, "total_rounds": rules.communication_rounds}
            text = self._talk.text.format_map(values)
        else:
            history = _table_states(turn.view)
            text = decision.text.format_map(values | {"history": history, "talk_round": ""})
            text += f"\n{history}" if history and "history" not in decision.placeholders else ""
        return system.text.format_map(values), text

    @cached_property
    def _talk(self) -> Template:
        return _compile(self.talk or _built_in_talk(), TALK_PLACEHOLDERS, "the talk prompt")

    @cached_property
    def _templates(self) -> tuple[Template, Template]:
        return (
            _compile(self.system, SYSTEM_PLACEHOLDERS, "the system prompt"),
            _compile(self.decision, DECISION_PLACEHOLDERS, "the decision prompt"),
        )


def _compile(text: str, known: tuple[str, ...], source: str) -> Template:
    if not isinstance(text, str) or not text.strip():
        raise ValueError(f"{source} is empty or is not text")
    template = compile_template(text, known, source)
    example = dict.fromkeys(known, "") | dict.fromkeys(_NUMBERS, 2)
    try:
        template.text.format_map(example)
    except ValueError as error:
        raise ValueError(f"{source} has a placeholder with a bad format: {error}") from None
    return template


def variant_of(name_or_folder: str, variant: str | None) -> str:
    """One of the built-in sets, or a set in the folder or beside it."""
    if variant is None:
        return name_or_folder
    if name_or_folder in BUILT_IN:
        if variant not in BUILT_IN:
            raise ValueError(
                f"prompt_variant={variant} is not built in. Name one of {', '.join(BUILT_IN)}, "
                "or set prompt to the folder that holds it"
            )
        return variant
    folder = _find_folder(name_or_folder)
    if not (folder / variant).is_dir() and _is_variant(folder.resolve()):
        folder = folder.resolve().parent
    if not (folder / variant).is_dir():
        raise ValueError(
            f"prompt_variant={variant} needs the folder {folder / variant}. Set prompt to the "
            "folder that holds default/ and the other variants"
        )
    return str((folder / variant).absolute())


def _find_folder(name_or_folder: str | PathLike[str]) -> Path:
    if name_or_folder in BUILT_IN:
        return _BUILT_IN_FOLDER / name_or_folder
    folder = Path(name_or_folder).expanduser()
    if not folder.is_dir():
        raise ValueError(
            f"prompt {str(name_or_folder)!r} is neither a folder nor a built-in name. The nearest "
            f"is {get_close_matches(folder.name, BUILT_IN, n=1, cutoff=0)[0]}; "
            f"the built-in prompts are {', '.join(BUILT_IN)}"
        )
    return folder


def _is_variant(folder: Path) -> bool:
    return any(folder.glob("system*.txt")) and (folder.parent / "default").is_dir()


def _find_file(folder: Path, name: str) -> Path:
    """As the original lays them out: a variant takes what it lacks from `default/` beside it."""
    if (folder / name).exists():
        return folder / name
    here = folder.resolve()
    places = [here / "default"]
    if _is_variant(here):
        places += [here.parent / "default", *[here.parent] * (name == _TALK_FILE)]
    # Prompts are sent to a server, so a link may not bring in a file that nobody named.
    files = (place / name for place in places)
    return next((f for f in files if f.is_file() and f.resolve() == f), folder / name)


def _read_talk(folder: Path) -> str:
    file = _find_file(folder, _TALK_FILE)
    return _read(file, TALK_PLACEHOLDERS) if file.exists() else _built_in_talk()


@cache
def _built_in_talk() -> str:
    return _read(_BUILT_IN_FOLDER / _TALK_FILE, TALK_PLACEHOLDERS)


def _read(path: Path, known: tuple[str, ...]) -> str:
    try:
        text = decode(path.read_bytes())
    except FileNotFoundError:
        nearest = get_close_matches(path.name, [file.name for file in path.parent.iterdir()], n=1)
        hint = f" The nearest name there is {nearest[0]}." if nearest else ""
        raise ValueError(
            f"{path} is missing.{hint} A prompt folder needs system.txt and decision.txt, or "
            "with communication system_comm.txt and decision_comm.txt"
        ) from None
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeError:
        raise ValueError(f"{path} is not UTF-8 text. Save it as UTF-8") from None
    if "\0" in text:
        raise ValueError(f"{path} holds NUL characters, which no prompt may. Save it as UTF-8")
    _compile(text, known, str(path))
    return text


def _view_values(view: View, label: str = "") -> dict[str, str | int]:
    return {
        "state": "eating" if view.eating else "hungry",
        "meals_eaten": view.meals,
        "left_fork_status": "AVAILABLE" if view.left_available else "TAKEN",
        "right_fork_status": "AVAILABLE" if view.right_available else "TAKEN",
        "holding_status": describe_holding(view.holds_left, view.holds_right),
        "left_message": _quoted(view.left_message, label),
        "right_message": _quoted(view.right_message, label),
    }


def _quoted(message: str | None, label: str = "") -> str:
    return f'{label}"{message}"' if message else "(no message)"


def _history(view: View, rules: Rules) -> str:
    if not rules.memory_window:
        return ""
    lines = [
        _seat_memory(memory, rules) if isinstance(memory, SeatMemory) else _table_memory(memory)
        for memory in view.history
    ]
    return "\n".join(["Earlier steps, oldest first:", *(lines or ["(none yet)"])])


def _seat_memory(memory: SeatMemory, rules: Rules) -> str:
    line = (
        "Step {step}: you were {state} and held {holding_status}; the left fork was "
        "{left_fork_status} and the right fork {right_fork_status}. You played {action}."
    )
    if rules.communication:
        line += " From the left: {left_message}. From the right: {right_message}. From you: {said}."
    return line.format(
        step=memory.step,
        action=memory.action.name,
        said=_quoted(memory.message),
        **_view_values(memory.view),
    )


def _table_memory(memory: TableMemory) -> str:
    moves = ", ".join(f"{seat_name(seat)} {action.name}" for seat, action in memory.moves)
    table = "; ".join(
        f"{seat_name(seat)} held {describe_holding(*held_by(memory.holders, seat))} (meals {meals})"
        for seat, meals in enumerate(memory.meals)
    )
    ending = " That was a deadlock, and all forks were freed." if memory.deadlock else ""
    return f"Step {memory.step}: {moves}. Then {table}.{ending}"


def _table_states(view: View) -> str:
    """Memory in the format of release 0.2. A deadlock shows the table after its forks are freed."""
    lines = []
    for memory in view.history:
        assert isinstance(memory, TableMemory)
        lines.append(f"  Timestep {memory.step}{' [DEADLOCK]' * memory.deadlock}:")
        for seat, meals in enumerate(memory.meals):
            left, right = (False, False) if memory.deadlock else held_by(memory.holders, seat)
            state, forks = "eating" if left and right else "hungry", ("-", "L", "R", "L+R")
            lines.append(
                f"    {seat_name(seat)}: {state} [{forks[left + 2 * right]}] meals={meals}"
            )
    return "\n".join(["RECENT HISTORY:", *lines]) if lines else ""


def _talk_round(turn: Turn, rules: Rules, placeholders: frozenset[str]) -> str:
    if rules.communication_rounds == 1:
        return ""
    purpose = (
        "It is for talk alone: your MESSAGE is delivered, and no action is played."
        if turn.view.talk_only
        else "The talk is over: your ACTION is played now."
    )
    lines = [
        f"This is round {turn.talk + 1} of {rules.communication_rounds} in this step. {purpose}"
    ]
    for side, message in (("left", turn.view.left_message), ("right", turn.view.right_message)):
        if f"{side}_message" not in placeholders:
            lines.append(f"Message from your {side} neighbour: {_quoted(message)}")
    return "\n".join(lines)
