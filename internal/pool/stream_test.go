package pool

import (
	"fmt"
	"runtime"
	"sync/atomic"
	"testing"

	"lightsout/internal/testkit"
)

func countTo(count int) func(send func(int) bool) {
	return func(send func(int) bool) {
		for job := 0; job < count && send(job); {
			job++
		}
	}
}

func TestJobsPassEachGateInOrderAndAlone(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	var atGate [2]int // which only the gates guard
	err := Stream(countTo(2000), func() func(int, *Turn) error {
		return func(job int, turn *Turn) error {
			for _, gate := range []Gate{FirstGate, LastGate} {
				for range job % 3 {
					runtime.Gosched()
				}
				if !turn.Await(gate) || atGate[gate] != job {
					return fmt.Errorf("job %d came to gate %d in turn %d", job, gate, atGate[gate])
				}
				if atGate[gate]++; job%2 == 0 {
					turn.Pass(gate)
				}
			}
			return nil
		}
	})
	testkit.Want(t, "the outcome", fmt.Sprint(err, atGate), "<nil> [2000 2000]")
}

func TestAJobThatHasPassedAGateLetsTheNextWork(t *testing.T) {
	secondIsAtWork := make(chan bool)
	err := Stream(countTo(2), func() func(int, *Turn) error {
		return func(job int, turn *Turn) error {
			if turn.Pass(FirstGate); job == 0 {
				<-secondIsAtWork
			} else {
				close(secondIsAtWork)
			}
			return nil
		}
	})
	testkit.Want(t, "the error", err, nil)
}

func TestTheFirstFailureStopsAStreamWhoseProducerIsWaiting(t *testing.T) {
	never, laterFailed := make(chan bool), make(chan bool)
	defer close(never)
	var delivered atomic.Int64
	err := Stream(func(send func(int) bool) {
		countTo(3)(send)
		<-never
	}, func() func(int, *Turn) error {
		return func(job int, turn *Turn) error {
			switch {
			case job == 0:
				<-laterFailed
			case job == 1:
				close(laterFailed)
			case turn.Await(LastGate):
				delivered.Add(1)
			}
			return fmt.Errorf("job %d", job)
		}
	})
	testkit.Want(t, "the error, and the later jobs that were delivered", fmt.Sprint(err, delivered.Load()), "job 0 0")
}

func TestAProducerLearnsThatItsStreamHasStopped(t *testing.T) {
	sent := make(chan int, 1)
	err := Stream(func(send func(int) bool) {
		job := 0
		for send(job) {
			job++
		}
		sent <- job
	}, func() func(int, *Turn) error { return func(int, *Turn) error { return fmt.Errorf("no") } })
	if count := <-sent; err == nil || count > 2*runtime.GOMAXPROCS(0)+8 {
		t.Errorf("%d jobs were sent, and the error is %v", count, err)
	}
}
