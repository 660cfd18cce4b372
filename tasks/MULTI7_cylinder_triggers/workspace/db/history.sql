-- Everything that has happened to one cylinder, for the test house.
SELECT day, CASE WHEN passed THEN 'passed its test' ELSE 'FAILED its test' END AS event
FROM test
WHERE serial = :serial
UNION ALL
SELECT day, printf('filled to %d bar with %d%% oxygen', bar, o2_percent)
FROM fill
WHERE serial = :serial AND NOT void
ORDER BY day, event DESC;
