from shlex import join, quote

from generators.checks import Params, Work, expect_equal, goal, guard, once

MAIN, OWN = "kiln.conf", "kilns/big.conf"
ADDRESS = r"https://pager.example.com/?to=a&b|c \1"
ORDERED = [f"conf.d/{name}.conf" for name in ("9-b", "10-a", "100-c d")]
NAMED = {"a": "conf.d/site.conf", "b": "conf.d/20-old.conf.off", "c": "conf.d/30-x.conf.bak"}
Files = dict[str, str]
TRIALS: dict[str, tuple[Files, list[list[str]]]] = {
    "text": ({MAIN: "to_cc=x\nto=y\n#to=z\n"}, [["set", "to", ADDRESS], ["get", "to"]]),
    "repeats": ({MAIN: "k_2=0\nk=1\nk=2\n\nk=3\n"}, [["where", "k"], ["set", "k", "new"]]),
    "names": (
        {MAIN: "a=0\nb=0\nc=0\n", "conf.d/.5.conf": "a=hidden\n"}
        | {path: f"{key}=1\n" for key, path in NAMED.items()},
        [["get", key] for key in NAMED],
    ),
    "order": ({MAIN: "k=0\n"} | dict.fromkeys(ORDERED, "k=1\n"), [["where", "k"]]),
    "layers": (
        {MAIN: "a=main\nb=main\n", OWN: "a=own\nb=own\n", "conf.d/5-x.conf": "a=drop\n"},
        [["get", "a"], ["get", "b"]],
    ),
    "new": ({MAIN: "j=0\n", "kilns/small.conf": "k=0\n"}, [["set", "k", "1"]]),
    "shadowed": (
        {MAIN: "k=0\n"} | dict.fromkeys(ORDERED, "k=1\nk=2\n\nk=3\n"),
        [["set", "k", "new"]],
    ),
    "refused": ({MAIN: "top_c=800\n"}, [["set", "top_c", "1400"], ["get", "absent"]]),
}


def script() -> str:
    """Each trial prints its commands' outputs and then its files, with NUL after each field."""
    folders = [f"/tmp/{n}/{p}".rpartition("/")[0] for n, (fs, _) in TRIALS.items() for p in fs]
    lines = ["shopt -s globstar dotglob", join(["mkdir", "-p", *sorted(set(folders))])]
    for name, (files, commands) in TRIALS.items():
        lines.append(f"export KILN_ETC=/tmp/{name}")
        lines += [f"printf %s {quote(text)} > $KILN_ETC/{quote(p)}" for p, text in files.items()]
        for command, *arguments in commands:
            call = join(["bash", "bin/kilnctl", command, "big", *arguments])
            lines.append(f"{call} < /dev/null; printf 'exit %s\\0' $?")
        lines.append(
            'for f in $KILN_ETC/**; do [ -f "$f" ] && { IFS= read -rd "" text < "$f"; '
            'printf "%s\\0" "${f#$KILN_ETC/}" "$text"; }; done; printf "\\1"'
        )
    return "\n".join(lines)


@once
def tried(work: Work, p: Params) -> dict[str, tuple[list[str], Files]]:
    outputs, results = work.run(["bash", "-c", script()]).stdout.split("\1"), {}
    for (name, (_, commands)), output in zip(TRIALS.items(), outputs, strict=False):
        fields, count = output.split("\0")[:-1], len(commands)
        files = dict(zip(fields[count::2], fields[count + 1 :: 2], strict=True))
        results[name] = fields[:count], files
    return results


def outcome(work: Work, p: Params, name: str, said: list[str], changed: Files) -> None:
    outputs, files = tried(work, p)[name]
    expect_equal(outputs, [f"{line}\nexit 0" for line in said], "output")
    expect_equal(files, TRIALS[name][0] | changed, "files")


def winning_repeat(p: Params) -> str:
    return {"first": "1", "first_paragraph": "2", "last": "3"}[p.repeats]


def winning_dropin(p: Params) -> str:
    return ORDERED[{"last_by_name": 0, "first_by_name": 1, "last_by_number": 2}[p.file_order]]


@goal
def any_text_is_stored_under_the_exact_key(work: Work, p: Params) -> None:
    outcome(work, p, "text", ["OK", ADDRESS], {MAIN: f"to_cc=x\nto={ADDRESS}\n#to=z\n"})


@goal
def the_winning_repeat_is_found_and_set(work: Work, p: Params) -> None:
    line = {"1": 2, "2": 3, "3": 5}[winning_repeat(p)]
    text = TRIALS["repeats"][0][MAIN].replace(f"k={winning_repeat(p)}", "k=new")
    outcome(work, p, "repeats", [f"{MAIN}:{line}", "OK"], {MAIN: text})


@goal
def only_dropins_that_the_daemon_reads_count(work: Work, p: Params) -> None:
    values = {"conf_only": "100", "all_but_backups": "110", "numbered": "011"}[p.read_files]
    outcome(work, p, "names", list(values), {})


@goal
def the_strongest_dropin_wins(work: Work, p: Params) -> None:
    outcome(work, p, "order", [f"{winning_dropin(p)}:1"], {})


@goal
def the_kilns_own_file_has_its_true_rank(work: Work, p: Params) -> None:
    want = {"on_top": "own own", "under_dropins": "drop own", "under_everything": "drop main"}
    outcome(work, p, "layers", want[p.kiln_file].split(), {})


@goal
def a_new_key_goes_to_the_right_file(work: Work, p: Params) -> None:
    path = {"main": MAIN, "kiln": OWN, "local": "conf.d/99-local.conf"}[p.new_keys]
    outcome(work, p, "new", ["OK"], {path: "j=0\nk=1\n" if path == MAIN else "k=1\n"})


@goal
def set_rewrites_only_the_line_that_shadows_the_rest(work: Work, p: Params) -> None:
    text = "k=1\nk=2\n\nk=3\n".replace(winning_repeat(p), "new")
    outcome(work, p, "shadowed", ["OK"], {winning_dropin(p): text})


@guard
def bad_values_and_unset_keys_fail_as_before(work: Work, p: Params) -> None:
    expect_equal(tried(work, p)["refused"], (["exit 2", "exit 1"], TRIALS["refused"][0]))
