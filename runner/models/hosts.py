"""Each provider's own hosts, and the variables from which LiteLLM would read another."""

import functools
import importlib.util
import json
import os
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import ValidationError

from runner.config.schema import ModelConfig
from runner.errors import UserError

# The hosts of each provider itself. A provider that has none only ever runs at a given address.
_OWN_HOSTS = {
    "ai21": "api.ai21.com",
    "ai21_chat": "api.ai21.com",
    "aiml": "api.aimlapi.com",
    "amazon_nova": "api.nova.amazon.com",
    "anthropic": "api.anthropic.com",
    "anthropic_text": "api.anthropic.com",
    "azure": "",
    "azure_ai": "",
    "azure_text": "",
    "bedrock": "",
    "bedrock_mantle": "",
    "bigmodel": "open.bigmodel.cn",
    "cerebras": "api.cerebras.ai",
    "chatgpt": "chatgpt.com",
    "clf_ai_gateway": "api.clfaigateway.dev",
    "cloudflare": "api.cloudflare.com",
    "codestral": "codestral.mistral.ai",
    "cohere": "api.cohere.com api.cohere.ai",
    "cohere_chat": "api.cohere.com api.cohere.ai",
    "cometapi": "api.cometapi.com",
    "custom_openai": "api.openai.com",
    "dashscope": "dashscope.aliyuncs.com",
    "databricks": "",
    "datarobot": "app.datarobot.com",
    "deepinfra": "api.deepinfra.com",
    "deepseek": "api.deepseek.com",
    "docker_model_runner": "localhost:22088",
    "edenai": "api.edenai.run",
    "empower": "app.empower.dev",
    "featherless_ai": "api.featherless.ai",
    "fireworks_ai": "api.fireworks.ai",
    "friendliai": "api.friendli.ai",
    "galadriel": "api.galadriel.com",
    "gdc": "",
    "gemini": "generativelanguage.googleapis.com",
    "gigachat": "gigachat.devices.sberbank.ru",
    "github": "models.inference.ai.azure.com",
    "github_copilot": "api.githubcopilot.com",
    "gradient_ai": "inference.do-ai.run",
    "groq": "api.groq.com",
    "heroku": "",
    "hosted_vllm": "",
    "huggingface": "router.huggingface.co",
    "hyperbolic": "api.hyperbolic.xyz",
    "inception": "api.inceptionlabs.ai",
    "lambda_ai": "api.lambda.ai",
    "lemonade": "localhost:8000",
    "litellm_proxy": "",
    "llamafile": "127.0.0.1:8080",
    "lm_studio": "",
    "maritalk": "chat.maritaca.ai",
    "meta_llama": "api.llama.com",
    "minimax": "api.minimax.io",
    "mistral": "api.mistral.ai",
    "modelscope": "api-inference.modelscope.cn",
    "moonshot": "api.moonshot.ai",
    "morph": "api.morphllm.com",
    "nadir": "api.getnadir.com",
    "nebius": "api.studio.nebius.ai",
    "nlp_cloud": "api.nlpcloud.io",
    "novita": "api.novita.ai",
    "nscale": "inference.api.nscale.com",
    "nvidia_nim": "integrate.api.nvidia.com",
    "ollama": "localhost:11434",
    "ollama_chat": "localhost:11434",
    "openai": "api.openai.com",
    "openai_like": "",
    "opencode_go": "opencode.ai",
    "openrouter": "openrouter.ai",
    "ovhcloud": "oai.endpoints.kepler.ai.cloud.ovh.net",
    "perplexity": "api.perplexity.ai",
    "predibase": "serving.app.predibase.com",
    "qwen_ai_platform": "dashscope.aliyuncs.com",
    "qwencloud": "dashscope-intl.aliyuncs.com",
    "replicate": "api.replicate.com",
    "sambanova": "api.sambanova.ai",
    "tencent": "tokenhub-intl.tencentcloudmaas.com",
    "text-completion-openai": "api.openai.com",
    "together_ai": "api.together.ai api.together.xyz",
    "v0": "api.v0.dev",
    "vercel_ai_gateway": "ai-gateway.vercel.sh",
    "vertex_ai": "",
    "volcengine": "ark.cn-beijing.volces.com",
    "wandb": "api.inference.wandb.ai",
    "watsonx": "",
    "xai": "api.x.ai",
    "zai": "api.z.ai",
}
_OPENAI = "OPENAI_BASE_URL OPENAI_API_BASE"
_ANTHROPIC = "ANTHROPIC_API_BASE ANTHROPIC_BASE_URL"
# Where the variable is not PROVIDER_API_BASE. The first that is set wins.
_VARIABLES = {
    "ai21_chat": "AI21_API_BASE",
    "anthropic": _ANTHROPIC,
    "anthropic_text": _ANTHROPIC,
    "azure_text": "AZURE_API_BASE",
    "bedrock": "AWS_BEDROCK_RUNTIME_ENDPOINT",
    "chatgpt": "CHATGPT_API_BASE OPENAI_CHATGPT_API_BASE",
    "cohere_chat": "COHERE_API_BASE",
    "custom_openai": _OPENAI,
    "datarobot": "DATAROBOT_ENDPOINT",
    "featherless_ai": "FEATHERLESS_AI_API_BASE FEATHERLESS_API_BASE",
    "fireworks_ai": "FIREWORKS_API_BASE",
    "friendliai": "FRIENDLI_API_BASE",
    "gradient_ai": "GRADIENT_AI_AGENT_ENDPOINT",
    "huggingface": "HF_API_BASE HUGGINGFACE_API_BASE",
    "lambda_ai": "LAMBDA_API_BASE",
    "meta_llama": "LLAMA_API_BASE",
    "mistral": "MISTRAL_AZURE_API_BASE",
    "ollama_chat": "OLLAMA_API_BASE",
    "openai": _OPENAI,
    "text-completion-openai": _OPENAI,
    "vertex_ai": "VERTEXAI_API_BASE",
    "watsonx": "WATSONX_API_BASE WATSONX_URL WX_URL WML_URL",
}


def address_in_environment(name: str) -> str | None:
    """For a `provider/model`. None also where the address is the provider's own."""
    variables, own_hosts = _sources().get(name.partition("/")[0], ([], []))
    for variable in variables:
        if given := os.environ.get(variable, "").strip():
            try:
                url = str(ModelConfig(name=name, base_url=given).base_url)
            except ValidationError as error:
                reason = error.errors()[0]["msg"].removeprefix("Value error, ")
                raise UserError(f"{variable} is wrong: {reason}.\nChange or unset it.") from None
            return None if urlsplit(url).netloc.lower().removesuffix(":443") in own_hosts else url
    return None


@functools.cache
def _sources() -> dict[str, tuple[list[str], list[str]]]:
    """Each provider's variables and own hosts. LiteLLM lists its smaller providers in a file."""
    sources = {
        provider: (_VARIABLES.get(provider, f"{provider.upper()}_API_BASE").split(), hosts.split())
        for provider, hosts in _OWN_HOSTS.items()
    }
    spec = importlib.util.find_spec("litellm")
    assert spec is not None
    path = Path(str(spec.origin)).parent / "llms" / "openai_like" / "providers.json"
    for provider, listed in json.loads(path.read_bytes() if path.is_file() else "{}").items():
        if variable := listed.get("api_base_env"):
            sources[provider] = [variable], [urlsplit(listed["base_url"]).netloc]
    return sources
