package pool

import (
	"errors"
	"sync"
)

// Stream does jobs that come one by one, on every core. A job does most of its work beside the others, and takes its
// turn at each gate for the parts that must be done in order. So its data stays with one worker from start to end.
//
// The producer has a goroutine of its own, and its send reports false once the stream has stopped. It is then not
// waited for, since it may be reading a terminal. The error is that of the first job to fail, whatever the workers.
func Stream[Job any](produce func(send func(Job) bool), newWorker func() func(Job, *Turn) error) (err error) {
	type turnedJob struct {
		job  Job
		turn *Turn
	}
	const readAhead = 6 // jobs, so that no worker waits while the producer has to wait for a core
	jobs, stop := make(chan turnedJob, readAhead), make(chan struct{})
	go func() {
		defer close(jobs)
		var ahead *gates
		produce(func(job Job) bool {
			turn := &Turn{ahead: ahead, own: &gates{make(chan struct{}), make(chan struct{})}, stop: stop}
			ahead = turn.own
			select {
			case jobs <- turnedJob{job, turn}:
				return !isClosed(stop)
			case <-stop:
				return false
			}
		})
	}()

	var group sync.WaitGroup
	for range (Options{}).Count() {
		group.Go(func() {
			worker := sync.OnceValue(newWorker)
			for {
				var next turnedJob
				select {
				case next = <-jobs:
				case <-stop:
				}
				if next.turn == nil {
					return
				}
				failure := worker()(next.job, next.turn)
				if !next.turn.Await(LastGate) {
					return
				}
				if failure != nil { // No later job gets past the last gate.
					err = failure
					close(stop)
					return
				}
				next.turn.Pass(FirstGate)
				next.turn.Pass(LastGate)
			}
		})
	}
	group.Wait()
	return err
}

// ErrStopped is for a job to return once an earlier one has failed. It is never the stream's error.
var ErrStopped = errors.New("an earlier job has failed")

// Gate is a place that jobs pass in their order.
type Gate int

// The gates. A job passes both when it ends, if it has not before.
const (
	FirstGate Gate = iota
	LastGate
)

// gates holds a channel for each, which a job closes as it passes.
type gates [2]chan struct{}

// Turn is a job's place in line. A nil one is that of a job which runs alone.
type Turn struct {
	ahead, own *gates
	stop       chan struct{}
}

// Await returns once all earlier jobs have passed a gate, or reports false if one has failed first. From then until it
// passes the gate itself, the job is alone there.
func (t *Turn) Await(gate Gate) bool {
	if t == nil || t.ahead == nil || isClosed(t.ahead[gate]) {
		return true
	}
	select {
	case <-t.ahead[gate]:
		return true
	case <-t.stop:
		return false
	}
}

// Pass lets the next job have its turn at a gate.
func (t *Turn) Pass(gate Gate) {
	if t != nil && !isClosed(t.own[gate]) && t.Await(gate) {
		close(t.own[gate])
	}
}

func isClosed(channel chan struct{}) bool {
	select {
	case <-channel:
		return true
	default:
		return false
	}
}
