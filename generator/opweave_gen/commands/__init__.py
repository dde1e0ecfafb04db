"""The subcommands of `opweave`, apart from `opt`."""
