"""Clocks for the benchmarks."""

import gc
import subprocess
import sys
import time

COMMAND = """
import atexit, sys
peak = lambda: open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
atexit.register(lambda: print(peak(), file=sys.stderr))
{}
"""


def seconds(function, *arguments, **options):
    gc.collect()
    gc.freeze()  # or the contestant would pay for scanning the benchmark's own data
    start = time.perf_counter()
    function(*arguments, **options)
    elapsed = time.perf_counter() - start
    gc.unfreeze()
    return elapsed


def measured(*arguments, program="import morphind.__main__"):
    """The seconds and the megabytes of a command of ours, with its start-up."""
    start = time.perf_counter()
    command = [sys.executable, "-c", COMMAND.format(program), *map(str, arguments)]
    run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return time.perf_counter() - start, int(run.stderr.split()[-1]) / 1024
