package vorbis

import (
	"errors"
	"slices"
)

const passes = 8

// The types of residue, which differ in where a codebook's vector goes.
const (
	spreadResidue      = iota // at even distances over a partition
	sequentialResidue         // side by side
	interleavedResidue        // side by side, with the channels taking turns
)

// A residue is the fine detail of the spectra of some channels (section 8). It
// is cut into partitions, whose classes say which codebook adds to them in each pass.
type residue struct {
	kind          int
	begin, end    int
	partitionSize int
	classBook     *codebook
	books         [][passes]*codebook // by class
}

func (s *setup) readResidue(r *bitReader) (res residue, err error) {
	res.kind = r.read(16)
	if res.kind > interleavedResidue {
		return res, unknownType(res.kind)
	}
	res.begin = r.read(24)
	res.end = r.read(24)
	res.partitionSize = r.read(24) + 1
	res.books = make([][passes]*codebook, r.read(6)+1)
	if res.classBook, err = pick(s.books, r.read(8), "codebook"); err != nil {
		return res, err
	}
	if res.classBook.dimensions == 0 {
		return res, errors.New("its codebook of classes has no dimensions")
	}
	usedPasses := make([]int, len(res.books))
	for class := range usedPasses {
		usedPasses[class] = r.read(3)
		if r.flag() {
			usedPasses[class] |= r.read(5) << 3
		}
	}
	for class, used := range usedPasses {
		for pass := range passes {
			if used>>pass&1 == 0 {
				continue
			}
			if res.books[class][pass], err = s.vectorBook(r.read(8)); err != nil {
				return res, err
			}
		}
	}
	return res, nil
}

// residueSpace is memory that is reused from packet to packet.
type residueSpace struct {
	vectors [][]float32
	classes []uint8
	joined  []float32
}

// decode adds to the spectra of some of the channels, which each have count coefficients.
func (res *residue) decode(r *bitReader, channels []channel, chosen []int, count int, space *residueSpace) {
	space.vectors = space.vectors[:0]
	for _, c := range chosen {
		if channels[c].coded {
			space.vectors = append(space.vectors, channels[c].spectrum[:count])
		}
	}
	if len(space.vectors) == 0 {
		return
	}
	if res.kind != interleavedResidue {
		res.decodeVectors(r, space)
		return
	}
	joined := space.joined[:count*len(chosen)]
	clear(joined)
	space.vectors = append(space.vectors[:0], joined)
	res.decodeVectors(r, space)
	for turn, c := range chosen {
		spectrum := channels[c].spectrum[:count]
		for i := range spectrum {
			spectrum[i] = joined[i*len(chosen)+turn]
		}
	}
}

// decodeVectors adds to space.vectors, as far as the packet goes.
func (res *residue) decodeVectors(r *bitReader, space *residueSpace) {
	vectors := space.vectors
	partitions := (min(res.end, len(vectors[0])) - res.begin) / res.partitionSize
	if partitions <= 0 {
		return
	}
	space.classes = slices.Grow(space.classes[:0], partitions*len(vectors))
	classes := space.classes[:partitions*len(vectors)]
	group := res.classBook.dimensions
	for pass := range passes {
		for partition := range partitions {
			if pass == 0 && partition%group == 0 {
				for v := range vectors {
					res.readClasses(r, classes[v*partitions+partition:(v+1)*partitions])
				}
			}
			if r.ended {
				return
			}
			for v, vector := range vectors {
				if book := res.books[classes[v*partitions+partition]][pass]; book != nil {
					res.addPartition(r, book, vector[res.begin+partition*res.partitionSize:][:res.partitionSize])
				}
			}
		}
	}
}

// readClasses reads one codeword, whose digits are the classes of the next few partitions.
func (res *residue) readClasses(r *bitReader, classes []uint8) {
	digits := res.classBook.scalar(r)
	clear(classes[:min(len(classes), res.classBook.dimensions)])
	if len(res.books) == 1 {
		return
	}
	for i := res.classBook.dimensions - 1; i >= 0 && digits > 0; i-- {
		if i < len(classes) {
			classes[i] = uint8(digits % len(res.books))
		}
		digits /= len(res.books)
	}
}

func (res *residue) addPartition(r *bitReader, book *codebook, partition []float32) {
	if res.kind == spreadResidue {
		stride := len(partition) / book.dimensions
		for first := 0; first < stride && !r.ended; first++ {
			for i, value := range book.vector(r) {
				partition[first+i*stride] += value
			}
		}
		return
	}
	for len(partition) > 0 && !r.ended {
		vector := book.vector(r)
		vector = vector[:min(len(vector), len(partition))]
		for i, value := range vector {
			partition[i] += value
		}
		partition = partition[len(vector):]
	}
}
