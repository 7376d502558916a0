"""Scenarios: positions with a task, which the engine plays and judges."""
