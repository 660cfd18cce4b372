«% extends "workspace/src/request.js" %»
«% block sign %»
  return createHmac("sha256", secret).update(`${now}.${body}`).digest("hex");
«% endblock %»
«% block signature %»
  const { secret, previous } = subscriber;
  const secrets = «{"both": "now < previous?.until ? [secret, previous.secret] : [secret]", "new_only": "[secret]", "old_until_end": "[now < previous?.until ? previous.secret : secret]"}[rotation]»;
  const signature = secrets.map((key) => sign(key, now, body)).join(",");
«% endblock %»
