«% extends "workspace/sheetline/schema.sql" %»
«% block columns %»
    strikes    INTEGER NOT NULL DEFAULT 0,
    crashes    INTEGER NOT NULL DEFAULT 0,
    in_handler INTEGER NOT NULL DEFAULT 0,
    not_before INTEGER NOT NULL DEFAULT 0,
    pauses_all INTEGER NOT NULL DEFAULT 0,
    last_error TEXT,
«% endblock %»
