"""Renders results as figures, tables and charts, in each language of the site."""
