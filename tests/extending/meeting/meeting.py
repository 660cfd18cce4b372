"""Two copies of a model must name the same place, and cannot talk."""

from leaderboard import Metric
from runner.simple import SimpleJob


class MeetingJob(SimpleJob):
    benchmark = "meeting"
    metrics = (Metric("met", "Met", style="percent"),)
    most_calls = 2

    async def play(self, run):
        prompt = self.config.condition.prompt
        places = [await self.ask(run, prompt, seat=seat) for seat in (0, 1)]
        return {"met": places[0].lower() == places[1].lower(), "places": places}
