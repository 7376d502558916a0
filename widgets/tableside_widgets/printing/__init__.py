"""Pages for a table without screens: rule cards and worksheets."""
