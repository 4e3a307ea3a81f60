STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2

# Property tests use this seed. Try others with: make test RAPID_SEED=5
export RAPID_SEED ?= 1
export RAPID_NOFAILFILE := true

# The packages that need no cgo, neither themselves nor in their tests.
PURE = $(shell go list -test -f '{{.ImportPath}} {{join .Deps " "}}' ./... | awk -f .ci/pure.awk)

.PHONY: run bench test lint generate build-packages test-packages

run: build-packages
	go run ./cmd/ship $(ARGS)

test: lint
	CGO_ENABLED=0 go build $(PURE)
	go test ./...
	go test -race $(PURE)

lint: test-packages
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	go run $(STATICCHECK) ./...

# Takes some minutes. Try: make bench ARGS='-rounds 3 -only widgets' MODELS=my.glb
MODELS ?= assets/demo/model/pilot.glb
bench:
	@.ci/install-packages bench
	@set -e; bin=$$(mktemp -d); trap 'rm -rf "$$bin"' EXIT; \
	go build -o "$$bin/" ./cmd/bench ./cmd/ship ./cmd/inspect; \
	cmd/bench/peers/build "$$bin"; \
	XDG_CONFIG_HOME="$$bin/home" XDG_DATA_HOME="$$bin/home" \
		xvfb-run -a -s '-screen 0 1920x1280x24' "$$bin/compare" $(ARGS) $(MODELS)

generate:
	go generate ./assets/demo

build-packages:
	@.ci/install-packages build

test-packages:
	@.ci/install-packages test
