"""`opweave ir`: tools for looking into IR, on top of the public API."""
