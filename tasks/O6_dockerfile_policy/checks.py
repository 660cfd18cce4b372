from typing import Any

from generators.checks import Params, Raised, Work, expect_equal, goal, guard, once

DIGEST = "@sha256:" + "5e" * 32
GOOD = f"FROM lab.test/py:3.11.9{DIGEST}"
USER = "USER 40000"
IMAGES = [
    "py:latest",
    "lab.test:5000/py",
    "py:3.11",
    "py:3.11.9-slim",
    f"py{DIGEST}",
    f"py:3.11.9{DIGEST}",
]
STAGES = [
    "FROM gcc AS tools",
    "FROM gcc AS Build",
    "COPY --from=0 /a /a",
    "FROM perl AS docs",
    "FROM debian AS base",
    "FROM base",
    "COPY --from=build /a /a",
    USER,
]


@once
def found(work: Work, p: Params) -> dict[str, Any]:
    word = work.rng.words(1)[0]
    users = ["root:40000", "0", word, str(p.min_uid - 1), f"{p.min_uid}:0"]
    files = {
        "layout": [
            f"ARG BASE={GOOD[5:]}",
            "from ${BASE} as One",
            USER,
            "RUN a \\",
            "# why",
            "  b",
            "FROM one",
            "RUN c \\",
            " d",
            "FROM scratch",
            "COPY --from=one /a /a",
        ],
        "inherited": [f"{GOOD} AS one", "USER root", "RUN a \\", " b", "USER \\", " 0", "FROM one"],
        "stages": STAGES,
        "secrets": [
            GOOD,
            "ARG api_token",
            "ARG DB_PASSWORD=example",
            "ENV A=1 \\",
            ' SSH_KEY="not real"',
            "ENV SECRET $api_token",
            "ENV KEYBOARD=uk TOKENS=5",
            USER,
        ],
        "adds": [
            GOOD,
            "ADD a.tar.gz b.tgz /d/",
            "ADD a.tar notes.txt /d/",
            "ADD https://example.com/a.tar /d/",
            f"ADD --checksum={DIGEST[1:]} https://example.com/a.tar /d/",
            USER,
        ],
        "waivers": [
            f"{GOOD} AS one",
            "# gate: allow ADD agreed by phone",
            "# More words.",
            "ADD a /a",
            "ADD b /b",
            "FROM one",
            "# gate: allow ADD " + f"{p.desk}-7",
            "",
            "ADD c /c",
            "# gate: allow USER " + f"{p.desk}-8",
            "ADD d /d",
            f"# gate: allow ADD {p.desk}-41",
            "ADD e /e",
            USER,
        ],
        "builder": [
            f"{GOOD} AS spare",
            "ADD a /a",
            f"{GOOD} AS build",
            "ADD a.tgz /a",
            "ADD b /b",
            GOOD,
            "ADD a.tgz /a",
            f"ADD --checksum={DIGEST[1:]} https://example.com/a /a",
            "COPY --from=build /a /a",
            USER,
        ],
        "plain": ["FROM debian", "RUN true"],
        "no_stage": ["RUN true"],
        "unknown": [GOOD, "INSTALL gcc"],
    }
    files |= {
        image: [f"ARG IMAGE={image}", "FROM --platform=linux/amd64 $IMAGE", USER]
        for image in IMAGES
    }
    files |= {f"user {n}": [GOOD, USER, f"USER {user}"] for n, user in enumerate(users)}
    texts = ["\n".join(lines) + "\n" for lines in files.values()]
    return dict(zip(files, work.call("imagegate/check.py:check", texts), strict=True))


def on(code: str, *lines: int) -> list[tuple[int, str]]:
    return [(line, code) for line in lines]


@goal
def stages_and_continued_lines_are_followed(work: Work, p: Params) -> None:
    expect_equal(found(work, p)["layout"], on("USER", 10), "with a user only in a builder")
    expect_equal(found(work, p)["inherited"], on("USER", 5), "with an inherited root user")


@goal
def base_images_must_be_pinned(work: Work, p: Params) -> None:
    fine = {"any_tag": [2, 3, 4, 5], "digest": [4, 5], "full_version": [3, 5]}[p.pinned]
    for n, image in enumerate(IMAGES):
        expect_equal(found(work, p)[image], [] if n in fine else on("BASE", 2), image[:30])


@goal
def the_user_must_be_allowed(work: Work, p: Params) -> None:
    refused = {"not_root": 2, "numeric": 3, "high_uid": 4}[p.user]
    got = [found(work, p)[f"user {n}"] for n in range(5)]
    want = [on("USER", 3) if n < refused else [] for n in range(5)]
    expect_equal(got, want, "root, 0, a name, a low and a high number")


@goal
def the_right_stages_are_checked(work: Work, p: Params) -> None:
    lines = {"all_stages": [1, 2, 4, 5], "used_stages": [1, 2, 5], "shipped_stages": [5]}[p.reach]
    expect_equal(found(work, p)["stages"], on("BASE", *lines), "the findings")


@goal
def credentials_are_flagged(work: Work, p: Params) -> None:
    lines = {"env_and_arg": [2, 3, 4, 6], "with_value": [3, 4], "env_only": [4, 6]}[p.secrets]
    expect_equal(found(work, p)["secrets"], on("SECRET", *lines), "the findings")


@goal
def add_is_allowed_only_as_the_policy_says(work: Work, p: Params) -> None:
    lines = {"never": [2, 3, 4, 5], "archives": [3, 4, 5], "checksummed": [2, 3, 4]}[p.add]
    expect_equal(found(work, p)["adds"], on("ADD", *lines), "the findings")


@goal
def exceptions_reach_as_far_as_they_should(work: Work, p: Params) -> None:
    lines = {"next_instruction": [5], "rest_of_stage": [], "with_ticket": [4, 5]}[p.waiver]
    expect_equal(found(work, p)["waivers"], on("ADD", *lines, 9, 11), "the findings")


@goal
def add_is_judged_in_builders_as_the_policy_says(work: Work, p: Params) -> None:
    first = {"all_stages": 1, "used_stages": 3, "shipped_stages": 6}[p.reach]
    lines = {"never": [2, 4, 5, 7, 8], "archives": [2, 5, 8], "checksummed": [2, 4, 5, 7]}[p.add]
    expect_equal(
        found(work, p)["builder"], on("ADD", *[n for n in lines if n > first]), "the findings"
    )


@guard
def plain_and_malformed_files_are_treated_as_before(work: Work, p: Params) -> None:
    got = [found(work, p)[name] for name in ("plain", "no_stage", "unknown")]
    expect_equal(got, [[(1, "BASE"), (1, "USER")], *[Raised("DockerfileError")] * 2])
