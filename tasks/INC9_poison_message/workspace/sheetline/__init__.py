"""The digitising line of the «herbarium»."""

MAX_STRIKES = «tries»
RETRY_SECONDS = «retry_s»
