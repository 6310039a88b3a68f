// Command urlpattern finds, parses and classifies URLs, and runs SQL on them.
// docs/cli.md describes it.
package main

import (
	"os"

	"github.com/urlpattern-go/urlpattern/internal/cli"
)

// version is set by the linker.
var version = "dev"

func main() { os.Exit(cli.Main(version)) }
