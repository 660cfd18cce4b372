// Takes "size parts text" for each message, and prints a line for each with its parts in hex.
package main

import (
	"errors"
	"os"
	"strconv"

	"«module»"
)

func hex(text string) (out string) {
	for _, b := range []byte(text) {
		out += strconv.FormatInt(int64(b)+256, 16)[1:]
	}
	return out
}

func main() {
	known := map[string]error{
		"BadLimits": pager.ErrLimits, "EmptyMessage": pager.ErrEmpty, "TooLong": pager.ErrTooLong,
	}
	for args := os.Args[1:]; len(args) > 0; args = args[3:] {
		size, _ := strconv.Atoi(args[0])
		most, _ := strconv.Atoi(args[1])
		parts, err := pager.Split(args[2], pager.Limits{Size: size, Parts: most})
		line := ""
		for _, part := range parts {
			line += hex(part.Tag) + ":" + hex(part.Text) + " "
		}
		for name, kind := range known {
			if errors.Is(err, kind) {
				line = name
			}
		}
		os.Stdout.WriteString(line + "\n")
	}
}
