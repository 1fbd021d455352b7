from pearwood.definition import definition_of

COURSES = {game: definition_of(game).lessons for game in ("nubiah", "pur", "contra")}
