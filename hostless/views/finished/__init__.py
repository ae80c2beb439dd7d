"""What is told of a finished match, from its facts alone."""
