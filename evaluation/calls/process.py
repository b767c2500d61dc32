"""A worker as a child process, for `serve` and for `run`."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

log = logging.getLogger(__name__)

RESTART_SECONDS = 2
STOP_SECONDS = 8


@contextmanager
def supervised_worker(only_batches: Sequence[int] = ()) -> Iterator[None]:
    """Keep a worker running, starting it again if it dies, until the block ends."""
    # -P keeps the working directory, which may hold anything, off the import path.
    command = [sys.executable, "-P", "-m", "tropebench", "worker", "--parent", str(os.getpid())]
    command += [f"--batch={pk}" for pk in only_batches]
    ending = threading.Event()

    def supervise() -> None:
        while not ending.is_set():
            # In a session of its own, so that Ctrl-C reaches it once, through us. It logs to standard
            # error; standard output is the parent's, for JSON.
            worker = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, start_new_session=True
            )
            while worker.poll() is None and not ending.wait(0.2):
                pass
            if worker.poll() is None:
                _stop(worker)
            else:
                log.warning("The worker ended with status %s, and will be started again", worker.returncode)
                ending.wait(RESTART_SECONDS)

    thread = threading.Thread(target=supervise, daemon=True)
    thread.start()
    try:
        yield
    finally:
        ending.set()
        thread.join()


def _stop(worker: subprocess.Popen[bytes]) -> None:
    worker.terminate()
    try:
        worker.wait(STOP_SECONDS)
    except subprocess.TimeoutExpired:
        worker.kill()
        worker.wait()
