"""`tableside class`: one process that holds a class and draws every screen in the room."""
