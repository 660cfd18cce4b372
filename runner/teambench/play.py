"""`teambench play`: a person or an outside agent takes roles, one tool call a command."""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from leaderboard.text import printable
from runner.errors import UserError
from runner.teambench import arguments
from runner.teambench.arguments import Commands, Handler, override

if TYPE_CHECKING:
    from runner.teambench.session import Session, Turn

_MOVES = {
    "read": "read PATH [--offset N]",
    "write": "write PATH CONTENT      (CONTENT may come on standard input)",
    "run": "run COMMAND",
    "send_message": "send TO CONTENT         (CONTENT may come on standard input)",
    "ask": "ask QUESTION...",
}
_WAIT = "wait                    (while another player has the turn; it takes none)"


def add_commands(commands: Commands) -> None:
    help_ = "Take one or more roles yourself, one tool call a command."
    play = commands.add_parser("play", help=help_, description=help_)
    moves = play.add_subparsers(required=True, metavar="MOVE")

    def add(name: str, handler: Handler, *, as_role: bool = True) -> argparse.ArgumentParser:
        parser = arguments.add_command(moves, name, handler)
        default = Path("shared/play")
        parser.add_argument(
            "--session", type=Path, default=default, metavar="DIR", help=f"default: {default}"
        )
        if as_role:
            parser.add_argument("--as", dest="role", help="needed if you play several roles")
        return parser

    parser = add("start", _start, as_role=False)
    parser.add_argument("--task", required=True, metavar="ID")
    parser.add_argument("--seed", default="0", metavar="N")
    parser.add_argument("--condition", default="full", metavar="NAME")
    parser.add_argument(
        "--roles", nargs="+", action=arguments.Words, metavar="ROLE", help="default: all of them"
    )
    parser.add_argument("--name", default="player", help="what the results call you")
    arguments.add_model_arguments(parser, required=False)
    arguments.add_tasks_dir(parser)

    add("show", _show)
    add("wait", _wait)
    parser = add("read", _read)
    parser.add_argument("path")
    parser.add_argument("--offset", type=int, default=0, metavar="N")
    parser = add("write", _write)
    parser.add_argument("path")
    parser.add_argument("content", nargs="?", help="default: standard input")
    add("run", _run).add_argument("cmd", metavar="COMMAND", help="in quotes")
    parser = add("send", _send)
    parser.add_argument("to")
    parser.add_argument("content", nargs="?", help="default: standard input")
    add("ask", _ask).add_argument("questions", nargs="+", metavar="QUESTION", help="in quotes")
    about = "default: standard input. In an interview: yes, no or unspecified for each question"
    add("answer", _answer).add_argument("words", nargs="*", metavar="TEXT", help=about)
    add("done", _done)
    add("stop", _stop, as_role=False)


def _start(args: argparse.Namespace) -> int:
    """Start a run. The roles that you do not take go to --model."""
    from runner import cli
    from runner.teambench.session import Session

    player = f"{{kind:played,name:{override('', args.name)[1:]}}}"
    folders = args.config_dir
    model = arguments.model_overrides(args.model, args.base_url, folders) if args.model else []
    overrides = [
        *(model or ["model.kind=played", override("model.name", args.name)]),
        override("task", args.task),
        override("seed", *arguments.seeds([args.seed])),
        override("condition", args.condition),
        *([override("tasks_dir", args.tasks_dir)] if args.tasks_dir else []),
        "fresh=true",
        *args.overrides,
    ]
    jobs = cli.plan(overrides, folders)
    if len(jobs) != 1 or jobs[0].benchmark != "teambench" or jobs[0].config.dry_run:
        raise UserError("a session plays one run of a team task.\nGive each key one value.")
    config = jobs[0].config
    open_roles = [role for role in config.roster.members if role not in config.condition.scripted]
    roles = args.roles or open_roles
    if strangers := [role for role in roles if role not in open_roles]:
        raise UserError(
            f"{args.condition} has no role {strangers[0]}.\nIts roles are {', '.join(open_roles)}."
        )
    for role in open_roles:
        if role not in roles and config.model_of(role).kind == "played":
            raise UserError(f"nobody takes the role {role}.\nAdd it to --roles, or name a --model.")
    overrides += [f"roles.{config.roster.seat(role)}={player}" for role in roles]
    session = Session(args.session)
    session.open(roles, overrides, folders)
    print("Starting. The first run builds the images, which takes minutes.", file=sys.stderr)
    return _tell(session, session.wait(), roles[0] if len(roles) == 1 else None)


def _show(args: argparse.Namespace) -> int:
    """Show your role's instructions and last result. It takes no turn."""
    session, role = _session_and_role(args)
    return _tell(session, session.wait(), role, in_full=True)


def _wait(args: argparse.Namespace) -> int:
    """Wait for your turn, and show what is new. It takes no turn."""
    session, role = _session_and_role(args)
    turn = session.wait()
    while turn and turn["role"] != role:
        turn = session.wait(after=turn)
    return _tell(session, turn, role)


def _read(args: argparse.Namespace) -> int:
    """Read a file, or list a folder."""
    return _move(args, "read", path=args.path, offset=args.offset)


def _write(args: argparse.Namespace) -> int:
    """Write a file."""
    return _move(args, "write", path=args.path, content=_content(args))


def _run(args: argparse.Namespace) -> int:
    """Run a command in your role's container."""
    return _move(args, "run", cmd=args.cmd)


def _send(args: argparse.Namespace) -> int:
    """Send a message to a teammate."""
    return _move(args, "send_message", to=args.to, content=_content(args))


def _ask(args: argparse.Namespace) -> int:
    """Ask a teammate, and wait for the answer."""
    return _move(args, "ask", questions=args.questions)


def _answer(args: argparse.Namespace) -> int:
    """Answer the teammate who has asked you."""
    return _move(args, None, " ".join(args.words) or _standard_input())


def _done(args: argparse.Namespace) -> int:
    """End your phase."""
    return _move(args, None)


def _stop(args: argparse.Namespace) -> int:
    """Pause the run and remove its containers. The next move resumes it."""
    from runner.teambench.session import Session

    session = Session(args.session)
    _ = session.roles  # Finds a wrong --session.
    session.stop()
    print("Stopped.")
    return 0


def _content(args: argparse.Namespace) -> str:
    content: str | None = args.content
    return _standard_input() if content is None else content


def _standard_input() -> str:
    return sys.stdin.buffer.read().decode(errors="replace")


def _session_and_role(args: argparse.Namespace) -> tuple["Session", str]:
    from runner.teambench.session import Session

    session = Session(args.session)
    roles = session.roles
    role = args.role or (roles[0] if len(roles) == 1 else None)
    if role not in roles:
        raise UserError(
            f"say which of the played roles you are.\nAdd --as {' or --as '.join(roles)}."
        )
    return session, role


def _move(
    args: argparse.Namespace, tool: str | None, answer: str | None = None, **given: object
) -> int:
    from runner.models import Reply, ToolCall

    session, role = _session_and_role(args)
    if (turn := session.wait()) is None:
        raise UserError("the run has ended.\n`teambench play show` gives its score.")
    if turn["role"] != role:
        raise UserError(f"it is the {turn['role']}'s turn.\n`teambench play wait` waits for yours.")
    if tool is None and turn.get("is_answering", False) != (answer is not None):
        cause = "nobody has asked you" if answer is not None else "a teammate awaits your answer"
        raise UserError(f"{cause}.\n`teambench play show` gives your instructions.")
    calls = [ToolCall(id="", name=tool, arguments=json.dumps(given))] if tool else []
    text = None if tool else "DONE" if answer is None else answer
    return _tell(session, session.move(turn, Reply(text, calls)), role)


def _how_to_play(turn: "Turn") -> str:
    moves = [move for tool, move in _MOVES.items() if tool in turn.get("tools", _MOVES)]
    moves += ["answer TEXT..." if turn.get("is_answering") else "done", _WAIT]
    return "\n  teambench play ".join(["You make each tool call as a command:", *moves])


def _tell(session: "Session", turn: "Turn | None", role: str | None, in_full: bool = False) -> int:
    """Another role's turn is only named: its instructions may hold the spec."""
    from runner.teambench.grading import describe_score

    if turn is None:
        print(f"The run has ended. {describe_score(session.score or {})}")
    elif turn["role"] != role:
        print(f"It is the {turn['role']}'s turn: teambench play show --as {turn['role']}")
    else:
        number = turn["turns_used"] + 1
        opening = [turn["opening"], _how_to_play(turn)] if in_full or turn["at"][1] == 1 else []
        print(printable("\n\n".join([*opening, *turn["news"]]).replace("\r\n", "\n")))
        print(f"[{role}: turn {number} of {turn['turns_allowed']} is next]", file=sys.stderr)
    return 0
