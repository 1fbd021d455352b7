"""The build of Pearwood that is only static files."""
