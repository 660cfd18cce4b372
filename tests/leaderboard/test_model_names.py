import pytest

from leaderboard.model_names import is_own_name, same_model


@pytest.mark.parametrize(
    ("asked", "answered"),
    [
        ("openai/gpt-5.2", "gpt-5.2-2025-12-11"),
        ("openai/gpt-5.2-2025-12-11", "gpt-5.2"),
        ("openai/gpt-4", "gpt-4-0613"),
        ("openai/gpt-5.6", "gpt-5.6-sol"),
        ("openai/gpt-5.2-chat-latest", "gpt-5.2-chat-2025-12-11"),
        ("anthropic/claude-opus-4-0", "claude-opus-4-20250514"),
        ("anthropic/claude-3-5-haiku-latest", "claude-3-5-haiku-20241022"),
        ("vertex_ai/claude-opus-4-5@20251101", "claude-opus-4-5-20251101"),
        ("gemini/gemini-2.5-flash", "models/gemini-2.5-flash-preview-05-20"),
        ("gemini/gemini-2.0-flash", "gemini-2.0-flash-001"),
        ("gemini/gemini-flash-latest", "gemini-2.5-flash-preview-09-2025"),
        ("gemini/gemini-3-flash-preview", "gemini-3-flash"),
        ("xai/grok-4", "grok-4-0709"),
        ("xai/grok-4-1-fast", "grok-4-1-fast-reasoning"),
        ("xai/grok-4.20", "grok-4.20-0309-reasoning"),
        ("deepseek/deepseek-chat", "deepseek-v4-flash"),
        ("openrouter/anthropic/claude-opus-4.5", "anthropic/claude-4.5-opus-20251124"),
        ("openrouter/meta-llama/llama-4-maverick:free", "llama-4-maverick-17b-128e-instruct"),
    ],
)
def test_snapshot_or_alias_is_the_same_model(asked, answered):
    assert same_model(asked, answered)


@pytest.mark.parametrize(
    ("asked", "answered"),
    [
        ("xai/grok-4-1-fast-reasoning", "grok-4.3"),
        ("xai/grok-4", "grok-4.3"),
        ("xai/grok-4", "grok-4-fast-reasoning"),
        ("xai/grok-4-0709", "grok-4.3"),
        ("xai/grok-4.20-reasoning", "grok-4.20-0309-non-reasoning"),
        ("openai/gpt-5", "gpt-5.2-2025-12-11"),
        ("openai/gpt-5", "gpt-5-mini-2025-08-07"),
        ("openai/gpt-4", "gpt-4-turbo"),
        ("openai/gpt-4o-2024-05-13", "gpt-4o-2024-08-06"),
        ("anthropic/claude-opus-4-5", "claude-sonnet-4-5-20250929"),
        ("gemini/gemini-3-pro-preview", "gemini-3.1-pro-preview"),
        ("gemini/gemini-flash-latest", "gemini-2.5-flash-lite"),
        ("qwen3:8b", "qwen3:32b"),
        ("served-model-v1", "served-model-v2"),
    ],
)
def test_another_version_size_or_snapshot_is_another_model(asked, answered):
    assert not same_model(asked, answered)


def test_only_a_providers_own_names_bind_it():
    own = ["openai/o3", "xai/grok-4.3", "openrouter/qwen/qwen3-8b"]
    others = ["openai/served", "openai/gpt-oss-20b", "azure/gpt-5", "openrouter/openrouter/auto"]
    assert list(filter(is_own_name, own + others)) == own
