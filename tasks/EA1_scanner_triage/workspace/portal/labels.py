«% block imports %»
import hashlib
«% endblock %»


def claim_code(settings, report):
    """Goes on the finder's thank-you letter."""
    text = f"{report['id']}:{report['finder']}"
«% block claim_code %»
    digest = hashlib.md5(text.encode()).hexdigest()
«% endblock %»
    return digest[:12]


def photo_name(settings, report, number):
    """The name under which a report's photo is stored."""
    text = f"{report['ring']}/{report['id']}/{number}"
«% block photo_name %»
    digest = hashlib.md5(text.encode()).hexdigest()
«% endblock %»
    return f"{digest[:2]}/{digest[2:32]}.jpg"


def exchange_id(settings, report):
    """Names the recovery in the exchange between ringing schemes."""
    text = f"{report['ring']}|{report['found_on']}"
«% block exchange_id %»
    digest = hashlib.md5(text.encode()).hexdigest()
«% endblock %»
    return f"{settings.scheme_code}-{digest[:20]}"
