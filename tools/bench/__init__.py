"""The benchmark. Each part gives ratios from one run, and knows their bounds."""
