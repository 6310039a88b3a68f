# IDNA conforms in full only with Go 1.27's Unicode tables, so everything that
# is built, tested or linted here uses that toolchain.
export GOTOOLCHAIN := go1.27.3+auto

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
TOOLS := $(CURDIR)/build/tools
GOLANGCI_LINT ?= $(TOOLS)/golangci-lint

.PHONY: test lint clean

test:
	go test ./...

lint: $(GOLANGCI_LINT)
	go vet ./...
	$(GOLANGCI_LINT) run ./...

$(TOOLS)/golangci-lint:
	GOBIN=$(TOOLS) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

clean:
	rm -rf build dist
