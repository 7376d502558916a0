"""Serving lesson folders: through Voila, alone or inside a Jupyter server, and in JupyterLab."""
