"""Work that is timed inside a process. A probe is a generator, and a step is what it does between two yields.

Each imports its library itself, so that the benchmark's own process stays small and no probe pays for another's.
"""
