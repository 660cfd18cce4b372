format_version: 1
label: model-labelled
seed: 1
rules:
  ring: dotted
  fine_weight: refuse
  odd_wing: error
  chicks: wing_optional
  late: after_january
executable: []
patch:
  form/validate.js: |
    const SPECIES = require("../species.json");

    const AGES = ["1", "2", "3", "4", "5", "6"];

    class Invalid extends Error {}

    function readSpecies(text) {
      const code = text.toUpperCase();
      if (!Object.hasOwn(SPECIES, code)) throw new Invalid("unknown");
      return code;
    }

    function readAge(text) {
      if (!AGES.includes(text)) throw new Invalid("unknown");
      return Number(text);
    }

    function matched(pattern, text) {
      const match = pattern.exec(text);
      if (!match) throw new Invalid("format");
      return match;
    }

    function readRing(text) {
      const [, letters, digits] = matched(/^([A-Za-z]{1,3})(\d{1,6})$/, text.replace(/[ .-]/g, ""));
      return letters.toUpperCase() + digits.padStart(9 - letters.length, ".");
    }

    function readDate(text, today) {
      matched(/^(?!0000)\d{4}-\d\d-\d\d$/, text);
      if (new Date(text).toJSON()?.slice(0, 10) !== text) throw new Invalid("format");
      if (text > today) throw new Invalid("future");
      return text;
    }

    function readWeight(text) {
      const [, whole, part = "0"] = matched(/^(\d+)(?:[.,](\d+))?$/, text);
      if (part.length > 1) throw new Invalid("precision");
      if (!Number(whole + part)) throw new Invalid("range");
      return Number(whole + part);
    }

    function readWing(text, limits) {
      const wing = Number(matched(/^\d+$/, text)[0]);
      if (limits && (wing < limits[0] || wing > limits[1])) throw new Invalid("range");
      return wing;
    }

    function validate(entry, today) {
      const errors = {};
      const warnings = {};
      const given = (name) => (entry[name] ?? "").trim();
      const field = (name, read) => {
        try {
          if (!given(name)) throw new Invalid("required");
          return read(given(name));
        } catch (error) {
          if (!(error instanceof Invalid)) throw error;
          errors[name] = error.message;
          return null;
        }
      };

      const record = {
        ring: field("ring", readRing),
        species: field("species", readSpecies),
        age: field("age", readAge),
        date: field("date", (text) => readDate(text, today)),
      };
      if (record.date) {
        const year = String(Number(record.date.slice(0, 4)) + 1).padStart(4, "0");
        if (today > `${year}-01-31`) warnings.date = "late";
      }
      record.weight_dg = field("weight", readWeight);
      const chick = record.age === 1;
      const limits = record.species && !chick ? SPECIES[record.species].wing : null;
      record.wing_mm = chick && !given("wing") ? null : field("wing", (text) => readWing(text, limits));
      return { record: Object.keys(errors).length ? null : record, errors, warnings };
    }

    module.exports = { validate };
  server/validate.py: |
    import json
    import re
    from datetime import date
    from pathlib import Path

    SPECIES = json.loads((Path(__file__).parent.parent / "species.json").read_text())
    AGES = ("1", "2", "3", "4", "5", "6")


    class Invalid(Exception):
        """The argument is the error's code."""


    def read_species(text):
        if text.upper() not in SPECIES:
            raise Invalid("unknown")
        return text.upper()


    def read_age(text):
        if text not in AGES:
            raise Invalid("unknown")
        return int(text)


    def matched(pattern, text):
        match = re.fullmatch(pattern, text)
        if not match:
            raise Invalid("format")
        return match


    def read_ring(text):
        letters, digits = matched("([A-Za-z]{1,3})([0-9]{1,6})", re.sub("[ .-]", "", text)).groups()
        return letters.upper() + digits.rjust(9 - len(letters), ".")


    def read_date(text, today):
        date.fromisoformat(matched("[0-9]{4}-[0-9]{2}-[0-9]{2}", text)[0])
        if text > today:
            raise Invalid("future")
        return text


    def read_weight(text):
        whole, part = matched("([0-9]+)(?:[.,]([0-9]+))?", text).groups("0")
        if len(part) > 1:
            raise Invalid("precision")
        if not int(whole + part):
            raise Invalid("range")
        return int(whole + part)


    def read_wing(text, limits):
        wing = int(matched("[0-9]+", text)[0])
        if limits and not limits[0] <= wing <= limits[1]:
            raise Invalid("range")
        return wing


    def validate(entry, today):
        """`today` is a date in ISO form."""
        errors, warnings = {}, {}

        def given(name):
            return entry.get(name, "").strip()

        def field(name, read):
            try:
                if not given(name):
                    raise Invalid("required")
                return read(given(name))
            except Invalid as error:
                errors[name] = error.args[0]
            except ValueError:
                errors[name] = "format"
            return None

        record = {
            "ring": field("ring", read_ring),
            "species": field("species", read_species),
            "age": field("age", read_age),
        }
        day = record["date"] = field("date", lambda text: read_date(text, today))
        if day and today > f"{int(day[:4]) + 1:04}-01-31":
            warnings["date"] = "late"
        record["weight_dg"] = field("weight", read_weight)
        chick = record["age"] == 1
        limits = SPECIES[record["species"]]["wing"] if record["species"] and not chick else None
        record["wing_mm"] = None
        if given("wing") or not chick:
            record["wing_mm"] = field("wing", lambda text: read_wing(text, limits))
        return {"record": None if errors else record, "errors": errors, "warnings": warnings}
