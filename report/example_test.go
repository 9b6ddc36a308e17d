package report_test

import (
	"context"
	"fmt"
	"log"

	"lightsout/puzzle"
	"lightsout/report"
)

func ExampleCompute() {
	game := puzzle.Game{Size: puzzle.Size{Width: 3, Height: 2}}
	figures, err := report.Compute(context.Background(), game, report.Options{})
	if err != nil {
		log.Fatal(err)
	}
	text, err := figures.Layout("csv", "optimal")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d presses at most\n%s", figures.Maximum(), text)
	// Output:
	// 3 presses at most
	// optimal_solutions,boards,share
	// 1,7,0.4375
	// 2,6,0.375
	// 3,1,0.0625
	// 4,2,0.125
}
