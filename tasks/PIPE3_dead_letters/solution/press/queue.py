«% extends "workspace/press/queue.py" %»
«% block next_due %»
            if message.due <= now and message.book not in blocked:
                return message
«% endblock %»
