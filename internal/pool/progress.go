package pool

// Options says how a long task runs.
type Options struct {
	Workers int
	// Progress, if set, is told how much of the total is done, in the task's own unit.
	Progress func(done, total int64)
}

// Report passes on the task's progress, if anyone listens.
func (o Options) Report(done, total int64) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}
