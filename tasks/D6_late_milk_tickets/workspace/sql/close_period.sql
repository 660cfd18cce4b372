-- Periods end on the 15th, and on the last day of the month.
UPDATE calendar
SET paid_through = max(
    paid_through,
    CASE
        WHEN strftime('%d', today) > '15' THEN date(today, 'start of month', '+14 days')
        ELSE date(today, 'start of month', '-1 day')
    END
);
