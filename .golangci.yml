version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  exclusions:
    presets:
      - std-error-handling
  settings:
    depguard:
      # The layers, from the top. Each may import only those below it.
      rules:
        product:
          files: ["**/internal/**", "**/cmd/**"]
          deny:
            - { pkg: github.com/onager-go/onager/bench, desc: the product does not use its benchmarks }
        below-cli:
          files: ["**/internal/{report,compose,method,campaign,store,subject,engine,sandbox,agent,experiment}/**"]
          deny:
            - { pkg: github.com/onager-go/onager/internal/cli, desc: imports point down the layers }
        below-report:
          files: ["**/internal/{compose,method,campaign,store,subject,engine,sandbox,agent,experiment}/**"]
          deny:
            - { pkg: github.com/onager-go/onager/internal/report, desc: imports point down the layers }
        below-compose:
          files: ["**/internal/{method,campaign,store,subject,engine,sandbox,agent,experiment}/**"]
          deny:
            - { pkg: github.com/onager-go/onager/internal/compose, desc: imports point down the layers }
        below-method:
          files: ["**/internal/{campaign,store,subject,engine,sandbox,agent,experiment}/**"]
          deny:
            - { pkg: github.com/onager-go/onager/internal/method, desc: imports point down the layers }
        below-campaign:
          files: ["**/internal/{store,subject,engine,sandbox,agent,experiment}/**"]
          deny:
            - { pkg: github.com/onager-go/onager/internal/campaign, desc: imports point down the layers }
        below-store:
          files: ["**/internal/{subject,engine,sandbox,agent,experiment}/**"]
          deny:
            - { pkg: github.com/onager-go/onager/internal/store, desc: imports point down the layers }
        below-subject:
          files: ["**/internal/{engine,sandbox,agent,experiment}/**"]
          deny:
            - { pkg: github.com/onager-go/onager/internal/subject, desc: imports point down the layers }
        below-engine:
          files: ["**/internal/{sandbox,agent,experiment}/**"]
          deny:
            - { pkg: github.com/onager-go/onager/internal/engine, desc: imports point down the layers }
        below-sandbox:
          files: ["**/internal/{agent,experiment}/**"]
          deny:
            - { pkg: github.com/onager-go/onager/internal/sandbox, desc: imports point down the layers }
        below-agent:
          files: ["**/internal/experiment/**"]
          deny:
            - { pkg: github.com/onager-go/onager/internal/agent, desc: imports point down the layers }
        methods:
          files: ["**/internal/method/**"]
          deny:
            - { pkg: github.com/onager-go/onager/internal/method, desc: what two methods need lives below them }
        engine:
          files: ["**/internal/engine/**"]
          deny:
            - { pkg: os/exec, desc: an engine starts no process }
        agent:
          files: ["**/internal/agent/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/onager-go/onager/internal/agent]
        fault-switch:
          files: ["**/internal/agent/fault/**", "!$test"]
          list-mode: strict
          allow: [runtime$, syscall$, unsafe$]

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
