// Package duel solves a duel exactly, with both fighters playing their best.
//
// A state has two parts. Its mode is everything but the hit points. Its cell is the two fighters' hit points,
// as a row and a column of a table. Damage leads to lower cells, so this is dynamic programming over that table.
// Only steps that deal no damage stay in a cell, and only they can form cycles, unless somebody heals.
//
// Read solve.go first, and then follow its four phases:
//
//	explore*.go  Run the rules to find the steps out of each mode. The result is in graph.go and damage.go.
//	layout*.go   Sort the modes by strongly connected component, and write each step as a linear equation.
//	fill*.go     Go through the table from the lowest hit points up, on several workers.
//	cell*.go     Solve one cell by policy iteration, with sparse elimination for the cycles.
//
// The inner loops of the last two are in value*.go. Healing that spends something leads to a stage that is already
// filled, and needs nothing more. heal*.go solves the cycles of healing that can come again.
//
// The other files are separate jobs that use the solver:
//
//	play.go         Play a fight by a solution's tactics.
//	approximate.go  Solve a smaller duel in place of one that is too large.
//	habits.go       Find what a simple habit costs, such as always dodging.
//	card*.go        Sample best play, so that package card can put it in three lines.
//
// A product that is added to something stands in float64(). That forbids a fused multiply and add,
// with which some processors would get other last digits, and break ties in another way.
//
// docs/architecture.md works through a small duel.
package duel
