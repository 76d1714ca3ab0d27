# Coldmap. Given Go and Node.js, `make run`, the tests and `make lint` do all their own set-up.

NODE_VERSION := 26
GOLANGCI_LINT := v2.16.0
BIOME := 2.6.13
AXE := 4.14.2

# Targets have relative paths, since make cannot name a file whose path has a space.
LINT_GO := .tools/golangci-lint-$(GOLANGCI_LINT)/golangci-lint
LINT_WEB := .tools/biome-$(BIOME)/node_modules/.bin/biome
AXE_SCRIPT := .tools/axe-$(AXE)/node_modules/axe-core/axe.min.js
export AXE_JS := $(CURDIR)/$(AXE_SCRIPT)
export RAPID_SEED ?= 665

WASM := GOOS=js GOARCH=wasm
# These packages have no hot loop in the page, and inlining them would add 400 kB to the download.
EBITEN_INTERNAL := github.com/hajimehoshi/ebiten/v2/internal
COLD_PACKAGES := coldmap/web/... $(addprefix $(EBITEN_INTERNAL)/,shader... legacyshader vm...) \
	archive/... bufio compress/... encoding/gob encoding/json/... errors go/... internal/poll io/... log/... net/... os/... \
	reflect regexp/... syscall text/... time

# $(call build-wasm,PACKAGE,OUTPUT)
define build-wasm
$(WASM) go build -trimpath -ldflags='-s -w' $(foreach package,$(COLD_PACKAGES),-gcflags=$(package)=-l) -o $2 $1
go run ./web/tools/mergedata $2
endef

NPM_INSTALL := npm install --no-save --no-audit --no-fund

# ONLY is a regular expression that picks tests by name, or the rows of `make bench`.
GO_TEST := go test -run '$(value ONLY)'
# The browser tests that run in parallel mostly wait, so many can share a few processors.
BROWSER_TEST := $(GO_TEST) -tags browser -count 1 -timeout 30m -parallel 12

.PHONY: run build dist test test-go test-browser test-engines lint bench fuzz check-node

run: build
	@go run ./web/tools/serve -port '$(PORT)'

# The loading bar needs size.txt, since a host that compresses does not say how long the program is.
build:
	$(call build-wasm,./web/page,web/page.wasm)
	wc -c < web/page.wasm > web/size.txt
	go run ./web/tools/licences ./web/page > web/licences.txt
	cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js" > wasm_exec.js

dist: build
	go run ./web/tools/dist

test: test-go test-browser

test-go:
	$(GO_TEST) ./...

test-browser: dist $(AXE_SCRIPT)
	.ci/need poppler-utils pdftoppm >/dev/null
	CHROME="$$(.ci/need chromium)" && export CHROME && $(BROWSER_TEST) ./web/browser

test-engines: dist
	FIREFOX="$$(.ci/need firefox-esr)" && export FIREFOX && \
	WEBKIT_DRIVER="$$(.ci/need webkit2gtk-driver WebKitWebDriver)" && export WEBKIT_DRIVER && \
	.ci/need xauth >/dev/null && xvfb="$$(.ci/need xvfb xvfb-run)" && \
	"$$xvfb" --auto-servernum --server-args='-screen 0 1600x1000x24' $(BROWSER_TEST) -v ./web/browser/engines

# Every package is checked natively and for WebAssembly, except that what drives Chromium does not build for the latter.
lint: WASM_PACKAGES = $$($(WASM) go list ./... ./web/browser/testdata/crash | grep -Ev '/tools/(drive|bench)' | sed 's/^coldmap/./')
lint: $(LINT_GO) $(LINT_WEB)
	go vet -tags browser ./...
	$(WASM) go vet $(WASM_PACKAGES)
	GOOS=windows go vet ./solver/cmd/coldmap
	$(LINT_GO) run --config .ci/golangci.yml --build-tags browser
	$(WASM) $(LINT_GO) run --config .ci/golangci.yml $(WASM_PACKAGES)
	$(LINT_WEB) ci --error-on-warnings --colors off --config-path .ci/biome.json web/style/*.css web/*.js

# The BASELINE_ variables name C sources to be timed as well. docs/performance.md says what each must do.
bench: dist
	$(call build-wasm,./render/screen/bare,.tools/bare.wasm)
	CHROME="$$(.ci/need chromium)" && export CHROME && go run ./web/tools/bench -c '$(BASELINE_C)' -c260 '$(BASELINE_260_C)' \
		-cdirect '$(BASELINE_DIRECT_C)' -coneheap '$(BASELINE_ONE_HEAP_C)' -runs $(or $(RUNS),5) -only '$(value ONLY)'

# Go fuzzes one target at a time, so this finds them all and runs each for FUZZTIME.
fuzz:
	for package in $$(go list ./...); do \
		for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			go test $$package -run '^$$' -fuzz "^$$target$$" -fuzztime $(or $(FUZZTIME),30s) || exit; \
		done; \
	done

$(LINT_GO):
	GOBIN="$$PWD/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT)

check-node:
	@node -e 'process.exit(parseInt(process.versions.node) < $(NODE_VERSION) ? 1 : 0)' || { echo 'Node.js $(NODE_VERSION) or later is needed.' >&2; exit 1; }

$(LINT_WEB): | check-node
	$(NPM_INSTALL) --prefix .tools/biome-$(BIOME) @biomejs/biome@$(BIOME)

$(AXE_SCRIPT): | check-node
	$(NPM_INSTALL) --prefix .tools/axe-$(AXE) axe-core@$(AXE)
