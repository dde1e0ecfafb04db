"""Work in a process of its own, so that a hook which prints, loops or crashes does no harm to the server."""

from __future__ import annotations

import asyncio
import faulthandler
import gc
import os
import pickle
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle
from subprocess import PIPE, Popen
from typing import Any, NamedTuple

from opweave import Error

from .document import Document, Files


class Settings(NamedTuple):
    dialects: tuple[str, ...]
    release: int | None
    timeout: int
    # For temporary files. The server removes it, since a worker may end at any time.
    scratch: str


class Question(NamedTuple):
    # A method of `MlirFile` and `SpecFile`, and its arguments.
    method: str
    arguments: tuple[Any, ...]
    document: Document
    files: Files


class Worker:
    """Answers one question at a time. Its process starts when it is needed, and again after it has ended."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.process: Popen[bytes] | None = None
        self.thread = ThreadPoolExecutor(1)

    async def ask(self, question: Question) -> Any:
        """Raises `Error` if there is no answer."""
        return await asyncio.get_running_loop().run_in_executor(self.thread, self._ask, question)

    def _ask(self, question: Question) -> Any:
        try:
            reply = self._exchange(question)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._end_process()
            raise Error(f"this took over {self.settings.timeout} s, or ended Python; see the server's log") from None
        if isinstance(reply, Error):
            raise reply
        return reply

    def _exchange(self, question: Question) -> Any:
        # -P keeps the current folder, which is the user's project, off the path of imports.
        command = [sys.executable, "-P", "-m", __name__]
        process = self.process = self.process or Popen(command, stdin=PIPE, stdout=PIPE)
        assert process.stdin and process.stdout
        pickle.dump((self.settings, question), process.stdin)
        process.stdin.flush()
        return pickle.load(process.stdout)

    def _end_process(self) -> None:
        process, self.process = self.process, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()

    def stop(self) -> None:
        self.thread.shutdown(wait=False, cancel_futures=True)
        if (process := self.process) is not None:
            process.kill()
            process.wait()


def _serve() -> None:
    questions, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Hooks read nothing, and what they print goes to the log.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    from .answering import Answerer

    # Garbage is collected between answers, when nobody waits, and most times only that of the last one.
    gc.disable()
    gc.freeze()
    answerer, generations = None, cycle([0] * 15 + [2])
    while questions.peek(1):
        settings, question = pickle.load(questions)
        answerer = answerer or Answerer(settings.dialects, settings.release, settings.scratch)
        faulthandler.dump_traceback_later(settings.timeout, exit=True)
        try:
            reply = answerer.answer(*question)
        except Error as error:
            reply = Error(error.message)
        except Exception as error:
            traceback.print_exc()
            reply = Error(f"{type(error).__name__}: {error}; see the server's log")
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(reply, replies)
        replies.flush()
        gc.collect(next(generations))


if __name__ == "__main__":
    with suppress(BrokenPipeError, KeyboardInterrupt):
        _serve()
