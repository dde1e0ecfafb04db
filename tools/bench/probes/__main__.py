"""`MODULE FUNCTION ARGUMENT...` runs a probe, and prints the CPU seconds of each step."""

import sys
import time
from importlib import import_module
from itertools import pairwise

module, function, *arguments = sys.argv[1:]
steps = getattr(import_module(module), function)(*(int(word) if word.isdigit() else word for word in arguments))
print(*(end - start for start, end in pairwise(time.process_time() for _ in steps)))
