"""Lessons on JupyterHub. A `jupyterhub_config.py` calls `configure`; docs/publishing.md has the steps."""

from .settings import configure

__all__ = ["configure"]
