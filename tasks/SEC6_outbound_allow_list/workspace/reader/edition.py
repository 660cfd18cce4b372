from reader.fetch import Blocked, FetchError
from reader.speech import script

WORDS_A_MINUTE = 140


def compile_edition(fetcher, links, minutes):
    """The scripts that fit, in the editor's order, and why each other link was left out."""
    scripts, left_out = [], {}
    words_left = minutes * WORDS_A_MINUTE
    for link in dict.fromkeys(links):
        try:
            paragraphs = script(fetcher.get(link))
        except (Blocked, FetchError) as error:
            left_out[link] = str(error)
            continue
        words = sum(len(paragraph.split()) for paragraph in paragraphs)
        if 0 < words <= words_left:
            scripts.append(paragraphs)
            words_left -= words
        else:
            left_out[link] = "no room" if words else "no text"
    return scripts, left_out
