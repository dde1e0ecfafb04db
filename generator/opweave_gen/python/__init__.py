"""The Python back end: from the model to plans, which the templates spell and black formats."""
