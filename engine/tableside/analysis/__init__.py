"""Simulation, advice and perfect play. Nothing here is loaded until it is first called for."""
