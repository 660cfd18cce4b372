import gzip
import io

import pytest

from generators.rendering import Templates
from generators.textfiles import decode, open_text

MARKED = ["utf-8", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("text", ["", "a", "é", "ab", "你", "你好\n", "🙂\nZoë\n\nend"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("mark", "encoding"), [("", "utf-8"), *(("\ufeff", e) for e in MARKED)])
def test_each_way_of_saving_reads_the_same(text, newline, mark, encoding):
    data = (mark + text.replace("\n", newline)).encode(encoding)
    assert decode(data) == text
    assert decode(data, newline="") == text.replace("\n", newline)
    with open_text(gzip.open(io.BytesIO(gzip.compress(data)))) as lines:
        assert list(lines) == text.splitlines(keepends=True)


@pytest.mark.parametrize("data", [b"caf\xe9", "ab".encode("utf-16")[:-1], b"\x89PNG\r\n"])
def test_broken_text_is_refused_or_replaced(data):
    with pytest.raises(UnicodeDecodeError):
        decode(data)
    assert "\ufffd" in decode(data, errors="replace")


def test_a_spec_may_be_utf16_but_a_workspace_file_is_copied_as_it_is(tmp_path):
    data = "«n» seats\r\n".encode("utf-16")
    (tmp_path / "workspace").mkdir()
    for name in ("spec.md", "workspace/export.csv"):
        (tmp_path / name).write_bytes(data)
    templates = Templates(tmp_path)
    assert templates.text("spec.md", {"n": 5}) == "5 seats\n"
    assert templates.files("workspace", {"n": 5}) == {"export.csv": data}
