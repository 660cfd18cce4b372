"""The one reader of run folders. A sweep imports it, so it needs only the standard library."""

from leaderboard.folders.files import (
    CONFIG,
    DISCARDED,
    FORMAT_VERSION,
    IDENTITY,
    JOURNAL,
    RESULT,
    RUN_FORMAT,
    FormatError,
    Identity,
    Json,
    is_run_folder,
    latest_copies,
    parse_result,
    read_file,
    read_identity,
    read_journal,
    require_known_format,
    run_folders,
)
from leaderboard.folders.format1 import flags_of, is_format_1
from leaderboard.folders.run import RunFolder

__all__ = [
    "CONFIG",
    "DISCARDED",
    "FORMAT_VERSION",
    "IDENTITY",
    "JOURNAL",
    "RESULT",
    "RUN_FORMAT",
    "FormatError",
    "Identity",
    "Json",
    "RunFolder",
    "flags_of",
    "is_format_1",
    "is_run_folder",
    "latest_copies",
    "parse_result",
    "read_file",
    "read_identity",
    "read_journal",
    "require_known_format",
    "run_folders",
]
