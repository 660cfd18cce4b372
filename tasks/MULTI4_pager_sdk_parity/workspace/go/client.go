package pager

import "strconv"

// Modem transmits one frame.
type Modem interface {
	Transmit(frame string) error
}

// Client numbers its messages, so that a pager can tell their parts apart.
type Client struct {
	Modem  Modem
	Limits Limits
	serial int
}

// Send returns how many parts went out, even with an error.
func (c *Client) Send(capcode int, text string) (int, error) {
	parts, err := Split(text, c.Limits)
	if err != nil {
		return 0, err
	}
	c.serial = c.serial%99 + 1
	header := strconv.Itoa(capcode) + "|" + strconv.Itoa(c.serial) + "|"
	for sent, part := range parts {
		if err := c.Modem.Transmit(header + part.Tag + "|" + part.Text); err != nil {
			return sent, err
		}
	}
	return len(parts), nil
}

// CallOut pages a whole team, and returns those whom the modem could not reach.
// A message that cannot be split is an error, and goes to nobody.
func (c *Client) CallOut(capcodes []int, text string) ([]int, error) {
	if _, err := Split(text, c.Limits); err != nil {
		return nil, err
	}
	var missed []int
	for _, capcode := range capcodes {
		if _, err := c.Send(capcode, text); err != nil {
			missed = append(missed, capcode)
		}
	}
	return missed, nil
}
