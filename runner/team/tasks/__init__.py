"""Suites of tasks, and the work that a team leaves on one."""
