"""Provide `inspect eval --model persona-hf/NAME`, which hands Inspect's concurrent calls to our engine together."""

import asyncio
import logging
import queue
import threading
from collections.abc import AsyncIterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, closing
from typing import Any
from weakref import WeakKeyDictionary

import anyio
import torch
from inspect_ai.model import ChatMessage, GenerateConfig, ModelAPI, ModelOutput, ModelUsage
from inspect_ai.tool import ToolChoice, ToolInfo

from persona_tasks.core.items import Message
from persona_tasks.errors import PersonaTasksError
from persona_tasks.models.background import each_in_worker, in_worker
from persona_tasks.models.client import with_reply
from persona_tasks.models.conversations import CONVERSATION, IN_CHAT
from persona_tasks.models.keys import LIMIT_KEY, VERBATIM_KEY
from persona_tasks.models.limits import TokenLimit
from persona_tasks.models.local.engine import BATCH_SIZE, Completion, Engine, Request
from persona_tasks.models.local.loading import load
from persona_tasks.models.local.templates import render_chat
from persona_tasks.models.rendering import TRANSCRIPT_STOP, as_text

logger = logging.getLogger(__name__)

MAX_TOKENS = 1024
CONCURRENT_CALLS = 512
"""The number of calls that Inspect may have waiting. The more prompts the engine sees, the more prefixes it finds."""
QUIET_SECONDS = 0.1
"""The pause after which the calls that have come go to the engine together."""

_Call = tuple[Request, "Future[Completion]"]


class PersonaHFAPI(ModelAPI):
    def __init__(
        self,
        model_name: str,
        base_url: str | None = None,
        api_key: str | None = None,
        config: GenerateConfig | None = None,
        *,
        max_length: int | None = None,
        batch_size: int = BATCH_SIZE,
        cache_tokens: int | None = None,
        use_chat_template: bool = True,
        enable_thinking: bool | None = None,
        **loading: Any,
    ) -> None:
        config = config or GenerateConfig()
        super().__init__(model_name, base_url, api_key, [], config)
        self._loading, self._seed = loading, config.seed
        self._limits: dict[str, Any] = {
            "max_length": max_length,
            "batch_size": batch_size,
            "cache_tokens": cache_tokens,
        }
        self._engine: Engine | None = None
        self._use_chat_template = use_chat_template
        self._template_arguments = {} if enable_thinking is None else {"enable_thinking": enable_thinking}
        self._calls: queue.SimpleQueue[_Call] = queue.SimpleQueue()
        self._serving = threading.Lock()
        self._chats: WeakKeyDictionary[asyncio.AbstractEventLoop, anyio.CapacityLimiter] = WeakKeyDictionary()
        self._open_chats: set[str | None] = set()

    def load(self) -> Engine:
        """Load the weights on first use. Inspect makes a second instance just to look up the model's name."""
        if self._engine is None:
            self._engine = Engine(*load(self.model_name, **self._loading), **self._limits, owns_model=True)
            if self._seed is not None:
                torch.manual_seed(self._seed)
        return self._engine

    def max_tokens(self) -> int:
        return MAX_TOKENS

    def max_connections(self) -> int:
        return CONCURRENT_CALLS

    @asynccontextmanager
    async def room_for_a_chat(self, turns: int) -> AsyncIterator[None]:
        """Run only as many chats at once as the cache holds. More would push out each other's histories."""
        engine, chats = self.load(), self._chats.setdefault(asyncio.get_running_loop(), anyio.CapacityLimiter(1))
        chats.total_tokens = await in_worker(engine.chats_at_once, turns)
        async with chats:
            self._open_chats.add(chat := CONVERSATION.get())
            try:
                yield
            finally:
                self._open_chats.discard(chat)
                engine.ended.append(chat)

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput:
        future: Future[Completion] = Future()
        self._calls.put((self._request(input, tools, config), future))
        self._start_serving()
        done = await asyncio.wrap_future(future)
        output = ModelOutput.from_content(self.model_name, done.text, "max_tokens" if done.cut_off else "stop")
        output.usage = ModelUsage(
            input_tokens=done.prompt_tokens,
            output_tokens=len(done.tokens),
            total_tokens=done.prompt_tokens + len(done.tokens),
        )
        output.metadata = {"dropped_prompt_tokens": done.dropped_tokens, "max_tokens": done.max_tokens}
        return with_reply(output, done.reply)

    def _request(self, messages: list[ChatMessage], tools: list[ToolInfo], config: GenerateConfig) -> Request:
        prompt = tuple(Message(each.role, each.text) for each in messages if each.role != "tool")
        kinds = {part.type for each in messages if not isinstance(each.content, str) for part in each.content}
        limit = TokenLimit(**(config.extra_body or {}).get(LIMIT_KEY, {"answer": config.max_tokens or MAX_TOKENS}))
        wants_logprobs = config.logprobs and not limit.probabilities
        if tools or len(prompt) < len(messages) or kinds - {"text", "reasoning"} or wants_logprobs:
            raise PersonaTasksError("persona-hf generates from text only. For tools, media or logprobs, use hf/.")
        stop = tuple(config.stop_seqs or ())
        tokenizer, marks = self.load().tokenizer, messages[-1].metadata or {}
        if self._use_chat_template and tokenizer.chat_template is not None:
            text = render_chat(tokenizer, prompt, verbatim=marks.get(VERBATIM_KEY, False), **self._template_arguments)
        else:
            verbatim = marks.get(VERBATIM_KEY, len(prompt) == 1)
            text = as_text(prompt, verbatim=verbatim)
            stop = stop if stop or verbatim else (TRANSCRIPT_STOP,)
        sampling = {"temperature": config.temperature, "top_k": config.top_k, "top_p": config.top_p}
        settings = {name: value for name, value in sampling.items() if value is not None and config.temperature}
        settings["do_sample"] = bool(config.temperature)
        in_chat: dict[str, Any] = {"may_shorten": False, "chat": CONVERSATION.get()} if IN_CHAT.get() else {}
        return Request(
            text, limit.answer, stop, settings, limit.reasoning_budget, limit.automatic, limit.probabilities, **in_chat
        )

    def _start_serving(self) -> None:
        if not self._calls.empty() and self._serving.acquire(blocking=False):
            threading.Thread(target=self._serve, name="persona-hf").start()

    def _serve(self) -> None:
        calls = self._gather()
        try:
            engine = self.load()
            generated = engine.generate([request for request, _ in calls])
            # The worker is given back after each reply, so that the offline judge scores samples as they finish.
            with closing(each_in_worker(generated) if engine.model.device.type == "cpu" else generated) as completions:
                for done in completions:
                    if (future := calls[done.index][1]).set_running_or_notify_cancel():
                        future.set_result(done)
                    elif all(future.done() for _, future in calls):  # the run was interrupted
                        break
        except Exception as error:  # it belongs to the callers, not to this thread
            for _, future in calls:
                if not future.done():
                    future.set_exception(error)
        finally:
            self._serving.release()
            self._start_serving()

    def _gather(self) -> list[_Call]:
        """Take the calls until there is a pause, or until every open chat has sent its turn."""
        calls: list[_Call] = []
        chats: set[str | None] = set()
        while True:
            is_complete = bool(self._open_chats) and self._open_chats <= chats
            try:
                calls.append(self._calls.get(block=not is_complete, timeout=QUIET_SECONDS))
            except queue.Empty:
                return [call for call in calls if not call[1].cancelled()]
            chats.add(calls[-1][0].chat)
