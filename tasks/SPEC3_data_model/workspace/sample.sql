INSERT INTO studs (id, prefix, county) VALUES
«% for stud in studs %»
    («loop.index», '«stud»', NULL)«";" if loop.last else ","»
«% endfor %»

INSERT INTO ponies (id, name, sex, born_on, sire_id, dam_id, breeder_id, foundation) VALUES
    (1, 'Storm', 'M', '1994-05-02', NULL, NULL, 1, 1),
    (2, 'Bracken', 'F', '1995-04-18', NULL, NULL, 1, 1),
    (3, 'Squall', 'M', '2001-05-20', 1, 2, 1, 0),
    (4, 'Teasel', 'F', '2003-06-01', 1, NULL, 2, 0),
    (5, 'Burr', 'F', '2009-04-27', 3, 4, 2, 0);

INSERT INTO transfers (pony_id, to_stud, sold_on, recorded_on, countersigned) VALUES
    (3, 2, '2005-10-08', '2005-11-01', 1),
    (2, 2, '2006-10-14', '2006-10-20', 1),
    (5, 3, '2012-09-30', '2013-02-11', 0);
