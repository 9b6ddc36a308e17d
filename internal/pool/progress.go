package pool

import "runtime"

// Options says how a long task runs.
type Options struct {
	Workers int // 0 means every core
	// Progress, if set, is told how much of the total is done, in the task's own unit.
	Progress func(done, total int64)
}

// Count returns the number of workers to start. More than the cores would only cost memory.
func (o Options) Count() int {
	if o.Workers < 1 {
		return runtime.GOMAXPROCS(0)
	}
	return min(o.Workers, runtime.GOMAXPROCS(0))
}

// Report passes on the task's progress, if anyone listens.
func (o Options) Report(done, total int64) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}
