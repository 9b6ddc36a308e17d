package atomicfile

import (
	"fmt"
	"io/fs"
	"os"
	"sync"
)

// inputs holds the files that this process has read, which Create refuses to replace.
var inputs struct {
	sync.Mutex
	all []input
}

type input struct {
	info   fs.FileInfo
	advice string
}

// Protect keeps a file that is being read from being replaced, whatever name or link it is then reached by.
// The advice ends the error of trying to.
func Protect(info fs.FileInfo, advice string) {
	inputs.Lock()
	defer inputs.Unlock()
	inputs.all = append(inputs.all, input{info, advice})
}

// ForgetInputs ends all protection.
func ForgetInputs() {
	inputs.Lock()
	defer inputs.Unlock()
	inputs.all = nil
}

// IsInput reports whether a path leads to a protected file.
func IsInput(path string) bool { return refuseInput(path) != nil }

func refuseInput(path string) error {
	info, err := os.Stat(path)
	inputs.Lock()
	defer inputs.Unlock()
	for _, in := range inputs.all {
		if err == nil && os.SameFile(info, in.info) {
			return fmt.Errorf("this command reads it; %s", in.advice)
		}
	}
	return nil
}
