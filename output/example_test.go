package output_test

import (
	"context"
	"fmt"
	"log"

	"lightsout/output"
)

func ExampleTable_Rows() {
	table, err := output.Open("../testdata/v1/table.parquet")
	if err != nil {
		log.Fatal(err)
	}
	for row, err := range table.Rows(context.Background()) {
		if err != nil {
			log.Fatal(err)
		}
		if row.MinPresses == 7 {
			fmt.Println(table.Game, row.Board, row.Lights, row.OptimalSolutions)
			break
		}
	}
	// Output: 4x4 6218 5 12
}
