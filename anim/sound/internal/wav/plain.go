package wav

import "math"

// plain is the codec of samples that are not compressed.
type plain struct {
	channels    int
	sampleBytes int
	sample      func(b []byte) float32
}

func (p plain) blockBytes() int       { return 1024 * p.channels * p.sampleBytes }
func (p plain) framesIn(size int) int { return size / (p.channels * p.sampleBytes) }

func (p plain) decode(block []byte, samples []float32) error {
	for i := range samples {
		samples[i] = p.sample(block[i*p.sampleBytes:])
	}
	return nil
}

func sampleReader(tag, size int) func([]byte) float32 {
	switch {
	case tag == integers && size == 1:
		return func(b []byte) float32 { return (float32(b[0]) - 128) / 128 }
	case tag == integers && size >= 2 && size <= 4:
		return func(b []byte) float32 {
			var top uint32
			for _, next := range b[:size] {
				top = top>>8 | uint32(next)<<24
			}
			return float32(int32(top)) / (1 << 31)
		}
	case tag == floats && size == 4:
		return func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) }
	case tag == floats && size == 8:
		return func(b []byte) float32 { return float32(math.Float64frombits(le.Uint64(b))) }
	}
	return nil
}
