package assets

import (
	"errors"
	"io/fs"
)

var errNoRoot = errors.New("the library has no root: give one to assets.New")

// noRoot stands for the files of a zero library.
type noRoot struct{}

func (noRoot) Open(string) (fs.File, error) { return nil, errNoRoot }

func orNoRoot(root fs.FS) fs.FS {
	if root == nil {
		return noRoot{}
	}
	return root
}
