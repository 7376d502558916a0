"""What the class knows: the heat map, and the sheets to take away."""
