# Each fuzz target is a make target, such as fuzz/links/FuzzText, that keeps one
# core busy. "make -j4 fuzz" runs them all, four at a time.
FUZZTIME ?= 10m
FUZZERS = $(shell grep -ro --include='*_test.go' --exclude-dir=build '^func Fuzz[A-Za-z]*' . | \
	sed -e 's|/[^/]*:func |/|' -e 's|^\./|fuzz/|')

.PHONY: fuzz
fuzz: $(FUZZERS)

fuzz/%:
	go test ./$(*D) -run '^$$' -fuzz '^$(*F)$$' -fuzztime $(FUZZTIME) -parallel 1
