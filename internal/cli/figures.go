package cli

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/riposte/report"
)

func chance(n report.Number) string {
	if n.Exact != nil {
		return n.Exact.RatString()
	}
	return report.Percent(n.Float)
}

func mean(n report.Number) string {
	if n.Exact != nil {
		return n.Exact.RatString()
	}
	return fmt.Sprintf("%.2f", n.Float)
}

func figure(v *float64, decimals int) string {
	if v == nil {
		return "-"
	}
	return strconv.FormatFloat(*v, 'f', decimals, 64)
}

// wholePercent writes a share that needs no decimals, or a dash for nil.
func wholePercent(share *float64) string {
	if share == nil {
		return "-"
	}
	return fmt.Sprintf("%.0f%%", 100**share)
}

// bar draws a share of a width, in eighths of a character.
func bar(share float64, width int) string {
	eighths := int(share*float64(8*width) + 0.5)
	if share > 1e-9 {
		eighths = max(eighths, 1)
	}
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
