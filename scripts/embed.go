// Package scripts embeds the DuckDB SQL, so that an installed binary has it.
package scripts

import _ "embed"

// Prelude is the text/template of the SQL that `lightsout sql` prints.
//
//go:embed prelude.sql
var Prelude string
