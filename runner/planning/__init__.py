"""From a command, or a composed config, to the jobs that it means."""
