version: "2"

linters:
  enable: [depguard, errorlint, forbidigo, gochecknoinits, revive, unconvert, unparam]
  settings:
    # Imports run one way: cmd -> companion -> prompts -> engine.
    depguard:
      rules:
        engine:
          files: ["**/engine/**", "!$test"]
          list-mode: strict
          allow: [cmp, errors, fmt, iter, math/bits, slices, strconv, strings, example.com/tableside.git/engine]
        prompts:
          files: ["**/prompts/**"]
          deny:
            - { pkg: example.com/tableside.git/companion, desc: prompts lies below companion }
            - { pkg: example.com/tableside.git/cmd, desc: prompts lies below cmd }
        companion:
          files: ["**/companion/**"]
          deny:
            - { pkg: example.com/tableside.git/cmd, desc: companion lies below cmd }
            - { pkg: github.com/spf13/cobra, desc: flags belong to cmd }
        # A game is known to its own folder, to the list of games and to tests.
        smallplot:
          files: ["$all", "!$test", "!**/engine/**", "!**/companion/companion.go", "!**/companion/internal/games/smallplot/**"]
          deny:
            - { pkg: example.com/tableside.git/engine/smallplot, desc: ask the game's Definition }
            - { pkg: example.com/tableside.git/companion/internal/games/smallplot, desc: ask the game's Definition }
        secretsquare:
          files: ["$all", "!$test", "!**/engine/**", "!**/companion/companion.go", "!**/companion/internal/games/secretsquare/**"]
          deny:
            - { pkg: example.com/tableside.git/engine/secretsquare, desc: ask the game's Definition }
            - { pkg: example.com/tableside.git/companion/internal/games/secretsquare, desc: ask the game's Definition }
        no-screen:
          files:
            - "**/companion/internal/lobby/**"
            - "**/companion/internal/session/**"
            - "**/companion/internal/referee/**"
            - "**/companion/internal/replay/**"
            - "**/companion/internal/scene/**"
            - "**/companion/internal/game/**"
          deny:
            - { pkg: example.com/tableside.git/prompts, desc: "they serve every screen, and are tested without a terminal" }
            - { pkg: example.com/tableside.git/companion/internal/front, desc: "they serve every screen, and are tested without a terminal" }
        notation:
          files: ["**/companion/internal/record/notation/**"]
          deny:
            - { pkg: example.com/tableside.git/companion/internal/games/smallplot/partner, desc: the notation lies below the program's play }
        survey:
          files: ["$all", "!**/prompts/survey.go"]
          deny:
            - { pkg: github.com/AlecAivazis/survey, desc: "survey is archived, so it stays in prompts/survey.go" }
        start-up:
          files: ["$all", "!**/manpages/**"]
          deny:
            - { pkg: github.com/spf13/cobra/doc, desc: it slows the start of every command }
    forbidigo:
      forbid:
        - { pattern: '^fmt\.Print', msg: "print through prompts.Console, which keeps users' text safe" }
        - { pattern: '\.Remote$', msg: "a game does not ask what kind of screen it is on" }
  exclusions:
    rules:
      - { linters: [forbidigo], text: 'Remote', path-except: companion/internal/games/ }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
