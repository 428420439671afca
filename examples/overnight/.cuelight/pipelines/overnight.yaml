# cuelight task new --each todo --only-new --pipeline overnight --parallel 2 --stop-at 07:00
name: overnight
limits:
  time: 2h                      # the limit for one task; time spent waiting for you does not count
stages:
  - group: implement
    max_iterations: 3
    stages:
      - name: build
        agent: claude           # runs in a pane that you can watch
        permission_mode: acceptEdits
        allow: ["Bash(make test *)"]   # with any arguments; `cuelight report` suggests more rules
        attempts: 3             # try again if the model's API fails
        backoff: 1m
        prompt: |
          {{ input }}

          Nobody is there to ask. Where you must choose, choose, and say so in your report.
          Leave your changes uncommitted.

      - name: test
        run: make test
        timeout: 20m
        on_failure: reject      # if the tests fail, the builder gets their output and tries again

      - name: review
        agent: codex            # or claude, with `permission_mode: plan`
        permission_mode: read-only
        mode: headless
        attempts: 3
        backoff: 1m
        prompt: |
          Review the uncommitted changes in this folder, new files too, and edit nothing.
          They are meant to do this: {{ input }}
        contract:
          schema:               # the reviewer's report, which `cuelight task show` prints
            type: object
            required: [verdict, summary]
            properties:
              verdict: {enum: [approved, rejected]}
              summary: {type: string, description: "What changed, and what to look at closely"}
          accept_if: output.verdict == "approved"
