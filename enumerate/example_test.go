package enumerate_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"lightsout/enumerate"
	"lightsout/puzzle"
)

func ExampleTable() {
	folder, err := os.MkdirTemp("", "lightsout")
	if err != nil {
		log.Fatal(err)
	}
	game := puzzle.Game{Size: puzzle.Size{Width: 4, Height: 4}}
	summary,
		err := enumerate.Table(context.Background(), game, filepath.Join(folder, "boards.parquet"), enumerate.Options{})
	if err := errors.Join(err, os.RemoveAll(folder)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Boards, summary.ByMinimum)
	// Output: 65536 [1 16 120 560 1387 1440 540 32]
}
