"""The verifier, and the checks that generated code shares."""
