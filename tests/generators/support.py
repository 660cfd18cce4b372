"""Small tasks for tests: the starter task, with some of its files changed."""

from generators.base import write_files
from generators.registry import get_generator
from generators.scaffold import start_task

TASK_ID = "S1_sample"
CHECKS_HEADER = "from generators.checks import *\n"


def make_task(tasks_dir, files=None, edits=()):
    """Each edit is a file's name, a text that is in it, and what replaces that text."""
    folder = start_task(TASK_ID, tasks_dir)
    write_files(folder, files or {})
    for name, old, new in edits:
        text = (folder / name).read_text()
        assert old in text
        (folder / name).write_text(text.replace(old, new))
    return folder


def load_task(tasks_dir, files=None, edits=()):
    make_task(tasks_dir, files, edits)
    return get_generator(TASK_ID, tasks_dir)
