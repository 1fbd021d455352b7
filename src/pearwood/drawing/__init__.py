"""How games are shown: the View that each game fills in, and the shapes of its pictures."""
