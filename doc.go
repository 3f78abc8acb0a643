// Package riposte gives exact odds and the best tactics for tabletop role-playing combat
// in which the defender acts: dodges, parries, blocks with a shield, strikes back.
//
// [Load] reads a sheet, the YAML or JSON that describes a matchup. Its methods answer
// the same questions as the riposte command, with the types of package report.
// Dice are in package dice.
//
// An error that blames the input is a [*report.Refusal], which lists every mistake with its place.
// It names an option in words, and never as a flag of the command line.
// The zero value of each option is its default.
package riposte
