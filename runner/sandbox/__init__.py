"""Containers for roles and graders. Every call blocks, and any thread may make it."""

from runner.sandbox._engine import Engine, engine, require_docker, soft_limits
from runner.sandbox._grading import CommandSandbox, command_sandbox, grading_sandbox
from runner.sandbox._images import Software, build_images, image_digest
from runner.sandbox._roles import TARGETS, Access, Page, RoleBox, RunDirs, ToolError, role_container
from runner.sandbox._settings import Limits, Mount
from runner.sandbox._staging import scratch_root, staged
from runner.sandbox._trees import check_paths, read_file, read_tree, write_tree
from runner.sandbox._walk import reclaim, walk

__all__ = [
    "TARGETS",
    "Access",
    "CommandSandbox",
    "Engine",
    "Limits",
    "Mount",
    "Page",
    "RoleBox",
    "RunDirs",
    "Software",
    "ToolError",
    "build_images",
    "check_paths",
    "command_sandbox",
    "engine",
    "grading_sandbox",
    "image_digest",
    "read_file",
    "read_tree",
    "reclaim",
    "require_docker",
    "role_container",
    "scratch_root",
    "soft_limits",
    "staged",
    "walk",
    "write_tree",
]
