"""Statistics, export, validation and the site."""
