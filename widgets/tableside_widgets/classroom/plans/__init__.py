"""Ready classes: a file of steps that the teacher goes through."""
