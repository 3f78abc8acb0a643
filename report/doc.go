// Package report holds Riposte's answers as plain data.
// Each type marshals to the JSON that the commands and the HTTP API print.
package report
