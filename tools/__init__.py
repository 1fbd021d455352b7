"""Programs for those who work on Pearwood."""
