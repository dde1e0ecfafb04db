"""Runs the user's test command on a candidate."""

from __future__ import annotations

import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

from opweave.cli.output import write_output

_SHOWN_BYTES = 1000


class Trial:
    def __init__(self, command: str, seconds: float, folder: Path) -> None:
        # The shell gets the path as an argument, and so never reads it as code.
        self.script = command if '"$1"' in command else f'{command.rstrip()} "$1"'
        self.seconds = seconds
        self.candidate, self.log = folder / "candidate.mlir", folder / "output"
        self.runs = self.timeouts = 0
        self.status: int | None = None

    def passes(self, text: str) -> bool:
        write_output(str(self.candidate), [text])
        self.runs += 1
        command = ["/bin/sh", "-c", self.script, "sh", str(self.candidate)]
        with self.log.open("wb") as log:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, process_group=0)
            try:
                self.status = process.wait(self.seconds)
            except subprocess.TimeoutExpired:
                self.status = None
                self.timeouts += 1
            finally:
                # Also after a run that ended by itself, which may have left processes behind.
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        return self.status == 0

    def outcome(self) -> str:
        """Of the last run, with the end of what it printed."""
        if self.status is None:
            return f"it did not end within the --timeout of {self.seconds:g} s"
        with self.log.open("rb") as log:
            log.seek(max(0, self.log.stat().st_size - _SHOWN_BYTES))
            return f"its status was {self.status}\n{log.read().decode(errors='replace')}".rstrip()
