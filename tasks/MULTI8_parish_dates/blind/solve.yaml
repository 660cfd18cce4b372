format_version: 1
label: model-labelled
seed: 1
rules:
  old_style: next_year
  about: whole_years
  sort_by: middle
  undated: first
  queried: certain
executable: []
patch:
  js/dates.js: |
    const MONTHS = [
      "january", "february", "march", "april", "may", "june",
      "july", "august", "september", "october", "november", "december",
    ];

    /** The month is from 1. A day or month out of range rolls over, so day 0 ends the month before. */
    function iso(year, month, day) {
      return new Date(new Date(0).setUTCFullYear(year, month - 1, day)).toISOString().slice(0, 10);
    }

    function parseDate(text) {
      const tidy = text.toLowerCase().trim().replace(/\s+/g, " ");
      const found = /^(abt )?(?:(?:(\d\d?) )?([a-z]+|(?:7|8|9|10)ber) )?(\d{4})(?:\/(\d\d?))?$/.exec(tidy);
      if (!found) return null;
      const [, about, day, name, written, double] = found;
      const month = parseInt(name) + 2 || MONTHS.findIndex((m) => m === name || m.slice(0, 3) === name) + 1;
      if (name && !month) return null;
      const spring = written < 1752 && (month === 1 || month === 2 || (month === 3 && day <= 24));
      const year = Number(written) + spring;
      if (double && !(spring && String(year).endsWith(double))) return null;
      const earliest = iso(year, month || 1, Number(day ?? 1));
      if (day && Number(earliest.slice(8)) !== Number(day)) return null;
      if (about) return { earliest: iso(year - 3, 1, 1), latest: iso(year + 3, 12, 31) };
      return { earliest, latest: day ? earliest : iso(year, (month || 12) + 1, 0) };
    }

    module.exports = { parseDate };
  sql/doubtful.sql: |
    -- For the editor: people whose entries may belong to two namesakes.
    SELECT DISTINCT baptism.person
    FROM entry AS baptism
    JOIN entry AS burial ON burial.person = baptism.person AND burial.kind = 'burial'
    WHERE baptism.kind = 'baptism'
      AND burial.latest < baptism.earliest
    ORDER BY 1;
  sql/timeline.sql: |
    SELECT id, written
    FROM entry
    ORDER BY julianday(earliest) + julianday(latest) NULLS FIRST, id;
