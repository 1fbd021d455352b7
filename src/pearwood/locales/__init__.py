"""The translations, one gettext catalogue a language, and how a front end chooses among them."""
