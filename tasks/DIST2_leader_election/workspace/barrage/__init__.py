"""Control of the «barrage»."""
