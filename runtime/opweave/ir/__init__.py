"""Values, blocks, ops and builders. This layer knows no particular type, attribute or op."""
