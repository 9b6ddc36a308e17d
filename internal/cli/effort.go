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
		"work up to `N` times as long to prove a minimum; at 1 that is about a second a board\n"+
			"0 skips any slow proof, and gives a solution that may not be the shortest",
		optional(numberIn(0, budget.MaxEffort)))
	return solvers
}

func addEffortFlag(command *cobra.Command, effort *int) {
	*effort = budget.DefaultEffort
	addFlag(command, effort, "effort", "N",
		"allow `N` times the usual work, which is a few seconds and at most 1 GB", numberIn(1, budget.MaxEffort))
}
