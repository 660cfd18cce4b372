«% include "workspace/schema.sql" %»
