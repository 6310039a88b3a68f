package cli

import (
	"regexp"
	"strings"
)

// splitStatements cuts SQL at its semicolons, and leaves out what is only
// comments. The driver can run a whole script, but gives only its last result.
func splitStatements(script string) (statements []string) {
	// The alternatives are a line comment, the start of a block comment, a
	// string with escapes, a string, a quoted name, a dollar quote, and a word or any character.
	token := regexp.MustCompile(`^(?s:--[^\n]*|/\*|[eE]'(?:[^'\\]|\\.|'')*'?|'[^']*'?|"[^"]*"?|\$(?:[\pL_]\w*)?\$|\w[\w$]*|.)`)
	start := -1 // of the statement, once it has more than comments and white space
	for at := 0; at < len(script); {
		text := token.FindString(script[at:])
		end := at + len(text)
		switch {
		case text == "/*":
			end = endOfComment(script, end)
		case text == ";":
			if start >= 0 {
				statements = append(statements, script[start:at])
			}
			start = -1
		case start < 0 && strings.TrimSpace(text) != "" && !strings.HasPrefix(text, "--"):
			start = at
		}
		if len(text) > 1 && text[0] == '$' {
			_, rest, _ := strings.Cut(script[end:], text)
			end = len(script) - len(rest)
		}
		at = end
	}
	if start >= 0 {
		statements = append(statements, script[start:])
	}
	return statements
}

// endOfComment returns the end of a block comment that is open at a position. They nest.
func endOfComment(script string, at int) int {
	for depth := 1; depth > 0 && at < len(script); {
		switch {
		case strings.HasPrefix(script[at:], "/*"):
			depth, at = depth+1, at+2
		case strings.HasPrefix(script[at:], "*/"):
			depth, at = depth-1, at+2
		default:
			at++
		}
	}
	return at
}
