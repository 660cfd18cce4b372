package pager

import "strings"

const white = " \t\r\n"

func clean(text string) string {
	var out strings.Builder
	gap := ""
	for _, r := range strings.Trim(text, white) {
		if r == '\n' {
			gap = «{"space": " ", "slash": " / ", "kept": "\n"}[newlines]|json»
		} else if !strings.ContainsRune(white, r) {
			out.WriteString(gap + string(r))
			gap = ""
		} else if gap == "" {
			gap = " "
		}
	}
	return out.String()
}

// firstCut is the length in bytes of the next part.
func firstCut(text string, limit int) int {
	size, best := 0, 0
	for at, r := range text {
«% if cut != "anywhere" %»
		if r == ' '«" || at > 0 && text[at-1] == '-'" if cut == "space_or_hyphen" else ""» {
			best = at
		}
«% endif %»
		size += «{"code_points": "len([]rune{r})", "utf8_bytes": "len(string(r))", "utf16_units": "1 + len(string(r))/4"}[unit]»
		if size > limit {
			if best > 0 {
				return best
			}
			return at
		}
	}
	return len(text)
}

func tag(at, count int) string {
«% if tags == "of_total" %»
	return string([]rune{rune('1' + at), '/', rune('0' + count)})
«% else %»
	if at == count-1 {
		return «'"END"' if tags == "countdown" else "string(rune('A'+at)) + \".\""»
	}
	return «"\"+\" + string(rune('0'+count-1-at))" if tags == "countdown" else "string(rune('A' + at))"»
«% endif %»
}

// Split cuts a message into the parts that a pager can show.
func Split(text string, limits Limits) ([]Part, error) {
	if err := limits.check(); err != nil {
		return nil, err
	}
	if text = clean(text); text == "" {
		return nil, ErrEmpty
	}
	var parts []Part
	for text != "" {
		at := firstCut(text, limits.Size)
		parts = append(parts, Part{Text: strings.TrimRight(text[:at], white)})
		text = strings.TrimLeft(text[at:], white)
	}
	if len(parts) > limits.Parts {
		«{"refuse": "return nil, ErrTooLong", "keep_head": "parts = parts[:limits.Parts]", "keep_ends": "parts = append(parts[:limits.Parts-1], parts[len(parts)-1])"}[overflow]»
	}
	for at := range parts {
		parts[at].Tag = tag(at, len(parts))
	}
	return parts, nil
}
