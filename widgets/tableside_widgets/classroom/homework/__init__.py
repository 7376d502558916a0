"""Homework: links to a public address, and the progress files that come back."""
