"""A large encoder that learns references from people's labels, and then labels raw passages."""
