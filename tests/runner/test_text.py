import pytest

from leaderboard.text import one_line, printable
from runner.config.schema import ModelConfig
from runner.models.identity import model_slug


def test_printable_keeps_lines_and_tabs_and_one_line_does_not():
    text = "a\tb\n\x1b[2J\u202ec\r"
    assert printable(text) == "a\tb\n\ufffd[2J\ufffdc\ufffd"
    assert one_line(text) == "a\ufffdb\ufffd\ufffd[2J\ufffdc\ufffd"


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("openai/gpt-5.2", "gpt-5.2"),
        ("ollama/qwen3:8b", "qwen3_8b"),
        ("openai/..", "model"),
        ("openai/" + "x" * 100 + "-q4", "x" * 45 + "-q4"),
    ],
)
def test_folder_is_named_for_the_end_of_the_models_name(name, slug):
    assert model_slug(ModelConfig(name=name)) == slug
