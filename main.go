// Command lightsout solves, tabulates, generates and reports on Lights Out boards.
package main

import (
	"os"
	"os/signal"
	"syscall"

	"lightsout/internal/cli"
)

func main() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGPIPE)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	// Exiting from here stops any computation or blocked read at once.
	go func() {
		received := <-signals
		cli.Abandon(os.Stderr)
		os.Exit(128 + int(received.(syscall.Signal)))
	}()
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
