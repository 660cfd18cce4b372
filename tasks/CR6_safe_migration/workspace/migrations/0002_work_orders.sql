CREATE TABLE work_orders (
    id      INTEGER PRIMARY KEY,
    tree_id INTEGER NOT NULL REFERENCES trees (id) ON DELETE CASCADE,
    job     TEXT NOT NULL,
    state   TEXT NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'done', 'cancelled'))
);

-- A crew was once sent to prune a stump.
CREATE TRIGGER felling_cancels_work
AFTER UPDATE OF felled_on ON trees
WHEN new.felled_on IS NOT NULL
BEGIN
    UPDATE work_orders SET state = 'cancelled' WHERE tree_id = new.id AND state = 'open';
END;
