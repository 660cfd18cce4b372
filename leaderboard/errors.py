class LeaderboardError(Exception):
    """Bad input. The message names the place, the cause and the fix."""
