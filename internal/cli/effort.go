package cli

import (
	"github.com/spf13/cobra"

	"lightsout/internal/engine/budget"
	"lightsout/internal/level/answer"
)

// addProofFlag adds --effort to a command that solves boards, and returns its solvers.
func addProofFlag(command *cobra.Command) *answer.Solvers {
	solvers := &answer.Solvers{Progress: progressBar(command, "proving the minimum")}
	addFlag(command, &solvers.Effort, "effort", "N",
		"multiply the limit of a proven minimum, 2^32 solutions a board (2^24 past two states)\n"+
			"0 proves up to 2^24, and past that gives any solution at once", optional(numberIn(0, budget.MaxEffort)))
	return solvers
}

func addEffortFlag(command *cobra.Command, effort *int) {
	addFlag(command, effort, "effort", "N",
		"multiply the budget, of about 5 s and 1 GB, for a game that is hard to count", numberIn(1, 1e6))
}
