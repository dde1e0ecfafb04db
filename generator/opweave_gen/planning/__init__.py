"""Works out each class and method as steps, which the templates spell."""
