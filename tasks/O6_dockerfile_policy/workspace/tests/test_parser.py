import pytest

from imagegate.parser import DockerfileError, parse


def last(line):
    return parse(f"FROM scratch\n{line}\n")[-1]


def test_flags_are_kept_apart_from_arguments():
    copy = last("copy --from=build --chown=1:1 /opt/a /opt/b")
    assert (copy.keyword, copy.flags["from"], copy.arguments) == ("COPY", "build", ["/opt/a", "/opt/b"])


def test_the_json_form_is_read():
    assert last('COPY ["sea ice.nc", "/data/"]').arguments == ["sea ice.nc", "/data/"]


@pytest.mark.parametrize(
    ("line", "variables"),
    [
        ('ENV A=1 B="two words"', {"A": "1", "B": "two words"}),
        ("ENV A two words", {"A": "two words"}),
        ("ARG A", {"A": None}),
    ],
)
def test_variables_are_read_in_each_form(line, variables):
    assert last(line).variables == variables


@pytest.mark.parametrize("text", ["RUN true", "FROM scratch\nINSTALL gcc"])
def test_a_malformed_file_is_refused(text):
    with pytest.raises(DockerfileError):
        parse(text)
