"""What the app does, as commands that return typed data. It knows no web framework and no database."""
