package input

import (
	"strconv"
	"unicode/utf8"
)

// maxQuotedBytes leaves room on a recording's line for the rest of an event.
const maxQuotedBytes = maxLineBytes - 1024

// Cut returns the event with its Text shortened to what a recording can hold, which is about a
// million bytes of plain text. HUDs, games and recorders cut the events that they are given.
func (e Event) Cut() Event {
	if len(e.Text) > maxQuotedBytes/4 { // quoting makes a byte four at most
		e.Text = e.Text[:quotable(e.Text)]
	}
	return e
}

// quotable returns the end of the last rune of text that is within maxQuotedBytes once quoted.
func quotable(text string) (end int) {
	var buffer [16]byte
	for quoted := 0; end < len(text); {
		_, size := utf8.DecodeRuneInString(text[end:])
		quoted += len(strconv.AppendQuote(buffer[:0], text[end:end+size])) - len(`""`)
		if quoted > maxQuotedBytes {
			break
		}
		end += size
	}
	return end
}
