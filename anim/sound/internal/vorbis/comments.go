package vorbis

import (
	"bytes"
	"encoding/binary"
	"math"
	"strconv"
	"strings"
)

// loopOf returns the loop that a comment header states, in frames. What is not
// stated is 0. The sound does not depend on comments, so damaged ones are passed over.
func loopOf(body []byte, rate int) (start, end int64) {
	_, body = cutString(body)       // the encoder's name
	body = body[min(len(body), 4):] // the number of comments
	var length int64
	for len(body) > 0 {
		var comment []byte
		comment, body = cutString(body)
		const longestOfInterest = 100
		if len(comment) > longestOfInterest {
			continue
		}
		key, value, _ := bytes.Cut(comment, []byte("="))
		switch strings.ToUpper(string(bytes.TrimSpace(key))) {
		case "LOOPSTART", "LOOP_START", "LOOP-START":
			start = parseFrames(string(value), rate)
		case "LOOPEND", "LOOP_END", "LOOP-END":
			end = parseFrames(string(value), rate)
		case "LOOPLENGTH", "LOOP_LENGTH", "LOOP-LENGTH":
			length = parseFrames(string(value), rate)
		}
	}
	if length > 0 {
		end = start + length
	}
	return start, end
}

// cutString splits off a string that follows its length.
func cutString(data []byte) (text, rest []byte) {
	if len(data) < 4 {
		return nil, nil
	}
	end := 4 + min(int64(binary.LittleEndian.Uint32(data)), int64(len(data)-4))
	return data[4:end], data[end:]
}

// parseFrames reads a number of frames, or a time such as 1:02.5 or 62.5. Anything else is 0.
func parseFrames(text string, rate int) int64 {
	text = strings.TrimSpace(text)
	total := 0.0
	for part := range strings.SplitSeq(text, ":") {
		number, err := strconv.ParseFloat(part, 64)
		if err != nil {
			return 0
		}
		total = 60*total + number
	}
	if strings.ContainsAny(text, ":.") {
		total *= float64(rate)
	}
	if total >= 0 && total < 1<<53 {
		return int64(math.Round(total))
	}
	return 0
}
