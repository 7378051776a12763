"""A count spread over a Dask cluster.

Each task is a pure function of the problem, files and all, and of its shard. So Dask may run one
again wherever it likes when a worker dies, and the library's `merge` vouches for the sum.
"""

from __future__ import annotations

import json
import math
import os
import queue
import time
import uuid
from decimal import Decimal
from typing import Any

import distributed

from qipan import _native
from qipan._asking import Reply, ask, fetch
from qipan._errors import Stopped
from qipan._forms import number_of
from qipan._types import Files, Options, Progress

SHARDS_PER_THREAD = 4
FEWEST_SHARDS = 32
SECONDS_BETWEEN_LOOKS = 2.0


def count_shard(stated: tuple[Options, Files], shard: str, threads: int, given_up: str) -> bytes:
    """On a worker: the part's JSON, which is one line."""
    options, files = stated
    next_look = time.monotonic() + SECONDS_BETWEEN_LOOKS

    # Dask cannot cancel a task that runs, so the task asks.
    def look(done: int, total: int) -> None:
        nonlocal next_look
        if time.monotonic() >= next_look:
            if distributed.Event(given_up).is_set():
                raise Stopped("the count was given up")
            next_look = time.monotonic() + SECONDS_BETWEEN_LOOKS

    options = {**options, "shard": shard}
    if threads:
        options.setdefault("threads", threads)
    answer = ask("count", options, dict(files), look).answer
    return answer.to_bytes(_native.Call("write", {"format": "json", "lang": options["lang"]}, {}))


class Ledger:
    """The finished parts, kept in a file if there is one: a line each, as `qipan merge` reads."""

    def __init__(self, path: str | None, language: str) -> None:
        self.path = path
        self.lines: dict[str, bytes] = {}
        self._language = language
        self._fingerprints: set[str] = set()
        self._whole_bytes = 0
        if path is not None and os.path.exists(path):
            self._read(path)

    def _refusal(self, phrase: str) -> ValueError:
        return ValueError(_native.say(self._language, phrase, self.path))

    def _read(self, path: str) -> None:
        start = b'{"version"'
        with open(path, "rb") as file:
            while head := file.read(len(start)):
                if not start.startswith(head):
                    raise self._refusal("not_a_checkpoint")
                line = head + file.readline()
                try:
                    part = json.loads(line)
                    self._fingerprints.add(part["fingerprint"])
                    if part["status"] != "solved":
                        raise KeyError("count")
                except KeyError:
                    raise self._refusal("not_a_checkpoint") from None
                except ValueError:
                    if line.endswith(b"\n"):
                        raise self._refusal("not_a_checkpoint") from None
                if line.endswith(b"\n"):  # or else it was cut short by a kill
                    self.lines[part.get("shard", "1/1")] = line
                    self._whole_bytes += len(line)

    def shards(self) -> int | None:
        return int(next(iter(self.lines)).split("/")[1]) if self.lines else None

    def begin(self, fingerprint: str) -> None:
        if self._fingerprints - {fingerprint}:
            raise self._refusal("foreign_checkpoint")
        if self.path is not None:
            with open(self.path, "ab") as file:
                file.truncate(self._whole_bytes)

    def add(self, shard: str, line: bytes) -> None:
        self.lines[shard] = line
        if self.path is not None:
            with open(self.path, "ab") as file:
                file.write(line)


class Spread:
    def __init__(
        self, client: distributed.Client, options: Options, files: Files, progress: Progress | None
    ) -> None:
        self._started = time.monotonic()
        self._client: Any = client
        self._options = options
        self._files = files
        self._progress = progress
        # Bad input is refused here, and every file is read, before anything is sent.
        fetch("state tile", options, files)
        call = _native.Call("count", options, files)
        self._language = call.language()
        self._seconds = call.seconds() or math.inf
        self._ledger = Ledger(options.pop("checkpoint", None), self._language)

    def count(self, shards: int | None) -> Reply:
        if shards is None:
            threads = sum(self._client.nthreads().values())
            shards = self._ledger.shards() or max(FEWEST_SHARDS, SHARDS_PER_THREAD * threads)
        plan = self._plan(shards)
        if plan.stored("fingerprint") and plan.stored("method") != "bitboard":
            plan = self._plan(1)  # a sweep does not divide
        if not plan.stored("fingerprint"):
            return Reply(plan, True)
        self._ledger.begin(plan.stored("fingerprint"))
        if stop := self._gather(plan.stored("shard")["count"]):
            return Reply(self._stopped(plan, *stop), True)
        parts = {"<parts>": b"".join(self._ledger.lines.values())}
        return ask("merge", {"parts": list(parts), "lang": self._language}, parts)

    def _plan(self, shards: int) -> _native.Answer:
        options = {**self._options, "shard": [1, shards]}
        return _native.count_plan(_native.Call("count", options, self._files))

    def _seconds_left(self) -> float:
        return self._seconds - (time.monotonic() - self._started)

    def _gather(self, shards: int) -> tuple[str, int] | None:
        """Counts what the ledger lacks. Returns why it stopped, and a stopped part's count."""
        options = {**self._options, "lang": self._language}
        options.pop("time_limit", None)
        name = f"qipan-{uuid.uuid4().hex}"
        wanted = [f"{index}/{shards}" for index in range(1, shards + 1)]
        wanted = [shard for shard in wanted if shard not in self._ledger.lines]
        # As a task's result, the problem is sent once, and comes back if its worker dies.
        stated = self._client.submit(_Parcel(options, self._files).open, key=f"{name}-problem")
        futures = {
            shard: self._client.submit(
                count_shard, stated, shard, int(shards > 1), name, key=(name, number))
            for number, shard in enumerate(wanted)
        }
        done: queue.SimpleQueue[str] = queue.SimpleQueue()
        for shard, future in futures.items():
            future.add_done_callback(lambda _, shard=shard: done.put(shard))
        try:
            while futures:
                try:
                    shard = done.get(timeout=min(max(self._seconds_left(), 0), 3600))
                except queue.Empty:
                    if self._seconds_left() <= 0:
                        return _native.say(self._language, "out_of_time"), 0
                    continue
                line = futures.pop(shard).result()
                part = json.loads(line)
                if part["status"] != "solved":
                    return part["reason"], number_of(part["at_least"])
                self._ledger.add(shard, line)
                if self._progress is not None:
                    self._progress(len(self._ledger.lines), shards)
            return None
        finally:
            if futures and self._client.status == "running":
                self._client.cancel(list(futures.values()))
                distributed.Event(name, self._client).set()

    def _stopped(self, plan: _native.Answer, reason: str, more: int) -> _native.Answer:
        counts = (number_of(json.loads(line)["count"]) for line in self._ledger.lines.values())
        return _native.restored({
            **plan.state(),
            "status": "stopped",
            "reason": (reason, reason),
            "count": str(Decimal(sum(counts) + more)),
            "shard": {"index": 1, "count": 1},
        })


class _Parcel:
    """Keeps Dask from looking for keys and tasks among the user's options."""

    def __init__(self, options: Options, files: Files) -> None:
        self._stated = options, files

    def open(self) -> tuple[Options, Files]:
        return self._stated
