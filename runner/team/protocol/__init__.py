"""What agents are told, what they can call, and the record of what they did."""
