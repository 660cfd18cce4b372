UPDATE sheets SET (cabinet, shelf) = (SELECT cabinet, shelf FROM readings WHERE id = sheets.id)
WHERE cabinet IS NULL;
