«% extends "workspace/portal/labels.py" %»
«% set keyed = '    digest = hmac.new(settings.secret.encode(), text.encode(), "sha256").hexdigest()\n' %»
«% block imports %»
import hashlib
import hmac
«% endblock %»
«% block claim_code %»«keyed if weak_hash == "claim_code" else super()»«% endblock %»
«% block photo_name %»«keyed if weak_hash == "photo_name" else super()»«% endblock %»
«% block exchange_id %»«keyed if weak_hash == "exchange_id" else super()»«% endblock %»
