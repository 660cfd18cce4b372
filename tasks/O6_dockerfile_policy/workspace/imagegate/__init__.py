"""Holds Dockerfiles to the cluster's image policy."""
