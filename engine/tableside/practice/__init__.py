"""Drills made from a seed, and what a learner's attempts say of each rule."""
