"""The HTTP routes. Each reads a request, calls one of the service's commands, and writes the answer."""
