version: "2"
run:
  tests: true
  timeout: 10m
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    depguard:
      # A package imports only those after it in docs/architecture.md. Each rule adds one name to those before.
      rules:
        kernel:
          files: ["**/kernel/**", "!$test"]
          deny: [&cli {pkg: github.com/gamenotes/gamenotes/internal/cli}, &viz {pkg: github.com/gamenotes/gamenotes/viz}, &games {pkg: github.com/gamenotes/gamenotes/games}]
        viz:
          files: ["**/viz/**", "!$test"]
          deny: [*cli, &kernel {pkg: github.com/gamenotes/gamenotes/kernel$}]
        games:
          files: ["**/games/**", "!$test"]
          deny: [*cli, *kernel, *viz, &plot {pkg: gonum.org/v1/plot}]
        catalog:
          files: ["**/games/catalog/**", "!$test"]
          deny: [&gametest {pkg: github.com/gamenotes/gamenotes/games/gametest}]
        reductions:
          files: ["**/games/reductions/**", "!$test"]
          deny: [*gametest, &catalog {pkg: github.com/gamenotes/gamenotes/games/catalog}]
        lab:
          files: ["**/games/lab/**", "!$test"]
          deny: [*gametest, *catalog, &reductions {pkg: github.com/gamenotes/gamenotes/games/reductions}]
        reduce:
          files: ["**/games/reduce/**", "!$test"]
          deny: [*gametest, *catalog, *reductions, &lab {pkg: github.com/gamenotes/gamenotes/games/lab}]
        gadget:
          files: ["**/games/gadget/**", "!$test"]
          deny: [*gametest, *catalog, *reductions, *lab, &reduce {pkg: github.com/gamenotes/gamenotes/games/reduce}]
        rules:
          files: ["**/games/rules/**", "!$test"]
          deny: [*gametest, *catalog, *reductions, *lab, *reduce, &gadget {pkg: github.com/gamenotes/gamenotes/games/gadget}]
        solve:
          files: ["**/games/solve/**", "!$test"]
          deny: [*gametest, *catalog, *reductions, *lab, *reduce, *gadget, &rules {pkg: github.com/gamenotes/gamenotes/games/rules}]
        logic:
          files: ["**/games/logic/**", "!$test"]
          deny: [*gametest, *catalog, *reductions, *lab, *reduce, *gadget, *rules, &solve {pkg: github.com/gamenotes/gamenotes/games/solve}]
        cgt:
          files: ["**/games/cgt/**", "!$test"]
          deny: [*gametest, *catalog, *reductions, *lab, *reduce, *gadget, *rules, *solve, &logic {pkg: github.com/gamenotes/gamenotes/games/logic}]
        graphs:
          files: ["**/games/graphs/**", "!$test"]
          deny: [*gametest, *catalog, *reductions, *lab, *reduce, *gadget, *rules, *solve, *logic, &cgt {pkg: github.com/gamenotes/gamenotes/games/cgt}]
        contracts:
          files: ["**/games/*.go", "**/games/diagram/**", "!$test"]
          deny: [*gametest, *catalog, *reductions, *lab, *reduce, *gadget, *rules, *solve, *logic, *cgt, &graphs {pkg: github.com/gamenotes/gamenotes/games/graphs}, &shared {pkg: github.com/gamenotes/gamenotes/games/internal}]
        display:
          files: ["**/kernel/display/**", "!$test"]
          allow: [$gostd]
    errcheck:
      check-type-assertions: true
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
