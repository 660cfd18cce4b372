package pager

// Split cuts a message into the parts that a pager can show.
func Split(text string, limits Limits) ([]Part, error) {
	if err := limits.check(); err != nil {
		return nil, err
	}
	if text == "" {
		return nil, ErrEmpty
	}
	var parts []Part
	for len(text) >= limits.Size {
		parts = append(parts, Part{Text: text[:limits.Size]})
		text = text[limits.Size:]
	}
	return append(parts, Part{Text: text}), nil
}
