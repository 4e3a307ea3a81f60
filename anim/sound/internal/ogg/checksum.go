package ogg

import "encoding/binary"

// remainders[n][b] is the CRC of the byte b followed by n zeros. Package
// hash/crc32 will not do: it takes each byte's bits in the other order.
var remainders = func() (table [8][256]uint32) {
	const polynomial = 0x04c11db7
	for b := range 256 {
		crc := uint32(b) << 24
		for n := range table {
			for range 8 {
				crc = crc<<1 ^ crc>>31*polynomial
			}
			table[n][b] = crc
		}
	}
	return table
}()

// Checksum returns the CRC of a whole page, with its own checksum taken as zero.
func Checksum(page []byte) uint32 {
	crc := update(0, page[:22])
	crc = update(crc, []byte{0, 0, 0, 0})
	return update(crc, page[26:])
}

func update(crc uint32, data []byte) uint32 {
	t := &remainders
	for ; len(data) >= 8; data = data[8:] {
		crc ^= binary.BigEndian.Uint32(data)
		crc = t[7][crc>>24] ^ t[6][byte(crc>>16)] ^ t[5][byte(crc>>8)] ^ t[4][byte(crc)] ^
			t[3][data[4]] ^ t[2][data[5]] ^ t[1][data[6]] ^ t[0][data[7]]
	}
	for _, b := range data {
		crc = crc<<8 ^ t[0][byte(crc>>24)^b]
	}
	return crc
}
