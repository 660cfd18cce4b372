"""What the user is told when a call has no reply that can be played."""

from runner.config.schema import ModelConfig
from runner.errors import JobError, UserError
from runner.models.base import ContextFullError
from runner.models.sender import Try

_WINDOW_SETTINGS = "Ollama: OLLAMA_CONTEXT_LENGTH; llama.cpp: --ctx-size; vLLM: --max-model-len"


def described(tried: Try) -> str:
    reply = tried.reply
    if tried.error:
        return str(tried.error)
    if reply.ending in ("other_model", "model_changed"):
        return f"{reply.model_id!s:.100} answered"
    is_empty = reply.ending == "fault" and not (reply.text or reply.tool_calls or reply.tokens_out)
    kind = "an empty reply" if is_empty else "a reply"
    return f"{kind} that ended with {reply.native_reason or 'no reason':.100}"


def final_error(
    model: ModelConfig, tried: Try, tries: int, seated: str | None
) -> JobError | UserError:
    """A `UserError` stops the sweep, and a `JobError` only its job."""
    name, reply, said = model.title, tried.reply, described(tried)
    match reply.ending:
        case "quota_spent":
            return UserError(
                f"the quota for {name} is used up ({said}).\n"
                "Add credit or wait for the quota, then run the same command to resume."
            )
        case "key_refused":
            return UserError(f"the key for {name} was refused ({said}).\n{_about_the_key(model)}")
        case "no_such_model":
            address = ", and that model.base_url ends as the server expects (often /v1)"
            return UserError(
                f"the provider does not know the model {model.name} ({said}).\n"
                f"Check model.name{address if model.base_url else ''}."
            )
        case "limit_too_high":
            return UserError(
                f"{name} refuses max_tokens as it is set ({said}).\nChange model.max_tokens."
            )
        case "refused":
            return JobError(f"the provider of {name} refused a request ({said})")
        case "filtered":
            return JobError(
                f"the provider of {name} filtered a call {tries} times ({said})", "filtered"
            )
        case "unknown":
            return JobError(
                f"{name} gave {said}, which is no ending that we know. If your server says so of a "
                f"whole reply, pass model.accept_endings={reply.native_reason!s:.100}"
            )
        case "prompt_cut":
            return JobError(
                f"the server of {name} cuts long prompts: its count stays or falls while the "
                f"conversation grows. Raise its context window ({_WINDOW_SETTINGS})",
                "prompt_cut",
            )
        case "other_model":
            return JobError(
                f"{model.served_as or model.name} was asked for, and {said}. To measure that "
                f"model under its own name, pass model.served_as={reply.model_id!s:.100}",
                "other_model",
            )
        case "model_changed":
            return JobError(
                f"this run began with {seated!s:.100}, and then {said}. Run it again once the "
                "first is back, or start it anew with fresh=true",
                "model_changed",
            )
    return JobError(f"{name} failed {tries} times in a row: {said}")


def all_cut(model: ModelConfig, replies: int) -> UserError:
    key = "max_tokens_cap" if model.max_tokens_cap else "max_tokens"
    return UserError(
        f"all of the first {replies} replies of {model.title} were cut before their answer, at "
        f"model.{key}={getattr(model, key)} or at the server's own limit.\n"
        f"Raise model.{key} or the server's context window, or lower model.reasoning_effort."
    )


def window_too_small(error: ContextFullError) -> str:
    return (
        f"{error} at the first prompt of a conversation.\n"
        f"Raise the server's context window ({_WINDOW_SETTINGS}), or use a model with a larger one."
    )


def less_room(model: ModelConfig) -> str:
    return f"max_tokens={model.max_tokens} did not always fit the context window, so less was asked"


def _about_the_key(model: ModelConfig) -> str:
    if model.base_url and not model.api_key_env:
        return (
            "Check the key. OpenAI's own is sent to another host only if you name it: "
            "model.api_key_env=OPENAI_API_KEY."
        )
    return "Check the key and what it may use."
