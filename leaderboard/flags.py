"""What a run can be flagged for: something was scored that was not the model's doing."""

from collections.abc import Iterable

FLAGS = {
    "cut_reply": "a reply that was cut at the token limit",
    "filtered": "a reply that a filter stopped",
    "bad_ending": "a reply that ended in a fault",
    "empty_reply": "an empty reply with no output token",
    "false_context_full": "a refusal that was taken for a full context window",
    "prompt_cut": "a prompt that the server cut",
    "model_changed": "a change of model within the run",
    "other_model": "replies from another model than the one asked for",
    "lacked_software": "work done without a package or a path that its task needs",
}


def in_words(flags: Iterable[str]) -> str:
    return "; ".join(FLAGS[flag] for flag in flags)
