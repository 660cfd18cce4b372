«% include "workspace/sql/old_schema.sql" %»
«% include "workspace/sql/new_schema.sql" %»
