"""LiteLLM alone, with 100 calls in flight: CALLS URL."""

import asyncio
import sys

import litellm

calls, url = sys.argv[1:]
MESSAGES = [{"role": "system", "content": "rule " * 220}, {"role": "user", "content": "fork " * 60}]


async def ask_in_turn():
    for _ in range(int(calls) // 100):
        await litellm.acompletion("openai/served", MESSAGES, base_url=url, api_key="none")


async def main():
    await asyncio.gather(*(ask_in_turn() for _ in range(100)))


asyncio.run(main())
