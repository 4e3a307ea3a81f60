STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2

# Property tests use this seed. Try others with: make test RAPID_SEED=5
export RAPID_SEED ?= 1
export RAPID_NOFAILFILE := true

# This makes go-sdl2's first build three times as fast.
export PKG_CONFIG ?= '$(CURDIR)/.ci/pkg-config'

# The packages that need no cgo, neither themselves nor in their tests.
PURE = $(shell go list -test -f '{{.ImportPath}} {{join .Imports " "}} {{join .Deps " "}}' ./... | awk -f .ci/pure.awk)

# The demos' art and toy games would take minutes under the race detector, and users link none of them.
RACED = $(filter-out %/generate $(shell go list ./cmd/showcase/...),$(PURE))

# Where the pure packages must build. 386 is there for its 32-bit int.
PLATFORMS := windows/amd64 darwin/arm64 js/wasm linux/386

# These need cgo on the desktop, and have other files for js/wasm.
FOR_BROWSERS := ./game/app ./game/app/internal/browser ./sprite/gldraw ./sprite/view3d ./sprite/internal/glapi ./sprite/internal/glhost

# Each is a script in .ci/platforms. Try: make test-platforms SYSTEMS='compat windows'
SYSTEMS ?= compat oldest windows browser wayland ibus

FUZZTIME ?= 10s

.PHONY: run test lint cross test-api api test-hosts test-install test-platforms dist site clib fuzz soak pictures bench generate build-packages test-packages

run: build-packages
	go run ./cmd/ship $(ARGS)

test: lint cross
	go test ./...
	go test -race $(RACED)
	@$(MAKE) --no-print-directory test-api test-install

# The tag makes errors of the C compiler's warnings. A user's newer compiler must not fail on one.
lint: test-packages
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet -tags strict ./... ./.ci/testenv ./.ci/testdata/probe
	go run $(STATICCHECK) ./... ./.ci/testenv ./.ci/testdata/probe
	@set -e; for module in .ci/api .ci/browser; do go -C $$module vet .; go -C $$module run $(STATICCHECK) .; done

# docs has tests alone, which go build refuses.
cross:
	@set -e; pure='$(filter-out %/docs,$(PURE))'; export CGO_ENABLED=0; go build $$pure; \
	for platform in $(PLATFORMS); do \
		echo "building and vetting the pure packages for $$platform"; \
		export GOOS=$${platform%/*} GOARCH=$${platform#*/}; \
		go build $$pure; go vet $$pure; \
	done
	GOOS=js GOARCH=wasm go vet $(FOR_BROWSERS)
	go run -exec 'env GOOS=js GOARCH=wasm' $(STATICCHECK) -tests=false $(FOR_BROWSERS)

test-api: build-packages
	go -C .ci/api test .
	go -C .ci/api run .

# Refuses incompatible changes, unless BREAK=1.
api: build-packages
	go -C .ci/api run . -write $(if $(BREAK),-break)

test-hosts: build-packages
	.ci/hosts

# COLD=1 reuses no compiled dependency, and takes minutes.
test-install: test-packages
	.ci/test-install $(if $(COLD),cold)

test-platforms:
	@set -e; for system in $(SYSTEMS); do \
		test -x .ci/platforms/$$system || { echo "There is no system $$system. Choose from: compat oldest windows browser wayland ibus"; exit 1; }; \
		echo "== $$system"; .ci/platforms/$$system; \
	done

# Try: make dist VERSION=v1.0.0, and add SDL=DIR, or TARGET=windows SDL=DIR
dist: build-packages
	.ci/dist dist '$(VERSION)' '$(TARGET)' '$(SDL)'

# Try: make site OUT=site
site:
	@.ci/install-packages site
	.ci/site '$(or $(OUT),dist/site)'

# Try: make clib OUT=build, and for Windows add GOOS=windows
clib:
	@.ci/install-packages clib $(GOOS)
	$(if $(GOOS),GOOS=$(GOOS)) cmd/libtickhud/package/build '$(OUT)'

fuzz: build-packages
	.ci/fuzz $(FUZZTIME)

# The leak tests at full length: about half an hour.
soak: test-packages
	TICKHUD_SOAK=1 go test -v -count=1 -timeout=2h -run Leak ./cmd/ship ./cmd/internal/soak

pictures:
	@.ci/install-packages pictures
	.ci/pictures

# Takes some minutes. Try: make bench ARGS='-rounds 3 -only widgets' MODELS=my.glb
MODELS ?= assets/demo/model/pilot.glb
bench:
	@.ci/install-packages bench
	@set -e; bin=$$(mktemp -d); trap 'rm -rf "$$bin"' EXIT; \
	go build -o "$$bin/" ./cmd/bench ./cmd/ship ./cmd/inspect; \
	cmd/bench/peers/build "$$bin"; \
	XDG_CONFIG_HOME="$$bin/home" XDG_DATA_HOME="$$bin/home" \
		xvfb-run -a -s '-screen 0 1920x1280x24' "$$bin/compare" $(ARGS) $(MODELS)

# Needs oggenc, of vorbis-tools.
generate:
	go generate ./assets/demo

build-packages:
	@.ci/install-packages build

test-packages:
	@.ci/install-packages test
