"""The theatre autoclave at «practice»."""
