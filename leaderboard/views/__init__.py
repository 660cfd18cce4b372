"""Figures arranged as tables and charts, for the site and for papers alike."""
