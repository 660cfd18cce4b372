«% include "workspace/sql/schema.sql" %»
