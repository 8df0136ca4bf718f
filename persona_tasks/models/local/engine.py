"""Turn prompts into replies: tokenize, shorten what does not fit, and generate by the fastest exact path."""

import logging
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import psutil
import torch

from persona_tasks.core.replies import Reply
from persona_tasks.errors import PersonaTasksError
from persona_tasks.models.local.attention import cheapest, joint
from persona_tasks.models.local.capability_checks import (
    batches_exactly,
    exact_rows,
    longest_shareable,
    splits_exactly,
    why_not_poolable,
)
from persona_tasks.models.local.copied import CopyingGenerator, bytes_per_token
from persona_tasks.models.local.jobs import Job
from persona_tasks.models.local.linear import fast_linear_layers, speed_up
from persona_tasks.models.local.loading import context_length
from persona_tasks.models.local.padded import generate_padded
from persona_tasks.models.local.pooled import PooledGenerator
from persona_tasks.models.local.sampling import chooser
from persona_tasks.models.local.templates import encoder_for
from persona_tasks.models.local.truncation import fit
from persona_tasks.models.lost_replies import TOO_LONG
from persona_tasks.models.markers import keeping_markers
from persona_tasks.models.probabilities import first_tokens, only_opens, with_probabilities
from persona_tasks.models.rendering import without_reasoning
from persona_tasks.stats.estimates import group
from persona_tasks.text.reasoning import mentions_reasoning, opens_reasoning, split_reasoning

logger = logging.getLogger(__name__)

BATCH_SIZE = 64
CACHE_BYTES, CACHE_TOKENS, MOST_CACHE_TOKENS = 2**29, 4096, 32_768
"""Default size of a pool on a CPU in bytes, and its fewest and most slots. It takes memory only as it fills."""
MEMORY_SHARE, FREE_GPU_SHARE, MOST_TOKENS = 0.25, 0.5, 131_072
"""What a cache for chats or of copies may fill of the machine's memory, what any may of a GPU's, and its limit."""
PERSONA_TOKENS, TURN_TOKENS = 800, 130
"""What a chat is expected to need for its persona, and for each exchange."""


@dataclass(frozen=True)
class Request:
    text: str
    max_tokens: int
    """Token limit of the answer, without any reasoning."""
    stop: tuple[str, ...] = ()
    settings: Mapping[str, Any] = field(default_factory=lambda: {"do_sample": False})
    """Keyword arguments for transformers' `generate`."""
    reasoning_budget: int = 0
    """Extra tokens for reasoning, as far as the context allows."""
    automatic: bool = False
    """True if the reasoning budget goes only to a reply that has begun to reason."""
    probabilities: bool = False
    """True to stop after the first token of the answer, and give the probabilities of the others in its place."""
    may_shorten: bool = True
    """False if a prompt that is too long is to fail."""
    chat: str | None = None
    """The id of a chat whose next turn will build on this one, which is then kept in the cache."""


@dataclass(frozen=True)
class Completion:
    index: int
    """Position of the request in the list that was given."""
    text: str
    """Generated text, up to the first stop string."""
    tokens: list[int]
    prompt_tokens: int
    dropped_tokens: int
    """Number of tokens cut from the prompt to make it fit."""
    cut_off: bool
    """True if the reply reached its token limit."""
    max_tokens: int
    """Token limit that applied, with any reasoning budget."""
    reply: Reply


@dataclass
class Tally:
    """Running totals of an engine's work."""

    prompts: int = 0
    shortened_prompts: int = 0
    prompt_tokens: int = 0
    prompt_tokens_computed: int = 0


def cache_memory(device: torch.device) -> int:
    """Return the bytes that a cache may take. A Mac's GPU has the machine's memory."""
    if device.type in ("cpu", "mps"):
        return int(MEMORY_SHARE * psutil.virtual_memory().total)
    return int(FREE_GPU_SHARE * torch.accelerator.get_memory_info(device)[0])


class Engine:
    def __init__(
        self,
        model: Any,
        tokenizer: Any,
        *,
        max_length: int | None = None,
        batch_size: int = BATCH_SIZE,
        cache_tokens: int | None = None,
        add_special_tokens: bool = True,
        owns_model: bool = False,
    ) -> None:
        self.model, self.tokenizer = model, tokenizer
        self.context = max_length or context_length(model.config, tokenizer)
        self.tally = Tally()
        self.ended: deque[str | None] = deque()
        """The chats whose histories are no longer needed. Any thread may add to it."""
        self._limits = {
            "batch_size": batch_size,
            "cache_tokens": CACHE_TOKENS if cache_tokens is None else cache_tokens,
        }
        self._cache_is_automatic = cache_tokens is None
        for name, value in {**self._limits, "max_length": self.context}.items():
            if not isinstance(value, int) or value < 1:
                raise PersonaTasksError(f"persona-hf: {name} must be a whole number above 0, not {value!r}.")
        self._add_special_tokens, self._owns_model = add_special_tokens, owns_model
        # A model that may reason gets its budget from the start. Any other is planned with the answer's limit alone.
        self._may_reason = mentions_reasoning(str(tokenizer.chat_template))
        configured = model.generation_config.eos_token_id
        self._end_tokens = {*(configured if isinstance(configured, list) else [configured]), tokenizer.eos_token_id}

    @torch.inference_mode()
    def generate(self, requests: Sequence[Request]) -> Generator[Completion, None, None]:
        """Yield each completion as soon as it is ready, so not in the requests' order."""
        if getattr(self.model, "answers_at_once", False):
            requests = [replace(each, text=without_reasoning(each.text)) for each in requests]
        prepared = [self._prepare(index, request) for index, request in enumerate(requests)]
        dropped = [count for _, count in prepared]
        jobs = [job for job, count in prepared if requests[job.index].may_shorten or not count]
        for index in sorted(set(range(len(requests))) - {job.index for job in jobs}):
            yield Completion(index, "", [], 0, 0, False, requests[index].max_tokens, Reply.failed(TOO_LONG))
        self.tally.prompts += len(jobs)
        self.tally.prompt_tokens += sum(len(job.prompt) for job in jobs)
        if shortened := sum(bool(dropped[job.index]) for job in jobs):
            self.tally.shortened_prompts += shortened
            logger.warning(
                "persona-hf shortened %d of %d prompts to fit a context of %d tokens: oldest turns go first, "
                "then the end of the system message, then the middle of the question.",
                *(shortened, len(jobs), self.context),
            )
        if self._owns_model:  # nobody else can change the weights, so later calls need not check them
            speed_up(self.model)
        with fast_linear_layers(self.model), keeping_markers(self.tokenizer):
            while jobs:
                again = []
                for alike in group(jobs, lambda job: repr(sorted(requests[job.index].settings.items()))):
                    for job in self._run(alike, requests[alike[0].index].settings):
                        request = requests[job.index]
                        done = self._completion(job, request, dropped[job.index])
                        if done.cut_off and job.max_tokens < done.max_tokens:
                            self._may_reason = True
                            again.append(self._job(job.index, job.prompt, request))
                        else:
                            yield done
                jobs = again

    def _completion(self, job: Job, request: Request, dropped: int) -> Completion:
        text = self._text(job.reply, request.stop)
        cut_off = not self._stopping(request.stop)(job.reply)
        reply = Reply.from_text(text, opened=opens_reasoning(request.text), at_limit=cut_off)
        if job.alternatives is not None:
            steps = (
                (self._token(token), [(self._token(each), logprob) for each, logprob in others])
                for token, others in zip(job.reply, job.alternatives, strict=True)
            )
            reply = with_probabilities(reply, first_tokens(steps))
        limit = self._limit(job.prompt, request, with_budget=not request.automatic or self._reasons(job.reply, request))
        return Completion(job.index, text, job.reply, len(job.prompt), dropped, cut_off, limit, reply)

    def _run(self, jobs: list[Job], settings: Mapping[str, Any]) -> Iterator[Job]:
        choose, longest = chooser(self.model.generation_config, settings), longest_shareable(self.model.config)
        sharing = [job for job in jobs if len(job.prompt) + job.max_tokens <= longest]
        if choose is not None and sharing and (generator := self._generator) is not None:
            if isinstance(generator, PooledGenerator):
                while self.ended:
                    generator.resting.pop(self.ended.popleft(), None)
                if any(job.chat for job in sharing):
                    generator.reserve(self._most_tokens)
            before = generator.prompt_tokens_computed
            yield from generator.generate(sharing, choose)
            self.tally.prompt_tokens_computed += generator.prompt_tokens_computed - before
        if left := [job for job in jobs if not job.done]:
            # Settings beyond the usual ones, such as banned n-grams, would take padding for part of the prompt.
            can_pad = choose is not None or self.model.config.is_encoder_decoder
            yield from generate_padded(self.model, left, settings, can_pad=can_pad, **self._padded_limits)
            self.tally.prompt_tokens_computed += sum(len(job.prompt) for job in left)

    @cached_property
    def _generator(self) -> PooledGenerator | CopyingGenerator | None:
        """The fastest way to share prefixes that leaves this model's logits as they are, if there is one."""
        batch_size = self._limits["batch_size"]
        if (reason := why_not_poolable(self.model)) is None:
            if self._cache_is_automatic and self.model.device.type == "cpu":  # a pass reads the whole of a pool's mask
                slots = self._tokens_in(CACHE_BYTES, MOST_CACHE_TOKENS)
            else:
                slots = self._most_tokens
            plan = cheapest if splits_exactly(self.model) else joint
            return PooledGenerator(self.model, plan, batch_size=batch_size, cache_tokens=slots)
        if not self.model.config.is_encoder_decoder and (empty := exact_rows(self.model)):
            logger.info("persona-hf copies each shared prefix of this model, since %s.", reason)
            return CopyingGenerator(empty, batch_size=batch_size, cache_tokens=self._most_tokens)
        logger.info("persona-hf computes each prompt of this model in full, since %s.", reason)
        return None

    @torch.inference_mode()
    def chats_at_once(self, turns: int) -> int:
        """Return how many chats of this length the cache is expected to hold."""
        if not isinstance(self._generator, PooledGenerator):
            return self._limits["batch_size"]
        return max(1, self._most_tokens // min(self.context, PERSONA_TOKENS + turns * TURN_TOKENS))

    @cached_property
    def _most_tokens(self) -> int:
        if not self._cache_is_automatic:
            return self._limits["cache_tokens"]
        return self._tokens_in(cache_memory(self.model.device), MOST_TOKENS)

    def _tokens_in(self, memory: int, most: int) -> int:
        return min(max(CACHE_TOKENS, memory // bytes_per_token(self.model)), most)

    @cached_property
    def _padded_limits(self) -> dict[str, int]:
        return self._limits if batches_exactly(self.model) else self._limits | {"batch_size": 1}

    def _prepare(self, index: int, request: Request) -> tuple[Job, int]:
        if request.max_tokens < 1:
            raise PersonaTasksError(f"persona-hf: a reply needs at least one token, not {request.max_tokens}.")
        encode = encoder_for(self.tokenizer, request.text, self._add_special_tokens)
        whole = encode(request.text) or [self.tokenizer.bos_token_id or self.tokenizer.eos_token_id]
        # A causal model's reply shares the context with the prompt, and may claim up to half of it.
        causal = not self.model.config.is_encoder_decoder
        prompt_limit = self.context - causal * min(request.max_tokens, self.context // 2)
        is_cut = len(whole) > prompt_limit and request.may_shorten
        prompt = fit(request.text, encode, prompt_limit) if is_cut else whole[:prompt_limit]
        return self._job(index, prompt, request), len(whole) - len(prompt)

    def _job(self, index: int, prompt: list[int], request: Request) -> Job:
        if request.probabilities:
            limit = self._limit(prompt, request, with_budget=False)
            return Job(index, prompt, limit, lambda reply: not only_opens(self._token(reply[-1])), alternatives=[])
        stops = self._stopping(request.stop)
        if not (request.automatic and (self._may_reason or opens_reasoning(request.text))):
            return Job(
                index, prompt, self._limit(prompt, request, with_budget=not request.automatic), stops, request.chat
            )

        def ends(reply: Sequence[int]) -> bool:
            return stops(reply) or (len(reply) == request.max_tokens and not self._reasons(reply, request))

        return Job(index, prompt, self._limit(prompt, request, with_budget=True), ends, request.chat)

    def _limit(self, prompt: list[int], request: Request, *, with_budget: bool) -> int:
        free = self.context - (0 if self.model.config.is_encoder_decoder else len(prompt))
        return min(request.max_tokens + request.reasoning_budget * with_budget, free)

    def _reasons(self, reply: Sequence[int], request: Request) -> bool:
        """Return whether the reply has begun to reason within the answer's limit."""
        parts = split_reasoning(self._decode(reply[: request.max_tokens]), opened=opens_reasoning(request.text))
        return parts.unfinished or bool(parts.reasoning)

    def _text(self, reply: list[int], stops: Sequence[str]) -> str:
        text = self._decode(reply[:-1] if reply[-1] in self._end_tokens else reply)
        for stop in filter(None, stops):
            text = text.partition(stop)[0]
        return text

    def _token(self, token: int) -> str:
        """Return a token as the vocabulary spells it. Decoding would make one of "No" and " No"."""
        return str(self.tokenizer.convert_ids_to_tokens(token))

    def _decode(self, tokens: Sequence[int], *, skip_special_tokens: bool = True) -> str:
        return str(
            self.tokenizer.decode(tokens, skip_special_tokens=skip_special_tokens, clean_up_tokenization_spaces=False)
        )

    def _stopping(self, stops: Sequence[str]) -> Callable[[Sequence[int]], bool]:
        stops = [stop for stop in stops if stop]
        # A token is at least one byte, and two more give the tail its true first character.
        tail = 2 + max((len(stop.encode()) for stop in stops), default=0)

        def ends(reply: Sequence[int]) -> bool:
            text = self._decode(reply[-tail:], skip_special_tokens=False) if stops else ""
            return reply[-1] in self._end_tokens or any(stop in text for stop in stops)

        return ends
